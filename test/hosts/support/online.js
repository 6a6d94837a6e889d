// Pages at tables.
import { expect } from 'vitest';
import { joinTable, moveFor, openTable } from '../../online/support/servers.js';
import { axeFaults } from './access.js';
import { hostPage, SCRIPT, startServer, visit, widget } from './host.js';
import { says } from './person.js';

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

export const positionOf = (page) => page.evaluate(() => document.querySelector('crossways-game').position);

export async function playInPage(page) {
  await says(page, 'banner', 'Your turn');
  const move = moveFor({ view: await positionOf(page), index: 0 });
  await page.evaluate((move) => document.querySelector('crossways-game').play(move), move);
}

export async function expectAccessible(page) {
  expect(await axeFaults(page)).toEqual([]);
}

export function pagesOf(server) {
  /** The address of a page with a widget. */
  async function club(attributes, script = SCRIPT) {
    const tag = widget({ seed: undefined, pace: 0, server: server.address, ...attributes });
    return `${await startServer({ files: { 'index.html': hostPage(script + tag) } })}/`;
  }

  /** A page in the first seat, and a program in the second. */
  async function againstProgram(address, setup, options) {
    const host = await openTable(server.address, { game: 'tradeways', name: 'Ann', page: address, ...setup });
    const rival = await joinTable(host.invite, { name: 'Bob' });
    host.close();
    return { page: await visit(host.link, options), rival };
  }

  return { club, againstProgram };
}
