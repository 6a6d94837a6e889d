import { isSameJson } from '../../src/plain.js';
import { randomSeed } from '../../src/seed.js';
import { asFailure } from '../../src/text/english.js';
import { Notes } from '../keeping/notes.js';
import { packedOf } from './links.js';
import type { OpenScreen, Screen } from './screen.js';
import { Visits, type Visit } from './visits.js';

/** What the page's address and its entry in the history say to one widget. */
export interface Whereabouts {
  url: string;
  /** Tells this entry from others of the same address. Empty if it has none. */
  stamp: string;
  link?: string;
  /** Only where the address has a parameter for it. */
  game?: string;
}

export interface Address {
  /** The link that a frame was loaded with. The page around it sets that anew at each reload. */
  readonly frameLink?: string;
  /** Whether the page has given the widget a parameter of its address. */
  readonly namesGame: boolean;
  read(): Whereabouts;
  write(whereabouts: Omit<Whereabouts, 'url'>, isNewEntry: boolean): void;
}

/** What an element's settings ask for, and how its screens are opened. */
export interface Page<Open> {
  /** Whether a script has set the content, which then outranks the address and the history. */
  readonly isGiven: boolean;
  /** Reads the settings and the content. It gives where this tab remembers the screens of such a page. */
  read(): Promise<Visits>;
  /** The screen of a first visit: the saved one, or a new one. */
  own(game: string | undefined, signal: AbortSignal): Promise<Open>;
  /** Undefined if what it showed is gone. */
  reopen(screen: Screen, beneath: Open | undefined, signal: AbortSignal): Promise<Open | undefined>;
  openLink?(link: string, signal: AbortSignal): Promise<Open>;
}

export interface Display<Open> {
  /** Fetches what a screen needs, and gives what puts it on show at once. */
  prepare(top: Open): Promise<() => void>;
  /** After the settings or the address have been followed. */
  loaded(): Promise<void>;
  /** After they could not be. If this throws, `settled` rejects. */
  failed(error: unknown, retry: () => void, link?: string): void;
}

export type Opener<Open> = (signal: AbortSignal) => Promise<Open>;

/** The rules of failures that end once the page supplies something more. */
export const LACKS = ['error.seat', 'error.no-board', 'error.chunk', 'online.no-server'];

export function mayPass(error: unknown): boolean {
  const { code, rule } = asFailure(error);
  return LACKS.includes(rule) || code === 'server-unavailable' || code === 'engine-unavailable';
}

/**
 * The only writer of the stack of screens and of the address. Each change calls off any that is under way, and one
 * that fails changes nothing. The methods that a press calls resolve to whether the change was made.
 */
export class Navigator<Open extends OpenScreen> {
  #stack: readonly Open[] = [];
  #page!: Page<Open>;
  #visits = new Visits(new Notes(), '');
  #controller?: AbortController;
  /** The latest change. It rejects only if the settings or the address could not be followed. */
  #change: Promise<unknown> = Promise.resolve();
  /** Whether the stack has yet to catch up with the settings or the address. */
  #isLoading = false;
  /** The address as it was last read or written, and the screens as they were last remembered. */
  #here?: Whereabouts;
  #noted?: Screen[];
  /** A link that could not be opened just now, and so stays in the address. */
  #awaited?: string;
  #frameLink?: string;
  #hasStamped = false;

  constructor(
    private readonly address: Address,
    private readonly display: Display<Open>,
  ) {}

  /** The top one is last, and is on show. */
  get stack(): readonly Open[] {
    return this.#stack;
  }

  get top(): Screen | undefined {
    return this.#stack.at(-1)?.screen();
  }

  /** That of the lowest screen, which the others were opened from. */
  get game(): string | undefined {
    return this.#stack[0]?.screen().game;
  }

  get isLoading(): boolean {
    return this.#isLoading;
  }

  /** Shows what new settings ask for. On a first load, that is whatever this tab last showed here. */
  load(page: Page<Open>): void {
    this.#page = page;
    const { stamp, game, link: found } = (this.#here = this.address.read());
    const isFirst = this.#stack.length === 0 && !page.isGiven;
    // A link that is on show already does not outrank new settings.
    const link = page.isGiven || found === packedOf(this.top?.link) ? undefined : found;
    this.#arrive(link, game, true, () => {
      if (!isFirst) return undefined;
      const latest = this.#visits.latest(game);
      const isFramesOwn = link === this.address.frameLink && link === latest?.frameLink;
      const visit = (stamp && this.#visits.at(stamp)) || (!link || isFramesOwn ? latest : undefined);
      this.#frameLink = this.address.frameLink ?? visit?.frameLink;
      return visit;
    });
  }

  /** Follows Back, Forward, or a link that has come into the address. An entry that is the page's own changes nothing. */
  follow(): void {
    const here = this.address.read();
    if (!this.#page || isSameJson(here, this.#here)) return;
    if (this.#stack.length === 0) return this.load(this.#page);
    const { url, stamp, link, game } = (this.#here = here);
    const found = this.#visits.at(stamp);
    const visit = stamp || found?.url === url ? found : undefined;
    const isElsewhere = (link && link !== packedOf(this.top!.link)) || (game && game !== this.game);
    if (visit || isElsewhere) this.#arrive(link, game, false, () => visit);
  }

  /** Opens again any screen that another page has changed. */
  refresh(): void {
    if (this.#stack.some((open) => open.isStale?.()))
      this.#arrive(undefined, this.game, false, () => this.#visitNow(''));
  }

  /** Opens a screen over the one on show. */
  push(open: Opener<Open>): Promise<boolean> {
    return this.#go(true, async (signal) => [...this.#stack, await open(signal)]);
  }

  /** Opens a screen in place of them all. */
  turn(open: Opener<Open>): Promise<boolean> {
    return this.#go(true, async (signal) => [await open(signal)]);
  }

  /** Opens a screen in place of the top ones, with no new entry in the history. */
  replace(open: Opener<Open>, count = 1): Promise<boolean> {
    return this.#go(false, async (signal) => [...this.#stack.slice(0, -count), await open(signal)]);
  }

  /** Goes to the screen beneath, or else to the page's own. */
  back(isNewEntry = true): Promise<boolean> {
    const game = this.address.namesGame ? this.game : undefined;
    return this.#go(isNewEntry, (signal) => this.#orOwn(this.#stack.slice(0, -1), game, signal));
  }

  /** Shows what was last on show of another game. If that fails, it shows the game's own screen, and then rejects. */
  async turnTo(game: string): Promise<void> {
    let failure: unknown;
    await this.#go(game !== this.game, async (signal) => {
      if (game === this.game) return this.#stack;
      const stack = await this.#reopen(this.#visits.latest(game), signal).catch((error: unknown) => {
        if (!signal.aborted) failure = error;
        return [];
      });
      return this.#orOwn(stack, game, signal);
    });
    if (failure) throw failure;
  }

  /** Remembers any change within the screens, such as a step to another move. */
  note(): void {
    if (this.#isLoading || this.#stack.length === 0 || isSameJson(this.#screens, this.#noted)) return;
    // A link may have come whose event is still on its way.
    if (this.address.read().link !== this.#here?.link) this.follow();
    if (!this.#isLoading) this.#remember(false);
  }

  /** Waits until no change is under way. */
  async settled(): Promise<void> {
    const change = this.#change;
    await change.catch(() => {});
    await (change === this.#change ? change : this.settled());
  }

  get #screens(): Screen[] {
    return this.#stack.map((open) => open.screen());
  }

  #begin(): AbortSignal {
    this.#controller?.abort();
    return (this.#controller = new AbortController()).signal;
  }

  #go(isNewEntry: boolean, open: (signal: AbortSignal) => Promise<readonly Open[]>): Promise<boolean> {
    const signal = this.#begin();
    const change = async (): Promise<boolean> => {
      this.#visits = await this.#page.read().catch(() => this.#visits);
      await this.#show(await open(signal), signal, { isNewEntry });
      return true;
    };
    const done = change().catch((error: unknown) => {
      if (signal.aborted) return false;
      this.#isLoading = false;
      throw error;
    });
    this.#change = done.catch(() => {});
    return done;
  }

  /** Shows the visit that `find` gives, or else the link, or else the page's own screen. */
  #arrive(link: string | undefined, game: string | undefined, isNewPage: boolean, find: () => Visit | undefined): void {
    const signal = this.#begin();
    const page = this.#page;
    let visit: Visit | undefined;
    const change = async (): Promise<void> => {
      // A link opens even where the page's own game cannot.
      const visits = await page
        .read()
        .catch((error: unknown) => (link || !isNewPage ? this.#visits : Promise.reject(error)));
      signal.throwIfAborted();
      this.#visits = visits;
      visit = find();
      try {
        const isVisited = !link || link === visit?.frameLink || link === packedOf(visit?.screens.at(-1)!.link);
        const stack = isVisited ? await this.#reopen(visit, signal) : [];
        if (stack.length === 0 && link && page.openLink) stack.push(await page.openLink(link, signal));
        await this.#show(await this.#orOwn(stack, game, signal), signal);
      } catch (error) {
        if (signal.aborted || (!link && !visit)) throw error;
        // The page still has its own game, and a link that will never open leaves the address.
        const stack = await this.#orOwn(isNewPage ? [] : this.#stack, game, signal);
        await this.#show(stack, signal, { awaited: mayPass(error) ? link : undefined });
        throw error;
      }
    };
    this.#isLoading = true;
    this.#change = change().then(
      () => this.display.loaded(),
      (error: unknown) => {
        if (signal.aborted) return;
        this.#isLoading = false;
        this.display.failed(error, () => this.#arrive(link, game, isNewPage, () => visit ?? find()), link);
      },
    );
    this.#change.catch(() => {});
  }

  async #orOwn(stack: readonly Open[], game: string | undefined, signal: AbortSignal): Promise<readonly Open[]> {
    return stack.length > 0 ? stack : [await this.#page.own(game, signal)];
  }

  /** Screens that are open already, and stand as they did then over the same ones, are used as they are. */
  async #reopen(visit: Visit | undefined, signal: AbortSignal): Promise<Open[]> {
    const stack: Open[] = [];
    for (const [level, screen] of (visit?.screens ?? []).entries()) {
      const [now, beneath] = [this.#stack[level], stack.at(-1)];
      if (beneath && !this.#stack.includes(beneath)) beneath.close?.();
      const isKept = now && beneath === this.#stack[level - 1] && isSameJson(now.screen(), screen) && !now.isStale?.();
      const open = isKept ? now : await this.#page.reopen(screen, beneath, signal);
      if (open) stack.push(open);
    }
    return stack;
  }

  async #show(
    stack: readonly Open[],
    signal: AbortSignal,
    how: { isNewEntry?: boolean; awaited?: string } = {},
  ): Promise<void> {
    const top = stack.at(-1)!;
    try {
      const present = top === this.#stack.at(-1) ? undefined : await this.display.prepare(top);
      signal.throwIfAborted();
      // The screen's first changes belong to its own entry of the history, which is made last.
      [this.#stack, this.#awaited, this.#isLoading] = [stack, how.awaited, true];
      present?.();
    } catch (error) {
      if (!this.#stack.includes(top)) top.close?.();
      throw error;
    }
    this.#isLoading = false;
    this.#remember(how.isNewEntry ?? false);
  }

  #visitNow(stamp: string): Visit {
    return { stamp, url: this.address.read().url, screens: this.#screens, frameLink: this.#frameLink };
  }

  /** An entry of the history is stamped only once there is more than one to tell apart, since it is the page's. */
  #remember(isNewEntry: boolean): void {
    const { address } = this;
    const here = address.read();
    const link = this.top!.link ?? this.#awaited;
    if (isNewEntry && !here.stamp) {
      const [stamp, left] = [randomSeed(), this.#visits.at('')];
      address.write({ ...here, stamp }, false);
      if (left) this.#visits.put({ ...left, stamp }, '');
    }
    const needsStamp = isNewEntry || (!here.stamp && (link || address.namesGame || this.#hasStamped));
    const stamp = needsStamp ? randomSeed() : here.stamp;
    this.#hasStamped ||= stamp !== '';
    address.write({ stamp, link, game: this.game }, isNewEntry);
    this.#here = address.read();
    this.#noted = this.#screens;
    this.#visits.put(this.#visitNow(this.#here.stamp));
  }
}
