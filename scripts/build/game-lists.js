// Writes build/games/: for each layer, a module that gathers what the games' folders hold.
import { existsSync } from 'node:fs';
import { GAMES, titleOf } from '../games.js';
import { write } from './vite.js';

const byDefault = () => 'default';

/** For each list: the file that a game has for it, with `*` for the game, and the name of the export. */
const LISTS = {
  info: ['src/games/*/info', (game) => `${game}Info`],
  rules: ['src/games/*/index', (game) => game],
  'view-keys': ['src/games/*/view-keys', () => 'VIEW_KEYS'],
  kits: ['components/boards/*/kit', (game) => `${game}Kit`],
  suites: ['bench/games/*/suite', byDefault],
  'bench-texts': ['bench/games/*/texts', byDefault],
  peers: ['bench/games/*/peers', byDefault],
  players: ['bench/games/*/players', byDefault],
  'puzzle-sources': ['cli/puzzles/games/*/source', byDefault],
};

const addressOf = (file, game) => `'../../${file.replace('*', game)}.js'`;
const lines = (games, lineOf) => games.map((game) => `${lineOf(game)}\n`).join('');

/** An object with each game's export under its name. Only src/ must have every game. */
function objectOf(file, exportOf) {
  const games = GAMES.filter((game) => file.startsWith('src/') || existsSync(`${file.replace('*', game)}.ts`));
  const imports = lines(games, (game) => `import { ${exportOf(game)} as ${game} } from ${addressOf(file, game)};`);
  return `${imports}export default { ${games.join(', ')} };\n`;
}

function types() {
  const address = (game) => addressOf('src/games/*/types', game);
  const typeOf = (game, name) => `import(${address(game)}).${titleOf(game)}${name}`;
  return `${lines(GAMES, (game) => `export type * from ${address(game)};`)}
/** The methods that the games add to the engine and the core. */
export type GameTools = ${GAMES.map((game) => typeOf(game, 'Tools')).join(' & ')};

interface ChoicesByGame {
${lines(GAMES, (game) => `  ${game}: ${typeOf(game, 'Choices')};`)}}

/** What \`choices\` gives for a view: its own game's, or any game's if its type does not say which. */
export type ChoicesOf<V extends { game: string }> = ChoicesByGame[V['game'] & keyof ChoicesByGame];
`;
}

export function writeGameLists() {
  for (const [name, list] of Object.entries(LISTS)) write(`build/games/${name}.ts`, objectOf(...list));
  write('build/games/types.ts', types());
  write(
    'build/games/boards.ts',
    lines(GAMES, (game) => `import ${addressOf('components/boards/*/entry', game)};`),
  );
}
