import type { CSSResult } from 'lit';
import type { Source } from '../../src/referee/source.js';
import type { ReviewedMove, Verdict } from '../../src/types.js';
import type { Mark } from '../boards/contract.js';

/** The verdicts that find fault, with their usual signs. */
export const FAULT_SIGNS: Partial<Record<Verdict, string>> = { inaccuracy: '?!', mistake: '?', blunder: '??' };

/** The place of a move that was at fault, and the better one. */
export type Mistake = Pick<ReviewedMove, 'index' | 'best'>;

/** What the other parts need of a review, which is loaded on demand. */
export interface Reviewer {
  readonly isOpen: boolean;
  /** By the move's index. Moves whose judgement would give away a secret are left out. */
  readonly verdicts: ReadonlyMap<number, ReviewedMove>;
  /** A second try at the move that is next, which takes the board over. */
  readonly exercise?: Source;
  readonly marks: readonly Mark[];
  /** The share of winning chance that a seat gave up, on average, with each choice. Undefined until the review is done. */
  meanLoss(seat: number): number | undefined;
  /** Those that people made. Undefined until the review is done, and the same list from then on. */
  readonly mistakes?: readonly Mistake[];
  readonly styles: CSSResult;
  render(): unknown;
  open(): Promise<void>;
  /** Stops, and keeps what has been judged. */
  close(): void;
}
