import { CATALOGUE } from '../src/games/catalogue.js';
import { parseOptions } from '../src/records/option-text.js';
import type { NewGame } from '../src/types.js';
import type { Arguments } from './command.js';

export const SETUP_FLAGS = { game: 'value', players: 'value', options: 'value', seed: 'value' } as const;

export const setupHelp = (seed: string): string =>
  `  --game <game>         ${CATALOGUE.map(({ id }) => id).join(', ')} (default: the first)
  --players <n>         seats in a game (default 2)
  --options <options>   the game's options, as "a=b c=d" or JSON
  --seed <text>         the stem of the games' seeds (default "${seed}")`;

/** The games that a command is to play, from its flags. `newGame` checks them. */
export const readSetup = (args: Arguments, seed: string): NewGame & { seed: string } => ({
  game: args.text('game') ?? CATALOGUE[0].id,
  players: args.int('players', 1),
  options: parseOptions(args.text('options') ?? ''),
  seed: args.text('seed') ?? seed,
});
