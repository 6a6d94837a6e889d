// Installs and builds, unless that has been done since the sources last changed, so that a second server can start
// beside one that runs. Usage: build-if-needed.js [--site] [package's folder]...
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { projectFiles } from './project-files.js';

const LOCK = 'build/lock';
/** What a whole build writes last. */
const BUILT = 'dist/esm/vue.js';
const SITE = 'build/served-site';

const { values, positionals } = parseArgs({ allowPositionals: true, options: { site: { type: 'boolean' } } });

const changedAt = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const run = (args, env) =>
  execFileSync(process.execPath, args, {
    stdio: ['ignore', process.stderr, 'inherit'],
    env: { ...process.env, ...env },
  });

async function lock() {
  mkdirSync('build', { recursive: true });
  for (;;) {
    try {
      return writeFileSync(LOCK, String(process.pid), { flag: 'wx' });
    } catch (error) {
      if (error.code !== 'EEXIST') throw error;
    }
    await sleep(200);
    try {
      process.kill(Number(readFileSync(LOCK, 'utf8')) || NaN, 0);
    } catch (error) {
      // Its owner has died.
      if (error.code !== 'ENOENT') rmSync(LOCK, { force: true });
    }
  }
}

await lock();
try {
  run(['scripts/install-if-needed.js', ...positionals]);
  const sources = projectFiles().filter((file) => !/^(docs|test)\/|\.db(-\w+)?$/.test(file));
  const newest = Math.max(...[...sources, 'package-lock.json'].map(changedAt));
  if (Math.min(changedAt(BUILT), changedAt('server/dist/main.js')) < newest) {
    console.error('Building…');
    run(['scripts/build.js']);
  }
  if (values.site && changedAt(`${SITE}/.built`) < changedAt(BUILT)) {
    rmSync(SITE, { recursive: true, force: true });
    run(['scripts/build-site.js', SITE], { VITE_CROSSWAYS_SERVER: '/', NODE_ENV: 'production' });
    writeFileSync(`${SITE}/.built`, '');
  }
} finally {
  rmSync(LOCK, { force: true });
}
