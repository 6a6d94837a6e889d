import { availableParallelism } from 'node:os';
import { CORE_ID } from '../../build/core-id.js';
import type { Arguments, Command } from '../command.js';
import { UserError } from '../failure.js';
import { readSetup, SETUP_FLAGS, setupHelp } from '../setup.js';
import { showProgress, tellUser } from '../terminal.js';
import { loadCore } from '../../src/core/index.js';
import type { Core } from '../../src/methods.js';
import { counted, percent } from '../../bench/figures.js';
import { alignColumns } from '../columns.js';
import type { Contest } from '../arena/contest.js';
import { optionsBegunWith, type Folder } from '../arena/folder.js';
import { parsePlayer } from '../arena/players.js';
import { describeKept, openFolder } from '../arena/resuming.js';
import { GameProcess } from '../arena/game-process.js';
import { describeShare, Tally, type Summary } from '../arena/tally.js';

const DEFAULT_GAMES = 200;
const DEFAULT_PATIENCE_MS = 60_000;
const INTERRUPTS = ['SIGINT', 'SIGTERM'] as const;

function readContest(args: Arguments, core: Core): Contest {
  if (args.words.length !== 2) throw new UserError('Name two players, such as: bot:5 bot:4. Add --help for more.');
  const setup = readSetup(args, 'arena');
  const { game, players, options, seed } = core.newGame(setup);
  const [challenger, defender] = args.words.map((word) => parsePlayer(word, game, args.effort()));
  // A contest that was begun under other defaults goes on under them.
  const begun = args.has('out') && optionsBegunWith(args.text('out')!, game, setup.options);
  return { game, players, options: begun || options, seed, challenger, defender, core: CORE_ID };
}

/** Plays the games on that many processes at once, until all are played or the tally is settled. */
async function playGames(
  contest: Contest,
  games: number[],
  processes: GameProcess[],
  tally: Tally,
  folder: Folder,
  total: number,
): Promise<void> {
  const queue = [...games];
  const work = processes.map(async (free) => {
    for (let game = queue.shift(); game !== undefined && !tally.settled; game = queue.shift()) {
      const record = await free.play({ contest, game });
      folder.save(game, record);
      tally.add(game, record);
      if (tally.played > 0) showProgress(`${tally.played} of ${total} games: ${describeShare(tally.summary())}`);
    }
  });
  function interrupt(signal: NodeJS.Signals): void {
    tellUser(`Interrupted. ${describeKept(folder, contest)}`);
    // With this listener gone, the signal ends the process as it would have, and the bots with it.
    process.kill(process.pid, signal);
  }
  for (const signal of INTERRUPTS) process.once(signal, interrupt);
  try {
    await Promise.all(work).finally(() => {
      queue.length = 0;
      return Promise.all(processes.map((each) => each.close()));
    });
  } catch (error) {
    if (error instanceof UserError) error.message += `\n${describeKept(folder, contest)}`;
    throw error;
  } finally {
    for (const signal of INTERRUPTS) process.off(signal, interrupt);
  }
}

function describe(
  { challenger, defender, game, players }: Contest,
  summary: Summary,
  planned: number,
  folder: Folder,
): string {
  const { games, repeats, gamesOfOtherCores, wins, sharedWins, losses, moves, msPerMove, clear, mark } = summary;
  const { gamesFromDisk, bySeat, seatsDiffer, endings } = summary;
  const verdict = clear ? `clearly ${clear} ${percent(mark, 1)}` : `not clearly above or below ${percent(mark, 1)}`;
  const rows = [
    [
      'Games',
      `${games}: ${wins} won, ${sharedWins} shared, ${losses} lost${games + repeats < planned ? ' (stopped early)' : ''}`,
    ],
    ...(repeats > 0 ? [['Repeats', `${repeats} more repeated one of these move for move, and are not counted`]] : []),
    ...(gamesFromDisk > 0
      ? [['Resumed', `${gamesFromDisk} of these came from disk, and ${games - gamesFromDisk} from this run`]]
      : []),
    ...(gamesOfOtherCores > 0
      ? [['Builds', `${gamesOfOtherCores} of these were played by another build, whose bots may differ`]]
      : []),
    ['Share', `${describeShare(summary)}, ${verdict}`],
    [
      'Seats',
      `${bySeat.map((share) => percent(share, 1)).join(', ')}, in the order of play${seatsDiffer ? ': clearly uneven' : ''}`,
    ],
    [
      'Endings',
      Object.entries(endings)
        .map(([code, count]) => `${code.split('.').at(-1)} ${count}`)
        .join(', '),
    ],
    ['Length', `median ${moves.median} moves (${moves.shortest} to ${moves.longest}); 90% within ${moves.ninetieth}`],
    ['A move', `${msPerMove.challenger.toFixed(1)} ms against ${msPerMove.defender.toFixed(1)} ms`],
    ['Records', folder.path],
  ];
  return `${challenger.name} against ${defender.name} at ${game}, ${players} players\n\n${alignColumns(rows, 'll')}`;
}

export const arena: Command = {
  help: `Usage: crossways arena --game <game> <challenger> <defender> [options]

Plays each seed once with the challenger in each seat, and the defender in all the others. Run it again to resume.
The games of a bot of your own count again only with --resume, since the arena cannot see every change to it.

A player is one of:
  bot:1 to bot:5        a level, in tenths; bot:5@100ms sets its time for a move, and bot:5@2000 its iterations
  a baseline's name     random, or one of the game's own, which a wrong name will list
  a module's path       its default export is (view, { legalMoves, seed, signal }) => move
  exec:<command>        a program in any language, asked for each move by JSON-RPC on its standard input
  build:<folder>:5      a level of another checkout or install of Crossways; it takes @100ms or @2000 too

${setupHelp('arena')}
  --games <n>           at most this many, rounded up to whole seeds (default ${DEFAULT_GAMES})
  --mark <percent>      stop once the challenger's share is clearly above or below this (default: an even share)
  --no-early-stop       play every game
  --time <time>         for each move of a level that sets none of its own
  --iterations <n>      likewise
  --jobs <n>            games at a time (default: one for each core)
  --patience <time>     the longest that a move may take (default ${DEFAULT_PATIENCE_MS / 1000}s)
  --out <folder>        for the records (default: a folder for this contest in arena-records)
  --resume              count the games that your own bot played in the last run
  --json                print JSON`,
  flags: {
    ...SETUP_FLAGS,
    ...Object.fromEntries('games mark time iterations jobs patience out'.split(' ').map((name) => [name, 'value'])),
    'no-early-stop': 'switch',
    resume: 'switch',
  },

  async run(args) {
    const core = await loadCore();
    const contest = readContest(args, core);
    const total = Math.ceil((args.int('games', 1, 100_000) ?? DEFAULT_GAMES) / contest.players) * contest.players;
    const mark = args.has('mark') ? (args.int('mark', 1, 99) as number) / 100 : 1 / contest.players;
    const jobs = args.int('jobs', 1, 256) ?? availableParallelism();
    const patience = args.duration('patience') ?? DEFAULT_PATIENCE_MS;
    const folder = openFolder(contest, args.text('out'), args.has('resume'));
    const tally = new Tally(core, contest, mark, !args.has('no-early-stop'));

    const unplayed: number[] = [];
    for (let game = 0; game < total && !tally.settled; game++) {
      const record = folder.load(game, core);
      if (record) tally.add(game, record, true);
      else unplayed.push(game);
    }
    if (tally.played > 0) tellUser(`Resuming, with ${counted(tally.played, 'game')} from ${folder.path}.`);
    const processes = Array.from(
      { length: tally.settled ? 0 : Math.min(jobs, unplayed.length) },
      () => new GameProcess(patience),
    );
    await playGames(contest, unplayed, processes, tally, folder, total);

    const summary = tally.summary();
    if (summary.gamesOfOtherCores > 0)
      tellUser(
        `warning: ${folder.path} holds games that another build played. To measure only this one, choose another --out.`,
      );
    const { game, players, options, seed, challenger, defender } = contest;
    return {
      json: {
        game,
        players,
        options,
        seed,
        challenger: challenger.name,
        defender: defender.name,
        ...summary,
        records: folder.path,
      },
      text: describe(contest, summary, total, folder),
    };
  },
};
