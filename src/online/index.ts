// The entry `crossways/online`.

import { Field } from '../field.js';
import { TableClient } from './client.js';
import { readLink, serverAddress } from './links.js';
import type { JoinOptions, Table, TableSetup } from './types.js';

export { CrosswaysError, type ErrorCode } from '../errors.js';
export type * from './types.js';

/** Opens a table on a server, and takes its first seat for a person. */
export async function openTable(server: string | URL, setup: TableSetup & JoinOptions): Promise<Table> {
  new Field(setup, 'bad-option', 'setup').object();
  const { name, page, signal, ...rest } = setup;
  return TableClient.open({ server: serverAddress(server), page: checkPage(page) }, rest, { name, signal });
}

/** Takes a free seat by an invitation, comes back to a seat by its link, or watches. */
export async function joinTable(link: string | URL, options?: JoinOptions): Promise<Table> {
  const { pass, venue } = readLink(String(link));
  return TableClient.join({ ...venue, page: checkPage(options?.page) ?? venue.page }, pass, options ?? {});
}

function checkPage(page: string | undefined): string | undefined {
  // It throws for what is no address on the web.
  if (page) serverAddress(page);
  return page ? new URL(page, globalThis.document?.baseURI).href : undefined;
}
