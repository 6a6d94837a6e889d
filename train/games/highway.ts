// Highway's networks: for each mode, one that values a position and one that ranks moves. The core's half is
// `assembly/training/highway.ts`.

import {
  INPUT_ONE,
  POLICY_INPUTS,
  POLICY_UNITS,
  VALUE_INPUTS,
  VALUE_UNITS,
  WEIGHT_ONE,
} from '../../assembly/games/highway/search/codes.js';
import type { SeededRandom } from '../../bench/random.js';
import { Binding, type Reader } from '../../src/binding/binding.js';
import { encodeOptions, resolveOptions } from '../../src/binding/options.js';
import { Position } from '../../src/binding/position.js';
import { highway as game } from '../../src/games/highway/index.js';
import { compile } from '../compile.js';
import type { Example } from '../examples.js';
import { choiceLoss } from '../losses.js';
import { Network } from '../network.js';
import type { GameFigures, Recipe } from '../recipe.js';

const SHAPE = { inputStep: 1 / INPUT_ONE, weightStep: 1 / WEIGHT_ONE, loss: choiceLoss };
/** The core writes chances as parts of this. */
const WHOLE = 1e6;

/** How often a turn is not the best, so that the value network meets the positions that a search looks at. */
const EXPLORATION = 0.12;
/** How much of a position's target comes from later in the game, rather than from its own search. */
const HINDSIGHT = 0.7;
/** The share of positions that teach the policy, whose examples cost more and say more. */
const POLICY_SHARE = 0.15;
/** The policy's target for a move grows with this power of its odds. */
const SHARPNESS = 3;
/** Past these odds, one move is as good as another. */
const LONGEST_ODDS = 200;

/**
 * Strong players deny each other cars until the roads run out, and the quick games of self-play seldom last so long. So
 * this share of them starts with fewer roads, by up to this many between all its seats.
 */
const SHORTENED = 0.5;
const MOST_ROADS_TAKEN = 12;
const BOTH_WAYS_SHARE = 0.12;
/** A value that is listed twice is twice as likely. */
const PLAYERS = [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 4];

const MODES = ['basic', 'missions'] as const;
type Name = `${(typeof MODES)[number]} ${'value' | 'policy'}`;
type Add = (network: Name, example: Example) => void;

interface SelfPlayExports {
  weightsAddress: WebAssembly.Global;
  loadWeights(address: number): void;
  shorten(position: number, roads: number): void;
  selfPlayTurn(position: number, seed: number, iterations: number, explore: boolean, rankMoves: boolean): void;
}

/** A choice among rows, whose first inputs the core adds to the outputs. */
function choice(rows: number[][], shares: number[]): Example {
  const total = shares.reduce((sum, share) => sum + share);
  return {
    inputs: ([] as number[]).concat(...rows),
    targets: shares.map((share) => share / total),
    bases: rows.map(([first]) => first * SHAPE.inputStep),
  };
}

interface SeatRow {
  running: boolean;
  value: number;
  inputs: number[];
}

const readSeats = (output: Reader, players: number): SeatRow[] =>
  output.list(players, () => ({
    running: output.int() > 0,
    value: output.int() / WHOLE,
    inputs: output.ints(VALUE_INPUTS),
  }));

const oddsOf = (value: number): number => Math.min(LONGEST_ODDS, Math.max(1 / LONGEST_ODDS, value / (WHOLE - value)));

function playGame(binding: Binding, iterations: number, random: SeededRandom, add: Add): GameFigures {
  const players = random.pick(PLAYERS);
  const mode = random.pick(MODES);
  const isBothWays = random.next() < BOTH_WAYS_SHARE;
  const options = resolveOptions(game.info, {
    mode,
    city: random.next() < 0.9 ? 'random' : random.pick(['players', 'none']),
    finish: random.next() < (isBothWays ? 0.3 : 0.02) ? 'cars' : 'last-builder',
    crossing: isBothWays ? 'both-ways' : 'one-way',
    entrances: isBothWays ? 'facing' : 'staggered',
  });
  const word = (): number => random.below(2 ** 31);
  // From here on the game is played in the core's own position buffer.
  Position.setUp(binding, game, { players, options }, [
    word(),
    word(),
    word(),
    word(),
    ...encodeOptions(game.info, options),
  ]);
  const isShortened = !isBothWays && random.next() < SHORTENED;
  const taken = isShortened ? 1 + random.below(Math.floor(MOST_ROADS_TAKEN / players)) : 0;
  binding.request<SelfPlayExports>().shorten(binding.positionAddress, taken);
  const status = (): number[] => {
    binding.request().writeStatus(binding.handleOf(game.info.id));
    return binding.output().ints(2);
  };

  function addValues(seats: SeatRow[]): void {
    const running = seats.filter((seat) => seat.running);
    const [rows, values] = [running.map(({ inputs }) => inputs), running.map(({ value }) => value)];
    if (rows.length > 1 && values.some((value) => value > 0)) add(`${mode} value`, choice(rows, values));
  }

  const turns = [];
  while (status()[0] >= 0) {
    const explored = random.next() < EXPLORATION;
    binding
      .request<SelfPlayExports>()
      .selfPlayTurn(binding.positionAddress, word(), iterations, explored, random.next() < POLICY_SHARE);
    const output = binding.output();
    turns.push({ explored, seats: readSeats(output, players) });
    // The moves that were not played teach what tells one move from its siblings, which is what a search asks.
    for (const seats of output.list(output.int(), () => readSeats(output, players))) addValues(seats);
    const moves = output.rest(() => ({ odds: oddsOf(output.int()), inputs: output.ints(POLICY_INPUTS) }));
    if (moves.every(({ odds }) => odds === moves[0].odds)) continue;
    const shares = moves.map(({ odds }) => odds ** SHARPNESS);
    add(
      `${mode} policy`,
      choice(
        moves.map(({ inputs }) => inputs),
        shares,
      ),
    );
  }

  const winners = status()[1];
  let later = Array.from({ length: players }, (_, seat) => (winners >> seat) & 1);
  for (const { explored, seats } of turns.toReversed()) {
    const hindsight = explored ? 0 : HINDSIGHT;
    const total = later.reduce((sum, share) => sum + share);
    later = seats.map(({ value }, seat) => (1 - hindsight) * value + (hindsight * later[seat]) / total);
    addValues(seats.map((row, seat) => ({ ...row, value: later[seat] })));
  }
  const isUsual = players === 2 && mode === 'basic' && !isBothWays && !isShortened;
  return isUsual ? { turns: turns.length, 'first seat': winners & 1 } : {};
}

export const HIGHWAY_RECIPE: Recipe = {
  game: 'highway',
  name: 'networks',
  file: 'assembly/games/highway/search/weights.ts',
  defaults: { generations: 40, games: 2400, iterations: 12, passes: 3, memory: 10, rate: 4000 },

  async createNetworks(random) {
    const networks = {} as Record<Name, Network>;
    for (const mode of MODES) {
      networks[`${mode} value`] = await Network.create({ ...SHAPE, inputs: VALUE_INPUTS, units: VALUE_UNITS });
      networks[`${mode} policy`] = await Network.create({ ...SHAPE, inputs: POLICY_INPUTS, units: POLICY_UNITS });
    }
    for (const network of Object.values(networks)) {
      network.randomise(random, 0.3);
      // With no weight on the output, the first generation plays by the rules of thumb.
      network.weights.fill(0, -network.shape.units);
    }
    return networks;
  },

  async createSelfPlay() {
    const binding = new Binding(await WebAssembly.instantiate(await compile('assembly/training/highway.ts')));
    return {
      loadWeights(weights) {
        const core = binding.request<SelfPlayExports>();
        new Int8Array(core.memory.buffer).set(weights, core.weightsAddress.value);
        core.loadWeights(core.weightsAddress.value);
      },
      playGame: (iterations, random, add) => playGame(binding, iterations, random, add),
    };
  },
};
