import { html, type ReactiveController } from 'lit';
import { TableClient } from '../../src/online/client.js';
import { writePass, type Pass } from '../../src/online/links.js';
import { randomSecret } from '../../src/online/protocol.js';
import type { TableSnapshot } from '../../src/online/types.js';
import { withMeta } from '../../src/referee/meta.js';
import { Referee } from '../../src/referee/referee.js';
import { asFailure } from '../../src/text/english.js';
import { button, ICONS } from '../controls.js';
import { GameScreen } from '../game/game-screen.js';
import type { Games } from '../game/games.js';
import { forgetSeat, saveRematch, saveSeat, seatAt } from '../keeping/seats.js';
import type { Opener } from '../navigation/navigator.js';
import type { Screen } from '../navigation/screen.js';
import type { ScreenActivity, Tool } from '../session/activity.js';
import type { Session } from '../session/session.js';
import { clocks } from './clocks.js';
import { venueOf } from './host.js';
import { Lobby, takesGuests } from './lobby.js';
import { ownLinkPrompt } from './own-link.js';
import { awayText, seatText, waitingText } from './phrases.js';
import { standInNotes } from './pieces.js';
import { promptBox, tablePrompt, type Prompt } from './prompts.js';
import { lineHeading, send, type Heading } from './sending.js';
import { tableStyles } from './styles.js';
import { resignDialog, tableDialog } from './table-dialogs.js';
import { seatsAt, TableSource } from './table-source.js';
import { TitleMark } from './title-mark.js';

const RESIGN_ICON = 'M5 21V4c5-3 8 3 14 0v10c-6 3-9-3-14 0';
const REMATCH_ICON = 'M4 11V9a3 3 0 0 1 3-3h12m-3-3 3 3-3 3m4 4v2a3 3 0 0 1-3 3H5m3 3-3-3 3-3';
const LINK_ICON = 'M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1m2 4a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1';

/** The server's word that an invitation has seated nobody. */
const NOT_SEATED = ['refused.full', 'refused.withdrawn', 'refused.invite'];

export interface Arrival {
  /** With it, someone who is watching is offered a seat. */
  invite?: string;
  /** How the table was last on show. */
  screen?: Screen;
}

export async function sitAt(games: Games, pass: Pass, signal: AbortSignal, screen?: Screen): Promise<ScreenActivity> {
  return tableScreen(games, await TableClient.join(venueOf(games), pass, { signal }), { screen });
}

export async function tableScreen(games: Games, client: TableClient, arrival: Arrival = {}): Promise<ScreenActivity> {
  try {
    return await new OnlineGame(games, client, arrival.invite).open(arrival.screen);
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
  readonly #lobby: Lobby;
  #activity?: ScreenActivity;
  #heard: TableSnapshot;
  #hadRematch: boolean;
  #hasEnded = false;

  constructor(
    private readonly games: Games,
    private readonly client: TableClient,
    /** Until it can no longer seat this visitor. */
    private invite?: string,
  ) {
    this.#session = games.session;
    this.#heard = client.snapshot;
    this.#hadRematch = client.nextPass !== undefined;
    this.#isSaved = this.#save(client.pass);
    if (client.nextPass) saveRematch(this.#session.library, client.pass, client.nextPass.table);
    this.#lobby = this.#makeLobby();
    client.subscribe((table) => this.#hear(table));
  }

  async open(screen?: Screen): Promise<ScreenActivity> {
    const { client } = this;
    const { engine, refereeOptions } = this.#session;
    const { game, options, seats, view } = client.snapshot;
    const blank = view ?? {
      ...(await engine.view(await engine.newGame({ game, options, players: seats.length }), null)),
      turn: null,
    };
    if (client.snapshot.record) return this.#finished(screen);
    const source = new TableSource(client, blank, refereeOptions);
    if (screen?.index !== undefined) await source.goTo(screen.index);
    return this.#playing(source);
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

  /** Never the seat's own link if that can be helped, since people send the address to their friends. */
  get #link(): string {
    const { pass, snapshot, venue } = this.client;
    const { table, token } = pass;
    const invite = this.invite ?? (snapshot.phase === 'waiting' ? pass.invite : undefined);
    return `${writePass(this.#isSaved ? { table, invite } : { table, token })}.${venue.server}`;
  }

  /** What a table has both before and after its end, around what the screen would have without it. */
  #common(own: Pick<ScreenActivity, 'screen' | 'shown' | 'close'>): Omit<ScreenActivity, 'source'> {
    return {
      styles: tableStyles,
      screen: () => ({ ...own.screen(), kind: 'table', link: this.#link }),
      seatNote: (seat) => seatText(this.#session.t, this.client.snapshot, seat),
      shown: () => {
        this.#activity = this.#session.activity as ScreenActivity;
        this.games.element.addController(this);
        own.shown?.();
      },
      close: () => {
        own.close?.();
        // What takes its place may be this table's own record.
        queueMicrotask(() => this.#sync());
      },
    };
  }

  #playing(source: TableSource): ScreenActivity {
    const { client } = this;
    const hidesHints = !client.snapshot.hints || client.snapshot.seat === null;
    // In a task of its own, so that the last move's events go out first.
    const watchEnd = (): unknown =>
      source.snapshot.status.turn === null && source.table.record && setTimeout(() => this.#end(source));
    source.subscribe(watchEnd);
    function screen(): Screen {
      const { view, index, moves } = source.snapshot;
      return { kind: 'table', game: view.game, index: index < moves.length ? index : undefined };
    }
    return {
      source,
      ...this.#common({ screen, shown: watchEnd }),
      heading: () => this.#heading(),
      cover: () => (source.table.phase === 'waiting' || this.invite ? this.#lobby.render() : undefined),
      hidesHints,
      panel: () => this.#panel(hidesHints),
      tools: () => this.#tools(),
    };
  }

  #panel(hidesHints: boolean): unknown {
    const { games, client } = this;
    const session = this.#session;
    const table = client.snapshot;
    const parts = [
      table.clock && clocks(session.t, table),
      standInNotes(session, table),
      this.#promptBox(tablePrompt(games.element, client) ?? ownLinkPrompt(games, client, this.#isSaved)),
    ].filter(Boolean);
    const takesBar = hidesHints || !session.settings.hints;
    return parts.length > 0 ? html`<div class="table-panel ${takesBar ? 'takes-bar' : ''}">${parts}</div>` : undefined;
  }

  #promptBox(prompt?: Prompt): unknown {
    return prompt && promptBox(this.#session, prompt, this.client.sending.length > 0);
  }

  #tools(): Tool[] {
    const { client } = this;
    const { element } = this.games;
    const { seat, seats, phase, takebacks, mayTakeBack, offer, log } = client.snapshot;
    if (seat === null && (phase === 'waiting' || this.invite)) return [];
    if (seat === null || phase !== 'playing' || seats[seat].out) return [this.#tableTool()];
    const takeBack = {
      label: 'online.takeback',
      icon: ICONS.undo,
      run: () => send(this.#session, client.offer('takeback')),
      disabled: offer !== undefined || !(mayTakeBack ?? log.some((entry) => entry.seat === seat)),
      pinned: true,
    };
    const resign = (): void => element.openDialog(resignDialog(element, client));
    return [
      ...(takebacks ? [takeBack] : []),
      this.#tableTool(),
      { label: 'online.resign', icon: RESIGN_ICON, run: resign },
    ];
  }

  #tableTool(): Tool {
    const { element } = this.games;
    return { label: 'online.table', icon: LINK_ICON, run: () => element.openDialog(tableDialog(element, this.client)) };
  }

  #heading(): Heading {
    const { t } = this.#session;
    const table = this.client.snapshot;
    const isWatching = table.seat === null && !this.invite;
    const watching = isWatching ? t('online.watching', { game: t(`${table.game}.title`) }) : undefined;
    const line = lineHeading(t, this.client);
    if (line) return { ...line, detail: line.detail ?? watching };
    if (table.phase === 'waiting') return { title: waitingText(t, table), detail: watching };
    return { detail: watching ?? awayText(t, table) };
  }

  #makeLobby(): Lobby {
    const { games, client, invite } = this;
    const { navigator } = games.element;
    const { library } = this.#session;
    const { table } = client.pass;
    const held = invite ? seatAt(library, client.venue.server, table) : undefined;
    // One token for every try, so that a second does not take a second seat.
    const pass = { table, invite, token: randomSecret() };
    const sitDown = async (name: string, signal: AbortSignal): Promise<ScreenActivity> => {
      // First, so that a reload on the way still finds the seat.
      this.#save(pass);
      return tableScreen(games, await TableClient.join(client.venue, pass, { name, signal }));
    };
    const join = (name: string): Promise<unknown> =>
      navigator
        .replace((signal) => sitDown(name, signal))
        .catch((error: unknown) => {
          const { rule } = asFailure(error);
          if (NOT_SEATED.includes(rule)) forgetSeat(library, pass);
          if (client.snapshot.phase !== 'waiting' && NOT_SEATED.includes(rule)) return this.#missSeat();
          throw error;
        });
    return new Lobby(this.#session, client, {
      join: invite ? join : undefined,
      extra: () => this.#promptBox(ownLinkPrompt(games, client, this.#isSaved)),
      resume: held && (() => navigator.replace((signal) => sitAt(games, held, signal))),
      async leave() {
        await client.resign();
        forgetSeat(library, client.pass);
        await navigator.back(false);
      },
    });
  }

  /** A guest becomes a spectator, and is told so. */
  #missSeat(): void {
    this.invite = undefined;
    this.#session.tell({ cause: 'online.missed' });
  }

  /** Puts what follows this table in its place, unless the player is on the way elsewhere. */
  #giveWayTo(open: Opener<ScreenActivity>): void {
    const { navigator } = this.games.element;
    this.#session.attempt(async () => {
      await navigator.settled().catch(() => {});
      if (this.#isOnShow) await navigator.replace(open);
    });
  }

  #end(source: TableSource): void {
    if (this.#hasEnded || !this.#isOnShow) return;
    this.#hasEnded = true;
    const { scores, winners, ending } = source.snapshot.status;
    // An ending by the rules is reported with its move.
    if (source.snapshot.view.turn !== null)
      this.#session.dispatch('crossways-end', structuredClone({ scores, winners, ending: ending! }));
    this.#giveWayTo(() => this.#finished());
  }

  /** A spectator who comes after the end keeps nothing, and so a game that has been deleted stays so. */
  async #finished({ index, isReviewing }: Partial<Screen> = {}): Promise<ScreenActivity> {
    const session = this.#session;
    const { client } = this;
    const { table } = client.pass;
    const record = withMeta(client.snapshot.record!, { online: true });
    const source = await new Referee(session.engine).open({
      record,
      seats: seatsAt(client.snapshot),
      mode: 'play',
      index,
    });
    const entry = session.library.entries.find((each) => each.table === table);
    const onceChanged = client.snapshot.seat === null && !this.#hasEnded;
    const kept = new GameScreen(this.games, source, { entry, facts: { given: 0, table }, onceChanged, isReviewing });
    const own = { screen: kept.screen.bind(kept), shown: kept.shown.bind(kept), close: kept.close.bind(kept) };
    return Object.assign(kept, this.#common(own), {
      heading: () => (client.sending.length > 0 && lineHeading(session.t, client)) || {},
      panel: () => this.#promptBox(tablePrompt(this.games.element, client)),
      tools: () => this.#rematchTools(),
      resultButtons: () =>
        this.#rematchTools().map(({ label, run, disabled }) =>
          button(session.t(label), () => session.attempt(run), { kind: 'primary', disabled }),
        ),
    });
  }

  #rematchTools(): Tool[] {
    const { client } = this;
    const { seat, offer, error } = client.snapshot;
    const tool = (label: string, run: () => unknown, disabled = false): Tool[] => [
      { label, icon: REMATCH_ICON, run, disabled },
    ];
    if (client.nextPass) return tool('online.rematch.go', () => this.#sitAtRematch());
    if (seat === null || error) return [];
    const hasAgreed = offer !== undefined && !offer.awaits.includes(seat) && !client.snapshot.seats[seat].standIn;
    return tool(
      hasAgreed ? 'online.rematch.offered' : offer ? 'online.rematch.accept' : 'online.rematch',
      () => send(this.#session, client.offer('rematch')),
      hasAgreed,
    );
  }

  #sitAtRematch(): void {
    this.#giveWayTo((signal) => sitAt(this.games, this.client.nextPass!, signal));
  }

  #save({ token, ...pass }: Pass): boolean {
    const { venue, snapshot } = this.client;
    return !token || saveSeat(this.#session.library, { ...pass, token, server: venue.server, game: snapshot.game });
  }

  #hear(table: TableSnapshot): void {
    const before = this.#heard;
    this.#heard = table;
    if (!this.#isOnShow) return;
    const session = this.#session;
    const { nextPass } = this.client;
    const news = (cause: string): void => session.tell({ cause, isNews: true });
    if (table.error?.rule === 'refused.token') forgetSeat(session.library, this.client.pass);
    if (table.error) session.fail(table.error);
    else if (this.invite && table.phase !== 'waiting' && !takesGuests(table)) {
      // The seat may have gone to this very guest.
      if (!this.#lobby.isJoining) this.#missSeat();
    } else if (nextPass?.token && !this.#hadRematch) {
      this.#hadRematch = true;
      saveRematch(session.library, this.client.pass, nextPass.table);
      if (!table.seats[table.seat!].standIn) this.#sitAtRematch();
    } else if (table.takebacksUsed > before.takebacksUsed) setTimeout(() => news('online.taken-back'));
    else if (before.offer?.seat === table.seat && !table.offer && table.phase === before.phase) {
      news(`online.refused.${before.offer.kind}`);
    }
    this.#sync();
    session.notify();
  }

  /** The connection and the title are the table's only while it is on show in a page. */
  #sync(): void {
    const { client } = this;
    const { element } = this.games;
    const { seat, seats, status, phase } = client.snapshot;
    const isActive = this.#isOnShow && element.isConnected;
    const isOwnTurn = phase === 'playing' && status.turn === seat && !seats[seat!].standIn;
    client.setConnected(isActive);
    this.#title.show(element.ownerDocument, isActive && isOwnTurn ? this.#session.t('status.your-turn') : undefined);
    if (!this.#isOnShow) element.removeController(this);
  }
}
