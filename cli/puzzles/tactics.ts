// Puzzles with one idea that is far better than any other: forced wins, and moves that a long search confirms.

import { legalMove, spell } from '../../src/binding/moves.js';
import type { Position } from '../../src/binding/position.js';
import type { Build } from '../../src/core/core.js';
import { LEVELS } from '../../src/puzzles/puzzle.js';
import { playLine } from '../../src/games/lines.js';
import { gameOf, openView, preview } from '../../src/queries/views.js';
import { upTo } from '../../src/referee/moves.js';
import { Search, type Line } from '../../src/search/slices.js';
import { INACCURATE_LOSS } from '../../src/search/verdict.js';
import type { GameRecord, View } from '../../src/types.js';
import { positionOf, type Draft, type Finder } from './finder.js';
import { forcedWin } from './forced-win.js';

/** In iterations: a look at every position, a closer one at a few, a first check, and each search that confirms. */
const GLANCE = 6;
const DRAFTING = 100;
const SIFTING = 250;
const CONFIRMING = 1000;
const CONFIRMING_SEEDS = ['first check', 'second check'];
/** The search by which a puzzle is graded. */
const GRADING = 2;
/** Short searches are unsure, so a draft must lead by more than a puzzle has to. */
const DRAFT_LEAD = 0.26;
const GLANCE_LEAD = 0.15;
/** The solution must leave a game that is worth playing. */
const LEAST_CHANCE = 0.45;
/** From this chance on, a proof is tried. */
const SEEMS_WON = 0.9;
/** The first moves of a game are left alone, since many games share them. */
const OPENING = 8;
/** In moves of the solver's. */
const LONGEST_WIN = 2;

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

function scores({ position, move }: Step): boolean {
  const after = position.clone();
  after.play(move);
  const seat = position.turn() as number;
  return after.status().scores[seat] > position.status().scores[seat];
}

/** The first move, and after the engine's reply a second, if that is the one good move or cashes the idea in. */
function searchedLine(start: Position, first: number): string[] {
  const { continuesTurn } = gameOf(start).commentary;
  const [position, known] = [start.clone(), asMoverKnows(start)];
  const line: string[] = [];
  // A move that needs an unseen card is not legal on what the solver knows.
  const play = (move: number): boolean => known.play(move) && position.play(move) && line.push(spell(start, move)) > 0;
  play(first);
  while (position.turn() !== null) {
    const [best, next] = search(position, DRAFTING, 'reply');
    const isChoice = position.turn() === start.turn() && !continuesTurn(best.move);
    const isTelling =
      isChoice && next && (best.value - next.value >= INACCURATE_LOSS || scores({ position, move: best.move }));
    if ((isChoice && !isTelling) || !play(best.move)) break;
    if (isChoice) return line;
  }
  return line.slice(0, 1);
}

/** The idea of each of the solver's turns, and of each thing that speaks for it. */
function themesOf(steps: Step[]): string[] {
  const codes = steps.flatMap(({ position, move }) => {
    const { commentary } = gameOf(position);
    const turns = playLine(asMoverKnows(position), [move], commentary);
    const plain = commentary.idea([], move).code;
    const ideas = commentary
      .observe(turns)
      .flatMap(({ fact, worth }) => (fact && worth > 0 ? commentary.idea([fact], move).code : []))
      .filter((code) => code !== plain);
    if (turns[0].after.status().winners.includes(turns[0].seat)) ideas.unshift('line.idea.win');
    return ideas.length > 0 ? ideas : [plain];
  });
  // An idea's code is `<game>.idea.<theme>`, perhaps with a variant after that.
  return [...new Set(codes.map((code) => code.split('.')[2]))];
}

/** One level more for a second move, for a first that scores nothing, and for a first that a tiny search misses. */
function levelOf(steps: Step[]): number {
  const [first] = steps;
  const isMissed = !isAlike(first, search(first.position, GRADING, 'grade')[0].move, DRAFTING);
  return Math.min(steps.length + Number(!scores(first)) + Number(isMissed), LEVELS.length);
}

/** Only of wins that the solver's own turn brings about. */
function shortestWin({ position, move }: Step): string[] | undefined {
  for (let moves = 1; moves <= LONGEST_WIN; moves++) {
    const line = forcedWin(position, move, moves);
    if (line) return line.length === 2 * stepsOf(position, line).length - 1 ? line : undefined;
  }
  return undefined;
}

function draftAt(position: Position, record: GameRecord): Draft | undefined {
  const line = promisingLine(position, GLANCE_LEAD, GLANCE) && promisingLine(position, DRAFT_LEAD, DRAFTING);
  if (!line) return undefined;
  const win = line.value >= SEEMS_WON ? shortestWin({ position, move: line.move }) : undefined;
  const solution = win ?? searchedLine(position, line.move);
  const steps = stepsOf(position, solution);
  return { record, solution, themes: themesOf(steps), level: levelOf(steps), goal: win ? 'win' : 'best' };
}

function drafts(build: Build, game: GameRecord, suits: (view: View) => boolean): Draft[] {
  const position = positionOf(build, upTo(game, 0));
  const { continuesTurn } = gameOf(position).commentary;
  const found = game.moves.flatMap((text, index) => {
    const move = legalMove(position, text);
    const draft =
      index >= OPENING && !continuesTurn(move) && suits(position.view(null)) && draftAt(position, upTo(game, index));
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
  const isBest = (step: Step, line?: Line): boolean => !!line && isAlike(step, line.move, SIFTING);
  // Most drafts that fail do so within the shorter search.
  if (!isBest(first, onlyLine(start, lead - INACCURATE_LOSS, SIFTING, 'sift'))) return false;
  const isConfirmed = (seed: string): boolean => isBest(first, onlyLine(start, lead, CONFIRMING, seed));
  // A win is no puzzle if other ideas win too, only later.
  if (goal === 'win') return isConfirmed(CONFIRMING_SEEDS[0]) && String(shortestWin(first)) === String(solution);
  const isFollowedUp = rest.every((step) => isBest(step, search(step.position, SIFTING, 'sift')[0]));
  return isFollowedUp && CONFIRMING_SEEDS.every(isConfirmed);
}

/** `suits` says which positions to look at. */
export const tactics = (suits: (view: View) => boolean = () => true): Finder => ({
  drafts: (build, game) => drafts(build, game, suits),
  isSound,
});
