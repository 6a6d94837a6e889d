// Brings a player to life, in the process that plays its games.

import { extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import type { Build } from '../../bench/contract.js';
import { infoOf } from '../../src/games/catalogue.js';
import type { BotContext, GameRecord, View } from '../../src/types.js';
import { loadCoreOf } from '../other-build.js';
import { ExecBot } from './exec-bot.js';
import { baselinesOf, type Player } from './players.js';

export interface ArenaBot {
  /** The record holds every secret, so it goes no further than this file. */
  choose(view: View, context: BotContext, record: GameRecord): string | Promise<string>;
  close?(): Promise<void>;
}

/** A bot may throw anything. */
export const describeThrown = (thrown: unknown): string =>
  (thrown instanceof Error && thrown.message) || inspect(thrown);

function adviceFor(error: NodeJS.ErrnoException | undefined, name: string): string {
  const message = describeThrown(error);
  if (error?.code !== 'ERR_UNKNOWN_FILE_EXTENSION') return message;
  if (/"\.[cm]?tsx?"/.test(message))
    return `Node ${process.versions.node} cannot run TypeScript. Use Node 22.18 or later, or compile the bot to JavaScript, or run "npm install tsx" and set NODE_OPTIONS="--import tsx".`;
  const isModule = /^\.[cm]?[jt]s$/.test(extname(name));
  return isModule ? message : 'it is not JavaScript. Give the command that runs it, such as "exec:python3 bot.py".';
}

async function importBot(name: string, path: string): Promise<ArenaBot> {
  const { default: bot } = await import(/* @vite-ignore */ pathToFileURL(path).href).catch((error) => {
    throw new Error(`Cannot load ${name}: ${adviceFor(error, name)}`);
  });
  if (typeof bot === 'function') return { choose: (view, context) => bot(view, context) };
  throw new Error(`${name} must export a function as its default: (view, { legalMoves, seed, signal }) => move.`);
}

/** The same game, for a build that may be older than some of its options. */
function withFewestOptions(record: GameRecord): GameRecord {
  const needed = infoOf(record.game).options.filter(({ name, leftOut }) => record.options[name] !== leftOut);
  return { ...record, options: Object.fromEntries(needed.map(({ name }) => [name, record.options[name]])) };
}

export async function createBot(player: Player, game: string, { core, binding }: Build): Promise<ArenaBot> {
  switch (player.kind) {
    case 'level':
      return { choose: (view, { seed }) => core.chooseMove(view, { ...player.options, seed }) };
    case 'baseline': {
      const bot = baselinesOf(game)[player.name](core, binding);
      return { choose: (view, context) => bot(view, context) };
    }
    case 'file':
      return importBot(player.name, player.path);
    case 'exec':
      return new ExecBot(player.command);
    case 'build': {
      const other = await loadCoreOf(player.path);
      // It makes the seat's view itself, since ours may have fields that it does not know.
      return {
        choose: ({ seat }, { seed }, record) =>
          other.chooseMove(other.view(withFewestOptions(record), seat), { ...player.options, seed }),
      };
    }
  }
}
