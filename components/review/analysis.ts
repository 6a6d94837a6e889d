import type { Engine } from '../../src/methods.js';
import { decisionsOf } from '../../src/search/takeaway.js';
import type { GameRecord, ReviewedMove, ReviewProgress } from '../../src/types.js';
import { FAULT_SIGNS } from '../session/fault-signs.js';

export const isFault = ({ verdict }: ReviewedMove): boolean => verdict in FAULT_SIGNS;
export const hasBetter = ({ verdict }: ReviewedMove): boolean => verdict !== 'best' && verdict !== 'forced';

/** The engine's verdicts on one record, as they come. */
export class Analysis {
  /** By the move's index. */
  readonly verdicts = new Map<number, ReviewedMove>();
  /** From 0 to 1 while it runs. */
  progress?: number;
  isComplete = false;
  #controller?: AbortController;

  constructor(
    private readonly engine: Engine,
    private readonly changed: () => void,
  ) {}

  /** In the order of play. */
  movesOf(seats: readonly number[]): ReviewedMove[] {
    return [...this.verdicts.values()].filter(({ seat }) => seats.includes(seat)).sort((a, b) => a.index - b.index);
  }

  meanLoss(seat: number): number | undefined {
    const choices = decisionsOf(this.movesOf([seat]), seat);
    return choices.length > 0 ? choices.reduce((sum, { loss }) => sum + loss, 0) / choices.length : undefined;
  }

  /** Keeps the verdicts on those seats alone. It has no time limit, so that a game always gets the same verdicts. */
  async run(record: GameRecord, seats: readonly number[], known: ReviewedMove[]): Promise<void> {
    if (this.isComplete || this.progress !== undefined) return;
    const { signal } = (this.#controller = new AbortController());
    const keep = (move: ReviewedMove): unknown => seats.includes(move.seat) && this.verdicts.set(move.index, move);
    const onProgress = ({ done, total, move }: ReviewProgress): void => {
      keep(move);
      this.progress = done / total;
      this.changed();
    };
    this.progress = 0;
    this.changed();
    try {
      (await this.engine.review(record, { known, signal, onProgress })).forEach(keep);
      this.isComplete = true;
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (!signal.aborted) this.cancel();
    }
  }

  /** Stops, and keeps what has been judged. */
  cancel(): void {
    this.#controller?.abort();
    this.progress = undefined;
    this.changed();
  }
}
