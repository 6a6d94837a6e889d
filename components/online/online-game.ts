import { html, type ReactiveController } from 'lit';
import { TableClient } from '../../src/online/client.js';
import { writePass, type Pass } from '../../src/online/links.js';
import { randomSecret } from '../../src/online/protocol.js';
import type { TableSnapshot } from '../../src/online/types.js';
import { withMeta } from '../../src/referee/meta.js';
import { Referee } from '../../src/referee/referee.js';
import type { Source } from '../../src/referee/source.js';
import { asFailure } from '../../src/text/english.js';
import { button, ICONS } from '../controls.js';
import { dropLink, linkFor } from '../keeping/link-address.js';
import type { Activity, Tool } from '../session/activity.js';
import type { Session } from '../session/session.js';
import { clocks } from './clocks.js';
import { venueOf, type OnlineHost } from './host.js';
import { Lobby } from './lobby.js';
import { showInAddress, TitleMark } from './page-marks.js';
import { seatText, waitingText } from './phrases.js';
import { prompt } from './prompts.js';
import { forgetSeat, saveName, saveSeat, seatAt } from './saved-seats.js';
import { tableStyles } from './styles.js';
import { resignDialog, tableDialog } from './table-dialogs.js';
import { seatsAt, TableSource } from './table-source.js';

const RESIGN_ICON = 'M5 21V4c5-3 8 3 14 0v10c-6 3-9-3-14 0';
const REMATCH_ICON = 'M4 11V9a3 3 0 0 1 3-3h12m-3-3 3 3-3 3m4 4v2a3 3 0 0 1-3 3H5m3 3-3-3 3-3';
const LINK_ICON = 'M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1m2 4a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1';

/** Connects to a table, and puts it on show. */
export async function sitAt(host: OnlineHost, pass: Pass, signal?: AbortSignal): Promise<void> {
  await showTable(host, await TableClient.join(venueOf(host), pass, { signal }), { signal });
}

/** With `invite`, someone who is watching is offered a seat. */
export async function showTable(
  host: OnlineHost,
  client: TableClient,
  options: { invite?: string; signal?: AbortSignal } = {},
): Promise<void> {
  try {
    await new OnlineGame(host, client, options.invite).show(options.signal);
  } catch (error) {
    client.close();
    throw error;
  }
}

/** One table in a widget: its lobby, its game, and once that is over the record, which is kept like any other. */
class OnlineGame implements ReactiveController {
  readonly #session: Session;
  readonly #title = new TitleMark();
  /** Without storage, only the address can bring a seat back after a reload. */
  readonly #isSaved: boolean;
  #activity?: Activity;
  /** What the address says, while the table is on show. */
  #link?: string;
  #heard: TableSnapshot;
  #hadRematch: boolean;
  #hasEnded = false;

  constructor(
    private readonly host: OnlineHost,
    private readonly client: TableClient,
    private readonly invite?: string,
  ) {
    this.#session = host.element.session;
    this.#heard = client.snapshot;
    this.#hadRematch = client.nextPass !== undefined;
    this.#isSaved = this.#save(client.pass);
    if (client.nextPass) this.#save(client.nextPass);
    client.subscribe((table) => this.#hear(table));
  }

  async show(signal?: AbortSignal): Promise<void> {
    const { client } = this;
    const { engine, refereeOptions } = this.#session;
    const { game, options, seats, view } = client.snapshot;
    const blank = view ?? {
      ...(await engine.view(await engine.newGame({ game, options, players: seats.length }), null)),
      turn: null,
    };
    if (client.snapshot.record) return this.#showRecord(signal);
    const source = new TableSource(client, blank, refereeOptions);
    // In a task of its own, so that the last move's events go out first.
    source.subscribe(() => source.snapshot.status.turn === null && setTimeout(() => this.#end(source)));
    await this.#session.show((this.#activity = this.#playing(source)), signal);
    if (source.snapshot.status.turn === null) this.#end(source);
  }

  hostConnected(): void {
    this.#sync();
  }

  hostDisconnected(): void {
    queueMicrotask(() => this.#sync());
  }

  get #isOnShow(): boolean {
    return this.#activity !== undefined && this.#session.activity === this.#activity;
  }

  #common<S extends Source>(source: S): Activity & { source: S } {
    const { element, keeper } = this.host;
    return {
      source,
      styles: tableStyles,
      link: () => this.#link,
      seatNote: (seat) => seatText(this.#session.t, this.client.snapshot, seat),
      shown: () => {
        // The address no longer stands for the game that was on show before.
        if (keeper.current) keeper.current.origin.link = undefined;
        element.addController(this);
      },
      // What takes its place may be this table's own record.
      close: () => queueMicrotask(() => this.#sync()),
    };
  }

  #playing(source: TableSource): Activity {
    const { client, host } = this;
    const session = this.#session;
    const lobby = this.#lobby();
    const hidesHints = !client.snapshot.hints || client.snapshot.seat === null;
    return {
      ...this.#common(source),
      heading: () => this.#heading(source),
      cover: () => (source.table.phase === 'waiting' ? lobby.render() : undefined),
      hidesHints,
      panel() {
        const table = client.snapshot;
        const asked = prompt(session, client);
        if (!table.clock && !asked) return undefined;
        const takesBar = table.clock && (hidesHints || !session.settings.hints);
        return html`<div class="table-panel ${takesBar ? 'takes-bar' : ''}">${table.clock && clocks(session.t, table)}${asked}</div>`;
      },
      tools: () => {
        const { seat, seats, phase, takebacks, offer, log } = client.snapshot;
        if (phase === 'waiting') return seat === null ? [] : [this.#tableTool()];
        if (seat === null || phase === 'over' || seats[seat].out) return [this.#tableTool()];
        const disabled = offer !== undefined || !log.some((entry) => entry.seat === seat);
        return [
          ...(takebacks
            ? [{ label: 'online.takeback', icon: ICONS.undo, run: () => source.undo(), disabled, pinned: true }]
            : []),
          this.#tableTool(),
          {
            label: 'online.resign',
            icon: RESIGN_ICON,
            run: () => host.element.openDialog(resignDialog(host.element, client)),
          },
        ];
      },
    };
  }

  #tableTool(): Tool {
    const { element } = this.host;
    return { label: 'online.table', icon: LINK_ICON, run: () => element.openDialog(tableDialog(element, this.client)) };
  }

  #heading(source: TableSource): { title?: string; detail?: string } {
    const { t } = this.#session;
    const table = this.client.snapshot;
    const watching =
      table.seat === null && !this.invite ? t('online.watching', { game: t(`${table.game}.title`) }) : undefined;
    if (table.error) return { title: t('online.disconnected') };
    if (table.connected)
      return { title: table.phase === 'waiting' ? waitingText(t, table) : undefined, detail: watching };
    return {
      title: t('online.reconnecting'),
      detail: watching ?? t(`online.reconnecting.${source.sending ? 'move' : 'about'}`),
    };
  }

  #lobby(): Lobby {
    const { host, client, invite } = this;
    const { table } = client.pass;
    const held = invite ? seatAt(client.venue.server, table) : undefined;
    // One token for every try, so that a second does not take a second seat.
    const pass = { table, invite, token: randomSecret() };
    const join = async (name: string): Promise<void> => {
      saveName(name);
      // First, so that a reload on the way still finds the seat.
      this.#save(pass);
      await showTable(
        host,
        await TableClient.join(client.venue, pass, { name }).catch((error: unknown) => {
          if (asFailure(error).code === 'not-allowed') forgetSeat(pass);
          throw error;
        }),
      );
    };
    return new Lobby(this.#session, client, {
      join: invite ? join : undefined,
      resume: held && (() => sitAt(host, held)),
      async leave() {
        await client.resign();
        forgetSeat(client.pass);
        await host.showOwnGame();
      },
    });
  }

  #end(source: TableSource): void {
    if (this.#hasEnded || !this.#isOnShow) return;
    this.#hasEnded = true;
    const { scores, winners, ending } = source.snapshot.status;
    // An ending by the rules is reported with its move.
    if (source.snapshot.view.turn !== null)
      this.#session.dispatch('crossways-end', structuredClone({ scores, winners, ending: ending! }));
    this.#session.attempt(() => this.#showRecord());
  }

  async #showRecord(signal?: AbortSignal): Promise<void> {
    const session = this.#session;
    const { client } = this;
    const record = withMeta(client.snapshot.record!, { online: true });
    const source = await new Referee(session.engine).open({ record, seats: seatsAt(client.snapshot), mode: 'play' });
    const common = this.#common(source);
    const activity = {
      ...common,
      panel: () => prompt(session, client),
      tools: () => this.#rematchTools(),
      resultButtons: () =>
        this.#rematchTools().map(({ label, run, disabled }) =>
          button(session.t(label), () => session.attempt(run), { kind: 'primary', disabled }),
        ),
      shown: () => {
        this.#activity = activity;
        common.shown!();
      },
    };
    await this.host.keeper.adopt(activity, { brought: true }, signal);
  }

  #rematchTools(): Tool[] {
    const { client } = this;
    const { seat, offer, error } = client.snapshot;
    const tool = (label: string, run: () => unknown, disabled = false): Tool[] => [
      { label, icon: REMATCH_ICON, run, disabled },
    ];
    if (client.nextPass) return tool('online.rematch.go', () => sitAt(this.host, client.nextPass!));
    if (seat === null || error) return [];
    const hasAgreed = offer !== undefined && !offer.awaits.includes(seat) && !client.snapshot.seats[seat].standIn;
    return tool(
      hasAgreed ? 'online.rematch.offered' : offer ? 'online.rematch.accept' : 'online.rematch',
      () => client.offer('rematch'),
      hasAgreed,
    );
  }

  #save({ token, ...pass }: Pass): boolean {
    const { venue, snapshot } = this.client;
    return !token || saveSeat({ ...pass, token, server: venue.server, game: snapshot.game });
  }

  #hear(table: TableSnapshot): void {
    const before = this.#heard;
    this.#heard = table;
    if (!this.#isOnShow) return;
    const session = this.#session;
    const { nextPass } = this.client;
    const news = (cause: string): void => session.tell({ cause, isNews: true });
    if (table.error) session.fail(table.error);
    else if (nextPass?.token && !this.#hadRematch) {
      this.#hadRematch = true;
      this.#save(nextPass);
      if (!before.seats[before.seat!].standIn) session.attempt(() => sitAt(this.host, nextPass));
    } else if (table.takebacksUsed > before.takebacksUsed) setTimeout(() => news('online.taken-back'));
    else if (before.offer?.seat === table.seat && !table.offer && table.phase === before.phase) {
      news(`online.refused.${before.offer.kind}`);
    }
    this.#sync();
    session.notify();
  }

  /** The connection, the address and the title are the table's only while it is on show in a page. */
  #sync(): void {
    const { client, invite } = this;
    const { element } = this.host;
    const { seat, seats, status, phase } = client.snapshot;
    const isActive = this.#isOnShow && element.isConnected;
    const isOwnTurn = phase === 'playing' && status.turn === seat && !seats[seat!].standIn;
    client.setConnected(isActive);
    this.#title.show(element.ownerDocument, isActive && isOwnTurn ? this.#session.t('status.your-turn') : undefined);
    if (!this.#isOnShow) {
      element.removeController(this);
      if (this.#link && linkFor(element) === this.#link && this.#session.activity?.link?.() !== this.#link)
        dropLink(element);
      this.#link = undefined;
    } else if (isActive) {
      // Never the seat's own link if that can be helped, since people send the address to their friends.
      const { table, token } = client.pass;
      const pass = this.#isSaved
        ? { table, invite: phase === 'waiting' ? (invite ?? client.pass.invite) : undefined }
        : { table, token };
      if (writePass(pass) !== this.#link) showInAddress(element.ownerDocument, pass, venueOf(this.host));
      this.#link = writePass(pass);
    }
  }
}
