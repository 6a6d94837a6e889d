import { spawn } from 'node:child_process';
import { once } from 'node:events';

export const BUILD = ['Build', 'scripts/build.js'];
export const LINT = ['Lint', 'scripts/lint.js'];
export const TYPES = ['Type check', 'node_modules/typescript/bin/tsc'];
export const SERVER_TYPES = ['Type check of the server', 'node_modules/typescript/bin/tsc', '-p', 'server'];
export const vitest = (...args) => ['Vitest', 'node_modules/vitest/vitest.mjs', ...args];

/** Starts a step, which is a title and Node's arguments. Its output `isHeld` until the function that it gives is called. */
function start([title, ...args], isHeld) {
  const heading = `\n== ${title}\n`;
  const held = isHeld ? [heading] : [];
  if (!isHeld) process.stdout.write(heading);
  const child = spawn(process.execPath, args, { stdio: isHeld ? ['ignore', 'pipe', 'pipe'] : 'inherit' });
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (chunk) => held.push(chunk));
  const closed = once(child, 'close');
  return async () => {
    const [status] = await closed;
    for (const chunk of held) process.stdout.write(chunk);
    if (status !== 0) console.error(`\n${title} failed.`);
    return status === 0;
  };
}

/** Runs steps in turn, up to the first that fails. It says whether all passed. */
export async function runSteps(steps) {
  for (const step of steps) if (!(await start(step, false)())) return false;
  return true;
}

/** Runs steps side by side, and prints them one after another. It says whether all passed. */
export async function runTogether(steps) {
  let passed = true;
  for (const finish of steps.map((step, place) => start(step, place > 0))) passed = (await finish()) && passed;
  return passed;
}
