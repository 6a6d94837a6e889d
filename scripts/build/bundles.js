// The worker, the package's modules, the command and the server.
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { posix } from 'node:path';
import { GAMES, titleOf } from '../games.js';
import { PROGRAM } from './chunks.js';
import { BANNER, bundle, write } from './vite.js';

/** Pages that use the modules through an import map name only these. */
const EXTERNAL = [/^lit($|\/)/, 'comlink', /^node:/, 'ws', 'tinyglobby'];

/** The entries that each define one element, for the pages that have it. */
export const OPTIONAL_ELEMENTS = ['diagram', 'puzzle'].filter((name) => existsSync(`components/entries/${name}.ts`));

/** Writes the worker as a file, and as text for the modules to embed. */
export async function buildWorker() {
  const [{ code }] = await bundle({
    lib: { entry: PROGRAM, name: 'program', formats: ['iife'] },
    rolldownOptions: { output: { strict: true, comments: false } },
  });
  const source = `${code.trim()}program.serve();`;
  write('dist/crossways.worker.js', `${source}\n`);
  write('build/worker.ts', `export const WORKER_SOURCE: string = ${JSON.stringify(source)};\n`);
}

/** Vite and webpack follow this form, and copy the file. In a classic bundle the address is left to the page. */
function fromModule(file, moduleFile) {
  const path = posix.relative(posix.dirname(`esm/${moduleFile}`), file);
  return `(typeof import.meta.url === 'string' ? new URL('${path}', import.meta.url).href : '${file}')`;
}

async function writeModules(folder, entry, chunkFileNames, external = EXTERNAL) {
  const chunks = await bundle({
    minify: false,
    addressOf: fromModule,
    lib: { entry, formats: ['es'] },
    rolldownOptions: { external, output: { chunkFileNames } },
  });
  for (const { fileName, code, moduleIds } of chunks) {
    const hasOthersCode = moduleIds.some((id) => id.includes('/node_modules/'));
    write(`${folder}/${fileName}`, hasOthersCode ? `${code}${BANNER}\n` : code);
  }
}

export async function buildModules() {
  const entry = { index: 'src/index.ts', core: 'src/core/index.ts', elements: 'components/entries/all.ts' };
  entry.online = 'src/online/index.ts';
  entry.diagram = 'components/entries/svg.ts';
  for (const game of GAMES) entry[`elements/${game}`] = `components/boards/${game}/entry.ts`;
  for (const name of OPTIONAL_ELEMENTS) entry[`elements/${name}`] = `components/entries/${name}.ts`;
  for (const file of readdirSync('components/locales').filter((name) => name.endsWith('.ts'))) {
    entry[`locales/${file.slice(0, -3)}`] = `components/locales/${file}`;
  }
  await writeModules('dist/esm', entry, 'chunks/[name]-[hash].js');
}

export async function buildCommand() {
  await writeModules('dist/cli', { main: 'cli/main.ts' }, '[name]-[hash].js');
  chmodSync('dist/cli/main.js', 0o755);
}

/** The server holds its own copy of the engine and the widget. Building it needs none of its dependencies. */
export async function buildServer() {
  const { dependencies } = JSON.parse(readFileSync('server/package.json', 'utf8'));
  rmSync('server/dist', { recursive: true, force: true });
  await writeModules('server/dist', { main: 'server/main.ts' }, '[name].js', [/^node:/, ...Object.keys(dependencies)]);
  chmodSync('server/dist/main.js', 0o755);
  const links = GAMES.map((game) => `<a href="?game=${game}">${titleOf(game)}</a>`).join(' ');
  write('server/dist/site/index.html', readFileSync('server/page.html', 'utf8').replace('<!-- games -->', links));
  cpSync('dist/crossways.js', 'server/dist/site/crossways.js');
  cpSync('LICENSE', 'server/dist/LICENSE');
}
