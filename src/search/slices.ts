// Runs the core's search a few milliseconds at a time, so that it can report and be cancelled.

import { MOST_PARTS } from '../../assembly/codes.js';
import { ANALYSIS } from '../../assembly/search/codes.js';
import { moveWords } from '../binding/binding.js';
import type { Position } from '../binding/position.js';
import { gameOf } from '../queries/views.js';
import { seedWords, viewSeed } from '../seed.js';
import { isLong, type Budget } from './effort.js';
import { Part, type Inbox, type PartReport } from './part.js';
import { descending, distinct, WHOLE, type Split } from './split.js';

export { SEARCH_SLOTS } from '../../assembly/codes.js';

export const SLICE_MS = 4;

/** Work that pauses between slices, where it may report progress. It searches in the slot that it is given. */
export type Task<Result, Progress = never> = (
  slot: number,
  inbox?: Inbox,
) => Generator<Progress | undefined, Result, void>;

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

function splitOf({ position, budget, role = ANALYSIS, moves }: SearchRequest): Split {
  return (!moves && gameOf(position).split?.(position, { role, isLong: isLong(budget) })) || WHOLE;
}

function startPart(request: SearchRequest, { shares }: Split, part: number, slot: number, inbox?: Inbox): Part {
  const { position, budget, seed, lines, role = ANALYSIS, moves = [] } = request;
  const input = [...seedWords(seed ?? viewSeed(position.view(position.turn()))), ...moves.flatMap(moveWords)];
  const room = slot * MOST_PARTS + part;
  position.request(input).startSearch(position.handle, room, shares.length, lines, role, moves.length);
  const share = shares[part] * (gameOf(position).workShare?.(position) ?? 1);
  return new Part(position, room, Math.ceil(budget.iterations * share), inbox);
}

export class Search {
  private readonly split: Split;
  private readonly parts: Part[];
  private isFresh = true;

  constructor(
    private readonly request: SearchRequest,
    slot: number,
    inbox?: Inbox,
  ) {
    this.split = splitOf(request);
    this.parts = this.split.shares.map((_, part) =>
      startPart(request, this.split, part, slot, part > 0 ? inbox : undefined),
    );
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
    const nextPart = (): Part => this.parts.reduce((a, b) => (b.precedence < a.precedence ? b : a));
    // Each part needs one batch before it can report.
    if (this.isFresh) for (const part of this.parts) part.runBatch();
    this.isFresh = false;
    while (!nextPart().isOver && performance.now() < sliceEnd) nextPart().runBatch();
    return !nextPart().isOver && performance.now() < deadline;
  }

  /** The best lines so far, best first. */
  lines(): Line[] {
    const { position, lines, moves } = this.request;
    const merged = this.split.merge(this.parts.map((part) => part.report().lines));
    return descending(moves ? merged : distinct(position, merged, lines));
  }
}

/** A whole search that reports nothing on the way. */
export function* searchLines(request: SearchRequest, slot: number): Generator<undefined, Line[], void> {
  const search = new Search(request, slot);
  while (search.runSlice()) yield;
  return search.lines();
}

/** Does the second part of a search for another worker's inbox, and reports whenever `isReportDue` says so. */
export function* searchSecondPart(
  request: SearchRequest,
  slot: number,
  isReportDue: () => boolean,
): Generator<PartReport | undefined, PartReport | undefined, void> {
  const split = splitOf(request);
  if (split === WHOLE) return undefined;
  const part = startPart(request, split, 1, slot);
  for (;;) {
    const sliceEnd = performance.now() + SLICE_MS;
    while (!part.isOver && performance.now() < sliceEnd) part.runBatch();
    if (part.isOver) return part.report();
    yield isReportDue() ? part.report() : undefined;
  }
}
