// The Vite builds that make dist/.
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { build } from 'vite';
import { squeezeLiterals } from './literals.js';

export const PROGRAM = 'src/engine/program.ts';

export const bundle = (options, plugins = []) =>
  build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    plugins: [squeezeLiterals(), ...plugins],
    build: { target: 'es2022', emptyOutDir: false, reportCompressedSize: false, ...options },
  });

const modulesIn = (folder) => readdirSync(folder).flatMap((file) => (file.endsWith('.ts') ? [file.slice(0, -3)] : []));

/** Writes the worker as a file and as embeddable text, and returns the modules that it is made of. */
export async function buildWorker() {
  const [{ output }] = await bundle({ write: false, lib: { entry: PROGRAM, name: 'program', formats: ['iife'] } });
  const source = `${output[0].code.trim()}program.serve();`;
  mkdirSync('dist', { recursive: true });
  writeFileSync('dist/crossways.worker.js', `${source}\n`);
  writeFileSync('build/worker.ts', `export const WORKER_SOURCE: string = ${JSON.stringify(source)};\n`);
  return new Set(output[0].moduleIds);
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
