// Builds dist/lazy/: a module with the shell, and chunks that it fetches as the page needs them.
import { rmSync } from 'node:fs';
import { minifySync } from 'vite';
import { workerSource } from './bundles.js';
import { compileCore, GAMES } from './core.js';
import { createRequire } from './lazy-loader.js';
import { BANNER, bundle, swap, write } from './vite.js';

/** Writes a core and a worker that hold one game, which are half the size of those that hold all. */
async function buildEngineCode(game) {
  const onlyGame = `import { ${game} } from './${game}/index.js'; export const GAMES = [${game}];`;
  const code = {
    packedCore: (await compileCore('simd', game)).packed,
    workerSource: await workerSource([swap('src/games/index.ts', onlyGame)]),
  };
  write(`build/engines/${game}.ts`, `export default ${JSON.stringify(code)};\n`);
}

const nameOf = (fileName) => `./${fileName}`;
const bodyOf = ({ code }) => `(require,exports,distFolder)=>{${code}}`;

export async function buildLazy() {
  for (const game of GAMES) await buildEngineCode(game);
  const chunks = await bundle({
    plugins: [swap('components/loading/engine.ts', "export * from '../entries/lazy-engine.js';")],
    lib: { entry: 'components/entries/lazy.ts', formats: ['cjs'] },
    rolldownOptions: {
      output: { comments: false, exports: 'named', minifyInternalExports: true, chunkFileNames: '[name]-[hash].js' },
    },
  });

  /** A chunk, and all that it requires. */
  function closure(chunk) {
    const found = new Set([chunk]);
    for (const { imports } of found) for (const each of chunks) if (imports.includes(each.fileName)) found.add(each);
    return [...found];
  }

  const entry = chunks.find(({ isEntry }) => isEntry);
  const initial = closure(entry);
  const isFetched = (chunk) => !initial.includes(chunk);
  const needs = {};
  rmSync('dist/lazy', { recursive: true, force: true });
  for (const chunk of chunks.filter(isFetched)) {
    write(`dist/lazy/chunks/${chunk.fileName}`, `export default ${bodyOf(chunk)}\n`);
    const others = closure(chunk).slice(1).filter(isFetched);
    if (others.length > 0) needs[nameOf(chunk.fileName)] = others.map(({ fileName }) => nameOf(fileName));
  }

  // As with the classic script, the first copy on a page serves for all.
  write(
    'dist/lazy/crossways.js',
    `${BANNER}
${minifySync('loader.js', String(createRequire)).code}
if (!Object.hasOwn(globalThis, 'Crossways')) globalThis.Crossways = createRequire(import.meta.url, {
${initial.map((chunk) => `'${nameOf(chunk.fileName)}': ${bodyOf(chunk)}`).join(',\n')}
}, ${JSON.stringify(needs)})('${nameOf(entry.fileName)}');
export const { ${entry.exports.join(', ')} } = globalThis.Crossways;
`,
  );
}
