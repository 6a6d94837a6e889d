import { loadCore } from '../../src/core/index.js';
import { checkRecord } from '../../src/records/check.js';
import { percent } from '../../bench/figures.js';
import { alignColumns } from '../columns.js';
import type { GameRecord, ReviewedMove, Verdict } from '../../src/types.js';
import type { Command } from '../command.js';
import { onlyFile, readJson } from '../input.js';
import { seatName, withNames } from '../names.js';
import { describeStanding } from '../standing.js';
import { showProgress } from '../terminal.js';

const FAULTS: Verdict[] = ['inaccuracy', 'mistake', 'blunder'];

function listMoves(moves: ReviewedMove[], record: GameRecord): string {
  const rows = moves.map(({ index, seat, move, value, best, loss, verdict, reasons }) => [
    String(index + 1),
    seatName(seat, record),
    move,
    percent(value),
    verdict,
    FAULTS.includes(verdict) ? `${best} (${percent(value + loss)}): ${withNames(reasons, record).join('; ')}` : '',
  ]);
  return alignColumns([['#', 'Player', 'Move', 'Chance', 'Verdict', 'Better'], ...rows], 'rllrll');
}

function sumUp(moves: ReviewedMove[], record: GameRecord): string {
  const rows = Array.from({ length: record.players }, (_, seat) => {
    const own = moves.filter((move) => move.seat === seat && move.verdict !== 'forced');
    const counts = ['best', 'good', ...FAULTS].map((verdict) => own.filter((move) => move.verdict === verdict).length);
    const lost = own.reduce((sum, move) => sum + move.loss, 0);
    return [seatName(seat, record), ...counts.map(String), percent(lost / Math.max(1, own.length), 1)];
  });
  return alignColumns(
    [['Player', 'Best', 'Good', 'Inaccuracies', 'Mistakes', 'Blunders', 'Mean loss'], ...rows],
    'lrrrrrr',
  );
}

export const review: Command = {
  help: `Usage: crossways review [file] [options]

Judges each move of a record on what its mover could know. With no file, or -, it reads standard input.

  --time <time>     spend this long on the whole review, such as 30s
  --iterations <n>  do this much work in each search (default: an eighth of level 5's)
  --seed <text>     seed the searches
  --json            print JSON`,
  flags: { time: 'value', iterations: 'value', seed: 'value' },

  async run(args) {
    const effort = { ...args.effort(), seed: args.text('seed') };
    const record = checkRecord(await readJson(onlyFile(args.words)));
    const core = await loadCore();
    const moves = core.review(record, {
      ...effort,
      onProgress: ({ done, total }) => showProgress(`Reviewed ${done} of ${total} moves`),
    });
    const status = core.status(record);
    const body = moves.length > 0 ? [listMoves(moves, record), sumUp(moves, record)] : ['No move has been played.'];
    return { json: { ...status, moves }, text: [...body, describeStanding(status, record)].join('\n\n') };
  },
};
