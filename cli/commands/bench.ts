import { availableParallelism, cpus } from 'node:os';
import type { Command } from '../command.js';
import { UserError } from '../failure.js';
import { showProgress } from '../terminal.js';
import { alignColumns } from '../columns.js';
import type { Peers } from '../../bench/contract.js';
import { SUITES } from '../../bench/games/index.js';
import { runBenchmark, SECTIONS } from '../../bench/suite/run.js';
import { kernelTables, otherTables } from '../../bench/suite/tables.js';

function choose<Name extends string>(flag: string, given: string[] | undefined, known: readonly Name[]): Name[] {
  const odd = given?.find((name) => !known.includes(name as Name));
  if (odd !== undefined) throw new UserError(`--${flag} takes one of ${known.join(', ')}, not ${JSON.stringify(odd)}.`);
  return known.filter((name) => given?.includes(name) ?? true);
}

/** The peers are development dependencies, so only a checkout can pass them. */
export const benchCommand = (peers?: Record<string, Peers>): Command => ({
  help: `Usage: crossways bench [options]

Times the core on fixed positions from real games, beside JavaScript that gives the same answers. It takes about a minute.

  --game <game>     just this game; may be repeated
  --only <section>  just this, of ${SECTIONS.join(', ')}; may be repeated
  --quick           fewer samples
  --long            more samples, and a 60-second search of each game for the memory figure (about a quarter of an hour)
  --json            print JSON`,
  flags: { game: 'values', only: 'values', quick: 'switch', long: 'switch' },

  async run(args) {
    if (args.words.length > 0)
      throw new UserError(`bench takes only options, not ${JSON.stringify(args.words[0])}. Add --help to see them.`);
    const games = choose(
      'game',
      args.list('game'),
      SUITES.map(({ game }) => game),
    );
    const report = await runBenchmark({
      suites: SUITES.filter(({ game }) => games.includes(game)),
      peers,
      sections: choose('only', args.list('only'), SECTIONS),
      length: (['quick', 'long'] as const).find((length) => args.has(length)),
      onProgress: ({ done, total, title }) => showProgress(`[${done + 1}/${total}] ${title}`),
    });
    const machine = `${cpus()[0]?.model.trim() ?? process.arch}, ${availableParallelism()} cores, Node ${process.versions.node}`;
    const tables = [...kernelTables(report), ...otherTables(report)].map(
      ({ title, rows, alignment }) => `${title}\n${alignColumns(rows, alignment).replace(/^/gm, '  ')}`,
    );
    return {
      json: { machine, ...report },
      text: [`${machine}\nMedians, with their quartiles in brackets.`, ...tables].join('\n\n'),
    };
  },
});
