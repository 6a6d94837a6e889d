// Builds dist/lazy/: a module with the shell, and chunks that it fetches as the page needs them.
import { rmSync } from 'node:fs';
import { bodiesOf, bodyOf, buildChunks, closure, minify, nameOf } from './chunks.js';
import { compileCore, GAMES } from './core.js';
import { fetcher, link, workerFrom } from './runtime.js';
import { BANNER, swap, write } from './vite.js';

const GAME_LIST = 'src/games/index.ts';
/** The games come from the host, so that a worker can be given the rules of only one. */
const GAMES_OF_HOST = 'export const GAMES = host.rules.map(([game, chunk]) => host.require(chunk)[game]);';

const engineFile = (game) => `build/engines/${game}.js`;
const holds = (chunk, file) => chunk.moduleIds.some((id) => id.endsWith(`/${file}`));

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
    { entryFileNames: '[name]-[hash].js', chunkFileNames: '[name]-[hash].js' },
    [
      swap(GAME_LIST, GAMES_OF_HOST),
      swap('components/loading/engine.ts', "export * from '../entries/lazy-engine.js';"),
    ],
  );
  const initial = closure(chunks, [entries.main]);
  const isFetched = (chunk) => !initial.includes(chunk);
  const programFor = (games) => closure(chunks, [entries.program, ...games.map((game) => entries[game])]);

  /** What must have arrived before a chunk runs, though it does not require it. */
  function usedThroughHost(chunk) {
    if (holds(chunk, GAME_LIST) || holds(chunk, 'build/worker.ts')) return programFor(GAMES);
    return GAMES.filter((game) => holds(chunk, engineFile(game))).flatMap((game) => programFor([game]));
  }

  const needs = {};
  rmSync('dist/lazy', { recursive: true, force: true });
  for (const chunk of chunks.filter(isFetched)) {
    write(`dist/lazy/chunks/${chunk.fileName}`, minify(`export default ${bodyOf(chunk)}`));
    const required = closure(chunks, [chunk]);
    const others = [...new Set([...required, ...required.flatMap(usedThroughHost)])].slice(1).filter(isFetched);
    if (others.length > 0) needs[nameOf(chunk)] = others.map(nameOf);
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
    }, fetcher(bodies, import.meta.url, ${JSON.stringify(needs)}))('${nameOf(entries.main)}');
    export const { ${entries.main.exports.join(', ')} } = globalThis.Crossways;`;
  write('dist/lazy/crossways.js', `${BANNER}\n${minify(code)}\n`);
}
