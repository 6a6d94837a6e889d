// Builds dist/. With --quick: only the SIMD core, the worker and dist/crossways.js.
import { execFileSync } from 'node:child_process';
import { chmodSync, rmSync } from 'node:fs';
import { buildCommand, buildModules, buildScript, buildWorker } from './build/bundles.js';
import { buildTypings } from './build/typings.js';

const quick = process.argv.includes('--quick');
const run = (...args) => execFileSync(process.execPath, args, { stdio: ['ignore', process.stderr, 'inherit'] });

if (!quick) rmSync('dist', { recursive: true, force: true });
run('scripts/build-core.js', ...(quick ? ['simd'] : []));
await buildWorker();
await buildScript({ entry: 'components/entries/script.ts', name: 'Crossways', file: 'dist/crossways.js' });

if (!quick) {
  await buildModules();
  await buildScript({ entry: 'bench/element/index.ts', name: 'CrosswaysBench', file: 'dist/crossways-bench.js' });
  await buildCommand();
  chmodSync('dist/cli/main.js', 0o755);
  run('node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json');
  // Imported here, since the analyser is slow to load and a quick build has no use for it.
  const { buildManifest } = await import('./build/manifest.js');
  buildTypings(buildManifest());
}
