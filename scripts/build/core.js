// Compiles assembly/. Each result is cached under a hash of what went into it.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';

const CACHE = 'node_modules/.cache/crossways';
/** The files that list the games, one to a line. */
const GAME_LISTS = ['assembly/games/index.ts', 'assembly/games/exports.ts'].map((file) => resolve(file));

export const GAMES = readdirSync('assembly/games').filter((name) => !name.includes('.'));

const mentions = (text, games) => games.some((game) => text.toLowerCase().includes(game));

function sourceHash(omitted = []) {
  const hash = createHash('sha256').update(readFileSync('asconfig.json'));
  hash.update(createRequire(import.meta.url)('assemblyscript/package.json').version);
  const files = readdirSync('assembly', { recursive: true }).filter(
    (file) => file.endsWith('.ts') && !omitted.some((game) => file.startsWith(join('games', game))),
  );
  for (const file of files.toSorted()) hash.update(file).update(readFileSync(join('assembly', file)));
  return hash.digest('hex').slice(0, 16);
}

/** Runs the compiler, without the games that are `omitted`. */
export async function compile(target, options, omitted = []) {
  function readFile(name, folder) {
    const file = resolve(folder, name);
    if (!existsSync(file)) return null;
    const lines = readFileSync(file, 'utf8').split('\n');
    return lines.filter((line) => !(GAME_LISTS.includes(file) && mentions(line, omitted))).join('\n');
  }
  const { main } = await import('assemblyscript/asc');
  const { error } = await main(['--target', target, ...options], { stderr: process.stderr, readFile });
  if (error) throw new Error(`The ${target} core did not compile: ${error.message}`);
}

/** Deflating first lets a server's gzip win back nearly all that base64 adds. Zopfli saves 6% more than zlib. */
async function deflate(bytes) {
  const { zlibAsync } = await import('@gfx/zopfli');
  return zlibAsync(bytes, { numiterations: 10 });
}

/** A core with every game or with one, as bytes and as the text that modules embed. */
export async function compileCore(target, game) {
  const omitted = game ? GAMES.filter((other) => other !== game) : [];
  const cached = `${CACHE}/${sourceHash(omitted)}-${game ?? target}.wasm`;
  if (!existsSync(`${cached}.z`)) {
    mkdirSync(CACHE, { recursive: true });
    await compile(target, ['--outFile', cached], omitted);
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
  writeFileSync('build/core-id.ts', `export const CORE_ID: string = '${sourceHash()}';\n`);
  writeFileSync(`build/${target}.wasm`, wasm);
  writeFileSync(`build/${target}.ts`, `export const PACKED_CORE: string = '${packed}';\n`);
  return wasm.length;
}
