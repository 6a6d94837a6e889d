// Gets Chromium if the machine has none: Debian's package as root, and otherwise Playwright's.
import { spawnSync } from 'node:child_process';
import { findProgram } from './browsers/programs.js';
import { findChromium, installedChromium } from './chromium.js';

const run = (program, ...args) =>
  spawnSync(program, args, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });

try {
  if (!installedChromium() && process.getuid?.() === 0 && findProgram('apt-get')) {
    run('apt-get', 'update', '-qq');
    run('apt-get', 'install', '-y', '-qq', 'chromium');
  }
  if (!installedChromium())
    run(process.execPath, 'node_modules/playwright/cli.js', 'install', '--no-shell', 'chromium');
  console.log(`Chromium: ${findChromium()}`);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
