import { html, nothing, type TemplateResult } from 'lit';
import type { TableClient } from '../../src/online/client.js';
import { button } from '../controls.js';
import type { Session } from '../session/session.js';
import { termsText } from './phrases.js';
import { linkRow, NameField, seatList } from './pieces.js';

export interface LobbyActions {
  /** Absent for someone who has no invitation, or has a seat. */
  join?(name: string): Promise<unknown>;
  /** For someone invited who holds a seat here in another tab. */
  resume?(): Promise<unknown>;
  leave(): Promise<void>;
}

/** A table that waits for players, as its host, a guest or a spectator sees it. */
export class Lobby {
  readonly #name: NameField;
  #isJoining = false;

  constructor(
    private readonly session: Session,
    private readonly client: TableClient,
    private readonly actions: LobbyActions,
  ) {
    this.#name = new NameField(session);
  }

  render(): TemplateResult {
    const { session, client, actions } = this;
    const { t } = session;
    const table = client.snapshot;
    const isSeated = table.seat !== null;
    const title = isSeated
      ? client.invite
        ? 'online.send'
        : 'online.seated'
      : actions.join
        ? 'online.invited'
        : 'online.not-begun';
    const addBot = (seat: number): unknown =>
      isSeated ? button(t('online.add-bot'), () => session.run(client.giveToBot(seat)), { kind: 'quiet' }) : nothing;
    return html`<div class="lobby scrolls" part="lobby">
      <div class="sheet stack boxed">
        <h2>${t(title, { game: t(`${table.game}.title`) })}</h2>
        ${isSeated && client.invite ? linkRow(session, 'online.link.invite', client.invite, 'primary') : nothing}
        ${isSeated ? html`<p class="about">${t('online.send.about')}</p>` : nothing}
        ${seatList(session, table, addBot)}
        <p class="muted">${termsText(t, table)}</p>
        ${actions.join ? this.#joinRows() : nothing}
        ${isSeated ? button(t('online.leave'), () => session.attempt(actions.leave)) : nothing}
      </div>
    </div>`;
  }

  #joinRows(): TemplateResult {
    const { session, actions } = this;
    const { t } = session;
    const setJoining = (isJoining: boolean): void => {
      this.#isJoining = isJoining;
      session.notify();
    };
    const join = (): void => {
      if (this.#isJoining) return;
      setJoining(true);
      this.#name.save();
      session.attempt(() => actions.join!(this.#name.value).finally(() => setJoining(false)));
    };
    return html`${this.#name.render(join)}
      <div class="actions row wraps">
        ${actions.resume ? button(t('online.own-seat'), () => session.attempt(actions.resume!)) : nothing}
        ${button(t(this.#isJoining ? 'online.connecting' : 'online.join'), join, { kind: 'primary', disabled: this.#isJoining })}
      </div>`;
  }
}
