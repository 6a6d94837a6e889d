// Opens pages that hold the built script and one widget, each in a fresh profile so that nothing is cached.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { chromium, type Page } from 'playwright';
import { launchOptions } from '../../scripts/chromium.js';
import { serve } from './serve.js';

const WINDOW_START_MS = 1500;
export const SLOWDOWN = 4;

const DEVICES = {
  laptop: { viewport: { width: 1100, height: 800 } },
  /** Its page's thread is also slowed. */
  phone: { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2 },
};

export interface Lab {
  version: string;
  /** Opens a widget with those attributes, waits until it is playable, and measures. */
  inPage<Result>(
    attributes: string,
    measure: (page: Page) => Promise<Result>,
    device?: keyof typeof DEVICES,
  ): Promise<Result>;
  close(): Promise<void>;
}

declare global {
  const measures: typeof import('./measures.js');
}

export async function openLab(): Promise<Lab> {
  const script = readFileSync(join(import.meta.dirname, '../../dist/crossways.js'));
  const entryPoints = [join(import.meta.dirname, 'measures.ts')];
  const [{ text: code }] = buildSync({ entryPoints, bundle: true, globalName: 'measures', write: false }).outputFiles;
  const browser = await chromium.launch(launchOptions());
  let html = '';
  const server = await serve((request, response) => {
    const isScript = request.url === '/crossways.js';
    response
      .writeHead(200, { 'content-type': isScript ? 'text/javascript' : 'text/html' })
      .end(isScript ? script : html);
  });

  return {
    version: browser.version(),
    async inPage(attributes, measure, device = 'laptop') {
      html = `<!doctype html><script src="crossways.js"></script><crossways-game ${attributes}></crossways-game><script>${code}</script>`;
      const page = await browser.newPage(DEVICES[device]);
      try {
        // A new profile opens a window, whose own start-up would otherwise be timed as the widget's.
        await page.waitForTimeout(WINDOW_START_MS);
        const session = await page.context().newCDPSession(page);
        await session.send('Emulation.setCPUThrottlingRate', { rate: device === 'phone' ? SLOWDOWN : 1 });
        await page.goto(server.url);
        await page.evaluate(() => measures.playable);
        return await measure(page);
      } finally {
        await page.close();
      }
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
