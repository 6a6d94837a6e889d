import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { StartTimes } from '../bench/suite/starts.js';
import type { View } from '../src/types.js';

const PROBE = `(async () => {
  const view = JSON.parse(process.argv[2]);
  const began = performance.now();
  const { createEngine } = await import(process.argv[1]);
  const imported = performance.now();
  const engine = await createEngine();
  await new Promise((onProgress, reject) => engine.analyse(view, { timeMs: 1000, onProgress }).catch(reject));
  const hinted = performance.now();
  engine.dispose();
  console.log(JSON.stringify({ firstHintMs: hinted - imported, withImportMs: hinted - began }));
})()`;

/** Asks the package with that entry for a hint, in a new process. */
export async function timeColdStart(entryUrl: string, view: View): Promise<StartTimes> {
  const { stdout } = await promisify(execFile)(process.execPath, ['--eval', PROBE, entryUrl, JSON.stringify(view)]);
  return JSON.parse(stdout);
}
