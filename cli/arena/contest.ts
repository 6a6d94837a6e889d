import type { GameRecord, Options } from '../../src/types.js';
import { identityOf, type Player } from './players.js';

/** All that fixes the games of a contest. The challenger takes each seat in turn, and the defender all the others. */
export interface Contest {
  game: string;
  players: number;
  options: Options;
  seed: string;
  challenger: Player;
  defender: Player;
  /** Another build of the core plays other games. */
  core: string;
}

/** A record of the arena. Side 0 is the challenger. */
export interface ArenaRecord extends GameRecord {
  meta: {
    names: string[];
    thinking: { moves: number; ms: number }[];
    /** The core that played it. Without this, it is the one in the folder's settings. */
    core?: string;
  };
}

/** Games are numbered from 0. Those of one round share a seed, and so the luck of the deal. */
export const roundOf = (contest: Contest, game: number): number => Math.floor(game / contest.players);

export const challengerSeat = (contest: Contest, game: number): number => game % contest.players;

export const roundSeed = (contest: Contest, game: number): string => `${contest.seed}-${roundOf(contest, game) + 1}`;

/** A bot that meets itself would play one game from every seat of a seed, so each of its games has a seed of its own. */
export function seedOf(contest: Contest, game: number): string {
  const seat = challengerSeat(contest, game);
  const meetsItself = identityOf(contest.challenger) === identityOf(contest.defender);
  return meetsItself && seat > 0 ? `${roundSeed(contest, game)}-${seat + 1}` : roundSeed(contest, game);
}
