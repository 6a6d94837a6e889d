import { TableClient } from '../../src/online/client.js';
import { readPass, type Pass } from '../../src/online/links.js';
import { asFailure } from '../../src/text/english.js';
import { venueOf, type OnlineHost } from './host.js';
import { showTable, sitAt } from './online-game.js';
import { forgetSeat, seatAt } from './saved-seats.js';

/** An invitation seats nobody until they ask, and a link to watch brings a player back to their own seat. */
async function follow(host: OnlineHost, pass: Pass, signal?: AbortSignal): Promise<void> {
  if (pass.token) return sitAt(host, pass, signal);
  const { table, invite } = pass;
  const venue = venueOf(host);
  const held = seatAt(venue.server, table);
  // In another tab, the invitation may be for someone else at the same device.
  const mayBeGuest = invite !== undefined && !held?.isTabs;
  const client = held && !mayBeGuest ? undefined : await TableClient.join(venue, { table }, { signal });
  const isWaiting = client?.snapshot.phase === 'waiting';
  if (held && !isWaiting) {
    client?.close();
    return sitAt(host, held, signal).catch((error: unknown) => {
      if (asFailure(error).code !== 'not-allowed') throw error;
      forgetSeat(held);
      return seatAt(venue.server, table)?.token === held.token ? Promise.reject(error) : follow(host, pass, signal);
    });
  }
  await showTable(host, client!, { invite: isWaiting ? invite : undefined, signal });
  if (invite && client!.snapshot.phase === 'playing')
    host.element.session.tell({ cause: 'refused.full', isNews: true });
}

/** Opens the table of a link in the page's address. If that fails, the page has its own game meanwhile. */
export async function openTableLink(
  host: OnlineHost,
  link: string,
  signal?: AbortSignal,
  fallBack?: () => Promise<void>,
): Promise<void> {
  const { session } = host.element;
  // The page may yet name a server, and the widget then tries again.
  venueOf(host);
  try {
    await follow(host, readPass(link), signal);
  } catch (error) {
    if (signal?.aborted) return;
    if (!session.activity) await fallBack?.();
    const { code, rule, figures, text } = session.fail(error);
    const action = { label: 'ui.retry', run: () => openTableLink(host, link) };
    // As a warning, which can be closed.
    if (code === 'server-unavailable' || rule === 'error.chunk')
      session.tell({ cause: [{ code: rule, figures, text }], action });
  }
}
