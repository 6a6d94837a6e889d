// Runs `<crossways-bench>` in each of the machine's browsers.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { chromium } from 'playwright';
import { findFirefox, firefoxLauncher } from '../../scripts/browsers/firefox.js';
import { findWebKit, webkitLauncher } from '../../scripts/browsers/webkit.js';
import { installedChromium, launchOptions } from '../../scripts/chromium.js';
import type { Report } from '../suite/run.js';
import { serve } from './serve.js';

const PATIENCE_MS = 600_000;
/** A browser's own start-up would otherwise be timed. */
const SETTLE_MS = 2000;

export interface Browser {
  find(): string | undefined;
  /** What to install on Debian. */
  packages: string;
  /** Gives a way to close it. */
  open(url: string): Promise<() => Promise<unknown>>;
}

const through =
  (makeLauncher: typeof firefoxLauncher): Browser['open'] =>
  async (url) => {
    const launcher = makeLauncher();
    await launcher.startSession('bench', url);
    return () => launcher.stop();
  };

export const BROWSERS: Record<string, Browser> = {
  Chromium: {
    find: installedChromium,
    packages: 'chromium-headless-shell',
    async open(url) {
      const browser = await chromium.launch(launchOptions());
      await (await browser.newPage()).goto(url);
      return () => browser.close();
    },
  },
  Firefox: { find: findFirefox, packages: 'firefox-esr', open: through(firefoxLauncher) },
  WebKit: { find: findWebKit, packages: 'webkit2gtk-driver xvfb xdotool', open: through(webkitLauncher) },
};

/** It sends its report itself, so that no driver is at work while it measures. */
const page = (isQuick: boolean): string => `<!doctype html>
<script src="crossways-bench.js"></script>
<crossways-bench ${isQuick ? 'quick' : ''}></crossways-bench>
<script>
  new Promise((resolve) => setTimeout(resolve, ${SETTLE_MS}))
    .then(() => document.querySelector('crossways-bench').run({ only: ['search', 'signature'] }))
    .then((report) => ({ report }), (error) => ({ error: String(error) }))
    .then((outcome) => fetch('outcome', { method: 'POST', body: JSON.stringify(outcome) }));
</script>`;

type Outcome = { report: Report } | { error: string };

export async function runInBrowser(browser: Browser, isQuick: boolean): Promise<Outcome> {
  const script = readFileSync(join(import.meta.dirname, '../../dist/crossways-bench.js'));
  let settle: (outcome: Outcome) => void;
  const outcome = new Promise<Outcome>((resolve) => (settle = resolve));
  const timer = setTimeout(() => settle({ error: `it gave no result in ${PATIENCE_MS / 1000} s` }), PATIENCE_MS);
  const server = await serve(async (request, response) => {
    if (request.url === '/outcome') settle((await json(request)) as Outcome);
    if (request.url === '/crossways-bench.js')
      response.writeHead(200, { 'content-type': 'text/javascript' }).end(script);
    else
      response
        .writeHead(200, { 'content-type': 'text/html' })
        .end(request.url === '/' ? page(isQuick) : '<!doctype html>');
  });
  try {
    const close = await browser.open(server.url);
    return await outcome.finally(close);
  } finally {
    clearTimeout(timer);
    server.close();
  }
}
