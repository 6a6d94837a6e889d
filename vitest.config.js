import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

const tests = readdirSync('test', { recursive: true })
  .map((file) => `test/${file.replaceAll('\\', '/')}`)
  .filter((file) => /\.test\.[jt]s$/.test(file) && !file.startsWith('test/browser/'));
const opensBrowser = (file) => /shareBrowser\(|from 'playwright'/.test(readFileSync(file, 'utf8'));
/** These start servers, commands, installs or trainers, and take longer than all other tests without a browser. */
const runsPrograms = (file) => /^test\/(bench|cli|online|package|train)\//.test(file);
const browserless = tests.filter((file) => !opensBrowser(file));

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: 'node', include: browserless.filter((file) => !runsPrograms(file)) } },
      { extends: true, test: { name: 'programs', include: browserless.filter(runsPrograms) } },
      { extends: true, test: { name: 'pages', include: tests.filter(opensBrowser) } },
    ],
    globalSetup: 'test/run-folder.js',
    // Generous, so that a slow or busy machine fails no test.
    testTimeout: 120_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
  },
});
