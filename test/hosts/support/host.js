// Host pages in real Chromium. Every page is checked, when its test ends, for exceptions and for requests to others.
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { chromium } from 'playwright';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchOptions } from '../../../scripts/chromium.js';
import { filledOnce } from '../../once.js';
import { probe } from './probe.js';
import { PROJECT, serve } from './server.js';

export { GAMES } from '../../../scripts/games.js';
export const SCRIPT = '<script src="crossways.js"></script>';
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const PATIENCE = 60_000;
const ownOrigins = new Set();
let browser;

/** Call once in a test file. */
export function shareBrowser() {
  beforeAll(async () => {
    browser = await chromium.launch(launchOptions());
  }, PATIENCE);
  afterAll(() => browser?.close(), PATIENCE);
}

export function widget(attributes = {}) {
  const all = { game: 'tradeways', seats: 'human,bot:1', seed: 'winter', ...attributes };
  const written = Object.entries(all).map(([name, value]) => (value === undefined ? '' : ` ${name}="${value}"`));
  return `<crossways-game${written.join('')}></crossways-game>`;
}

export const hostPage = (body) =>
  `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Host</title><body>${body}`;

/** A folder that lasts as long as the test. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'crossways-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Gives a folder whose `site/` is the built demo site. */
export const buildSite = () =>
  filledOnce('site', (folder) =>
    promisify(execFile)(process.execPath, ['scripts/build-site.js', join(folder, 'site')], {
      cwd: PROJECT,
      env: { ...process.env, NODE_ENV: 'production' },
    }),
  );

/** A server that lasts as long as the test. */
export async function startServer(options) {
  const server = await serve(options);
  onTestFinished(server.close);
  ownOrigins.add(server.origin);
  return server.origin;
}

/** A browser profile that lasts as long as the test. Motion is off unless `device` asks, since it is slow to draw. */
export async function newVisitor(device = {}) {
  const context = await browser.newContext({
    viewport: { width: 900, height: 900 },
    reducedMotion: 'reduce',
    ...device,
  });
  context.setDefaultTimeout(PATIENCE);
  await context.addInitScript(probe);

  const exceptions = [];
  const strays = [];
  context.on('weberror', (error) => exceptions.push(error.error().stack || error.error().message));
  context.on('request', (request) => {
    const { protocol, origin } = new URL(request.url());
    if (protocol.startsWith('http') && !ownOrigins.has(origin)) strays.push(request.url());
  });
  onTestFinished(async () => {
    await context.close();
    expect({ exceptions, strays }).toEqual({ exceptions: [], strays: [] });
  }, PATIENCE);
  return context;
}

export async function visit(address, { visitor, device, waitUntil } = {}) {
  if (address.startsWith('http')) ownOrigins.add(new URL(address).origin);
  const page = await (visitor ?? (await newVisitor(device))).newPage();
  await page.goto(address, { waitUntil });
  return page;
}

/** Serves `body` as a page beside the built files, and opens it. */
export async function open(body, { files, policy, ...options } = {}) {
  const headers = policy ? { 'content-security-policy': policy } : {};
  return visit(await startServer({ files: { 'index.html': hostPage(body), ...files }, headers }), options);
}

/** An `expect` of what `read` gives in the page, tried until it holds. */
export const eventually = (page, read, argument) =>
  expect.poll(() => page.evaluate(read, argument), { timeout: PATIENCE, interval: 25 });

export async function whenReady(page) {
  await eventually(page, () => document.querySelector('crossways-game')?.ready instanceof Promise).toBe(true);
  await page.evaluate(() => Promise.all([...document.querySelectorAll('crossways-game')].map((game) => game.ready)));
}

export const engineMode = (page) => page.evaluate(() => document.querySelector('crossways-game').engineMode);
export const movesOf = (page) => page.evaluate(() => document.querySelector('crossways-game').record.moves);
export const boardOf = (page, game = 'tradeways') => page.locator(`crossways-${game}-board`);

/** Seat 0 plays the first hint that its board shows, or else the move given, and the bot answers. */
export async function expectToPlay(page, given) {
  await whenReady(page);
  const { move, index } = await page.evaluate(async (given) => {
    const game = document.querySelector('crossways-game');
    const index = game.record.moves.length;
    game.pace = 0;
    const move = given ?? (await firstHint(game));
    await game.play(move);
    return { move, index };
  }, given);
  await eventually(page, () => seen.moves.length).toBeGreaterThan(1);
  expect(await page.evaluate(() => seen.moves.slice(0, 2))).toMatchObject([
    { seat: 0, move, index, source: 'api' },
    { seat: 1, index: index + 1, source: 'bot' },
  ]);
  expect(await page.evaluate(() => seen.errors)).toEqual([]);
}

/** As `expectToPlay`, and the core never ran on the page's thread. */
export async function expectToPlayInWorker(page) {
  await expectToPlay(page);
  expect(await engineMode(page)).toBe('worker');
  expect(await page.evaluate(() => seen.instances)).toBe(0);
}
