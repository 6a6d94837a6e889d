import { loadCore } from '../../src/core/index.js';
import type { Core } from '../../src/methods.js';
import type { Content } from '../../src/records/read.js';
import { grouped, percent } from '../../bench/figures.js';
import type { Analysis, GameRecord, Hint, View } from '../../src/types.js';
import type { Arguments, Command } from '../command.js';
import { UserError } from '../failure.js';
import { onlyFile, readPosition } from '../input.js';
import { withNames } from '../names.js';
import { describeStanding } from '../standing.js';
import { showProgress } from '../terminal.js';

function findPosition(core: Core, source: Content, args: Arguments): { view: View; record?: GameRecord } {
  if (source.view) {
    if (args.has('at')) throw new UserError('--at needs a record, and this is a view.');
    // Previewing no moves checks a view, and fills in what a hand-written one leaves out.
    return { view: core.preview(source.view, []).view };
  }
  const whole = source.record;
  const record = { ...whole, moves: whole.moves.slice(0, args.int('at', 0, whole.moves.length)) };
  return { view: core.view(record, core.status(record).turn), record };
}

function describeHint({ move, value, line, reasons }: Hint, rank: number, record?: GameRecord): string {
  const notes = withNames(reasons, record).map((text, at) => `     ${reasons[at].tone === 'for' ? '+' : '-'} ${text}`);
  if (line.length > 0) notes.push(`     then: ${line.join('; ')}`);
  return [`${rank + 1}. ${move}  (${percent(value)} to win)`, ...notes].join('\n');
}

export const hint: Command = {
  help: `Usage: crossways hint [file] [options]

The best moves in a record or a view, and why. With no file, or -, it reads standard input.

  --lines <n>       how many different moves, 1 to 5 (default 3)
  --move <move>     judge just this move, or a whole turn with ; between its moves; may be repeated
  --at <n>          use the position after the record's first n moves
  --time <time>     search this long, such as 500 (milliseconds) or 2s
  --iterations <n>  do this much work, for the same answer on every machine (default: that of level 5)
  --seed <text>     seed the search
  --json            print JSON`,
  flags: { lines: 'value', move: 'values', at: 'value', time: 'value', iterations: 'value', seed: 'value' },

  async run(args) {
    const effort = { ...args.effort(), seed: args.text('seed') };
    const lines = args.int('lines', 1, 5);
    const source = await readPosition(onlyFile(args.words));
    const core = await loadCore();
    const { view, record } = findPosition(core, source, args);
    const status = record ? core.status(record) : view;
    const onProgress = ({ hints, iterations }: Analysis): void =>
      showProgress(`${grouped(iterations)} iterations: ${hints[0].move}`);
    const analysis =
      status.turn === null
        ? { hints: [], iterations: 0 }
        : core.analyse(view, {
            ...effort,
            lines,
            moves: args.list('move')?.map((turn) => turn.split(';')),
            onProgress,
          });
    const body =
      status.turn === null
        ? [`The game is over, so there is no move to suggest.${record ? ' Use --at for an earlier position.' : ''}`]
        : [
            ...analysis.hints.map((found, rank) => describeHint(found, rank, record)),
            `${grouped(analysis.iterations)} iterations`,
          ];
    return {
      json: { turn: status.turn, ...analysis },
      text: [describeStanding(status, record), ...body].join('\n\n'),
    };
  },
};
