// How far a hint can be trusted: its chance and its move, beside those of a much longer search.

import type { Core } from '../../src/methods.js';
import type { Hint, NewGame, View } from '../../src/types.js';
import { seededRandom } from '../random.js';
import { mean, winInterval } from '../statistics.js';

/** A position is undecided while its hint's chance is at least this far from 0 and from 1. */
const DECIDED = 0.1;
/** An error or a loss of this much misleads. */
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
  /** The iterations of each of the judge's searches. */
  judge: number;
}

export interface Trial {
  seed: string;
  /** How many moves had been played. */
  index: number;
  move: string;
  shown: number;
  /** The judge's chance for the position, and how much less it gives the hint's move than its own. */
  judged: number;
  loss: number;
}

/** The mover's view at each turn of a quick game that offers a real choice. */
function playGame(core: Core, setup: NewGame, iterations: number): { index: number; view: View }[] {
  const match = core.match(core.newGame(setup));
  const turns = [];
  for (let seat = match.status().turn; seat !== null; seat = match.status().turn) {
    const view = match.view(seat);
    turns.push({ index: turns.length, view, choices: match.legalMoves().length });
    match.play(core.chooseMove(view, { iterations }));
  }
  const least = SMALL_CHOICE * mean(turns.map(({ choices }) => choices));
  return turns.filter(({ choices }) => choices > Math.max(1, least));
}

function judge(core: Core, view: View, hint: Hint, iterations: number): Pick<Trial, 'judged' | 'loss'> {
  // With a seed of its own, the judge does not begin by repeating the hint's search.
  const [best] = core.analyse(view, { iterations, lines: 1, seed: 'judge' }).hints;
  if (best.move === hint.move) return { judged: best.value, loss: 0 };
  // Values from one search can be compared; values from two would differ by noise alone.
  const { hints } = core.analyse(view, { iterations, moves: [best.move, hint.move], seed: 'judge' });
  return { judged: best.value, loss: hints[0].value - (hints.find(({ move }) => move === hint.move) as Hint).value };
}

/** Judges one undecided position of a game, drawn at random, so that trials are independent. */
export function tryGame(core: Core, setup: NewGame & { seed: string }, efforts: Efforts): Trial | undefined {
  const turns = playGame(core, setup, Math.ceil(efforts.iterations * PLAYING_SHARE));
  const random = seededRandom(setup.seed);
  for (let tries = 0; tries < TRIES && turns.length > 0; tries++) {
    const [{ index, view }] = turns.splice(random.below(turns.length), 1);
    const [hint] = core.analyse(view, { iterations: efforts.iterations }).hints;
    if (Math.min(hint.value, 1 - hint.value) < DECIDED) continue;
    return { seed: setup.seed, index, move: hint.move, shown: hint.value, ...judge(core, view, hint, efforts.judge) };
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
  meanLoss: number;
  farOff: Share;
  costly: Share;
}

export function summarise(trials: readonly Trial[]): Trust {
  const errors = trials.map(({ shown, judged }) => shown - judged);
  const losses = trials.map(({ loss }) => loss);
  const shareOf = (marks: boolean[]): Share => ({
    share: mean(marks.map(Number)),
    interval: winInterval(marks.map(Number), 1),
  });
  return {
    positions: trials.length,
    bias: mean(errors),
    meanError: mean(errors.map(Math.abs)),
    meanLoss: mean(losses),
    farOff: shareOf(errors.map((error) => Math.abs(error) > MISLEADING)),
    costly: shareOf(losses.map((loss) => loss >= MISLEADING)),
  };
}
