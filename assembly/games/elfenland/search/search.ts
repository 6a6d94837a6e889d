// Determinized Monte Carlo: a few candidate moves share sampled deals, called worlds, and clear losers are dropped.
//
// A bot and an analysis search alike, so the best hint is the move that the bot plays. The parts of a search have the
// same candidates, in different worlds.

import { writeMove } from '../../../exchange';
import { ANALYSIS, BEGINNER, MAX_REQUESTED_MOVES, SearchRequest, SHORTLIST, writeLine } from '../../../search/request';
import { Phase, Position } from '../position';
import { calibrated } from './chances';
import { nominateMoves } from './nominate';
import { Style, WIDE, work } from './planner';
import { winsForCertain } from './proof';
import { Candidate, RESULTS_KEPT, Search } from './state';
import { prepare, QUICK_WORLDS, tryAgain } from './trial';
import { nextWorld } from './worlds';

/** A beginner plans three legs ahead, and not for the next round. */
const SHORT_SIGHTED = changetype<Style>(memory.data<i32>([3, 2, 3, 0, 0]));

/** The tours that one iteration may expand. A longer step is paid for by the iterations after it. */
const WORK_PER_ITERATION: i32 = 250;
/** About what dealing and judging a world costs, in tours expanded. */
const WORK_PER_WORLD: i32 = 35;
const FEWEST_WORLDS: i32 = 12;
/** Once the best move is known, its chance needs only this many worlds. */
const WORLDS_FOR_CHANCE: i32 = 512;
/** A dropped candidate on the shortlist is still tried in one world of this many, so that it has a value to show. */
const OWED_EVERY: i32 = 4;
/** A candidate is dropped when it is this many standard errors from being `NEGLIGIBLE` better than the leader. */
const CONFIDENCE: f32 = 1.8;
const NEGLIGIBLE: f32 = 0.003;
/** Added to the squared differences, for the rare worlds that have not come up yet. */
const UNSEEN_VARIATION: f32 = 0.02;

/** The candidates, best first. */
const ORDER = memory.data(MAX_REQUESTED_MOVES);

export function startSearch(search: Search, position: Position, request: SearchRequest): void {
  search.reset(position, request);
  search.style = request.role == BEGINNER ? SHORT_SIGHTED : WIDE;
  nominateMoves(search);
  nextWorld(search);
}

function gapOf(search: Search, candidate: Candidate): f32 {
  return candidate.isDropped ? max<f32>(candidate.gap, 0) : <f32>((search.leader.sum - candidate.sum) / search.worlds);
}

function cannotCatchUp(search: Search, candidate: Candidate): bool {
  const gap = gapOf(search, candidate);
  const kept = min(search.worlds, RESULTS_KEPT);
  let squares = UNSEEN_VARIATION;
  for (let world = 0; world < kept; world++) {
    const deviation = load<f32>(search.leader.resultAt(world)) - load<f32>(candidate.resultAt(world)) - gap;
    squares += deviation * deviation;
  }
  return gap + NEGLIGIBLE > CONFIDENCE * sqrt<f32>(squares / <f32>kept / <f32>search.worlds);
}

/** Before the first world is finished, a candidate that is still to be tried is taken to be as good as the first. */
function valueOf(search: Search, index: i32): f32 {
  if (search.worlds == 0) return search.candidate(index < search.cursor ? index : 0).latest;
  return <f32>(search.leader.sum / search.worlds) - gapOf(search, search.candidate(index));
}

/** How many candidates are ahead of this one. The leader wins a tie, and otherwise the earlier. */
function placeOf(search: Search, index: i32): i32 {
  if (search.worlds > 0 && search.candidate(index) == search.leader) return 0;
  const value = valueOf(search, index);
  let place = 0;
  for (let other = 0; other < search.count; other++) {
    const rival = valueOf(search, other);
    const winsTie = other < index || (search.worlds > 0 && search.candidate(other) == search.leader);
    place += <i32>(rival > value || (rival == value && winsTie));
  }
  return place;
}

/** Counts the world that every candidate not at rest has now been tried in. */
function countWorld(search: Search): void {
  for (let index = 0; index < search.count; index++) {
    const candidate = search.candidate(index);
    if (candidate.isResting) continue;
    if (candidate.isDropped) {
      candidate.gap += (search.leader.latest - candidate.latest - candidate.gap) / <f32>++candidate.gapWorlds;
      continue;
    }
    candidate.sum += candidate.latest;
    if (search.worlds < RESULTS_KEPT) store<f32>(candidate.resultAt(search.worlds), candidate.latest);
  }
  search.worlds++;
  for (let index = 0; index < search.count; index++) {
    const candidate = search.candidate(index);
    if (!candidate.isDropped && candidate.sum > search.leader.sum) search.leader = candidate;
  }
}

/** Gives how many candidates are still in the running. */
function dropLosers(search: Search): i32 {
  const mayDrop = search.worlds >= FEWEST_WORLDS && search.worlds % 4 == 0 && !search.request.moveCount;
  let running = 0;
  for (let index = 0; index < search.count; index++) {
    const candidate = search.candidate(index);
    if (mayDrop && !candidate.isDropped && candidate != search.leader && cannotCatchUp(search, candidate)) {
      candidate.gap = gapOf(search, candidate);
      candidate.gapWorlds = search.worlds;
      candidate.isDropped = true;
    }
    running += i32(!candidate.isDropped);
    candidate.isResting =
      candidate.isDropped && (search.worlds % OWED_EVERY != 0 || placeOf(search, index) >= SHORTLIST);
  }
  return running;
}

function finishWorld(search: Search): void {
  const request = search.request;
  countWorld(search);
  const running = dropLosers(search);
  // What a seat does after the planning affects no rival, so every world ranks its moves alike.
  const isAfterPlanning = search.root.phase > Phase.Plan;
  const needsNoValues = request.role != ANALYSIS && (isAfterPlanning || request.parts == 1);
  search.isDone = (isAfterPlanning || running == 1) && (needsNoValues || search.worlds >= WORLDS_FOR_CHANCE);
  const random = request.random;
  if (search.worlds == 1 && request.part > 0) random.seed(random.next(), random.next(), random.next(), request.part);
  search.cursor = 0;
  nextWorld(search);
}

/** Tries the next candidate in the current world. */
function step(search: Search): void {
  const before = work;
  while (search.candidate(search.cursor).isResting) search.cursor++;
  const candidate = search.candidate(search.cursor++);
  candidate.latest = search.worlds == 0 ? prepare(search, candidate) : tryAgain(search, candidate);
  while (search.cursor < search.count && search.candidate(search.cursor).isResting) search.cursor++;
  if (search.cursor == search.count) finishWorld(search);
  search.debt += work - before + WORK_PER_WORLD;
}

export function runSearch(search: Search, iterations: i32): i32 {
  let done = 0;
  for (; done < iterations && !search.isDone; done++) {
    search.debt -= WORK_PER_ITERATION;
    while (search.debt < 0 && !search.isDone) step(search);
  }
  return done;
}

/** Writes every candidate, since the best of all parts together may be the best of none. */
export function writeLines(search: Search): void {
  for (let index = 0; index < search.count; index++) store<u8>(ORDER + <usize>placeOf(search, index), index);
  for (let place = 0; place < search.count; place++) {
    const index = <i32>load<u8>(ORDER + <usize>place);
    const candidate = search.candidate(index);
    const line = candidate.line;
    const value = valueOf(search, index);
    const isWon = (search.worlds > 0 || index < search.cursor) && winsForCertain(search.root, candidate.tour);
    writeLine(
      candidate.move,
      calibrated(search.root, value, search.worlds > 2 * QUICK_WORLDS),
      line.length,
      i32(isWon),
      value,
    );
    for (let follower = 0; follower < line.length; follower++) writeMove(line.move(follower));
  }
}
