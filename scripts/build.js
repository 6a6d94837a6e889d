// Builds dist/. With --quick: only the SIMD core, the worker, dist/crossways.js and the puzzles. --lazy adds dist/lazy/.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, rmSync } from 'node:fs';
import { buildCommand, buildModules, buildServer, buildWorker } from './build/bundles.js';
import { buildCore } from './build/core.js';
import { writeGameLists } from './build/game-lists.js';
import { buildLazy } from './build/lazy.js';
import { buildScript } from './build/script.js';
import { buildTypings } from './build/typings.js';
import { buildZips } from './build/zips.js';

const quick = process.argv.includes('--quick');

if (!quick) rmSync('dist', { recursive: true, force: true });
writeGameLists();
await buildCore('simd');
await buildWorker();
await buildScript({ entry: 'components/entries/script.ts', name: 'Crossways', file: 'dist/crossways.js' });
if (existsSync('puzzles'))
  cpSync('puzzles', 'dist/puzzles', { recursive: true, filter: (path) => !/\.(?!json$)\w+$/.test(path) });
if (!quick || process.argv.includes('--lazy')) await buildLazy();

if (!quick) {
  await buildCore('scalar');
  await buildModules();
  await buildZips();
  await buildScript({ entry: 'bench/element/index.ts', name: 'CrosswaysBench', file: 'dist/crossways-bench.js' });
  cpSync('bench/reference.json', 'dist/bench-reference.json');
  await buildCommand();
  await buildServer();
  // On standard error, since `npm pack --json` runs this and owns standard output.
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json'], {
    stdio: ['ignore', process.stderr, 'inherit'],
  });
  // Imported here, since the analyser is slow to load and a quick build has no use for it.
  const { buildManifest } = await import('./build/manifest.js');
  buildTypings(buildManifest());
}
