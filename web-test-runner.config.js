// BROWSERS=firefox,webkit chooses browsers, and BROWSERS=installed takes all that are here. The default is Chromium.
import { playwrightLauncher } from '@web/test-runner-playwright';
import { findFirefox, firefoxLauncher } from './scripts/browsers/firefox.js';
import { flakyNetwork, touch } from './scripts/browsers/plugins.js';
import { findWebKit, webkitLauncher } from './scripts/browsers/webkit.js';
import { installedChromium, launchOptions } from './scripts/chromium.js';

const BROWSERS = {
  chromium: {
    find: installedChromium,
    launcher: () => playwrightLauncher({ product: 'chromium', launchOptions: launchOptions() }),
  },
  firefox: { find: findFirefox, launcher: firefoxLauncher },
  webkit: { find: findWebKit, launcher: webkitLauncher },
};

function chooseBrowsers(asked) {
  const known = Object.keys(BROWSERS);
  const installed = known.filter((name) => BROWSERS[name].find());
  const names = asked === 'installed' ? installed : asked.toLowerCase().split(',');
  for (const name of names) {
    if (!installed.includes(name))
      throw new Error(`BROWSERS names ${name}. Of ${known}, this machine has ${installed}.`);
  }
  return names.map((name) => BROWSERS[name].launcher());
}

const network = flakyNetwork();

export default {
  files: 'test/browser/**/*.test.js',
  nodeResolve: true,
  preserveSymlinks: true,
  hostname: '127.0.0.1',
  // Real keys and focus need a page to themselves.
  concurrency: 1,
  browsers: chooseBrowsers(process.env.BROWSERS || 'chromium'),
  plugins: [touch(), network.plugin],
  middleware: [network.middleware],
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
  testFramework: { config: { timeout: 120_000 } },
};
