// Builds, then runs every check, in every browser that is installed. It stops at the first that fails.
import { BUILD, LINT, runSteps, SERVER_TYPES, TYPES, vitest } from './steps.js';

process.env.BROWSERS ||= 'installed';

const passed = runSteps([
  ['Browser', 'scripts/install-chromium.js'],
  BUILD,
  LINT,
  TYPES,
  SERVER_TYPES,
  vitest('run'),
  // One browser at a time, since two would slow each other down.
  ['Web Test Runner', 'node_modules/@web/test-runner/dist/bin.js', '--concurrent-browsers', '1'],
]);
process.exit(passed ? 0 : 1);
