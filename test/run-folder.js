// Vitest's global set-up: a folder that lasts for one run, which `once.js` fills.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export default function setUp({ provide }) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'crossways-run-')));
  provide('runFolder', folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
