// Builds, then runs the checks. --full adds the tests that take minutes, and every browser that is installed.
import { parseArgs } from 'node:util';
import { BUILD, LINT, runSteps, runTogether, SERVER_TYPES, TYPES, vitest } from './steps.js';

const { full } = parseArgs({ options: { full: { type: 'boolean' } } }).values;
if (full) {
  process.env.FULL_TESTS = '1';
  process.env.BROWSERS ||= 'installed';
}

// One browser at a time, since two would slow each other down.
const SUITES = [
  vitest('run'),
  ['Web Test Runner', 'node_modules/@web/test-runner/dist/bin.js', '--concurrent-browsers', '1'],
];

// The browser suite alone leaves a core idle. Firefox and WebKit are heavier, and need the machine to themselves.
const passed =
  (await runTogether([BUILD, ['Browser', 'scripts/install-chromium.js']])) &&
  (await runSteps([LINT, TYPES, SERVER_TYPES])) &&
  (await (full ? runSteps : runTogether)(SUITES));
// Not `process.exit`, which would cut off what is yet to be written to a pipe.
process.exitCode = passed ? 0 : 1;
