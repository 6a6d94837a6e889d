import { rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import type { Arguments, Command } from '../cli/command.js';
import { UserError } from '../cli/failure.js';
import { runCommand } from '../cli/run.js';
import { Crew } from './crew.js';
import { RECIPES } from './games/index.js';
import type { Recipe, Settings } from './recipe.js';
import { train } from './train.js';
import { weightsFile } from './weights-file.js';

const SETTINGS = ['generations', 'games', 'iterations', 'passes', 'memory', 'rate', 'stop'] as const;
const EXAMPLES = 'node_modules/.cache/crossways/examples';
const CHOICES = RECIPES.map(({ game, name }) => `  --game ${game} --recipe ${name}`).join('\n');

function recipeOf(args: Arguments): Recipe {
  const [game, name] = [args.text('game')?.toLowerCase(), args.text('recipe')?.toLowerCase()];
  const recipe = RECIPES.find((known) => known.game === game && known.name === (name ?? known.name));
  if (!recipe) throw new UserError(`Choose one of these:\n${CHOICES}`);
  return recipe;
}

const command: Command = {
  help: `Usage: npm run train -- --game <game> [options]

Learns a game's weights from nothing, by self-play, and writes them into the core's source. The recipes are:

${CHOICES}

  --recipe <name>      default: the game's first
  --seed <word>        default 1
  --out <file>         where to write the weights instead
  --jobs <n>           how many processes play (default: one a core); the weights do not depend on it
  --examples <folder>  where games are kept for later runs (default: ${EXAMPLES})

The recipe has its own default for each of these:

  --generations <n>    how many times to play games and then learn from them
  --games <n>          in each generation
  --iterations <n>     the effort of each move, in the last generation
  --passes <n>         how many examples are drawn for each new one
  --memory <n>         how many of the latest generations they are drawn from
  --rate <n>           the first generation's learning rate, in millionths
  --stop <n>           end early, after this generation`,
  flags: Object.fromEntries(
    ['game', 'recipe', 'seed', 'out', 'jobs', 'examples', ...SETTINGS].map((flag) => [flag, 'value']),
  ),

  async run(args) {
    const recipe = recipeOf(args);
    const seed = args.text('seed') ?? '1';
    // The seed is written into the file as part of a command.
    if (!/^\w[\w-]*$/.test(seed)) throw new UserError('--seed takes letters, digits and hyphens.');
    const file = args.text('out') ?? recipe.file;
    const settings: Settings = { ...recipe.defaults };
    // A recipe's early end belongs to its own number of generations.
    if (args.has('generations')) delete settings.stop;
    for (const name of SETTINGS) {
      const value = args.int(name, name === 'iterations' ? 0 : 1);
      if (value !== undefined) settings[name] = value;
    }

    const crew = new Crew(recipe, args.int('jobs', 1) ?? availableParallelism(), args.text('examples') ?? EXAMPLES);
    const weights = await train(recipe, {
      settings,
      seed,
      play: (orders) => crew.play(orders),
      onGeneration(summary, soFar, stop) {
        console.error(`${summary}; ${Math.round(process.uptime())} s`);
        // A run that is cut short leaves its latest weights, under the command that makes those.
        writeFileSync(`${file}.partial`, weightsFile(recipe, { ...settings, stop }, seed, soFar));
      },
    }).finally(() => crew.dismiss());
    writeFileSync(file, weightsFile(recipe, settings, seed, weights));
    rmSync(`${file}.partial`, { force: true });
    const reused = crew.reused > 0 ? ` ${crew.reused} lots of games came from an earlier run.` : '';
    return { json: { file, seed, ...settings, reused: crew.reused }, text: `Wrote ${file}.${reused}` };
  },
};

await runCommand(async () => command, process.argv.slice(2));
