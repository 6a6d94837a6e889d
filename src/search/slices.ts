// Runs the core's search a few milliseconds at a time, so that it can report and be cancelled.

import { CERTAIN, MERIT_UNIT, MOST_PARTS, PREPARING } from '../../assembly/codes.js';
import { ANALYSIS } from '../../assembly/search/codes.js';
import { moveWords } from '../binding/binding.js';
import type { Position } from '../binding/position.js';
import { gameOf } from '../queries/views.js';
import { seedWords, viewSeed } from '../seed.js';
import type { Budget } from './effort.js';
import { descending, distinct, WHOLE, type RankedLine, type Split } from './split.js';

export { SEARCH_SLOTS } from '../../assembly/codes.js';

export const SLICE_MS = 4;
/** The clock is read about this often within a slice. */
const BATCH_MS = 0.5;
/** A search with less than either of these would not repay setting up each of its parts. */
const LONG_ITERATIONS = 1000;
const LONG_MS = 40;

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

/** One part of a search, in the core. */
class Part {
  iterations = 0;
  isOver = false;
  private batch = 1;

  constructor(
    private readonly position: Position,
    private readonly room: number,
    readonly wanted: number,
  ) {}

  get progress(): number {
    return this.isOver ? Infinity : this.iterations / this.wanted;
  }

  /** Runs for about `BATCH_MS`. */
  runBatch(): void {
    const { binding, handle } = this.position;
    const asked = Math.min(this.batch, this.wanted - this.iterations);
    const started = performance.now();
    const ran = binding.request().runSearch(handle, this.room, asked);
    if (ran === PREPARING) return;
    this.iterations += ran;
    this.isOver = ran < asked || this.iterations === this.wanted;
    const took = performance.now() - started;
    if (took < BATCH_MS / 2) this.batch *= 2;
    else if (took > BATCH_MS * 2) this.batch = Math.ceil(this.batch / 2);
  }

  lines(): RankedLine[] {
    const { binding, handle } = this.position;
    binding.request().writeLines(handle, this.room);
    const output = binding.output();
    return output.rest(() => ({
      move: output.move(),
      value: output.int() / CERTAIN,
      merit: output.int() / MERIT_UNIT,
      winsIn: output.int() || undefined,
      followers: output.list(output.int(), () => output.move()),
    }));
  }
}

function splitOf({ position, budget, role = ANALYSIS, moves }: SearchRequest): Split {
  const isLong = budget.iterations >= LONG_ITERATIONS && budget.deadline - performance.now() >= LONG_MS;
  return (!moves && gameOf(position).split?.(position, { role, isLong })) || WHOLE;
}

export class Search {
  private readonly split: Split;
  private readonly parts: Part[];
  private isFresh = true;

  constructor(
    private readonly request: SearchRequest,
    slot: number,
  ) {
    const { position, budget, seed, lines, role = ANALYSIS, moves = [] } = request;
    const input = [...seedWords(seed ?? viewSeed(position.view(position.turn()))), ...moves.flatMap(moveWords)];
    this.split = splitOf(request);
    const { shares } = this.split;
    this.parts = shares.map((share, part) => {
      const room = slot * MOST_PARTS + part;
      position.request(input).startSearch(position.handle, room, shares.length, lines, role, moves.length);
      return new Part(position, room, Math.ceil(budget.iterations * share));
    });
  }

  /** The moves that a search begins with count as one. */
  get iterations(): number {
    const sum = (count: (part: Part) => number): number => this.parts.reduce((total, part) => total + count(part), 0);
    const share = sum(({ iterations }) => iterations) / sum(({ wanted }) => wanted);
    return Math.max(Math.round(share * this.request.budget.iterations), Number(!this.isFresh));
  }

  /** Runs one slice, and says whether another is due. */
  runSlice(): boolean {
    const { deadline } = this.request.budget;
    const now = performance.now();
    // A search that waited out its time in the queue still gets one whole slice.
    const sliceEnd = this.isFresh && now >= deadline ? now + SLICE_MS : Math.min(now + SLICE_MS, deadline);
    const nextPart = (): Part => this.parts.reduce((a, b) => (b.progress < a.progress ? b : a));
    // Each part needs one batch before it can report.
    if (this.isFresh) for (const part of this.parts) part.runBatch();
    this.isFresh = false;
    while (!nextPart().isOver && performance.now() < sliceEnd) nextPart().runBatch();
    return !nextPart().isOver && performance.now() < deadline;
  }

  /** The best lines so far, best first. */
  lines(): Line[] {
    const { position, lines, moves } = this.request;
    const merged = this.split.merge(this.parts.map((part) => part.lines()));
    return descending(moves ? merged : distinct(position, merged, lines));
  }
}

/** A whole search that reports nothing on the way. */
export function* searchLines(request: SearchRequest, slot: number): Generator<undefined, Line[], void> {
  const search = new Search(request, slot);
  while (search.runSlice()) yield;
  return search.lines();
}
