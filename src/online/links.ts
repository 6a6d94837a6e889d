// A link to a table has the form of a share link: `crossways=<kind>-<table>[-<secret>].<server>` in the fragment.

import { addLink } from '../records/link.js';
import { failure, quote } from '../text/english.js';

const PASS = /^(?:watch-([0-9a-f]{32})|(seat|invite)-([0-9a-f]{32})-([0-9a-f]{32}))/;

/** What a link lets one do at a table. With neither secret, that is to watch. */
export interface Pass {
  table: string;
  token?: string;
  invite?: string;
}

export function writePass({ table, token, invite }: Pass): string {
  return token ? `seat-${table}-${token}` : invite ? `invite-${table}-${invite}` : `watch-${table}`;
}

export function readPass(text: string): Pass {
  const [, watched, kind, table, secret] = PASS.exec(text) ?? [];
  if (watched) return { table: watched };
  if (!table) throw failure('bad-option', 'refused.link');
  return kind === 'seat' ? { table, token: secret } : { table, invite: secret };
}

/** A server's address as a folder, with no query or fragment. In a page, it may be relative. */
export function serverAddress(given: string | URL, base: string | undefined = globalThis.document?.baseURI): string {
  const text = String(given).trim().replace(/^ws/i, 'http');
  const url = URL.canParse(text, base) ? new URL(text, base) : undefined;
  if (!url || !/^https?:$/.test(url.protocol))
    throw failure('bad-option', 'refused.address', { found: quote(String(given)) });
  return url.origin + url.pathname.replace(/\/?$/, '/');
}

/** Where a table is kept, and the page and widget that its links open. */
export interface Venue {
  server: string;
  page?: string;
  widget?: string;
}

export const linkTo = (pass: Pass, { server, page = server, widget = '0' }: Venue): string =>
  addLink(page, `${writePass(pass)}.${server}`, widget);

/** The link may lie within other text. */
export function readLink(link: string): { pass: Pass; venue: Venue } {
  const [, page, fields] = /(https?:\/\/\S*?)[#?&](crossways=\S*)/.exec(String(link)) ?? [];
  const query = new URLSearchParams(fields);
  const [, pass, server] = /^([\w-]+)\.(.+)/.exec(query.get('crossways') ?? '') ?? [];
  if (!server) throw failure('bad-option', 'refused.link');
  return {
    pass: readPass(pass),
    venue: { server: serverAddress(server), page, widget: query.get('widget') ?? undefined },
  };
}
