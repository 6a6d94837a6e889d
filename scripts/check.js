// Builds, then runs the quick checks that need no browser. Usage: check.js [--watch] [--all] [part of a test's path]...
import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { projectFiles } from './project-files.js';
import { BUILD, LINT, runSteps, SERVER_TYPES, TYPES, vitest } from './steps.js';

const POLL_MS = 500;

const { values, positionals: filters } = parseArgs({
  allowPositionals: true,
  options: { watch: { type: 'boolean' }, all: { type: 'boolean' } },
});

const projects = ['node', ...(values.all || filters.length > 0 ? ['programs'] : [])].flatMap((name) => [
  '--project',
  name,
]);
const check = (...args) => runSteps([BUILD, LINT, TYPES, SERVER_TYPES, vitest(...args, ...projects)]);
const versions = () =>
  new Map(projectFiles().map((file) => [file, statSync(file, { throwIfNoEntry: false })?.mtimeMs]));

/** Tests reach these folders through their imports. They reach the others through the build too, so all must run. */
const isImportedOnly = (file) => /^(components|demo|test|train)\/.*\.[jt]s$/.test(file);

let checked = versions();
const passed = await check('run', ...filters);
if (!values.watch) process.exit(passed ? 0 : 1);

for (;;) {
  console.log('\nWaiting for a change. Ctrl+C stops.');
  let changed = [];
  while (changed.length === 0) {
    await sleep(POLL_MS);
    const now = versions();
    changed = [...now.keys(), ...checked.keys()].filter((file) => now.get(file) !== checked.get(file));
    checked = now;
  }
  if (filters.length === 0 && changed.every(isImportedOnly))
    await check('related', '--run', '--passWithNoTests', ...changed);
  else await check('run', ...filters);
}
