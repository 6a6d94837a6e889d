// Builds dist/. With --quick: only the SIMD core, the worker and a less minified dist/crossways.js.
import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync, rmSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { buildCommand, buildModules, buildWorker } from './build/bundles.js';
import { buildScript } from './build/script.js';
import { buildTypings } from './build/typings.js';

const SIZE_LIMIT = 150_000;

const quick = process.argv.includes('--quick');
const run = (...args) => execFileSync(process.execPath, args, { stdio: ['ignore', process.stderr, 'inherit'] });
const gzippedSize = (file) => gzipSync(readFileSync(file)).length;

if (!quick) rmSync('dist', { recursive: true, force: true });
run('scripts/build-core.js', ...(quick ? ['simd'] : []));
const programModules = await buildWorker();
await buildScript({
  entry: 'components/entries/script.ts',
  name: 'Crossways',
  file: 'dist/crossways.js',
  programModules,
  quick,
});

if (!quick) {
  await buildModules();

  await buildScript({
    entry: 'bench/element/index.ts',
    name: 'CrosswaysBench',
    file: 'dist/crossways-bench.js',
    programModules,
  });
  await buildCommand();
  chmodSync('dist/cli/main.js', 0o755);
  run('node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json');
  // Imported here, since the analyser is slow to load and a quick build has no use for it.
  const { buildManifest } = await import('./build/manifest.js');
  buildTypings(buildManifest());
}

// On standard error, since `npm pack --json` runs this and owns standard output.
const size = gzippedSize('dist/crossways.js');
console.error(
  `dist/crossways.js: ${size} bytes gzipped (limit ${SIZE_LIMIT}), of which the worker ${gzippedSize('dist/crossways.worker.js')}`,
);
// Another version of zlib may pack a little worse, which should not stop anyone from installing or playing.
const isForUse = ['prepare', 'start'].includes(process.env.npm_lifecycle_event);
if (size > SIZE_LIMIT && !quick && !isForUse) {
  console.error('dist/crossways.js is over its size limit.');
  process.exit(1);
}
