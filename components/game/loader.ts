import { parseOptions } from '../../src/records/index.js';
import { checkSeats, DEFAULT_SEATS, seatsFor } from '../../src/referee/seats.js';
import type { Mode } from '../../src/referee/secrets.js';
import { asFailure } from '../../src/text/english.js';
import type { GameRecord, Options, Statement, View } from '../../src/types.js';
import { defaultGame, loadBoard } from '../boards/load.js';
import { continues } from '../keeping/entry.js';
import type { Keeper, KeptGame } from '../keeping/keeper.js';
import { isTableLink, linkFor } from '../keeping/link-address.js';
import { resumable, signatureOf, type PageGame } from '../keeping/resume.js';
import { loadChunk } from '../loading/chunk.js';
import type { OnlineHost } from '../online/host.js';
import { pageInput, read } from '../session/page-input.js';
import type { Session } from '../session/session.js';
import { parseList, startOf, type List } from '../session/settings.js';

/** What an element's attributes and properties ask for. */
export interface LoadRequest {
  game: string;
  /** Absent where the page leaves the seats to the record. */
  seats?: List;
  seed: string | number;
  options: string | Options;
  src: string;
  persist: string;
  mode: Mode;
  start: string | number;
  /** Whether lessons are shown in place of a game. */
  learns: boolean;
  lessons?: string | object;
}

/** A record or a view that a script has set. */
export type Given = GameRecord | View | string;

function isSame(one: unknown, other: unknown): boolean {
  try {
    return one === other || JSON.stringify(one) === JSON.stringify(other);
  } catch {
    return false;
  }
}

/** Loads the game that a `<crossways-game>` asks for, or that the page's address links to, whenever that changes. */
export class Loader {
  /** What a script has set, until it has loaded. */
  pending?: Given;
  #request!: LoadRequest;
  /** The part of the request whose change starts another game. */
  #setup?: string;
  /** The same, of the game that waits behind lessons. */
  #gameSetup?: string;
  /** The latest load. It rejects if that failed. */
  #loading: Promise<void> = Promise.resolve();
  #controller?: AbortController;
  #isBusy = false;
  #isStale = false;
  /** Whether the latest load lacked a bot or a board, which may yet arrive. */
  #isLacking = false;
  /** What was on show before a link was followed, for the Back button. */
  #beforeLink?: { address: string; game: KeptGame };

  constructor(
    private readonly element: Element,
    private readonly session: Session,
    private readonly keeper: Keeper,
    private readonly online: OnlineHost,
    private readonly onLoaded: () => Promise<void>,
    private readonly learn: (request: LoadRequest, signal: AbortSignal) => Promise<void>,
  ) {}

  /** Loads if something was set, or if the request says something new: frameworks pass equal ones again and again. */
  refresh(request: LoadRequest): void {
    const before = this.#request;
    const { game, seats, seed, options, src, persist, mode, start, learns } = (this.#request = request);
    const setup = JSON.stringify([game, parseList(seats ?? DEFAULT_SEATS), String(seed), options, src]);
    const isCurrent = setup === this.#gameSetup && !this.#isBusy && !learns;
    const shown = isCurrent ? this.keeper.current?.activity.source.record : undefined;
    const hasOtherKey = persist !== before?.persist;
    if (shown && !hasOtherKey && this.pending && !this.#isLacking && isSame(this.pending, shown)) {
      this.pending = undefined;
      this.#isStale = false;
    }
    // Turning saving on or off, unlike moving to another key, keeps a game that has begun.
    if (shown?.moves.length && !persist !== !before.persist) this.pending ??= shown;
    const hasOtherLessons = learns !== before?.learns || (learns && !isSame(request.lessons, before.lessons));
    const hasOtherView = hasOtherLessons || mode !== before.mode || (start !== before.start && mode !== 'play');
    const isSameGame = setup === this.#setup && !hasOtherKey && !this.#isStale;
    this.#setup = setup;
    if (!isSameGame || (hasOtherView && !shown)) this.#begin((signal) => this.#load(signal));
    else if (hasOtherView) this.#begin((signal) => this.#recast(signal));
  }

  offer(given: Given): void {
    this.pending = given;
    this.#isStale = true;
  }

  /** Has the next `refresh` load again, if the last try lacked a bot or a board. */
  retry(): void {
    this.#isStale ||= this.#isLacking;
  }

  /** Waits for the latest load, and rejects if that failed. */
  async settled(): Promise<void> {
    const loading = this.#loading;
    await loading.catch(() => {});
    return loading === this.#loading ? loading : this.settled();
  }

  /** Opens a link that has come into the address, or goes back to the game that was on show before one. */
  followAddress(oldAddress?: string): void {
    const link = linkFor(this.element);
    const { current } = this.keeper;
    const before = this.#beforeLink;
    const shownLink = this.#shownLink;
    if (link && link !== shownLink) {
      if (current && !shownLink && oldAddress) this.#beforeLink = { address: oldAddress, game: current };
      // A load that is cut short here may not have read the page's settings yet.
      const isLoaded = current !== undefined && !this.#isBusy;
      this.#begin((signal) => (isLoaded ? this.#openLink(link, signal) : this.#load(signal)));
    } else if (!link && shownLink && before?.address === this.element.ownerDocument.URL) {
      this.#begin(() => this.keeper.restore(before.game));
    }
  }

  /** Leaves whatever a link has opened, for the game that the page itself asks for. */
  showOwnGame(): void {
    const { current } = this.keeper;
    this.#begin((signal) => (current ? this.keeper.restore(current) : this.#load(signal, false)));
  }

  get #shownLink(): string | undefined {
    return this.session.activity?.link?.() ?? this.keeper.current?.origin.link;
  }

  #begin(load: (signal: AbortSignal) => Promise<void>): void {
    this.#controller?.abort();
    const { signal } = (this.#controller = new AbortController());
    this.#isStale = this.#isLacking = false;
    this.#isBusy = true;
    this.#loading = this.#finish(load, signal);
    this.#loading.catch(() => {});
  }

  async #finish(load: (signal: AbortSignal) => Promise<void>, signal: AbortSignal): Promise<void> {
    const { notice, activity } = this.session;
    try {
      await load(signal);
      // With nothing on show before, the notice is that of an earlier load which failed.
      if (!activity && notice && notice === this.session.notice && !signal.aborted) this.session.tell();
    } catch (error) {
      if (signal.aborted) return;
      const { rule } = asFailure(error);
      this.#isLacking = ['error.seat', 'error.no-board', 'error.chunk', 'online.no-server'].includes(rule);
      const retry = { label: 'ui.retry', run: () => this.#begin(load) };
      // A bad link is no fault of the page, whose own game is still to be had.
      const ownGame = { label: 'ui.new', run: () => this.showOwnGame() };
      const isBadLink = !this.session.activity && linkFor(this.element);
      throw this.session.fail(error, rule === 'error.chunk' ? retry : isBadLink ? ownGame : undefined);
    } finally {
      if (!signal.aborted) {
        this.#isBusy = false;
        if (!this.#isStale && !this.#isLacking) this.pending = undefined;
      }
    }
    if (!signal.aborted) await this.onLoaded();
  }

  async #load(signal: AbortSignal, followsLink = true): Promise<void> {
    const { keeper, session, pending } = this;
    const { mode, start, persist } = this.#request;
    const linked = followsLink && pending === undefined ? linkFor(this.element) : undefined;
    // A link that is on show already does not outrank new settings.
    const link = linked === this.#shownLink ? undefined : linked;
    if (this.#request.learns && !link && pending === undefined) {
      if (persist !== keeper.library.key) this.#gameSetup = undefined;
      keeper.useKey(persist);
      const { game, seed } = this.#request;
      Object.assign(keeper.page, { game, seats: parseList(DEFAULT_SEATS), seed: seed === '' ? undefined : seed, mode });
      return this.learn(this.#request, signal);
    }
    this.#gameSetup = this.#setup;
    const page = await this.#pageGame(signal).catch((error: unknown) => (link ? undefined : Promise.reject(error)));
    signal.throwIfAborted();
    const previous = persist === keeper.library.key ? keeper.current?.saved?.entry : undefined;
    keeper.useKey(persist);
    if (page) keeper.page.signature = signatureOf(page);
    if (link) return this.#openLink(link, signal);

    const { record, seats, warnings } = page!;
    // With no key, the library holds only what was set aside on this very page.
    if (persist && mode !== 'replay' && pending === undefined && (await this.#resume(page!, signal))) return;
    const entry =
      pending && previous && !previous.study && mode === 'play' && continues(record, previous.record)
        ? previous
        : undefined;
    const index = mode === 'play' ? undefined : startOf(start, record);
    await keeper.put({ record, seats, mode, index }, { entry, onceChanged: mode === 'study' }, signal);
    if (signal.aborted) return;
    session.warn(warnings);
    if (keeper.library.isDamaged && !session.notice) session.tell({ cause: 'save.unreadable' });
  }

  async #resume(page: PageGame, signal: AbortSignal): Promise<boolean> {
    const { keeper } = this;
    for (const entry of resumable(keeper.library.entries, page)) {
      try {
        await keeper.resume(entry, signal);
        return true;
      } catch (error) {
        if (asFailure(error).code === 'engine-unavailable' || asFailure(error).rule === 'error.no-board') throw error;
        keeper.library.markBroken(entry);
      }
    }
    return false;
  }

  async #pageGame(signal: AbortSignal): Promise<PageGame & { warnings: Statement[] }> {
    const { keeper, session, pending, element } = this;
    const request = this.#request;
    const { bots } = session.settings;
    const game = request.game || session.snapshot?.view.game || defaultGame()!;
    // Now, so that the board travels beside the engine. If it is needed and fails, that is reported later.
    if (request.game) loadBoard(game).catch(() => {});
    const seed = request.seed === '' ? undefined : request.seed;
    keeper.page = {
      game: '',
      seats: parseList(DEFAULT_SEATS),
      options: {},
      seed,
      mode: request.mode,
      start: request.start,
      signature: '',
    };
    const pageSeats = (keeper.page.seats = checkSeats(parseList(request.seats ?? DEFAULT_SEATS), bots));
    const options = typeof request.options === 'string' ? parseOptions(request.options) : request.options;

    const input = pending === undefined ? await pageInput(element, request.src) : { text: pending };
    const content = input && (await read(input, signal));
    const record =
      content?.record ?? (await keeper.deal(content ? { start: content.view } : { game, options }, pageSeats));
    const seats = seatsFor(record, pageSeats, bots, request.seats !== undefined);
    signal.throwIfAborted();
    if (request.game || content) Object.assign(keeper.page, { game: record.game, seats, options: record.options });
    const seeded = content?.record !== undefined || seed !== undefined;
    const study = request.mode === 'study';
    return {
      record,
      seats,
      options: content ? record.options : options,
      seeded,
      study,
      warnings: content?.warnings ?? [],
    };
  }

  async #openLink(link: string, signal: AbortSignal): Promise<void> {
    const { keeper, session } = this;
    if (isTableLink(link)) {
      const { openTableLink } = await loadChunk(() => import('../online/index.js'));
      return openTableLink(this.online, link, signal, () => this.#load(signal, false));
    }
    const atRisk = keeper.isAtRisk ? keeper.current : undefined;
    const { unpack } = await loadChunk(() => import('../keeping/share-link.js'));
    await keeper.bring(await read({ text: await unpack(link) }), link, signal);
    if (!atRisk || signal.aborted || session.notice) return;
    session.tell({
      cause: 'games.set-aside',
      action: { label: 'games.resume', run: () => keeper.restore(atRisk) },
      isNews: true,
    });
  }

  /** Shows the same game in another mode, or from another move. */
  async #recast(signal: AbortSignal): Promise<void> {
    const { mode, start } = this.#request;
    if (this.session.activity !== this.keeper.current!.activity) await this.keeper.restore(this.keeper.current!);
    const { activity, origin, saved } = this.keeper.current!;
    const { record, state } = activity.source;
    const index = mode === 'play' ? Infinity : startOf(start, record);
    Object.assign(this.keeper.page, { mode, start });
    if (mode === state.mode) return activity.source.goTo(index);
    const entry = mode === 'study' || state.mode === 'study' ? undefined : (saved?.entry ?? origin.entry);
    await this.keeper.put(
      { record, seats: state.seats, mode, index },
      { ...origin, entry, onceChanged: mode === 'study' },
      signal,
    );
  }
}
