// Each player's mean loss over many games.

import { fitSlope } from '../../bench/statistics.js';
import { decisionsOf } from '../../src/search/takeaway.js';
import type { ReviewedMove } from '../../src/types.js';
import { alignColumns } from '../columns.js';
import { seatName, shorten, wholeName } from '../names.js';
import { oneLine } from '../terminal.js';
import { describeLoss, meanLoss, type ReviewedGame } from './game.js';

export type ReviewedFile = ReviewedGame & { file: string };

export interface PlayerTrend {
  name: string;
  game: string;
  /** Over all of the player's moves that were not forced. */
  meanLoss: number;
  /** The mean loss in each game, earliest first. */
  losses: { file: string; meanLoss: number }[];
  /** The change in mean loss from one game to the next. Null for a single game. */
  slope: number | null;
  trend: 'improving' | 'worsening' | 'unclear';
}

/** By date if every game has one, and otherwise as they are. */
export function inOrderPlayed(games: ReviewedFile[]): ReviewedFile[] {
  const dateOf = ({ record: { meta } }: ReviewedFile): number =>
    typeof meta?.date === 'string' ? Date.parse(meta.date) : NaN;
  return games.map(dateOf).every(Number.isFinite) ? games.toSorted((a, b) => dateOf(a) - dateOf(b)) : games;
}

/** A name that has several seats in a game has the moves of them all. */
function movesByName({ record, moves }: ReviewedGame): Map<string, ReviewedMove[]> {
  const byName = new Map<string, ReviewedMove[]>();
  for (let seat = 0; seat < record.players; seat++) {
    const [name, own] = [wholeName(seat, record), decisionsOf(moves, seat)];
    if (own.length > 0) byName.set(name, [...(byName.get(name) ?? []), ...own]);
  }
  return byName;
}

/** Each kind of game is followed apart, since its losses have a scale of their own. */
export function followPlayers(games: ReviewedFile[]): PlayerTrend[] {
  const players = new Map<string, { name: string; game: string; played: { file: string; moves: ReviewedMove[] }[] }>();
  for (const reviewed of games) {
    const { game } = reviewed.record;
    for (const [name, moves] of movesByName(reviewed)) {
      const key = `${game} ${name.toLowerCase()}`;
      const player = players.get(key) ?? { name, game, played: [] };
      player.played.push({ file: reviewed.file, moves });
      players.set(key, player);
    }
  }
  return [...players.values()].map(({ name, game, played }) => {
    const losses = played.map(({ file, moves }) => ({ file, meanLoss: meanLoss(moves) as number }));
    const { slope, margin } = fitSlope(losses.map((each) => each.meanLoss));
    const direction = slope < 0 ? 'improving' : 'worsening';
    return {
      name,
      game,
      meanLoss: meanLoss(played.flatMap(({ moves }) => moves)) as number,
      losses,
      slope: losses.length > 1 ? slope : null,
      trend: Math.abs(slope) > margin ? direction : 'unclear',
    };
  });
}

function describeTrend({ slope, trend }: PlayerTrend): string {
  if (slope === null) return 'only one game';
  const change = `${slope > 0 ? '+' : ''}${(slope * 100).toFixed(2)} points a game`;
  return trend === 'unclear' ? `${change}, which may be chance` : `${change}: ${trend}`;
}

export function describeGames(games: ReviewedFile[], players: PlayerTrend[]): string {
  const gameRows = games.map(({ file, record, moves }) => [
    oneLine(file),
    record.game,
    Array.from(
      { length: record.players },
      (_, seat) => `${seatName(seat, record)} ${describeLoss(meanLoss(decisionsOf(moves, seat)))}`,
    ).join(', '),
  ]);
  const playerRows = players.map((player) => [
    shorten(player.name),
    player.game,
    String(player.losses.length),
    describeLoss(player.meanLoss),
    describeTrend(player),
  ]);
  return [
    alignColumns([['File', 'Game', 'Mean loss'], ...gameRows], 'lll'),
    alignColumns([['Player', 'Game', 'Games', 'Mean loss', 'Trend'], ...playerRows], 'llrrl'),
  ].join('\n\n');
}
