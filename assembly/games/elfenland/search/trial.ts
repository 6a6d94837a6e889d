// Works out one candidate's tour and line, and tries it in one world.

import { afterPaying, one } from '../bag';
import { isLegal } from '../legal';
import { kindOf, Move, Verb, verbOf, withoutImpliedCards } from '../move';
import { playMove } from '../play';
import { Phase, Position } from '../position';
import { chanceOf } from './chances';
import { addItinerary } from './itinerary';
import { Line, spareLine } from './line';
import { ALERT, NARROW, planTour } from './planner';
import { finishPlanning, finishRound, forgetTours, giveTour } from './rollout';
import { Candidate, Search } from './state';
import { Tour } from './tour';
import { dealWorld, WORLD } from './worlds';

/** A seat that passes with counters still to lay is caught out in one world of this many. */
const CAUGHT_OUT: i32 = 3;
/** The first worlds are played out quickly, to drop the clear losers. Later ones are truer, and cost about twice as much. */
export const QUICK_WORLDS: i32 = 12;
/** In so many worlds a candidate looks for a line that shows every rival's reply. */
const WORLDS_FOR_LINE: i32 = 12;

/** Plays out the round after a move in the current world, and gives the mover's chance. */
export function tryInWorld(search: Search, move: Move, tour: Tour, line: Line): f32 {
  const root = search.root;
  const random = WORLD.random;
  dealWorld(search);
  const salt = random.next();
  const isCaughtOut = random.below(CAUGHT_OUT) == 0 && verbOf(move) == Verb.Pass;
  // Later moves change nothing for the rivals, and the tour says where they leave the mover.
  if (root.phase <= Phase.Plan) playMove(WORLD, move);
  forgetTours();
  if (root.phase != Phase.Draw) giveTour(root.turn, tour, isCaughtOut);
  finishPlanning(WORLD, search.worlds < QUICK_WORLDS ? NARROW : ALERT, salt, line);
  finishRound(WORLD, NARROW, salt);
  return chanceOf(WORLD, root.turn);
}

/** Improves the tour, which must be one that can follow the move, or `stay`. */
function findTour(search: Search, move: Move, tour: Tour): void {
  const root = search.root;
  const verb = verbOf(move);
  if (verb == Verb.Discard) tour.purse = afterPaying(tour.purse, kindOf(move), 1);
  if (verb == Verb.Keep) tour.counters = one(kindOf(move));
  if (verb == Verb.Stop || verb >= Verb.Draw) return;
  WORLD.copyFrom(root);
  playMove(WORLD, move);
  planTour(WORLD, WORLD.seat(root.turn), search.style, search.request.random.next(), tour);
}

/** Cuts the line before the first move that rests on something which the mover cannot know. */
function trimLine(root: Position, move: Move, line: Line): void {
  WORLD.copyFrom(root);
  playMove(WORLD, move);
  let known = 0;
  for (; known < line.length && isLegal(WORLD, line.move(known)); known++) playMove(WORLD, line.move(known));
  line.length = known;
}

/** Finds a new candidate's tour and line, and tries it in the first world. */
export function prepare(search: Search, candidate: Candidate): f32 {
  const root = search.root;
  const move = candidate.move;
  const line = candidate.line;
  if (!candidate.tour.path) candidate.tour.stay(root.mover);
  findTour(search, move, candidate.tour);
  const chance = tryInWorld(search, move, candidate.tour, line);
  if (root.phase == Phase.Travel || root.phase == Phase.Discard) {
    WORLD.copyFrom(root);
    const seat = WORLD.mover;
    if (verbOf(move) < Verb.Stop) playMove(WORLD, move);
    if (verbOf(move) == Verb.Discard) seat.hand -= one(kindOf(move));
    const itinerary = spareLine();
    addItinerary(itinerary, WORLD, seat, candidate.tour.path);
    // After a stop or a discard, only discards follow.
    for (let index = <i32>(verbOf(move) >= Verb.Stop); index < itinerary.length; index++)
      line.add(withoutImpliedCards(itinerary.move(index)));
  }
  trimLine(root, move, line);
  return chance;
}

/** Tries a prepared candidate in the current world. A line that a rival's secret cut short may give way to a longer. */
export function tryAgain(search: Search, candidate: Candidate): f32 {
  const root = search.root;
  const line = spareLine();
  const chance = tryInWorld(search, candidate.move, candidate.tour, line);
  if (root.phase <= Phase.Plan && candidate.line.length < root.players && search.worlds < WORLDS_FOR_LINE) {
    trimLine(root, candidate.move, line);
    if (line.length > candidate.line.length) candidate.line.copyFrom(line);
  }
  return chance;
}
