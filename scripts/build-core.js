// Writes build/: the lists of games, and each build of the core as a module.
// Usage: build-core.js [simd] [scalar] [--text]
import { parseArgs } from 'node:util';
import { buildCore, compile } from './build/core.js';
import { writeGameLists } from './build/game-lists.js';

const { values, positionals } = parseArgs({ allowPositionals: true, options: { text: { type: 'boolean' } } });

writeGameLists();
for (const target of positionals.length > 0 ? positionals : ['simd', 'scalar']) {
  console.log(`core, ${target}: ${await buildCore(target)} bytes`);
  // With function names, for reading the generated code and for profilers.
  if (values.text) await compile(target, ['--debug', '-o', `build/${target}.named.wasm`, '-t', `build/${target}.wat`]);
}
