// Runs the core's search a few milliseconds at a time, so that it can report and be cancelled.

import { CERTAIN, PREPARING } from '../../assembly/codes.js';
import { ANALYSIS } from '../../assembly/search/codes.js';
import { moveWords } from '../binding/binding.js';
import type { Position } from '../binding/position.js';
import { seedWords, viewSeed } from '../seed.js';
import type { Budget } from './effort.js';

export { SEARCH_SLOTS } from '../../assembly/codes.js';

export const SLICE_MS = 4;
/** The clock is read about this often within a slice. */
const BATCH_MS = 0.5;

/** Work that pauses between slices, where it may report progress. It searches in the slot that it is given. */
export type Task<Result, Progress = never> = (slot: number) => Generator<Progress | undefined, Result, void>;

export interface SearchRequest {
  /** From a view, never from a record. */
  position: Position;
  budget: Budget;
  seed: string | undefined;
  lines: number;
  /** `BOT` or `BEGINNER`, where the first line is to be played. */
  role?: number;
  /** Legal moves to search instead of all. */
  moves?: number[];
}

export interface Line {
  move: number;
  value: number;
  followers: number[];
  /** The mover's turns to a win, where that is proved against every reply. */
  winsIn?: number;
}

export class Search {
  iterations = 0;
  private batch = 1;

  constructor(
    private readonly request: SearchRequest,
    private readonly slot: number,
  ) {
    const { position, seed, lines, role = ANALYSIS, moves = [] } = request;
    const input = [...seedWords(seed ?? viewSeed(position.view(position.turn()))), ...moves.flatMap(moveWords)];
    position.request(input).startSearch(position.handle, slot, lines, role, moves.length);
  }

  /** Runs one slice, and says whether another is due. */
  runSlice(): boolean {
    const { position, budget } = this.request;
    let now = performance.now();
    // A search that waited out its time in the queue still gets one whole slice.
    const late = this.iterations === 0 && now >= budget.deadline;
    const sliceEnd = late ? now + SLICE_MS : Math.min(now + SLICE_MS, budget.deadline);
    do {
      const asked = Math.min(this.batch, budget.iterations - this.iterations);
      const ran = position.binding.request().runSearch(position.handle, this.slot, asked);
      if (ran === PREPARING) {
        now = performance.now();
        // If the time is up, the moves that the search began with are its one iteration.
        if (now >= Math.max(sliceEnd, budget.deadline)) this.iterations = 1;
        continue;
      }
      this.iterations += ran;
      if (ran < asked || this.iterations === budget.iterations) return false;
      const before = now;
      now = performance.now();
      if (now - before < BATCH_MS / 2) this.batch *= 2;
      else if (now - before > BATCH_MS * 2) this.batch = Math.ceil(this.batch / 2);
    } while (now < sliceEnd);
    return now < budget.deadline;
  }

  /** The best lines so far, best first. */
  lines(): Line[] {
    const { binding, handle } = this.request.position;
    binding.request().writeLines(handle, this.slot);
    const output = binding.output();
    return output.rest(() => ({
      move: output.move(),
      value: output.int() / CERTAIN,
      followers: output.list(output.int(), () => output.move()),
    }));
  }
}

/** A whole search that reports nothing on the way. */
export function* searchLines(request: SearchRequest, slot: number): Generator<undefined, Line[], void> {
  const search = new Search(request, slot);
  while (search.runSlice()) yield;
  return search.lines();
}
