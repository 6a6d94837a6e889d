import { existsSync } from 'node:fs';
import { chromium } from 'playwright';
import { findProgram } from './browsers/programs.js';

/** With no window or toolbar to draw, it opens a page in less than half the time. */
export const HEADLESS_SHELL = 'chromium-headless-shell';
const NAMES = [
  HEADLESS_SHELL,
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];

const ADVICE = 'Run `node scripts/install-chromium.js`, or put it on PATH, or set CHROME_PATH to the program.';

/** The machine's own Chromium or Chrome, or else Playwright's, if there is either. */
export function installedChromium() {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH && !existsSync(CHROME_PATH))
    throw new Error(`CHROME_PATH is ${CHROME_PATH}, which does not exist. ${ADVICE}`);
  return CHROME_PATH || (findProgram(...NAMES) ?? [chromium.executablePath()].find(existsSync));
}

export function findChromium() {
  const found = installedChromium();
  if (!found) throw new Error(`Chromium or Chrome is needed, and neither was found. ${ADVICE}`);
  return found;
}

/** For Playwright's `chromium.launch`. Repainting part of a tile smooths edges differently, and tests compare pictures. */
export const launchOptions = () => ({
  executablePath: findChromium(),
  args: ['--disable-quic', '--disable-partial-raster'],
});
