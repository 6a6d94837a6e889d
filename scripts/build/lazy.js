// Builds dist/lazy/: a module with the shell, and chunks that it fetches as the page needs them.
import { createHash } from 'node:crypto';
import { rmSync } from 'node:fs';
import { relative } from 'node:path';
import { GAMES } from '../games.js';
import { bodiesOf, buildChunks, closure, minify, nameOf } from './chunks.js';
import { compileCore } from './core.js';
import { fetcher, link, workerFrom } from './runtime.js';
import { BANNER, DAMAGE_CHECK, swap, write } from './vite.js';

const GAME_LIST = 'src/games/index.ts';
/** The games come from the host, so that a worker can be given the rules of only one. */
const GAMES_OF_HOST = 'export const GAMES = host.rules.map(([game, chunk]) => host.require(chunk)[game]);';

const engineFile = (game) => `build/engines/${game}.js`;
const holds = (chunk, file) => chunk.moduleIds.some((id) => id.endsWith(`/${file}`));

/** Such as `fr-shell`, since every language has a catalogue of each name. */
const translationName = ({ facadeModuleId }) =>
  /\/components\/locales\/([^/]+)\/([^/]+)\.ts$/.exec(facadeModuleId)?.slice(1).join('-');

/** Writes what a page fetches to start an engine for one game: a core that holds no other, and a worker to match. */
async function writeEngine(game) {
  const { packed } = await compileCore('simd', game);
  write(engineFile(game), `export default { packedCore: '${packed}', workerSource: host.workerSource('${game}') };\n`);
}

export async function buildLazy() {
  for (const game of GAMES) await writeEngine(game);
  const { chunks, entries } = await buildChunks(
    {
      main: 'components/entries/lazy.ts',
      ...Object.fromEntries(GAMES.map((game) => [game, `src/games/${game}/index.ts`])),
    },
    { entryFileNames: '[name]-rules', chunkFileNames: (chunk) => translationName(chunk) ?? '[name]' },
    [
      swap(GAME_LIST, GAMES_OF_HOST),
      swap('components/loading/engine.ts', "export * from '../entries/lazy-engine.js';"),
    ],
  );
  const programFor = (games) => closure(chunks, [entries.program, ...games.map((game) => entries[game])]);

  /** What must have arrived before a chunk runs, though it does not require it. */
  function usedThroughHost(chunk) {
    if (holds(chunk, GAME_LIST) || holds(chunk, 'build/worker.ts')) return programFor(GAMES);
    return GAMES.filter((game) => holds(chunk, engineFile(game))).flatMap((game) => programFor([game]));
  }
  const neededBy = (start) => closure(chunks, start).flatMap((chunk) => [chunk, ...usedThroughHost(chunk)]);

  // Chunks that always travel together share a file, which packs better and saves requests.
  const toPlay = GAMES.map((game) =>
    neededBy(chunks.filter((chunk) => holds(chunk, `boards/${game}/entry.ts`) || holds(chunk, engineFile(game)))),
  );
  const initial = closure(chunks, [
    entries.main,
    ...chunks.filter((chunk) => toPlay.every((own) => own.includes(chunk))),
  ]);
  function fileOf(chunk) {
    // What only one board needs may still be no part of its game, such as a directive of Lit that a dialog uses too.
    const isOf = (game) => chunk.moduleIds.some((id) => relative('.', id).includes(game));
    const users = GAMES.filter((game, place) => toPlay[place].includes(chunk) && isOf(game));
    // A core's base64 would spoil the packing of the code around it.
    if (users.length === 1 && holds(chunk, engineFile(users[0]))) return `${users[0]}-core`;
    if (users.length === 1) return programFor(users).includes(chunk) ? `${users[0]}-rules` : users[0];
    return translationName(chunk)?.replace(/-(engine|shell|facts|board)$/, '') ?? chunk.fileName;
  }

  const fetched = chunks.filter((chunk) => !initial.includes(chunk));
  const stamp = createHash('sha256').update(bodiesOf(chunks)).digest('hex').slice(0, 8);
  rmSync('dist/lazy', { recursive: true, force: true });
  for (const file of new Set(fetched.map(fileOf))) {
    const held = fetched.filter((chunk) => fileOf(chunk) === file);
    write(`dist/lazy/chunks/${file}-${stamp}.js`, DAMAGE_CHECK + minify(`export default ${bodiesOf(held)}`));
  }
  const needs = {};
  // Also those in the first file: the program needs the games' rules before it can run on the page's own thread.
  const imported = new Set(chunks.flatMap(({ dynamicImports }) => dynamicImports));
  for (const chunk of chunks.filter(({ fileName }) => imported.has(fileName))) {
    const files = new Set(
      neededBy([chunk])
        .filter((each) => fetched.includes(each))
        .map(fileOf),
    );
    if (files.size > 0 && String([...files]) !== chunk.fileName) needs[nameOf(chunk)] = [...files];
  }

  const workerOf = (games) => ({
    names: programFor(games).map(nameOf),
    rules: games.map((game) => [game, nameOf(entries[game])]),
  });
  const workers = { all: workerOf(GAMES), ...Object.fromEntries(GAMES.map((game) => [game, workerOf([game])])) };

  // As with the classic script, the first copy on a page serves for all.
  const code = `${link} ${workerFrom} ${fetcher}
    const bodies = ${bodiesOf(initial)};
    const workers = ${JSON.stringify(workers)};
    if (!Object.hasOwn(globalThis, 'Crossways')) globalThis.Crossways = link(bodies, {
      distFolder: new URL('..', import.meta.url).href,
      rules: workers.all.rules,
      workerSource: (game = 'all') => workerFrom(link, bodies, workers[game]),
    }, fetcher(bodies, import.meta.url, ${JSON.stringify(needs)}, '${stamp}'))('${nameOf(entries.main)}');
    export const { ${entries.main.exports.join(', ')} } = globalThis.Crossways;`;
  write('dist/lazy/crossways.js', `${BANNER}\n${DAMAGE_CHECK}${minify(code)}\n`);
}
