// What a table asks of a player, beside their move.

import { html, type TemplateResult } from 'lit';
import type { TableClient } from '../../src/online/client.js';
import type { TableSnapshot } from '../../src/online/types.js';
import { button } from '../controls.js';
import type { Session } from '../session/session.js';

type Choice = [label: string, run: () => Promise<void>, kind?: string];

/** Whether the game is over once one more person is out. */
export const isLastPair = ({ seats }: TableSnapshot): boolean =>
  seats.filter(({ player, out }) => player === 'human' && !out).length <= 2;

/** The most pressing one, if there is any. */
export function prompt(session: Session, client: TableClient): TemplateResult | undefined {
  const { t } = session;
  const table = client.snapshot;
  const { seat: own, seats, offer, clock, phase } = table;
  const box = (text: string, ...choices: Choice[]): TemplateResult =>
    html`<div class="prompt boxed row wraps" part="prompt">
      <p role="status">${text}</p>
      <div class="row">${choices.map(([label, run, kind]) => button(t(label), () => session.run(run()), { kind }))}</div>
    </div>`;
  if (own === null || (phase === 'playing' && seats[own].out)) return undefined;

  const late = seats.findIndex(({ overdue }) => overdue);
  if (phase === 'playing' && seats[own].standIn) {
    return box(t('online.standing-in'), ['online.reclaim', () => client.reclaim(), 'primary']);
  }
  if (offer?.awaits.includes(own)) {
    const text = t(`online.offer.${offer.kind}`, { seat: offer.seat });
    return box(text, ['online.decline', () => client.decline()], ['online.accept', () => client.accept(), 'primary']);
  }
  if (late >= 0 && late !== own) {
    const bot: Choice = ['online.give-to-bot', () => client.giveToBot(late), 'primary'];
    const claim: Choice = [isLastPair(table) ? 'online.claim' : 'online.put-out', () => client.claimTimeOut(late)];
    return clock ? box(t('online.late', { seat: late }), claim, bot) : box(t('online.left', { seat: late }), bot);
  }
  if (offer) return box(t('online.offer.waits', { seats: offer.awaits }), ['ui.cancel', () => client.decline()]);
  return late === own ? box(t('online.late.you')) : undefined;
}
