// Thinks on the player's time: first of their hints, once they have used one, and then of the review of the game so far.

import { upTo } from '../../src/referee/moves.js';
import { pause } from '../../src/referee/pause.js';
import type { Snapshot } from '../../src/referee/source.js';
import type { GameRecord, ReviewedMove } from '../../src/types.js';
import { whenIdle } from './idle.js';
import type { Session } from './session.js';

/** A player who moves sooner than this leaves no time for a review. */
const REVIEW_AFTER_MS = 500;
/** Too few for the engine to start more workers. */
const MOVES_A_STEP = 4;

export class Ponder {
  #review?: { beginning: string; moves: ReviewedMove[] };
  #at?: Snapshot['view'];
  #controller?: AbortController;

  constructor(private readonly session: Session) {}

  /** What has been reviewed of that game. The engine leaves out any moves that were since taken back. */
  reviewOf(record: GameRecord): ReviewedMove[] {
    return this.#review?.beginning === beginningOf(record) ? this.#review.moves : [];
  }

  /** To be called whenever the position changes, or whether anybody is looking. */
  update(isWatched: boolean): void {
    const { snapshot, library, activity } = this.session;
    const { record } = activity?.source ?? {};
    const hasJustEnded = snapshot?.status.turn === null && !!record && this.reviewOf(record).length > 0;
    const isPlayersTime = hasJustEnded || (snapshot?.live && snapshot.allows.move && !activity!.hidesHints);
    const at = isWatched && library.hasActed && isPlayersTime ? snapshot.view : undefined;
    if (at === this.#at) return;
    this.#at = at;
    this.#controller?.abort();
    if (!at) return;
    this.#controller = new AbortController();
    // Whatever fails here is tried again, and told of, when the player asks.
    this.#think(this.#controller.signal).catch(() => {});
  }

  async #think(stop: AbortSignal): Promise<void> {
    const { session } = this;
    const { engine, hints, snapshot } = session;
    if (hints.isWanted && session.canHint && snapshot!.allows.move) {
      await whenIdle((signal) => hints.prepare(session.moversView, signal), stop);
    }
    if (snapshot!.live) await pause(REVIEW_AFTER_MS, stop);
    const { record } = session.activity!.source;
    if (stop.aborted || !record || snapshot!.allows.review.length === 0) return;
    const judged = this.reviewOf(record);
    const firstNew = record.moves.findIndex((move, index) => judged[index]?.move !== move);
    for (let length = firstNew; length >= 0 && length < record.moves.length; length += MOVES_A_STEP) {
      const part = upTo(record, length + MOVES_A_STEP);
      const moves = await whenIdle((signal) => engine.review(part, { known: this.reviewOf(record), signal }), stop);
      this.#review = { beginning: beginningOf(record), moves };
    }
  }
}

const beginningOf = ({ game, players, options, seed, start }: GameRecord): string =>
  JSON.stringify([game, players, options, seed, start]);
