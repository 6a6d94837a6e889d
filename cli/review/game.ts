// The review of one game, as text.

import { percent } from '../../bench/figures.js';
import { mean } from '../../bench/statistics.js';
import { decisionsOf, takeawayOf } from '../../src/search/takeaway.js';
import { shownVerdict } from '../../src/search/verdict.js';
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

export const meanLoss = (moves: ReviewedMove[]): number | null =>
  moves.length > 0 ? mean(moves.map(({ loss }) => loss)) : null;

export const describeLoss = (loss: number | null): string => (loss === null ? '-' : percent(loss, 1));

function explainFault({ played, turn, bestTurn, value, loss, reasons }: ReviewedMove, record: GameRecord): string[] {
  const line = played.line.slice(turn!.length - 1);
  const words = (all: ReviewedMove['reasons']): string =>
    withNames(all, record)
      .map((text, at) => (at > 0 && all[at].tone !== all[at - 1].tone ? `but ${text}` : text))
      .join('; ');
  return [
    ...(played.reasons.length > 0 ? [`played: ${words(played.reasons)}`] : []),
    ...(line.length > 0 ? [`then:   ${line.join('; ')}`] : []),
    `better: ${bestTurn!.join('; ')} (${percent(value + loss)}): ${words(reasons)}`,
  ];
}

function listMoves({ moves, record }: ReviewedGame): string {
  // A turn's later moves have no verdict of their own.
  const rows = moves.map((judged) => [
    String(judged.index + 1),
    seatName(judged.seat, record),
    judged.move,
    ...(judged.partOf === undefined ? [percent(judged.value), shownVerdict(judged)] : ['', '']),
  ]);
  const [heading, ...lines] = alignColumns([['#', 'Player', 'Move', 'Chance', 'Verdict'], ...rows], 'rllrl').split(
    '\n',
  );
  const explained = moves.map((move, index) => {
    const whole = moves[move.partOf ?? index];
    const endsFault = FAULTS.includes(whole.verdict) && index === whole.index + whole.turn!.length - 1;
    return [lines[index], ...(endsFault ? explainFault(whole, record) : [])].join('\n       ');
  });
  return [heading, ...explained].join('\n');
}

function sumUp({ moves, record }: ReviewedGame): string {
  const rows = Array.from({ length: record.players }, (_, seat) => {
    const own = decisionsOf(moves, seat);
    const counts = ['best', 'good', ...FAULTS].map(
      (verdict) => own.filter((move) => shownVerdict(move) === verdict).length,
    );
    return [seatName(seat, record), ...counts.map(String), describeLoss(meanLoss(own))];
  });
  return alignColumns(
    [['Player', 'Best', 'Good', 'Inaccuracies', 'Mistakes', 'Blunders', 'Mean loss'], ...rows],
    'lrrrrrr',
  );
}

function describeTakeaway({ moves, record }: ReviewedGame, seat: number): string[] {
  if (decisionsOf(moves, seat).length === 0) return [];
  const { turningPoint: worst, habits } = takeawayOf(moves, seat);
  const fall = worst && `move ${worst.index + 1}, from ${percent(worst.value + worst.loss)} to ${percent(worst.value)}`;
  return [
    `${seatName(seat, record)}: ${fall ? `the costliest turn was ${fall}` : 'a clean game'}.`,
    ...habits.slice(0, 1).map(({ habit, turns, isDownfall }) => {
      const where = turns.map(({ index }) => `move ${index + 1}`).join(', ');
      return `  ${isDownfall ? 'The cause of going out' : 'What cost most'}: ${habit.text}${where && ` (${where})`}.`;
    }),
  ];
}

export function describeGame(game: ReviewedGame): string {
  const takeaways = game.status.scores.flatMap((_, seat) => describeTakeaway(game, seat)).join('\n');
  const body =
    game.moves.length > 0 ? [listMoves(game), sumUp(game), takeaways].filter(Boolean) : ['No move has been played.'];
  return [...body, describeStanding(game.status, game.record)].join('\n\n');
}
