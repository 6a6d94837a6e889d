// The review of one game, as text.

import { percent } from '../../bench/figures.js';
import { mean } from '../../bench/statistics.js';
import type { GameRecord, GameStatus, ReviewedMove, Verdict } from '../../src/types.js';
import { alignColumns } from '../columns.js';
import { seatName, withNames } from '../names.js';
import { describeStanding } from '../standing.js';

const FAULTS: Verdict[] = ['inaccuracy', 'mistake', 'blunder'];

export interface ReviewedGame {
  record: GameRecord;
  status: GameStatus;
  moves: ReviewedMove[];
}

/** The moves in which the seat had a choice. */
export const choicesOf = (moves: ReviewedMove[], seat: number): ReviewedMove[] =>
  moves.filter((move) => move.seat === seat && move.verdict !== 'forced');

export const meanLoss = (moves: ReviewedMove[]): number | null =>
  moves.length > 0 ? mean(moves.map(({ loss }) => loss)) : null;

export const describeLoss = (loss: number | null): string => (loss === null ? '-' : percent(loss, 1));

function explainFault({ played, best, value, loss, reasons }: ReviewedMove, record: GameRecord): string[] {
  const words = (statements: ReviewedMove['reasons']): string => withNames(statements, record).join('; ');
  return [
    ...(played.reasons.length > 0 ? [`played: ${words(played.reasons)}`] : []),
    ...(played.line.length > 0 ? [`then:   ${played.line.join('; ')}`] : []),
    `better: ${best} (${percent(value + loss)}): ${words(reasons)}`,
  ];
}

function listMoves({ moves, record }: ReviewedGame): string {
  const rows = moves.map(({ index, seat, move, value, verdict }) => [
    String(index + 1),
    seatName(seat, record),
    move,
    percent(value),
    verdict,
  ]);
  const [heading, ...lines] = alignColumns([['#', 'Player', 'Move', 'Chance', 'Verdict'], ...rows], 'rllrl').split(
    '\n',
  );
  const explained = moves.map((move, index) =>
    [lines[index], ...(FAULTS.includes(move.verdict) ? explainFault(move, record) : [])].join('\n       '),
  );
  return [heading, ...explained].join('\n');
}

function sumUp({ moves, record }: ReviewedGame): string {
  const rows = Array.from({ length: record.players }, (_, seat) => {
    const own = choicesOf(moves, seat);
    const counts = ['best', 'good', ...FAULTS].map((verdict) => own.filter((move) => move.verdict === verdict).length);
    return [seatName(seat, record), ...counts.map(String), describeLoss(meanLoss(own))];
  });
  return alignColumns(
    [['Player', 'Best', 'Good', 'Inaccuracies', 'Mistakes', 'Blunders', 'Mean loss'], ...rows],
    'lrrrrrr',
  );
}

export function describeGame(game: ReviewedGame): string {
  const body = game.moves.length > 0 ? [listMoves(game), sumUp(game)] : ['No move has been played.'];
  return [...body, describeStanding(game.status, game.record)].join('\n\n');
}
