// The Vite builds that make dist/.
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { build } from 'vite';

const BANNER =
  '/*! Crossways, MIT licence. Includes Lit (BSD-3-Clause) and Comlink (Apache-2.0), both © Google LLC. */';

const bundle = (options) =>
  build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    build: { target: 'es2022', emptyOutDir: false, reportCompressedSize: false, ...options },
  });

const modulesIn = (folder) => readdirSync(folder).flatMap((file) => (file.endsWith('.ts') ? [file.slice(0, -3)] : []));

/** Writes the worker as a file and as embeddable text. */
export async function buildWorker() {
  const [{ output }] = await bundle({
    write: false,
    lib: { entry: 'src/engine/program.ts', name: 'program', formats: ['iife'] },
  });
  const source = `${output[0].code.trim()}program.serve();`;
  mkdirSync('dist', { recursive: true });
  writeFileSync('dist/crossways.worker.js', `${source}\n`);
  writeFileSync('build/worker.ts', `export const WORKER_SOURCE: string = ${JSON.stringify(source)};\n`);
}

/** Writes a classic script that holds everything its entry may import, and puts its exports on `window[name]`. */
export async function buildScript({ entry, name, file }) {
  const [{ output }] = await bundle({
    write: false,
    lib: { entry, name, formats: ['iife'] },
    rolldownOptions: { output: { comments: false } },
  });
  // A second copy on a page stops before Lit asks for its Trusted Types policy. An element whose id is the script's
  // name is a property of the window too, but not an own one.
  const once = `(()=>{'use strict';if(Object.hasOwn(globalThis,'${name}'))return;${output[0].code}globalThis.${name}=${name}})();`;
  // The byte-order mark outranks the page's encoding, so the texts read rightly on any page.
  writeFileSync(file, `\ufeff${BANNER}\n${once}\n`);
}

export async function buildModules() {
  const entry = { index: 'src/index.ts', core: 'src/core/index.ts', elements: 'components/entries/all.ts' };
  for (const game of modulesIn('components/entries')) {
    if (existsSync(`components/boards/${game}`)) entry[`elements/${game}`] = `components/entries/${game}.ts`;
  }
  for (const language of modulesIn('components/locales')) {
    if (existsSync(`components/locales/${language}`))
      entry[`locales/${language}`] = `components/locales/${language}.ts`;
  }
  await bundle({
    outDir: 'dist/esm',
    minify: false,
    lib: { entry, formats: ['es'] },
    rolldownOptions: { external: [/^lit($|\/)/, 'comlink'], output: { chunkFileNames: 'chunks/[name]-[hash].js' } },
  });
}

export async function buildCommand() {
  await bundle({
    outDir: 'dist/cli',
    minify: false,
    lib: { entry: { main: 'cli/main.ts' }, formats: ['es'] },
    rolldownOptions: { external: [/^node:/, 'comlink'], output: { chunkFileNames: '[name]-[hash].js' } },
  });
}
