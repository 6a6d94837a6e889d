// Each player's mean loss over many games.

import { fitSlope } from '../../bench/statistics.js';
import { decisionsOf } from '../../src/search/takeaway.js';
import type { ReviewedMove } from '../../src/types.js';
import { alignColumns } from '../columns.js';
import { oneLine } from '../terminal.js';
import { describeLoss, meanLoss, type ReviewedGame } from './game.js';
import { identify, keyOf, showIdentity, type Identity } from './identity.js';

export type ReviewedFile = ReviewedGame & { file: string };

export interface PlayerTrend extends Identity {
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

/** Each kind of game is followed apart, since its losses have a scale of their own. */
export function followPlayers(games: ReviewedFile[]): PlayerTrend[] {
  const players = new Map<string, { who: Identity; game: string; movesIn: Map<ReviewedFile, ReviewedMove[]> }>();
  for (const reviewed of games) {
    const { record } = reviewed;
    for (let seat = 0; seat < record.players; seat++) {
      const [who, own] = [identify(record, seat), decisionsOf(reviewed.moves, seat)];
      if (own.length === 0) continue;
      const key = `${record.game} ${keyOf(who)}`;
      const player = players.get(key) ?? { who, game: record.game, movesIn: new Map() };
      // A player who has several seats in a game has the moves of them all.
      player.movesIn.set(reviewed, [...(player.movesIn.get(reviewed) ?? []), ...own]);
      players.set(key, player);
    }
  }
  return [...players.values()].map(({ who, game, movesIn }) => {
    const played = [...movesIn].map(([{ file }, moves]) => ({ file, moves }));
    const losses = played.map(({ file, moves }) => ({ file, meanLoss: meanLoss(moves) as number }));
    const { slope, margin } = fitSlope(losses.map((each) => each.meanLoss));
    const direction = slope < 0 ? 'improving' : 'worsening';
    return {
      ...who,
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
      (_, seat) => `${showIdentity(identify(record, seat))} ${describeLoss(meanLoss(decisionsOf(moves, seat)))}`,
    ).join(', '),
  ]);
  const playerRows = players.map((player) => [
    showIdentity(player),
    player.game,
    String(player.losses.length),
    describeLoss(player.meanLoss),
    describeTrend(player),
  ]);
  return [
    alignColumns([['File', 'Game', 'Mean loss'], ...gameRows], 'lll'),
    alignColumns([['Player', 'Game', 'Games', 'Mean loss', 'Trend'], ...playerRows], 'llrrl'),
    ...(players.some(({ knownBy, losses }) => knownBy === 'colour' && losses.length > 1)
      ? ['A colour stands for whoever had that seat. To follow people, give each record meta.names.']
      : []),
  ].join('\n\n');
}
