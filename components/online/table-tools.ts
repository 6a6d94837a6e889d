// A table's buttons in the toolbar.

import type { TableClient } from '../../src/online/client.js';
import { ICONS } from '../controls.js';
import type { FrameElement } from '../frame/frame-element.js';
import type { Tool } from '../session/activity.js';
import type { Session } from '../session/session.js';
import { send } from './sending.js';
import { resignDialog, tableDialog } from './table-dialogs.js';

const RESIGN_ICON = 'M5 21V4c5-3 8 3 14 0v10c-6 3-9-3-14 0';
const REMATCH_ICON = 'M4 11V9a3 3 0 0 1 3-3h12m-3-3 3 3-3 3m4 4v2a3 3 0 0 1-3 3H5m3 3-3-3 3-3';
const LINK_ICON = 'M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1m2 4a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1';

/** Until the game is over. */
export function tableTools(host: FrameElement, client: TableClient): Tool[] {
  const { seat, seats, phase, takebacks, mayTakeBack, offer, log } = client.snapshot;
  const table = { label: 'online.table', icon: LINK_ICON, run: () => host.openDialog(tableDialog(host, client)) };
  if (seat === null && phase === 'waiting') return [];
  if (seat === null || phase !== 'playing' || seats[seat].out) return [table];
  const takeBack = {
    label: 'online.takeback',
    icon: ICONS.undo,
    run: () => send(host.session, client.offer('takeback')),
    disabled: offer !== undefined || !(mayTakeBack ?? log.some((entry) => entry.seat === seat)),
    pinned: true,
  };
  const resign = { label: 'online.resign', icon: RESIGN_ICON, run: () => host.openDialog(resignDialog(host, client)) };
  return [...(takebacks ? [takeBack] : []), table, resign];
}

export function rematchTools(session: Session, client: TableClient, goToRematch: () => void): Tool[] {
  const { seat, seats, offer, error } = client.snapshot;
  if (client.nextPass) return [{ label: 'online.rematch.go', icon: REMATCH_ICON, run: goToRematch }];
  if (seat === null || error) return [];
  const hasAgreed = offer !== undefined && !offer.awaits.includes(seat) && !seats[seat].standIn;
  const label = hasAgreed ? 'online.rematch.offered' : offer ? 'online.rematch.accept' : 'online.rematch';
  return [{ label, icon: REMATCH_ICON, run: () => send(session, client.offer('rematch')), disabled: hasAgreed }];
}
