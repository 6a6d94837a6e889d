// The worker, the classic scripts, the package's modules and the command.
import { chmodSync, existsSync, readdirSync } from 'node:fs';
import { posix } from 'node:path';
import { GAMES } from './core.js';
import { BANNER, bundle, write } from './vite.js';

/** Pages that use the modules through an import map name only these. */
const EXTERNAL = [/^lit($|\/)/, 'comlink', /^node:/];

/** The entries that each define one element, for the pages that have it. */
export const OPTIONAL_ELEMENTS = ['diagram', 'puzzle'].filter((name) => existsSync(`components/entries/${name}.ts`));

/** The worker's program, as a classic script. */
export async function workerSource(plugins) {
  const [{ code }] = await bundle({
    plugins,
    lib: { entry: 'src/engine/program.ts', name: 'program', formats: ['iife'] },
    rolldownOptions: { output: { strict: true, comments: false } },
  });
  return `${code.trim()}program.serve();`;
}

/** Writes the worker as a file and as embeddable text. */
export async function buildWorker() {
  const source = await workerSource();
  write('dist/crossways.worker.js', `${source}\n`);
  write('build/worker.ts', `export const WORKER_SOURCE: string = ${JSON.stringify(source)};\n`);
}

/** Writes a classic script that holds everything its entry may import, and puts its exports on `window[name]`. */
export async function buildScript({ entry, name, file }) {
  const [{ code }] = await bundle({
    lib: { entry, name, formats: ['iife'] },
    rolldownOptions: { output: { comments: false } },
  });
  // The byte-order mark outranks the page's encoding, so the texts read rightly on any page. A second copy on a page
  // stops before Lit asks for its Trusted Types policy. An element whose id is the script's name is a property of the
  // window too, but not an own one.
  write(
    file,
    `\ufeff${BANNER}
(() => {
'use strict';
if (Object.hasOwn(globalThis, '${name}')) return;
const distFolder = globalThis.document?.currentScript?.src?.replace(/[^/?#]*([?#].*)?$/, '') ?? '';
${code}
globalThis.${name} = ${name};
})();
`,
  );
}

/** Vite and webpack follow this form, and copy the file. In a classic bundle the address is left to the page. */
function fromModule(file, moduleFile) {
  const path = posix.relative(posix.dirname(`esm/${moduleFile}`), file);
  return `(typeof import.meta.url === 'string' ? new URL('${path}', import.meta.url).href : '${file}')`;
}

async function writeModules(folder, entry, chunkFileNames) {
  const chunks = await bundle({
    minify: false,
    addressOf: fromModule,
    lib: { entry, formats: ['es'] },
    rolldownOptions: { external: EXTERNAL, output: { chunkFileNames } },
  });
  for (const { fileName, code, moduleIds } of chunks) {
    const hasOthersCode = moduleIds.some((id) => id.includes('/node_modules/'));
    write(`${folder}/${fileName}`, hasOthersCode ? `${code}${BANNER}\n` : code);
  }
}

export async function buildModules() {
  const entry = { index: 'src/index.ts', core: 'src/core/index.ts', elements: 'components/entries/all.ts' };
  if (existsSync('src/online/index.ts')) entry.online = 'src/online/index.ts';
  for (const name of [...GAMES, ...OPTIONAL_ELEMENTS]) entry[`elements/${name}`] = `components/entries/${name}.ts`;
  for (const file of readdirSync('components/locales').filter((name) => name.endsWith('.ts'))) {
    entry[`locales/${file.slice(0, -3)}`] = `components/locales/${file}`;
  }
  await writeModules('dist/esm', entry, 'chunks/[name]-[hash].js');
}

export async function buildCommand() {
  await writeModules('dist/cli', { main: 'cli/main.ts' }, '[name]-[hash].js');
  chmodSync('dist/cli/main.js', 0o755);
}
