// One row of "My games", whatever it stands for.

import { css, html, nothing, type TemplateResult } from 'lit';

export const rowStyles = css`
  .saved {
    padding: 8px 8px 8px 12px;
  }
  .saved[aria-current] {
    border-color: var(--_accent);
  }
  .saved .about {
    flex: 1 1 150px;
    min-width: 0;
  }
  .saved .choices {
    margin-inline-start: auto;
    gap: 2px;
    justify-content: end;
  }
`;

export interface Row {
  key: string;
  /** When it was last opened or changed. */
  at: number;
  /** Whether other people wait for the player's move there. */
  isDue?: boolean;
  isShown?: boolean;
  about(): unknown;
  choices(): unknown;
  /** Absent where it may not be deleted. */
  remove?(): void;
}

export const drawRow = ({ isShown, about }: Row, choices: unknown): TemplateResult =>
  html`<li class="saved boxed row wraps" aria-current=${isShown ? 'true' : nothing}>
    <div class="about">${about()}</div>
    <div class="choices row">${choices}</div>
  </li>`;

/** Rows that come from elsewhere than the library's entries. */
export interface RowSource {
  /** The address of the server that they are at. */
  server: string;
  rows(): Row[];
  /** Drawn above the list. */
  problem(): unknown;
  /** Reads the library again. */
  refresh(): void;
}

/** A function that gives what `learn` has found for a key, and asks only once. */
export function remembered<Value>(
  learn: (key: string) => Promise<Value>,
  changed: () => void,
): (key: string) => Value | undefined {
  const known = new Map<string, Value | undefined>();
  return (key) => {
    if (!known.has(key)) {
      known.set(key, undefined);
      void learn(key).then((value) => (known.set(key, value), changed()));
    }
    return known.get(key);
  };
}
