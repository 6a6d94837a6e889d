// Self-play games, turned into positions with the winning chance that the network should learn for each.

import type { SeededRandom } from '../../../bench/random.js';
import type { Example } from '../../examples.js';
import { logistic } from '../../losses.js';
import { DEFAULT_OPTIONS, LEFT_OUT_OPTIONS, SCORE_UNIT, shareOf, type SelfPlayCore } from './core.js';

/** How much of a target comes from later moves rather than from the estimate at this one. */
const DUEL_LAMBDA = 0.75;
const CROWD_LAMBDA = 0.93;
/** Each move pulls a target a little towards even, or in a crowd towards 0, so that an early win is preferred. */
const DISCOUNT = 0.996;
/** What a win at the idle limit is worth, so that a leader would rather finish. */
const IDLE_WIN = 0.85;
/** How often a move is chosen carelessly, so that the network also sees what follows a mistake. */
const EXPLORATION = 0.05;
const MISJUDGEMENT = 4 * SCORE_UNIT;
const OPENING_MOVES = 2;
/** The shares of games with a new game's options, and with those of a record that names none. The rest are drawn. */
const DEFAULT_SHARE = 0.6;
const LEFT_OUT_SHARE = 0.2;
/** A game that drags on is judged by the network. It would otherwise supply more positions than it is worth. */
const LONGEST_GAME = 200;
/**
 * In a crowd, searches that meet only each other learn to block for ever and never to sell. So there each seat but one
 * is a racer this often.
 */
const RACERS = 0.6;

interface Step {
  explored: boolean;
  /** By seat. Only those that learn from this step have inputs. */
  inputs: (Int16Array | undefined)[];
  chances: number[];
}

function pickOptions({ next, below }: SeededRandom): number[] {
  const draw = next();
  if (draw < DEFAULT_SHARE) return DEFAULT_OPTIONS;
  if (draw < DEFAULT_SHARE + LEFT_OUT_SHARE) return LEFT_OUT_OPTIONS;
  return [below(2) ? 3 : 3 + below(4), 8 + below(below(2) ? 25 : 57), below(2), Number(below(3) === 0)];
}

const chanceOf = (score: number): number => logistic(score / SCORE_UNIT);

/** With two seats, the search's score is the better guide. */
function duelStep(core: SelfPlayCore, mover: number): Pick<Step, 'inputs' | 'chances'> {
  const chance = chanceOf(core.searchScore());
  core.evaluate(mover);
  const inputs = core.inputs.slice();
  return mover === 0
    ? { inputs: [inputs], chances: [chance, 1 - chance] }
    : { inputs: [undefined, inputs], chances: [1 - chance, chance] };
}

function crowdStep(core: SelfPlayCore, races: boolean[]): Pick<Step, 'inputs' | 'chances'> {
  const inputs: Step['inputs'] = [];
  const chances = races.map((isRacer, seat) => {
    const chance = chanceOf(core.evaluate(seat));
    if (!isRacer) inputs[seat] = core.inputs.slice();
    return chance;
  });
  return { inputs, chances };
}

function outcomes(core: SelfPlayCore, players: number): number[] {
  const worth = core.stalled() ? IDLE_WIN : 1;
  const consolation = players === 2 ? 1 - worth : 0;
  return Array.from({ length: players }, (_, seat) => {
    const share = shareOf(core.winners(), seat);
    return share * worth + (1 - share) * consolation;
  });
}

/** Plays one game, adds its positions with their TD(λ) returns, and gives its length. */
export function playGame(
  core: SelfPlayCore,
  players: number,
  iterations: number,
  random: SeededRandom,
  add: (example: Example) => void,
): number {
  const searcher = random.below(players);
  const races = Array.from(
    { length: players },
    (_, seat) => players > 2 && seat !== searcher && random.next() < RACERS,
  );
  const hoard = 5 + random.below(8);
  core.options.set(pickOptions(random));
  core.setUp(players, random.below(2 ** 31));

  const steps: Step[] = [];
  while (core.winners() === 0 && steps.length < LONGEST_GAME) {
    const mover = core.turn();
    const move = races[mover] ? core.race(hoard) : core.think(0, iterations);
    const explored = steps.length < OPENING_MOVES || random.next() < EXPLORATION;
    steps.push({ explored, ...(players === 2 ? duelStep(core, mover) : crowdStep(core, races)) });
    core.play(explored ? core.think(MISJUDGEMENT, 0) : move);
  }

  let targets = core.winners() ? outcomes(core, players) : steps[steps.length - 1].chances;
  const even = players === 2 ? 0.5 : 0;
  for (const { explored, inputs, chances } of steps.toReversed()) {
    const later = players > 2 ? CROWD_LAMBDA : explored ? 0 : DUEL_LAMBDA;
    targets = targets.map((target, seat) => even + DISCOUNT * (later * target + (1 - later) * chances[seat] - even));
    for (const [seat, row] of inputs.entries()) if (row) add({ inputs: row, targets: [targets[seat]] });
  }
  return steps.length;
}
