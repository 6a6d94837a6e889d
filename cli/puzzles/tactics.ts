// Puzzles with one idea that is far better than any other: forced wins, and moves that a long search confirms.

import { legalMove, spell } from '../../src/binding/moves.js';
import type { Position } from '../../src/binding/position.js';
import type { Build } from '../../src/core/core.js';
import { LEVELS } from '../../src/puzzles/puzzle.js';
import { gameOf, openView, preview } from '../../src/queries/views.js';
import { upTo } from '../../src/referee/moves.js';
import { Search, type Line } from '../../src/search/slices.js';
import { INACCURATE_LOSS } from '../../src/search/verdict.js';
import type { GameRecord } from '../../src/types.js';
import { positionOf, type Draft, type Finder } from './finder.js';
import { forcedWin } from './forced-win.js';

/** In iterations: a look at every position, a closer one at a few, and each search that confirms. */
const GLANCE = 6;
const DRAFTING = 100;
const CONFIRMING = 1200;
const CONFIRMING_SEEDS = ['first check', 'second check'];
/** The searches by which a puzzle is graded. */
const GRADING = [1, 4];
/** Short searches are unsure, so a draft must lead by more than a puzzle has to. */
const DRAFT_LEAD = 0.26;
const GLANCE_LEAD = 0.15;
/** The moves that carry the idea out need only lead by so much that another would be a fault. */
const FOLLOW_UP_LEAD = INACCURATE_LOSS;
/** The solution must leave a game that is worth playing. */
const LEAST_CHANCE = 0.45;
/** The first moves of a game are left alone, since many games share them. */
const OPENING = 8;
/** In moves of the solver's. */
const MOST_STEPS = 2;

/** A position in which the solver is to move, and the solution's move there. */
interface Step {
  position: Position;
  move: number;
}

const asMoverKnows = (position: Position): Position => openView(position.binding, position.view(position.turn()));

/** The bare lines of an analysis, since wording its reasons would take longer than a short search. */
function search(position: Position, iterations: number, seed: string, moves?: number[]): Line[] {
  const budget = { iterations, deadline: Infinity };
  const running = new Search({ position: asMoverKnows(position), budget, seed, lines: 2, moves }, 0);
  while (running.runSlice());
  return running.lines();
}

/** The best line, if it leads every really different move by that much. */
function onlyLine(position: Position, lead: number, iterations: number, seed: string): Line | undefined {
  const [best, next] = search(position, iterations, seed);
  return next && best.value - next.value >= lead ? best : undefined;
}

function promisingLine(position: Position, lead: number, iterations: number): Line | undefined {
  const line = onlyLine(position, lead, iterations, 'draft');
  return line && line.value >= LEAST_CHANCE ? line : undefined;
}

/** One step for each of the solver's turns. */
function stepsOf(start: Position, solution: readonly string[]): Step[] {
  const position = start.clone();
  const { continuesTurn } = gameOf(start).commentary;
  return solution.flatMap((text) => {
    const step = { position: position.clone(), move: legalMove(position, text) };
    position.play(step.move);
    return step.position.turn() === start.turn() && !continuesTurn(step.move) ? step : [];
  });
}

/** Whether `other` is the step's move or its like, as a neighbouring point is in a game of many points. */
function isAlike({ position, move }: Step, other: number, iterations: number): boolean {
  if (other === move) return true;
  const [one, two] = search(position, iterations, 'alike', [move, other]);
  return Math.abs(one.value - two.value) < INACCURATE_LOSS;
}

/** Goes on, with the engine's replies, for as long as the solver has one best move and needs no unseen card. */
function searchedLine(start: Position, first: number): string[] {
  const { continuesTurn } = gameOf(start).commentary;
  const [position, known] = [start.clone(), asMoverKnows(start)];
  const played: number[] = [];
  const play = (move: number): boolean => known.play(move) && position.play(move) && played.push(move) > 0;
  play(first);
  let length = 1;
  for (let steps = 1; steps < MOST_STEPS && position.turn() !== null;) {
    const isReply = position.turn() !== start.turn() || continuesTurn(position.moves()[0]);
    const line = isReply
      ? search(position, DRAFTING, 'reply')[0]
      : promisingLine(position, 1.5 * FOLLOW_UP_LEAD, DRAFTING);
    if (!line || !play(line.move)) break;
    if (!isReply) [length, steps] = [played.length, steps + 1];
  }
  return played.slice(0, length).map((move) => spell(start, move));
}

/** The idea behind each reason of each of the solver's moves. */
function themesOf(steps: Step[]): string[] {
  const codes = steps.flatMap(({ position, move }) => {
    const { commentary } = gameOf(position);
    const plain = commentary.idea([], move).code;
    const ideas = commentary
      .reasons(asMoverKnows(position), move, [])
      .map((fact) => commentary.idea([fact], move).code);
    return ideas.some((code) => code !== plain) ? ideas.filter((code) => code !== plain) : [plain];
  });
  return [...new Set(codes.map((code) => code.split('.').at(-1) as string))];
}

/** One level more for each further move, and for each grading search that misses the first. */
function levelOf(steps: Step[]): number {
  const [first] = steps;
  const misses = GRADING.filter((effort) => !isAlike(first, search(first.position, effort, 'grade')[0].move, DRAFTING));
  return Math.min(steps.length + misses.length, LEVELS.length);
}

/** Only of wins that the solver's own turn brings about. */
function shortestWin({ position, move }: Step): string[] | undefined {
  for (let moves = 1; moves <= MOST_STEPS; moves++) {
    const line = forcedWin(position, move, moves);
    if (line) return line.length === 2 * stepsOf(position, line).length - 1 ? line : undefined;
  }
  return undefined;
}

function draftAt(position: Position, record: GameRecord): Draft | undefined {
  const line = promisingLine(position, GLANCE_LEAD, GLANCE) && promisingLine(position, DRAFT_LEAD, DRAFTING);
  if (!line) return undefined;
  const win = line.value > 0.9 ? shortestWin({ position, move: line.move }) : undefined;
  const solution = win ?? searchedLine(position, line.move);
  const steps = stepsOf(position, solution);
  return { record, solution, themes: themesOf(steps), level: levelOf(steps), goal: win ? 'win' : 'best' };
}

function drafts(build: Build, game: GameRecord): Draft[] {
  const position = positionOf(build, upTo(game, 0));
  const { continuesTurn } = gameOf(position).commentary;
  const found = game.moves.flatMap((text, index) => {
    const move = legalMove(position, text);
    const draft = index >= OPENING && !continuesTurn(move) && draftAt(position, upTo(game, index));
    position.play(move);
    return draft || [];
  });
  const rank = ({ goal, solution, level }: Draft): number => 4 * solution.length + 6 * Number(goal === 'win') + level;
  return found.sort((a, b) => rank(b) - rank(a));
}

function isSound(build: Build, { record, solution, goal }: Draft, lead: number): boolean {
  const start = positionOf(build, record);
  if (!preview(asMoverKnows(start), solution).legal) return false;
  const [first, ...rest] = stepsOf(start, solution);
  // Most drafts that fail do so within a quarter of the work.
  if (!onlyLine(first.position, lead - INACCURATE_LOSS, CONFIRMING / 4, 'sift')) return false;
  const isConfirmed = (step: Step, seed: string): boolean => {
    const line = onlyLine(step.position, step === first ? lead : FOLLOW_UP_LEAD, CONFIRMING, seed);
    return !!line && isAlike(step, line.move, CONFIRMING);
  };
  const [seed, otherSeed] = CONFIRMING_SEEDS;
  if (goal !== 'win') return [first, ...rest].every((step) => isConfirmed(step, seed)) && isConfirmed(first, otherSeed);
  // A win is no puzzle if other ideas win too, only later.
  return isConfirmed(first, seed) && String(shortestWin(first)) === String(solution);
}

export const tactics: Finder = { drafts, isSound };
