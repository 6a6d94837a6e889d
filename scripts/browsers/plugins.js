// What the browser tests ask of Web Test Runner's server.
import { existsSync, readFileSync } from 'node:fs';

async function tapInChromium(page, x, y) {
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await session.detach();
}

/** The command `tap`. */
export const touch = () => ({
  name: 'touch',
  async executeCommand({ command, payload, session }) {
    if (command !== 'tap') return undefined;
    const page = session.browser.getPage(session.id);
    await (session.browser.name === 'Chromium' ? tapInChromium(page, ...payload) : page.tap(...payload));
    return true;
  },
});

/** Serves /blank.html, and dist/ once more as /flaky/<any name>/. The command `cut-off` has matching files there fail. */
export function flakyNetwork() {
  let cutOff;
  return {
    plugin: {
      name: 'flaky-network',
      executeCommand({ command, payload }) {
        if (command !== 'cut-off') return undefined;
        cutOff = payload && new RegExp(payload);
        return true;
      },
    },
    middleware(context, next) {
      if (context.path === '/blank.html') return void (context.body = '<!doctype html><html lang="en"><body>');
      const file = /^\/flaky\/\w+\/([\w/-]+\.js)$/.exec(context.path)?.[1];
      if (!file || !existsSync(`dist/${file}`)) return next();
      if (cutOff?.test(file)) return void (context.status = 503);
      context.type = 'text/javascript';
      context.body = readFileSync(`dist/${file}`);
    },
  };
}
