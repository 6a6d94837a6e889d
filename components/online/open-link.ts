import { holdsNoSeat, TableClient } from '../../src/online/client.js';
import { readPass } from '../../src/online/links.js';
import type { Games } from '../game/games.js';
import { forgetSeat, seatAt } from '../keeping/seats.js';
import type { Screen } from '../navigation/screen.js';
import type { ScreenActivity } from '../session/activity.js';
import { venueOf } from './host.js';
import { takesGuests } from './lobby.js';
import { sitAt, tableScreen } from './online-game.js';

/** An invitation seats nobody until they ask, and a link to watch brings a player back to their own seat. */
export async function openTable(
  games: Games,
  link: string,
  signal: AbortSignal,
  screen?: Screen,
): Promise<ScreenActivity> {
  const { session } = games;
  const venue = venueOf(games);
  const pass = readPass(link);
  if (pass.token) return sitAt(games, pass, signal, screen);
  const { table, invite } = pass;
  const held = seatAt(session.library, venue.server, table);
  // In another tab, the invitation may be for someone else at the same device.
  const mayBeGuest = invite !== undefined && !held?.isTabs;
  const client = held && !mayBeGuest ? undefined : await TableClient.join(venue, { table }, { signal });
  const isInvited = invite !== undefined && !!client && takesGuests(client.snapshot);
  if (held && !isInvited) {
    client?.close();
    return sitAt(games, held, signal, screen).catch((error: unknown) => {
      if (!holdsNoSeat(error)) throw error;
      forgetSeat(session.library, held);
      return openTable(games, link, signal, screen);
    });
  }
  const { phase } = client!.snapshot;
  const watched = await tableScreen(games, client!, {
    invite: isInvited || phase === 'waiting' ? invite : undefined,
    screen,
  });
  if (invite && !isInvited && phase === 'playing') watched.notice = { cause: 'online.missed' };
  return watched;
}
