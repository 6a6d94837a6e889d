import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

const tests = readdirSync('test', { recursive: true })
  .map((file) => `test/${file.replaceAll('\\', '/')}`)
  .filter((file) => /\.test\.[jt]s$/.test(file) && !file.startsWith('test/browser/'));
const opensBrowser = (file) => /shareBrowser\(|from 'playwright'/.test(readFileSync(file, 'utf8'));

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: 'node', include: tests.filter((file) => !opensBrowser(file)) } },
      { extends: true, test: { name: 'pages', include: tests.filter(opensBrowser) } },
    ],
    // Generous, so that a slow or busy machine fails no test.
    testTimeout: 120_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
  },
});
