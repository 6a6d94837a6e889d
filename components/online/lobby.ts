import { html, nothing, type TemplateResult } from 'lit';
import type { TableClient } from '../../src/online/client.js';
import type { TableSnapshot } from '../../src/online/types.js';
import { button } from '../controls.js';
import type { Session } from '../session/session.js';
import { termsText } from './phrases.js';
import { linkRow, NameField, seatList } from './pieces.js';
import { send } from './sending.js';

export interface LobbyOptions {
  /** Absent for someone who has no invitation, or has a seat. */
  join?(name: string): Promise<unknown>;
  /** For someone invited who holds a seat here in another tab. */
  resume?(): Promise<unknown>;
  leave(): Promise<void>;
  /** Whether the seat will outlast the page. */
  isSaved: boolean;
  /** Drawn above the last button. */
  extra(): unknown;
}

/** Whether an invitation may still seat someone: at a free seat, or back at a deserted one. */
export const takesGuests = ({ phase, seats, withdrawn }: TableSnapshot): boolean =>
  phase === 'waiting' ? !withdrawn : phase === 'playing' && seats.some(({ invited }) => invited);

/** A table that waits for players, as its host, a guest or a spectator sees it. */
export class Lobby {
  isJoining = false;
  readonly #name: NameField;

  constructor(
    private readonly session: Session,
    private readonly client: TableClient,
    private readonly options: LobbyOptions,
  ) {
    this.#name = new NameField(session);
  }

  render(): TemplateResult {
    const { session, client, options } = this;
    const { t } = session;
    const table = client.snapshot;
    const isSeated = table.seat !== null;
    const invites = isSeated && client.invite && takesGuests(table);
    const about = this.#about;
    const addBot = (seat: number): unknown =>
      isSeated && table.seats[seat].free
        ? button(t('online.add-bot'), () => send(session, client.giveToBot(seat)), { kind: 'quiet' })
        : nothing;
    return html`<div class="lobby scrolls" part="lobby">
      <div class="sheet stack boxed">
        <h2>${t(this.#title, { game: t(`${table.game}.title`) })}</h2>
        ${invites ? linkRow(session, 'online.link.invite', client.invite, 'primary') : nothing}
        ${about && html`<p class="about">${t(about)}</p>`}
        ${seatList(session, table, addBot)}
        <p class="muted">${termsText(t, table)}</p>
        ${options.join && !table.withdrawn ? this.#joinRows() : nothing} ${options.extra()}
        ${isSeated ? button(t('online.leave'), () => session.attempt(options.leave)) : nothing}
      </div>
    </div>`;
  }

  get #title(): string {
    const { seat, withdrawn, phase } = this.client.snapshot;
    if (withdrawn) return 'online.withdrawn';
    if (seat !== null) return this.client.invite ? 'online.send' : 'online.seated';
    if (!this.options.join) return 'online.not-begun';
    return phase === 'waiting' ? 'online.invited' : 'online.invited-back';
  }

  get #about(): string | undefined {
    const { seat, withdrawn } = this.client.snapshot;
    if (seat === null) return withdrawn ? 'refused.withdrawn' : undefined;
    return withdrawn ? 'online.withdrawn.about' : this.options.isSaved ? 'online.send.about' : 'refused.waiting';
  }

  #joinRows(): TemplateResult {
    const { session, options } = this;
    const { t } = session;
    const setJoining = (isJoining: boolean): void => {
      this.isJoining = isJoining;
      session.notify();
    };
    const join = (): void => {
      if (this.isJoining) return;
      setJoining(true);
      this.#name.save();
      session.attempt(() => options.join!(this.#name.value).finally(() => setJoining(false)));
    };
    return html`${this.#name.render(join)}
      <div class="actions row wraps">
        ${options.resume ? button(t('online.own-seat'), () => session.attempt(options.resume!)) : nothing}
        ${button(t(this.isJoining ? 'online.connecting' : 'online.join'), join, { kind: 'primary', disabled: this.isJoining })}
      </div>`;
  }
}
