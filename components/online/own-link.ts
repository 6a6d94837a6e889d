// A browser may forget a seat. Where that is likely, the player is offered the link that brings it back.

import type { TableClient } from '../../src/online/client.js';
import type { Games } from '../game/games.js';
import { amendSeat, savedSeat } from '../keeping/seats.js';
import { isFramed } from './host.js';
import type { Prompt } from './prompts.js';
import { linkDialog } from './table-dialogs.js';

/** Safari clears a frame's storage on quitting, and any site's after a week without a visit. */
function mayNotLast({ element }: Games, { snapshot: { clock } }: TableClient): boolean {
  const mayTakeDays = clock ? 'days' in clock : navigator.vendor.startsWith('Apple');
  return mayTakeDays || isFramed(element.ownerDocument);
}

export function ownLinkPrompt(games: Games, client: TableClient, isSaved: boolean): Prompt | undefined {
  const { element, session } = games;
  const { seat, seats } = client.snapshot;
  if (seat === null || seats[seat].out || savedSeat(session.library, client.pass)?.linkOffered) return undefined;
  if (isSaved && !mayNotLast(games, client)) return undefined;
  function dismiss(): void {
    amendSeat(session.library, client.pass, { linkOffered: true });
    session.notify();
  }
  function show(): void {
    element.openDialog(linkDialog(element, 'online.link.own', client.link));
    dismiss();
  }
  const text = isSaved ? 'online.may-forget' : isFramed(element.ownerDocument) ? 'online.unsaved' : 'online.in-address';
  return { text: session.t(text), choices: [{ label: 'online.keep-link', run: show }], dismiss };
}
