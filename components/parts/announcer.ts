import type { Snapshot, Source } from '../../src/referee/source.js';
import { say, sayAll, statusText } from '../session/phrases.js';
import type { Session } from '../session/session.js';

const ANNOUNCEMENTS_KEPT = 6;

/** Speaks each move, and whose turn follows, through a live region. */
export class Announcer {
  #before?: { source: Source; snapshot: Snapshot };

  follow({ activity, t, kit }: Session, region: Element | null): void {
    const before = this.#before;
    this.#before = activity && { source: activity.source, snapshot: activity.source.snapshot };
    if (!region || !activity || !before) return;
    const { snapshot } = activity.source;
    const { index, moves, view, allows, status } = snapshot;
    const last = moves[index - 1];
    const isSameGame = before.source === activity.source;
    if (isSameGame && before.snapshot.index === index && before.snapshot.moves[index - 1]?.move === last?.move) return;
    if (!isSameGame || index <= before.snapshot.index) region.replaceChildren();

    const announce = (text: string): void => {
      region.append(Object.assign(document.createElement('p'), { textContent: text }));
      if (region.children.length > ANNOUNCEMENTS_KEPT) region.firstElementChild!.remove();
    };
    if (last) {
      const move = t('status.moved', { seat: last.seat, move: kit.describeMove(t, last.move, view) });
      announce(
        [move, sayAll(t, kit.joinEffects?.(last.effects) ?? last.effects)].filter(Boolean).join(t('ui.separator')),
      );
    }
    if (!last || view.turn === null || allows.move) announce(statusText(t, snapshot));
    if (view.turn === null && status.ending) announce(say(t, status.ending));
  }
}
