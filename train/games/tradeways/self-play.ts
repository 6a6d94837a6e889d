// Self-play games, turned into positions with the winning chance that the network should learn for each.

import type { SeededRandom } from '../../../bench/random.js';
import type { Example } from '../../examples.js';
import { DEFAULT_OPTIONS, LEFT_OUT_OPTIONS, SCORE_UNIT, shareOf, type SelfPlayCore } from './core.js';

/** How much of a target comes from later moves rather than from the estimate at this one. */
const DUEL_LAMBDA = 0.75;
const CROWD_LAMBDA = 0.88;
/** Each move pulls a target a little towards even, so that an early win is preferred. */
const DISCOUNT = 0.996;
/** What a win at the idle limit is worth, so that a leader would rather finish. */
const IDLE_WIN = 0.85;
/** How often a move is chosen carelessly, so that the network also sees what follows a mistake. */
const EXPLORATION = 0.05;
const MISJUDGEMENT = 4 * SCORE_UNIT;
const OPENING_MOVES = 2;
/** The shares of games with a new game's options, and with those of a record that names none. The rest are drawn. */
const DEFAULT_SHARE = 0.8;
const LEFT_OUT_SHARE = 0.08;
/** A game that drags on is judged by the network. It would otherwise supply more positions than it is worth. */
const LONGEST_GAME = 200;
/** In a crowd, each seat but one is a racer this often. Searches that meet only each other expect every threat to be met. */
const RACERS = 0.45;

interface Step {
  explored: boolean;
  /** By seat. Only those that learn from this step have inputs. */
  inputs: (Int8Array | undefined)[];
  /** By the mover's search. A racer makes none. */
  chances?: number[];
}

function pickOptions({ next, below }: SeededRandom): number[] {
  const draw = next();
  if (draw < DEFAULT_SHARE) return DEFAULT_OPTIONS;
  if (draw < DEFAULT_SHARE + LEFT_OUT_SHARE) return LEFT_OUT_OPTIONS;
  return [below(2) ? 3 : 3 + below(4), 8 + below(below(2) ? 25 : 57), below(2), Number(below(3) === 0)];
}

function outcomes(core: SelfPlayCore, players: number): number[] {
  const worth = core.stalled() ? IDLE_WIN : 1;
  const consolation = (1 - worth) / (players - 1);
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
    const explored = !races[mover] && (steps.length < OPENING_MOVES || random.next() < EXPLORATION);
    const chances = races[mover] ? undefined : races.map((_, seat) => core.searchChance(seat));
    // With two seats, the network is asked only about the one to move.
    const inputs = races.map((isRacer, seat) => {
      if (isRacer || (players === 2 && seat !== mover)) return undefined;
      core.describeSeat(seat);
      return new Int8Array(core.inputs);
    });
    steps.push({ explored, inputs, chances });
    core.play(explored ? core.think(MISJUDGEMENT, 0) : move);
  }

  let targets = core.winners() ? outcomes(core, players) : steps.findLast(({ chances }) => chances)!.chances!;
  const even = 1 / players;
  for (const { explored, inputs, chances = targets } of steps.toReversed()) {
    const later = explored ? 0 : players > 2 ? CROWD_LAMBDA : DUEL_LAMBDA;
    targets = targets.map((target, seat) => even + DISCOUNT * (later * target + (1 - later) * chances[seat] - even));
    for (const [seat, row] of inputs.entries()) if (row) add({ inputs: row, targets: [targets[seat]] });
  }
  return steps.length;
}
