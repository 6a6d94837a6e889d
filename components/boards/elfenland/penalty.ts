import type { ElfenlandTown } from '../../../src/games/elfenland/types.js';
import type { BoardElement } from '../board-element.js';

/** What a town card would cost from each town. The engine is asked once for each, and the board redrawn. */
export class PenaltyCache {
  readonly #known = new Map<string, number | undefined>();

  constructor(private readonly board: BoardElement) {}

  get(town: ElfenlandTown, townCard: ElfenlandTown): number | undefined {
    const key = `${town} ${townCard}`;
    if (!this.#known.has(key)) {
      this.#known.set(key, undefined);
      const stays = [null, townCard].map((card) => this.board.engine.planJourney({ town, hand: {}, townCard: card }));
      Promise.all(stays).then(
        ([plain, withCard]) => {
          this.#known.set(key, plain.value - withCard.value);
          this.board.requestUpdate();
        },
        () => this.#known.delete(key),
      );
    }
    return this.#known.get(key);
  }
}
