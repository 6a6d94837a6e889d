import { html, nothing } from 'lit';
import type { TableClient } from '../../src/online/client.js';
import { button } from '../controls.js';
import type { Dialog } from '../frame/dialog.js';
import type { FrameElement } from '../frame/frame-element.js';
import { isLastPair, termsText } from './phrases.js';
import { linkRow, seatList } from './pieces.js';
import { send } from './sending.js';

const closeAnd = (host: FrameElement, act: () => Promise<void>) => (): void => {
  host.closeDialog();
  send(host.session, act());
};

/** One link, and what it is for. `name` is the code of what it is. */
export function linkDialog({ session }: FrameElement, name: string, link: string, seat?: number): Dialog {
  return {
    title: name,
    render: () =>
      html`${linkRow(session, name, link, 'primary')}<p class="muted">${session.t(`${name}.about`, seat === undefined ? {} : { seat })}</p>`,
  };
}

export async function inviteBack(host: FrameElement, client: TableClient, seat: number): Promise<void> {
  host.openDialog(linkDialog(host, 'online.link.back', await client.inviteBack(seat), seat));
}

/** Who is at the table, and its links. */
export function tableDialog(host: FrameElement, client: TableClient): Dialog {
  const { session } = host;
  return {
    title: 'online.table',
    render() {
      const { t } = session;
      const table = client.snapshot;
      const { seat, seats, phase } = table;
      const link = (name: string, address: string): unknown =>
        html`<div class="stack">
          <h3>${t(name)}</h3>${linkRow(session, name, address)}<p class="muted">${t(`${name}.about`)}</p>
        </div>`;
      const mayHandOver = seat !== null && phase === 'playing' && !seats[seat].standIn;
      const mayInvite = seat !== null && phase === 'playing' && !seats[seat].out;
      const invite = (other: number): unknown =>
        mayInvite && seats[other].deserted
          ? button(
              t('online.invite-back'),
              closeAnd(host, () => inviteBack(host, client, other)),
              { kind: 'quiet' },
            )
          : nothing;
      return html`${seatList(session, table, invite)}
        <p class="muted">${termsText(t, table)}</p>
        ${link('online.link.watch', client.watch)} ${seat === null ? nothing : link('online.link.seat', client.link)}
        ${
          mayHandOver
            ? button(
                t('online.hand-over'),
                closeAnd(host, () => client.giveToBot(seat)),
              )
            : nothing
        }`;
    },
  };
}

export function resignDialog(host: FrameElement, client: TableClient): Dialog {
  return {
    title: 'online.resign',
    render() {
      const { t } = host.session;
      return html`<p role="alert">${t(isLastPair(client.snapshot) ? 'online.resign.ends' : 'online.resign.goes-on')}</p>
        <div class="actions row">
          ${button(t('confirm.stay'), () => host.closeDialog())}
          ${button(
            t('online.resign'),
            closeAnd(host, () => client.resign()),
            { kind: 'blunder' },
          )}
        </div>`;
    },
  };
}
