// What a table asks of a player, beside their move.

import { html, type TemplateResult } from 'lit';
import { button, ICONS } from '../controls.js';
import type { TableClient } from '../../src/online/client.js';
import type { FrameElement } from '../frame/frame-element.js';
import type { Session } from '../session/session.js';
import { isLastPair } from './phrases.js';
import { send } from './sending.js';
import { inviteBack } from './table-dialogs.js';

interface Choice {
  /** A message's code. */
  label: string;
  run(): unknown;
  kind?: string;
}

export interface Prompt {
  text: string;
  choices?: Choice[];
  dismiss?(): void;
}

export const promptBox = ({ t }: Session, { text, choices = [], dismiss }: Prompt, disabled = false): TemplateResult =>
  html`<div class="prompt boxed row wraps" part="prompt">
    <p data-news>${text}</p>
    <div class="row">
      ${choices.map(({ label, run, kind }) => button(t(label), run, { kind, disabled }))}
      ${dismiss && button(t('ui.close'), dismiss, { icon: ICONS.close, kind: 'square quiet' })}
    </div>
  </div>`;

/** The most pressing one, if there is any. */
export function tablePrompt(host: FrameElement, client: TableClient): Prompt | undefined {
  const { session } = host;
  const { t } = session;
  const table = client.snapshot;
  const { seat: own, seats, offer, clock, phase, failing, connected, error } = table;
  const ask = (text: string, ...choices: (Choice | false | undefined)[]): Prompt => ({
    text,
    choices: choices.filter((each) => !!each),
  });
  const choice = (label: string, act: () => Promise<void>, kind?: string): Choice => ({
    label,
    run: () => send(session, act()),
    kind,
  });
  if (failing && connected && phase === 'playing') return ask(t('refused.storage'));
  if (own === null || error || (phase === 'playing' && seats[own].out)) return undefined;

  if (phase === 'playing' && seats[own].standIn) {
    return ask(
      t('online.standing-in'),
      choice('online.reclaim', () => client.reclaim(), 'primary'),
    );
  }
  if (offer?.awaits.includes(own)) {
    return ask(
      t(`online.offer.${offer.kind}`, { seat: offer.seat }),
      choice('online.decline', () => client.decline()),
      choice('online.accept', () => client.accept(), 'primary'),
    );
  }
  const late = seats.findIndex(({ overdue }, seat) => overdue && seat !== own);
  if (late >= 0) {
    return ask(
      t(clock ? 'online.late' : 'online.left', { seat: late }),
      seats[late].deserted && choice('online.invite-back', () => inviteBack(host, client, late)),
      choice(isLastPair(table) ? 'online.claim' : 'online.put-out', () => client.claimTimeOut(late)),
      choice('online.give-to-bot', () => client.giveToBot(late), 'primary'),
    );
  }
  if (offer) {
    const gone =
      offer.kind === 'rematch' ? offer.awaits.find((seat) => seats[seat].standIn && !seats[seat].present) : undefined;
    return ask(
      t('online.offer.waits', { seats: offer.awaits }),
      choice('ui.cancel', () => client.decline()),
      gone !== undefined && choice('online.give-to-bot', () => client.giveToBot(gone)),
    );
  }
  return seats[own].overdue && clock ? ask(t('online.late.you')) : undefined;
}
