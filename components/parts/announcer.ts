import type { Snapshot, Source } from '../../src/referee/source.js';
import type { Herald } from '../session/herald.js';
import { say, sayAll, statusText } from '../session/phrases.js';
import type { Session } from '../session/session.js';

/** Speaks each move, and whose turn follows. */
export class Announcer {
  #before?: { source: Source; snapshot: Snapshot };
  #lines: Element[] = [];

  follow({ activity, t, kit }: Session, herald: Herald, isSilent: boolean): void {
    const before = this.#before;
    this.#before = activity && { source: activity.source, snapshot: activity.source.snapshot };
    if (isSilent || !activity) return;
    const { snapshot } = activity.source;
    const { index, moves, view, allows, status } = snapshot;
    const last = moves[index - 1];
    const isSameGame = before?.source === activity.source;
    if (isSameGame && before.snapshot.index === index && before.snapshot.moves[index - 1]?.move === last?.move) return;
    if (!isSameGame || index <= before.snapshot.index) for (const line of this.#lines) line.remove();

    this.#lines = this.#lines.filter((line) => line.isConnected);
    const announce = (text: string): unknown => this.#lines.push(herald.say(text));
    // A puzzle or a lesson says what it asks for itself.
    if (activity.standsAlone && !isSameGame) return;
    // A quick reply can come before its move has been drawn. A jump through the record tells only where it ends.
    const from = isSameGame && snapshot.live && before.snapshot.live ? before.snapshot.index : index;
    for (const { seat, move, effects } of moves.slice(Math.max(0, Math.min(from, index - 1)), index)) {
      const moved = t('status.moved', { seat, move: kit.describeMove(t, move, view) });
      announce([moved, sayAll(t, kit.joinEffects?.(effects) ?? effects)].filter(Boolean).join(t('ui.separator')));
    }
    if (!last || view.turn === null || allows.move) announce(statusText(t, snapshot));
    if (view.turn === null && status.ending) announce(say(t, status.ending));
  }
}
