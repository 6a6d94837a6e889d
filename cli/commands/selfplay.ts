import { createHash } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { seededRandom } from '../../bench/random.js';
import { createEngine } from '../../src/engine/engine.js';
import type { Engine } from '../../src/methods.js';
import type { Effort, NewGame, View } from '../../src/types.js';
import type { Command } from '../command.js';
import { UserError } from '../failure.js';
import { print, safeJson } from '../output.js';
import { readSetup, SETUP_FLAGS, setupHelp } from '../setup.js';
import { showProgress } from '../terminal.js';

const DEFAULT_GAMES = 10;
const DEFAULT_ITERATIONS = 1000;
const DEFAULT_VARIED_MOVES = 4;
const VARIED_AMONG = 3;
/** After this many repeats in a row, the set-up is taken to have no more games in it. */
const MOST_REPEATS = 50;

interface Plan {
  setup: NewGame;
  effort: Effort;
  variedMoves: number;
}

interface Sample {
  seed: string;
  index: number;
  view: View;
  move: string;
  value: number;
  /** The mover's share of the win. */
  outcome: number;
  winners: number[];
  scores: number[];
}

async function playGame(engine: Engine, { setup, effort, variedMoves }: Plan, number: number): Promise<Sample[]> {
  const seed = `${setup.seed}-${number}`;
  const random = seededRandom(`choices ${seed}`);
  const played: Pick<Sample, 'view' | 'move' | 'value'>[] = [];
  let record = await engine.newGame({ ...setup, seed });
  let status = await engine.status(record);
  while (status.turn !== null) {
    const view = await engine.view(record, status.turn);
    const lines = played.length < variedMoves ? VARIED_AMONG : 1;
    const { hints } = await engine.analyse(view, { ...effort, lines, seed: random.below(2 ** 32) });
    const { move, value } = random.pick(hints);
    played.push({ view, move, value });
    record = await engine.play(record, move);
    status = await engine.status(record);
  }
  const { winners, scores } = status;
  return played.map((position, index) => {
    const outcome = winners.includes(position.view.seat as number) ? 1 / winners.length : 0;
    return { seed, index, ...position, outcome, winners, scores };
  });
}

/** Games in the order of their seeds, however many engines play them. A game that repeats another is left out. */
async function* differentGames(engines: Engine[], plan: Plan, total: number): AsyncGenerator<Sample[]> {
  const seen = new Set<string>();
  const playing: Promise<Sample[]>[] = [];
  for (let started = 0, repeats = 0; seen.size < total;) {
    while (playing.length < Math.min(engines.length, total - seen.size)) {
      const game = playGame(engines[started % engines.length], plan, ++started);
      // Its failure is met when its turn comes, unless an earlier one has ended the run.
      game.catch(() => {});
      playing.push(game);
    }
    const samples = await (playing.shift() as Promise<Sample[]>);
    const digest = createHash('sha256')
      .update(samples.map(({ move }) => move).join('\n'))
      .digest('base64');
    repeats = seen.has(digest) ? repeats + 1 : 0;
    if (repeats === MOST_REPEATS)
      throw new UserError(`Only ${seen.size} different games came of this set-up. Raise --vary.`, 'repeats');
    seen.add(digest);
    if (repeats === 0) yield samples;
  }
}

export const selfplay: Command = {
  help: `Usage: crossways selfplay --game <game> --games <n> [options]

Plays games that all differ, and prints JSON Lines for training. A line is a position: the mover's view, the move, its
value, and the game's outcome for the mover (1 for a win, 0 for a loss).

${setupHelp('selfplay')}
  --games <n>           default ${DEFAULT_GAMES}
  --iterations <n>      for each move (default ${DEFAULT_ITERATIONS})
  --time <time>         for each move, in place of that
  --vary <n>            draw each of the first n moves from the ${VARIED_AMONG} best (default ${DEFAULT_VARIED_MOVES})
  --jobs <n>            games at a time (default: one for each core)`,
  flags: { ...SETUP_FLAGS, games: 'value', iterations: 'value', time: 'value', vary: 'value', jobs: 'value' },

  async run(args) {
    args.refuseWords('selfplay');
    const total = args.int('games', 1) ?? DEFAULT_GAMES;
    const plan = {
      setup: readSetup(args, 'selfplay'),
      effort: args.has('time') || args.has('iterations') ? args.effort() : { iterations: DEFAULT_ITERATIONS },
      variedMoves: args.int('vary', 0) ?? DEFAULT_VARIED_MOVES,
    };
    const jobs = Math.min(total, args.int('jobs', 1, 256) ?? availableParallelism());
    const engines = await Promise.all(Array.from({ length: jobs }, () => createEngine({ workers: 1 })));
    try {
      let game = 0;
      for await (const samples of differentGames(engines, plan, total)) {
        await print(samples.map((sample) => safeJson({ game, ...sample })).join('\n'));
        showProgress(`${++game} of ${total} games`);
      }
    } finally {
      for (const engine of engines) engine.dispose();
    }
  },
};
