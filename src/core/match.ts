import type { Match } from '../methods.js';
import { failure } from '../text/english.js';
import type { GameStatus, View } from '../types.js';
import { legalMoves, playMove } from '../binding/moves.js';
import type { Position } from '../binding/position.js';
import { checkSeat } from '../queries/queries.js';
import { statusOf } from '../queries/status.js';

/** A whole position behind the public `Match`. It holds no core memory, so a forgotten `dispose` leaks nothing. */
export class LiveMatch implements Match {
  #position: Position | undefined;

  constructor(position: Position) {
    this.#position = position;
  }

  get #live(): Position {
    if (!this.#position) throw failure('disposed', 'engine.disposed');
    return this.#position;
  }

  legalMoves(): string[] {
    return legalMoves(this.#live);
  }

  play(move: string): void {
    playMove(this.#live, move);
  }

  status(): GameStatus {
    return statusOf(this.#live);
  }

  view<V extends View = View>(seat: number | null): V {
    return this.#live.view<V>(checkSeat(seat, this.#live.setup.players));
  }

  clone(): Match {
    return new LiveMatch(this.#live.clone());
  }

  dispose(): void {
    this.#position = undefined;
  }
}
