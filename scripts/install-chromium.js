// As root, gets Debian's headless Chromium, which is the quickest. A machine that still has none gets Playwright's.
import { spawnSync } from 'node:child_process';
import { findProgram } from './browsers/programs.js';
import { findChromium, HEADLESS_SHELL, installedChromium } from './chromium.js';

const run = (program, ...args) =>
  spawnSync(program, args, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });

try {
  if (!process.env.CHROME_PATH && !findProgram(HEADLESS_SHELL) && process.getuid?.() === 0 && findProgram('apt-get')) {
    run('apt-get', 'update', '-qq');
    run('apt-get', 'install', '-y', '-qq', HEADLESS_SHELL);
  }
  if (!installedChromium())
    run(process.execPath, 'node_modules/playwright/cli.js', 'install', '--no-shell', 'chromium');
  console.log(`Chromium: ${findChromium()}`);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
