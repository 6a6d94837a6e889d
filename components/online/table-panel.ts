// What a table says beside the board: in the banner, and in the panel.

import { html, type TemplateResult } from 'lit';
import type { TableClient } from '../../src/online/client.js';
import type { TableSnapshot } from '../../src/online/types.js';
import { seatBadge } from '../boards/seats.js';
import type { Heading } from '../session/activity.js';
import type { SessionElement } from '../session/session-element.js';
import type { Session } from '../session/session.js';
import type { Translate } from '../text/language.js';
import { clocks } from './clocks.js';
import { awayText, standInText, waitingText } from './phrases.js';
import { lineHeading } from './sending.js';

export function tableHeading(t: Translate, client: TableClient, isInvited: boolean): Heading {
  const table = client.snapshot;
  const isWatching = table.seat === null && !isInvited;
  const watching = isWatching ? t('online.watching', { game: t(`${table.game}.title`) }) : undefined;
  const line = lineHeading(t, client);
  if (line) return { ...line, detail: line.detail ?? watching };
  if (table.phase === 'waiting') return { title: waitingText(t, table), detail: watching };
  return { detail: watching ?? awayText(t, table) };
}

/** Whose seats bots have taken over. A phone has no room for that on the seats' cards. */
function standInNotes({ t }: Session, table: TableSnapshot): TemplateResult | undefined {
  // One's own has a prompt, while it can be taken back.
  const noted = [...table.seats.entries()].filter(
    ([seat, { standIn, out }]) => standIn && (out || seat !== table.seat),
  );
  if (noted.length === 0) return undefined;
  return html`<div class="stand-ins">
    ${noted.map(([seat]) => html`<p class="row">${seatBadge(seat)}<span data-news>${standInText(t, table, seat)}</span></p>`)}
  </div>`;
}

export const hidesHints = ({ hints, seat }: TableSnapshot): boolean => !hints || seat === null;

export function tablePanel(
  host: SessionElement,
  table: TableSnapshot,
  prompt?: TemplateResult,
): TemplateResult | undefined {
  const { session } = host;
  const parts = [table.clock && clocks(host, table), standInNotes(session, table), prompt].filter(Boolean);
  const takesBar = hidesHints(table) || !session.settings.hints;
  return parts.length > 0 ? html`<div class="table-panel ${takesBar ? 'takes-bar' : ''}">${parts}</div>` : undefined;
}
