// How far a hint's chance can be trusted. The hint is played, and a much longer search judges from the rival's side: a
// search of the same position would share the hint's blind spots.

import type { Core, Match } from '../../src/methods.js';
import type { GameRecord, Hint, NewGame } from '../../src/types.js';
import { seededRandom } from '../random.js';
import { mean, winInterval } from '../statistics.js';

/** A position is undecided while its hint's chance is at least this far from 0 and from 1. */
const DECIDED = 0.1;
/** An error of this much misleads. */
const MISLEADING = 0.1;
/** The games are played with this share of a hint's iterations. */
const PLAYING_SHARE = 1 / 20;
/** A turn with fewer legal moves than this share of the game's mean is a formality, and would flatter the figures. */
const SMALL_CHOICE = 1 / 20;
/** How many positions of a game are tried before it is given up as decided. */
const TRIES = 4;

export interface Efforts {
  /** The iterations of the hint. */
  iterations: number;
  /** The iterations of the judge's search. */
  judge: number;
}

export interface Trial {
  seed: string;
  /** How many moves had been played. */
  index: number;
  move: string;
  shown: number;
  /** The mover's chance once the hint is played, by the judge. */
  judged: number;
}

/** The record so far at each turn of a quick game that offers a real choice. */
function playGame(core: Core, setup: NewGame, iterations: number): GameRecord[] {
  const start = core.newGame(setup);
  const match = core.match(start);
  const moves: string[] = [];
  const counts: number[] = [];
  for (let seat = match.status().turn; seat !== null; seat = match.status().turn) {
    counts.push(match.legalMoves().length);
    moves.push(core.chooseMove(match.view(seat), { iterations }));
    match.play(moves.at(-1)!);
  }
  const least = Math.max(1, SMALL_CHOICE * mean(counts));
  return counts.flatMap((count, index) => (count > least ? { ...start, moves: moves.slice(0, index) } : []));
}

/** With two seats, the mover has the chance that the rival lacks. With more, the rivals reply until its turn is back. */
function judge(core: Core, match: Match, mover: number, iterations: number): number {
  const { turn, winners, scores } = match.status();
  if (turn === null) return winners.includes(mover) ? 1 / winners.length : 0;
  const [best] = core.analyse(match.view(turn), { iterations, lines: 1, seed: 'judge' }).hints;
  if (turn === mover) return best.value;
  if (scores.length === 2) return 1 - best.value;
  playTurn(match, best);
  return judge(core, match, mover, iterations);
}

/** Plays a hint's move, and its line for as long as the same seat is to move. */
function playTurn(match: Match, { move, line }: Hint): void {
  const mover = match.status().turn;
  for (const next of [move, ...line]) {
    if (match.status().turn !== mover) return;
    match.play(next);
  }
}

/** Judges one undecided position of a game, drawn at random, so that trials are independent. */
export function tryGame(core: Core, setup: NewGame & { seed: string }, efforts: Efforts): Trial | undefined {
  const records = playGame(core, setup, Math.ceil(efforts.iterations * PLAYING_SHARE));
  const random = seededRandom(setup.seed);
  for (let tries = 0; tries < TRIES && records.length > 0; tries++) {
    const [record] = records.splice(random.below(records.length), 1);
    const match = core.match(record);
    const mover = match.status().turn as number;
    const [hint] = core.analyse(match.view(mover), { iterations: efforts.iterations }).hints;
    if (Math.min(hint.value, 1 - hint.value) < DECIDED) continue;
    playTurn(match, hint);
    const judged = judge(core, match, mover, efforts.judge);
    return { seed: setup.seed, index: record.moves.length, move: hint.move, shown: hint.value, judged };
  }
  return undefined;
}

/** A share of the trials, with its 95% interval. */
export interface Share {
  share: number;
  interval: [number, number];
}

export interface Trust {
  positions: number;
  /** The mean of the shown chance less the judged, and the mean of its size. */
  bias: number;
  meanError: number;
  farOff: Share;
}

export function summarise(trials: readonly Trial[]): Trust {
  const errors = trials.map(({ shown, judged }) => shown - judged);
  const misses = errors.map((error) => Number(Math.abs(error) > MISLEADING));
  return {
    positions: trials.length,
    bias: mean(errors),
    meanError: mean(errors.map(Math.abs)),
    farOff: { share: mean(misses), interval: winInterval(misses, 1) },
  };
}
