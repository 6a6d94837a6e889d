// Compiles assembly/. Each result is cached under a hash of what went into it.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { GAMES } from '../games.js';

const CACHE = 'node_modules/.cache/crossways';

function sourceHash(games) {
  const hash = createHash('sha256').update(readFileSync('asconfig.json'));
  hash.update(createRequire(import.meta.url)('assemblyscript/package.json').version);
  const isUsed = (file) => !file.startsWith('games') || games.some((game) => file.startsWith(join('games', game, '/')));
  const files = readdirSync('assembly', { recursive: true }).filter((file) => file.endsWith('.ts') && isUsed(file));
  for (const file of files.toSorted()) hash.update(file).update(readFileSync(join('assembly', file)));
  return hash.digest('hex').slice(0, 16);
}

/** Runs the compiler on the exports that every core has, and on those of each of the games. */
export async function compile(target, options, games = GAMES) {
  const entries = [...games.map((game) => `assembly/games/${game}/exports.ts`), 'assembly/index.ts'];
  const { main } = await import('assemblyscript/asc');
  const { error } = await main([...entries, '--target', target, ...options], { stderr: process.stderr });
  if (error) throw new Error(`The ${target} core did not compile: ${error.message}`);
}

/** Deflating first lets a server's gzip win back nearly all that base64 adds. Zopfli saves 6% more than zlib. */
async function deflate(bytes) {
  const { zlibAsync } = await import('@gfx/zopfli');
  return zlibAsync(bytes, { numiterations: 10 });
}

/** A core with every game or with one, as bytes and as the text that modules embed. */
export async function compileCore(target, game) {
  const games = game ? [game] : GAMES;
  const cached = `${CACHE}/${sourceHash(games)}-${game ?? target}.wasm`;
  if (!existsSync(`${cached}.z`)) {
    mkdirSync(CACHE, { recursive: true });
    await compile(target, ['--outFile', cached], games);
    // Renamed into place, so that a build that is interrupted leaves no half of a file.
    writeFileSync(`${cached}.part`, await deflate(readFileSync(cached)));
    renameSync(`${cached}.part`, `${cached}.z`);
  }
  return { wasm: readFileSync(cached), packed: readFileSync(`${cached}.z`, 'base64') };
}

/** Writes the `simd` or `scalar` core under build/, and gives its size. */
export async function buildCore(target) {
  const { wasm, packed } = await compileCore(target);
  mkdirSync('build', { recursive: true });
  writeFileSync('build/core-id.ts', `export const CORE_ID: string = '${sourceHash(GAMES)}';\n`);
  writeFileSync(`build/${target}.wasm`, wasm);
  writeFileSync(`build/${target}.ts`, `export const PACKED_CORE: string = '${packed}';\n`);
  return wasm.length;
}
