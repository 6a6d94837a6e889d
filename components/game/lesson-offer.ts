import { html, type TemplateResult } from 'lit';
import { button, ICONS } from '../controls.js';
import { isBlank } from '../keeping/entry.js';
import type { Games } from './games.js';

/** Whether a person sits before a fresh deal, and has played no game here. */
function isNewcomer({ session, shown }: Games): boolean {
  const { seats, moves, live, allows } = session.snapshot!;
  if (!shown || !live || !allows.replace || !seats.includes('human')) return false;
  const { opened, entry } = shown;
  if (opened.start || opened.moves.length > 0 || entry?.opened) return false;
  return (
    !moves.some(({ seat }) => seats[seat] === 'human') &&
    session.library.entries.every((each) => isBlank(each) || each.id === entry?.id)
  );
}

/** One line that offers the lessons, until the visitor answers it. */
export function lessonOffer(games: Games, learn: () => unknown): TemplateResult | undefined {
  const { session } = games;
  const { t, snapshot, library } = session;
  const key = `crossways:lessons-offered:${snapshot!.view.game}`;
  if (library.notes.read(key) || !isNewcomer(games)) return undefined;
  function answer(): void {
    library.notes.write(key, 1);
    session.notify();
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
