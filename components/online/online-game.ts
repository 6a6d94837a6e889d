import type { ReactiveController, TemplateResult } from 'lit';
import { holdsNoSeat, TableClient } from '../../src/online/client.js';
import { writePass, type Pass } from '../../src/online/links.js';
import { randomSecret } from '../../src/online/protocol.js';
import type { TableSnapshot } from '../../src/online/types.js';
import { withMeta } from '../../src/referee/meta.js';
import { Referee } from '../../src/referee/referee.js';
import { button } from '../controls.js';
import { GameScreen } from '../game/game-screen.js';
import type { Games } from '../game/games.js';
import { forgetSeat, saveRematch, saveSeat, seatAt } from '../keeping/seats.js';
import type { Opener } from '../navigation/navigator.js';
import type { Screen } from '../navigation/screen.js';
import type { ScreenActivity, Tool } from '../session/activity.js';
import type { Session } from '../session/session.js';
import { venueOf } from './host.js';
import { Lobby, takesGuests } from './lobby.js';
import { ownLinkPrompt } from './own-link.js';
import { returns, seatText } from './phrases.js';
import { promptBox, tablePrompt, type Prompt } from './prompts.js';
import { lineHeading } from './sending.js';
import { tableStyles } from './styles.js';
import { hidesHints, tableHeading, tablePanel } from './table-panel.js';
import { seatsAt, TableSource } from './table-source.js';
import { rematchTools, tableTools } from './table-tools.js';
import { TitleMark } from './title-mark.js';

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
    const { element } = this.games;
    const session = this.#session;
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
      heading: () => tableHeading(session.t, client, !!this.invite),
      cover: () => (source.table.phase === 'waiting' || this.invite ? this.#lobby.render() : undefined),
      hidesHints: hidesHints(client.snapshot),
      panel: () => tablePanel(element, client.snapshot, this.#promptBox(tablePrompt(element, client) ?? this.#ownLink)),
      tools: () => (this.invite ? [] : tableTools(element, client)),
    };
  }

  get #ownLink(): Prompt | undefined {
    return ownLinkPrompt(this.games, this.client, this.#isSaved);
  }

  #promptBox(prompt?: Prompt): TemplateResult | undefined {
    return prompt && promptBox(this.#session, prompt, this.client.sending.length > 0);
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
          if (!holdsNoSeat(error)) throw error;
          forgetSeat(library, pass);
          if (client.snapshot.phase === 'waiting') throw error;
          this.#missSeat();
        });
    return new Lobby(this.#session, client, {
      join: invite ? join : undefined,
      isSaved: this.#isSaved,
      extra: () => this.#promptBox(this.#ownLink),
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
    const tools = (): Tool[] => rematchTools(session, client, () => this.#sitAtRematch());
    return Object.assign(kept, this.#common(own), {
      heading: () => (client.sending.length > 0 && lineHeading(session.t, client)) || {},
      panel: () => this.#promptBox(tablePrompt(this.games.element, client)),
      tools,
      resultButtons: () =>
        tools().map(({ label, run, disabled }) =>
          button(session.t(label), () => session.attempt(run), { kind: 'primary', disabled }),
        ),
    });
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
    if (holdsNoSeat(table.error)) forgetSeat(session.library, this.client.pass);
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
    for (const text of returns(session.t, before, table)) this.games.element.herald.say(text);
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
