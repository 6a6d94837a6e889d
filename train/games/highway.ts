// Highway's networks. A recipe makes the four of one value of `crossing`: for each mode, one that values a position and
// one that ranks moves. The core's half is `assembly/training/highway.ts`.

import type { SeededRandom } from '../../bench/random.js';
import { Binding } from '../../src/binding/binding.js';
import { encodeOptions, resolveOptions } from '../../src/binding/options.js';
import { Position } from '../../src/binding/position.js';
import { highway as game } from '../../src/games/highway/index.js';
import { compile } from '../compile.js';
import type { Example } from '../examples.js';
import { choiceLoss } from '../losses.js';
import { Network } from '../network.js';
import type { Recipe } from '../recipe.js';

const VALUE_INPUTS = 78;
const POLICY_INPUTS = 44;
const SHAPE = { units: 32, inputStep: 1 / 8, weightStep: 1 / 64, loss: choiceLoss };
/** The core writes chances as parts of this. */
const WHOLE = 1e6;

/** How often a turn is not the best, so that the value network meets the positions that a search looks at. */
const EXPLORATION = 0.12;
/** How much of a position's target comes from later in the game, rather than from its own search. */
const HINDSIGHT = 0.7;
/** The share of positions that teach the policy, whose examples cost more and say more. */
const POLICY_SHARE = 0.3;
/** The policy's target for a move grows with this power of its odds. */
const SHARPNESS = 3;
/** Past these odds, one move is as good as another. */
const LONGEST_ODDS = 200;

const MODES = ['basic', 'missions'] as const;
type Name = `${(typeof MODES)[number]} ${'value' | 'policy'}`;
type Add = (network: Name, example: Example) => void;

interface SelfPlayExports {
  weightsAddress: WebAssembly.Global;
  loadWeights(oneWay: boolean, address: number): void;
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

const oddsOf = (value: number): number => Math.min(LONGEST_ODDS, Math.max(1 / LONGEST_ODDS, value / (WHOLE - value)));

/** What a recipe's games are drawn from. A value that is listed twice is twice as likely. */
interface Mix {
  crossing: 'one-way' | 'both-ways';
  entrances: string;
  players: number[];
  finishes: string[];
}

function playGame(binding: Binding, mix: Mix, iterations: number, random: SeededRandom, add: Add): void {
  const { crossing, entrances } = mix;
  const players = random.pick(mix.players);
  const mode = random.pick(MODES);
  const city = random.next() < 0.9 ? 'random' : random.pick(['players', 'none']);
  const options = resolveOptions(game.info, { mode, city, finish: random.pick(mix.finishes), crossing, entrances });
  const word = (): number => random.below(2 ** 31);
  // From here on the game is played in the core's own position buffer.
  Position.setUp(binding, game, { players, options }, [
    word(),
    word(),
    word(),
    word(),
    ...encodeOptions(game.info, options),
  ]);
  const status = (): number[] => {
    binding.request().writeStatus(binding.handleOf(game.info.id));
    return binding.output().ints(2);
  };

  const turns = [];
  while (status()[0] >= 0) {
    const explored = random.next() < EXPLORATION;
    binding
      .request<SelfPlayExports>()
      .selfPlayTurn(binding.positionAddress, word(), iterations, explored, random.next() < POLICY_SHARE);
    const output = binding.output();
    const seats = output.list(players, () => ({
      running: output.int() > 0,
      value: output.int() / WHOLE,
      inputs: output.ints(VALUE_INPUTS),
    }));
    turns.push({ explored, seats });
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
    const shares = later.filter((_, seat) => seats[seat].running);
    const rows = seats.filter(({ running }) => running).map(({ inputs }) => inputs);
    if (rows.length > 1 && shares.some((share) => share > 0)) add(`${mode} value`, choice(rows, shares));
  }
}

const recipe = (mix: Mix): Recipe => ({
  game: 'highway',
  name: mix.crossing,
  file: `assembly/games/highway/search/${mix.crossing}-weights.ts`,
  defaults: { generations: 30, games: 1500, iterations: 8, passes: 8, memory: 10, rate: 4000 },

  async prepare({ generations, iterations }, random) {
    const module = await compile('assembly/training/highway.ts');
    const binding = new Binding(await WebAssembly.instantiate(module));
    const networks = {} as Record<Name, Network>;
    for (const mode of MODES) {
      networks[`${mode} value`] = await Network.create({ ...SHAPE, inputs: VALUE_INPUTS });
      networks[`${mode} policy`] = await Network.create({ ...SHAPE, inputs: POLICY_INPUTS });
    }
    for (const network of Object.values(networks)) {
      network.randomise(random, 0.3);
      // With no weight on the output, the first generation plays by the rules of thumb.
      network.weights.fill(0, -SHAPE.units);
    }
    let generation = 0;
    return {
      networks,
      loadWeights() {
        generation++;
        const bytes = Int8Array.from(Object.values(networks).flatMap((network) => [...network.bytes()]));
        const core = binding.request<SelfPlayExports>();
        new Int8Array(core.memory.buffer).set(bytes, core.weightsAddress.value);
        core.loadWeights(mix.crossing === 'one-way', core.weightsAddress.value);
        return bytes;
      },
      // Early networks learn as much from quick games, so the effort rises to its full figure.
      playGame: (add) => playGame(binding, mix, Math.floor((iterations * generation) / generations), random, add),
    };
  },
});

export const HIGHWAY_RECIPES = [
  recipe({
    crossing: 'one-way',
    entrances: 'staggered',
    players: [2, 2, 2, 2, 2, 2, 3, 3, 4, 4],
    finishes: [...Array<string>(9).fill('last-builder'), 'cars'],
  }),
  recipe({
    crossing: 'both-ways',
    entrances: 'facing',
    players: [2, 2, 2, 2, 2, 2, 2, 2, 3, 4],
    finishes: ['last-builder', 'cars'],
  }),
];
