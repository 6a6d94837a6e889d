import { infoOf } from '../../src/games/catalogue.js';
import type { Engine } from '../../src/methods.js';
import { forcedMove } from '../../src/referee/moves.js';
import { recentMoves } from '../../src/referee/recap.js';
import type { Snapshot, Source } from '../../src/referee/source.js';
import type { LogEntry } from '../../src/types.js';

/** Gives a source's recent moves. A log does not say which moves played themselves, so it finds that out. */
export class Recap {
  readonly #forced = new WeakMap<LogEntry, boolean>();
  /** The place of the move that the screen was last waiting for. */
  #awaited?: number;

  constructor(
    private readonly engine: Engine,
    private readonly changed: () => void,
  ) {}

  movesOf(source: Source): LogEntry[] {
    return recentMoves(source.snapshot, (entry) => this.#wasForced(source, entry));
  }

  /** A move that was made while the screen waited for one is known to be a choice, without asking. */
  follow({ index, log, allows }: Snapshot): void {
    if (this.#awaited === index - 1) this.#forced.set(log[index - 1], false);
    if (allows.move || index !== this.#awaited) this.#awaited = allows.move ? index : undefined;
  }

  /** Until the answer comes a move counts as forced, so that marks do not go and come back. */
  #wasForced(source: Source, entry: LogEntry): boolean {
    const { view } = source.snapshot;
    if (!source.viewAt || view.seat !== entry.seat || !infoOf(view.game).playsItself?.(entry.move)) return false;
    if (!this.#forced.has(entry)) {
      this.#forced.set(entry, true);
      void source
        .viewAt(entry.index)
        .then((before) => forcedMove(this.engine, before))
        .catch(() => undefined)
        .then((move) => {
          this.#forced.set(entry, move !== undefined);
          if (!move) this.changed();
        });
    }
    return this.#forced.get(entry)!;
  }
}
