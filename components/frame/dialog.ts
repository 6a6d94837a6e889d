import type { CSSResult } from 'lit';

/** An open dialog, which keeps its own state. `session.notify()` draws it again. */
export interface Dialog {
  /** The code of its title. */
  title: string;
  styles?: CSSResult;
  render(): unknown;
}
