import { spawnSync } from 'node:child_process';

export const BUILD = ['Build', 'scripts/build.js'];
export const LINT = ['Lint', 'scripts/lint.js'];
export const TYPES = ['Type check', 'node_modules/typescript/bin/tsc'];
export const SERVER_TYPES = ['Type check of the server', 'node_modules/typescript/bin/tsc', '-p', 'server'];
export const vitest = (...args) => ['Vitest', 'node_modules/vitest/vitest.mjs', ...args];

/** Runs steps, each a title and Node's arguments, up to the first that fails. It says whether all passed. */
export function runSteps(steps) {
  return steps.every(([title, ...args]) => {
    console.log(`\n== ${title}`);
    const { status } = spawnSync(process.execPath, args, { stdio: 'inherit' });
    if (status !== 0) console.error(`\n${title} failed.`);
    return status === 0;
  });
}
