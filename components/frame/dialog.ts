import type { CSSResult } from 'lit';
import type { Session } from '../session/session.js';

/** An open dialog, which keeps its own state. `session.notify()` draws it again. */
export interface Dialog {
  /** The code of its title. */
  title: string;
  styles?: CSSResult;
  render(): unknown;
}

export interface DialogHost {
  readonly session: Session;
  /** Where the dialog is drawn. */
  readonly renderRoot: ParentNode;
  readonly updateComplete: Promise<unknown>;
  /** It takes the place of any that is open. */
  openDialog(dialog: Dialog): void;
  closeDialog(): void;
}
