// Drives the machine's own Firefox through Puppeteer. Playwright drives only its own build of it.
import { launcher } from './launcher.js';
import { emptyHome, findProgram } from './programs.js';

/** Tests address pages by 127.0.0.1, so Firefox has no need to look anything up or to call home. */
const OFFLINE = {
  'network.dns.disabled': true,
  'app.update.enabled': false,
  'toolkit.telemetry.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
};

export const findFirefox = () => process.env.FIREFOX_PATH || findProgram('firefox-esr', 'firefox');

async function start() {
  const { launch } = await import('puppeteer-core');
  const browser = await launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    env: emptyHome(),
    timeout: 120_000,
    // With no display, Firefox would say that it has no mouse.
    extraPrefsFirefox: { ...OFFLINE, 'ui.primaryPointerCapabilities': 6, 'ui.allPointerCapabilities': 6 },
  });
  const page = await browser.newPage();
  const { mouse, keyboard, touchscreen } = page;
  return {
    async open(url) {
      await page.setViewport({ width: 800, height: 600 });
      await page.goto(url, { timeout: 0 });
    },
    evaluate: (run, argument) => page.evaluate(run, argument),
    setViewportSize: (size) => page.setViewport(size),
    mouse,
    keyboard: { down: (key) => keyboard.down(key), up: (key) => keyboard.up(key), type: (text) => keyboard.type(text) },
    tap: (x, y) => touchscreen.tap(x, y),
    close: () => browser.close(),
  };
}

export const firefoxLauncher = () => launcher('Firefox', start);
