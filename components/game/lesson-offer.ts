import { html, type TemplateResult } from 'lit';
import { button, ICONS } from '../controls.js';
import { isBlank } from '../keeping/entry.js';
import type { Keeper } from '../keeping/keeper.js';
import type { Session } from '../session/session.js';

/** The keys of the offers that have been answered on this page, for where storage is blocked. */
const answered = new Set<string>();

function isAnswered(key: string): boolean {
  try {
    return answered.has(key) || localStorage.getItem(key) !== null;
  } catch {
    return false;
  }
}

/** Whether a person sits before a fresh deal, and has played no game here. */
function isNewcomer({ activity, snapshot }: Session, { current, library }: Keeper): boolean {
  const { seats, moves, live, allows } = snapshot!;
  if (!current || current.activity !== activity || !live || !allows.replace || !seats.includes('human')) return false;
  const { opened, origin } = current;
  if (opened.start || opened.moves.length > 0 || origin.brought) return false;
  return (
    !moves.some(({ seat }) => seats[seat] === 'human') &&
    library.entries.every((entry) => isBlank(entry) || entry.id === current.saved?.entry.id)
  );
}

/** One line that offers the lessons. Nothing is stored until the visitor answers it. */
export function lessonOffer(session: Session, keeper: Keeper, learn: () => unknown): TemplateResult | undefined {
  const { t, snapshot } = session;
  const key = `crossways:lessons-offered:${snapshot!.view.game}`;
  if (!isNewcomer(session, keeper) || isAnswered(key)) return undefined;
  function answer(): void {
    answered.add(key);
    session.notify();
    try {
      localStorage.setItem(key, '1');
    } catch {
      // It is then offered again on the next visit.
    }
  }
  function accept(): void {
    answer();
    session.attempt(learn);
  }
  return html`<div class="offer row" part="offer">
    ${button(t('ui.learn'), accept, { icon: ICONS.learn, kind: 'accept quiet' })}
    ${button(t('ui.learn.decline'), answer, { icon: ICONS.close, kind: 'square quiet' })}
  </div>`;
}
