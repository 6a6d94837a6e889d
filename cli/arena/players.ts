// Turns the words that name a player into a bot.

import { existsSync, readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { UserError } from '../command.js';
import { hashText } from '../../src/seed.js';
import type { Bot, ChooseOptions } from '../../src/types.js';
import type { Build, Players } from '../../bench/contract.js';
import { PLAYERS } from '../../bench/games/players.js';
import { seededRandom } from '../../bench/random.js';

export type Player =
  | { kind: 'level'; name: string; options: ChooseOptions }
  | { kind: 'baseline'; name: string }
  /** The digest keeps an edited bot from resuming the games of its earlier self. */
  | { kind: 'file'; name: string; path: string; digest: number };

const random: Bot = (_, { legalMoves, seed }) => seededRandom(seed).pick(legalMoves);

const baselinesOf = (game: string): Players => ({ ...PLAYERS[game], random: () => random });

/** `effort` is for a level that names none of its own. */
export function parsePlayer(word: string, game: string, effort: ChooseOptions): Player {
  const [, level, amount, unit] = /^bot:([1-5])(?:@([1-9]\d{0,7})(ms)?)?$/.exec(word) ?? [];
  if (level) {
    const { timeMs, iterations }: ChooseOptions = amount
      ? { [unit ? 'timeMs' : 'iterations']: Number(amount) }
      : effort;
    const suffix = `${iterations ? `@${iterations}` : ''}${timeMs ? `@${timeMs}ms` : ''}`;
    return { kind: 'level', name: `bot:${level}${suffix}`, options: { level: Number(level), timeMs, iterations } };
  }
  if (Object.hasOwn(baselinesOf(game), word)) return { kind: 'baseline', name: word };
  if (existsSync(word) && statSync(word).isFile()) {
    return { kind: 'file', name: word, path: resolve(word), digest: hashText(readFileSync(word, 'utf8')) };
  }
  const baselines = Object.keys(baselinesOf(game)).join(', ');
  throw new UserError(
    `There is no player ${JSON.stringify(word)}. Use bot:1 to bot:5, a baseline of ${game} (${baselines}), or a module's path.`,
  );
}

export async function createBot(player: Player, game: string, { core, binding }: Build): Promise<Bot> {
  if (player.kind === 'level') return (view, { seed }) => core.chooseMove(view, { ...player.options, seed });
  if (player.kind === 'baseline') return baselinesOf(game)[player.name](core, binding);
  const module = await import(/* @vite-ignore */ pathToFileURL(player.path).href).catch((error: Error) => {
    throw new UserError(`Cannot load ${player.name}: ${error.message}`, 'bad-bot');
  });
  if (typeof module.default === 'function') return module.default;
  throw new UserError(
    `${player.name} must export a function as its default: (view, { legalMoves, seed, signal }) => move.`,
    'bad-bot',
  );
}
