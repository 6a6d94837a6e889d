// A copy of the project with the folders of test/fixtures/new-game/ added, and no file changed, has a fourth game.
import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { projectFiles } from '../../scripts/project-files.js';
import { boardOf, eventually, hostPage, shareBrowser, startServer, visit, whenReady, widget } from './support/host.js';
import { PROJECT } from './support/server.js';

const GAME = 'orchard';
const BUILD_TIMEOUT_MS = 600_000;

const copy = mkdtempSync(join(tmpdir(), 'crossways-'));

/** Runs a script in the copy, and gives what it printed. */
const run = (...args) =>
  promisify(execFile)(process.execPath, args, { cwd: copy, env: { ...process.env, ONLY_GAME: GAME } }).then(
    ({ stdout }) => stdout,
    ({ stdout, stderr }) => Promise.reject(new Error(stdout + stderr)),
  );

shareBrowser();

beforeAll(async () => {
  const settings = readdirSync(PROJECT).filter((file) => /\.js(on)?$|^LICENSE$/.test(file));
  for (const file of [...settings, ...projectFiles()]) cpSync(join(PROJECT, file), join(copy, file));
  symlinkSync(join(PROJECT, 'node_modules'), join(copy, 'node_modules'));
  cpSync(join(PROJECT, 'test/fixtures/new-game'), copy, { recursive: true, force: false, errorOnExist: true });
  await run('scripts/build.js');
}, BUILD_TIMEOUT_MS);

afterAll(() => rmSync(copy, { recursive: true, force: true }));

test('it meets every contract that the type checker knows', async () => {
  expect(await run('node_modules/typescript/bin/tsc')).toBe('');
});

test('the tests of the engine, the referee and the lessons play it', async () => {
  const folders = ['test/engine', 'test/referee', 'test/learn/courses'];
  const report = await run('node_modules/vitest/vitest.mjs', 'run', ...folders, '-t', GAME, '--reporter=json');
  const passed = JSON.parse(report)
    .testResults.flatMap(({ assertionResults }) => assertionResults)
    .filter(({ status }) => status === 'passed');
  expect(passed.map(({ ancestorTitles }) => ancestorTitles[0])).toEqual(
    expect.arrayContaining([GAME, `random games of ${GAME}`, `a search of ${GAME}`, `odd views of ${GAME}`]),
  );
});

test('the lazy module fetches its board and its own core, and a bot answers a press', async () => {
  const body = `<script type="module" src="lazy/crossways.js"></script>${widget({ game: GAME, pace: 0 })}`;
  const page = await visit(await startServer({ folder: join(copy, 'dist'), files: { 'index.html': hostPage(body) } }));
  await whenReady(page);
  await boardOf(page, GAME)
    .getByRole('button', { name: /^Tree 3:/ })
    .click();
  await boardOf(page, GAME).getByRole('button', { name: 'Pick tree 3' }).press('Enter');
  await eventually(page, () => seen.moves).toMatchObject([{ move: 'pick 3' }, { seat: 1, source: 'bot' }]);
  await boardOf(page, GAME).getByRole('button', { name: 'Tree 4: 0 apples', disabled: true }).waitFor();
  expect(await page.evaluate(() => seen.errors)).toEqual([]);
});
