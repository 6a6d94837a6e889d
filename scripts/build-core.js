// Compiles assembly/ and writes each build as a module under build/. Usage: build-core.js [simd] [scalar] [--text]
import { parseArgs } from 'node:util';
import { buildCore, compile } from './build/core.js';

const { values, positionals } = parseArgs({ allowPositionals: true, options: { text: { type: 'boolean' } } });

for (const target of positionals.length > 0 ? positionals : ['simd', 'scalar']) {
  console.log(`core, ${target}: ${await buildCore(target)} bytes`);
  // With function names, for reading the generated code and for profilers.
  if (values.text) await compile(target, ['--debug', '-o', `build/${target}.named.wasm`, '-t', `build/${target}.wat`]);
}
