import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll } from 'vitest';

export const PROGRAM = resolve('dist/cli/main.js');

/** The built command, run in a folder of its own. */
export function commandInFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'crossways-cli-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return {
    folder,
    save: (name, content) =>
      writeFileSync(
        join(folder, name),
        typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content),
      ),
    /** Starts the command, and does not wait for it. */
    start: (words, env) =>
      spawn(process.execPath, [PROGRAM, ...words], { cwd: folder, env: { ...process.env, ...env } }),
    crossways(args, input = '') {
      const words = typeof args === 'string' ? args.split(' ') : args;
      const { status, stdout, stderr } = spawnSync(process.execPath, [PROGRAM, ...words], {
        cwd: folder,
        input,
        encoding: 'utf8',
        maxBuffer: 100e6,
      });
      return { status, stdout, stderr, json: words.includes('--json') ? JSON.parse(stdout) : undefined };
    },
  };
}
