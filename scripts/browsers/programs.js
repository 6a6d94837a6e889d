import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

/** The first of these programs that is on PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** An environment with an empty home, so that a browser neither reads nor changes its user's settings. */
export function emptyHome() {
  const home = mkdtempSync(join(tmpdir(), 'crossways-home-'));
  process.on('exit', () => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(XDG|WAYLAND)_/.test(name)));
  return { ...env, HOME: home };
}
