// The words that name a player, as data that a contest can keep.

import { existsSync, readFileSync, statSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import type { Players } from '../../bench/contract.js';
import { PLAYERS } from '../../bench/games/players.js';
import { seededRandom } from '../../bench/random.js';
import { MAX_LEVEL, parseLevel } from '../../src/levels.js';
import { hashText } from '../../src/seed.js';
import type { Bot, ChooseOptions } from '../../src/types.js';
import { fileFault, UserError } from '../failure.js';
import { coreEntryText, findBuild } from '../other-build.js';

/** A digest keeps an edited bot from resuming the games of its earlier self. */
export type Player = { name: string } & (
  | { kind: 'level'; options: ChooseOptions }
  | { kind: 'baseline' }
  | { kind: 'file'; path: string; digest: number }
  | { kind: 'exec'; command: string; digest: number }
  | { kind: 'build'; path: string; digest: number; options: ChooseOptions }
);

const STRENGTH = String.raw`(?<level>[\d.]+)(?:@(?<amount>[1-9]\d{0,7})(?<unit>ms)?)?`;
const OWN_LEVEL = new RegExp(`^bot:${STRENGTH}$`);
const OTHER_BUILD = new RegExp(`^build:(?<folder>.+?)(?::${STRENGTH})?$`);
const SCRIPT = /\.([cm]?[jt]s|py|rb|pl|php|lua|sh|jl|r|jar)$/i;
/** A larger program is known by its size and date. */
const LARGEST_HASHED_BYTES = 10_000_000;

const random: Bot = (_, { legalMoves, seed }) => seededRandom(seed).pick(legalMoves);

export const baselinesOf = (game: string): Players => ({ ...PLAYERS[game], random: () => random });

const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();

function contentsOf(path: string): string {
  try {
    const { size, mtimeMs } = statSync(path);
    return size > LARGEST_HASHED_BYTES ? `${size} ${mtimeMs}` : readFileSync(path, 'utf8');
  } catch (error) {
    throw new UserError(`Cannot read ${path}: ${fileFault(error)}.`, 'unreadable');
  }
}

function readLevel(
  { level: text = String(MAX_LEVEL), amount, unit }: Record<string, string>,
  effort: ChooseOptions,
): { label: string; options: ChooseOptions } {
  const level = parseLevel(text);
  if (!level) throw new UserError(`There is no level ${text}. Use bot:1 to bot:5, in tenths.`);
  const { timeMs, iterations }: ChooseOptions = amount ? { [unit ? 'timeMs' : 'iterations']: Number(amount) } : effort;
  const label = `${level}${iterations ? `@${iterations}` : ''}${timeMs ? `@${timeMs}ms` : ''}`;
  return { label, options: { level, timeMs, iterations } };
}

function execPlayer(name: string): Player {
  const command = name.slice('exec:'.length).trim();
  if (command === '') throw new UserError('Put a command after exec:, such as "exec:python3 bot.py".');
  // Other files that the command names may be logs that the bot writes.
  const words = (command.match(/"[^"]*"|'[^']*'|\S+/g) ?? []).map((word) => word.replace(/^["']|["']$/g, ''));
  const code = words.filter((word, index) => SCRIPT.test(word) || (index === 0 && !isAbsolute(word))).filter(isFile);
  return { kind: 'exec', name, command, digest: hashText(code.map(contentsOf).join()) };
}

/** `effort` is for a level that names none of its own. */
export function parsePlayer(word: string, game: string, effort: ChooseOptions): Player {
  const own = OWN_LEVEL.exec(word)?.groups;
  if (own) {
    const { label, options } = readLevel(own, effort);
    return { kind: 'level', name: `bot:${label}`, options };
  }
  const other = OTHER_BUILD.exec(word)?.groups;
  if (other) {
    const { label, options } = readLevel(other, effort);
    const path = findBuild(other.folder);
    const digest = hashText(coreEntryText(path));
    return { kind: 'build', name: `build:${other.folder}:${label}`, path, digest, options };
  }
  if (word.startsWith('exec:')) return execPlayer(word);
  if (Object.hasOwn(baselinesOf(game), word)) return { kind: 'baseline', name: word };
  if (isFile(word)) return { kind: 'file', name: word, path: resolve(word), digest: hashText(contentsOf(word)) };
  const baselines = Object.keys(baselinesOf(game)).join(', ');
  throw new UserError(
    `There is no player ${JSON.stringify(word)}. Use bot:1 to bot:5 in tenths, a baseline of ${game} (${baselines}), a module's path, exec:<command> or build:<folder>.`,
  );
}

/** Such a bot may have changed with no sign in its digest: in what it imports, loads or was compiled to. */
export const isUsersBot = ({ kind }: Player): boolean => kind === 'file' || kind === 'exec';

/** What decides how a player plays. Where its file lies, and how that was spelt, do not. */
export const identityOf = (player: Player): string =>
  JSON.stringify({ ...player, path: undefined, name: player.kind === 'baseline' ? player.name : undefined });
