import type { PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { hashText } from '../../src/seed.js';
import { Library } from '../keeping/library.js';
import { DEFAULT_KEY } from '../keeping/storage.js';
import { PageAddress } from '../navigation/address.js';
import { Navigator } from '../navigation/navigator.js';
import { Visits } from '../navigation/visits.js';
import type { ScreenActivity } from '../session/activity.js';
import { noteNewScreen } from '../session/presses.js';
import type { Notice, Session } from '../session/session.js';
import { isOn, keyword } from '../session/settings.js';
import { FrameElement } from './frame-element.js';

/** A widget that has a library, and a navigator whose top screen it shows. */
export abstract class NavigatingElement extends FrameElement {
  /** The `localStorage` key under which games and progress are saved. `off` stores nothing. */
  @property() persist = DEFAULT_KEY;
  /** The name of a parameter of the page's address that says which game is on show, for a page with a tab for each. */
  @property({ attribute: 'game-param' }) gameParam = '';
  /** Whether moves make quiet sounds, until the player uses the menu's switch. */
  @property() sound: 'on' | 'off' | boolean = 'off';

  /** @internal */
  readonly address = new PageAddress(this);
  /** @internal */
  readonly navigator: Navigator<ScreenActivity> = new Navigator<ScreenActivity>(this.address, {
    prepare: async (top) => {
      const present = await this.session.prepare(top);
      return () => this.#present(present);
    },
    loaded: () => this.announceReady(),
    failed: (error, retry, link) => this.failed(error, retry, link),
  });
  /** Whether the player has been told that what is on show is not being saved. */
  #isUnsaved = false;
  #loadFailure?: Notice;

  /** Resolves once what the settings now ask for is on show, and rejects if it cannot be loaded. */
  get ready(): Promise<void> {
    const ready = this.settle();
    ready.catch(() => {});
    return ready;
  }

  /** Shows what the player last had on show of that game, as a tab does. It needs `game-param`. */
  async turnTo(game: string): Promise<void> {
    // A link that the page was opened with is read first.
    if (!this.session.activity) await this.settle().catch(() => {});
    this.session.library.act();
    await this.navigator.turnTo(keyword(game)).catch((error: unknown) => Promise.reject(this.session.fail(error)));
    await this.drawn();
  }

  /** @internal Where this tab remembers its screens under these settings. */
  visitsFor(settings: unknown): Visits {
    const { key, tabNotes } = this.session.library;
    const name = hashText(JSON.stringify([key, this.address.name, settings])).toString(36);
    return new Visits(tabNotes, `crossways-screens:${name}`);
  }

  /** Whether the page has left `persist` alone. */
  protected get hasDefaultKey(): boolean {
    return (this.persist ?? DEFAULT_KEY) === DEFAULT_KEY && !this.hasAttribute('persist');
  }

  /** Empty for none. */
  protected get key(): string {
    return isOn(this.persist) ? String(this.persist ?? DEFAULT_KEY) : '';
  }

  /** Turns to the library of `key`, and says whether that is another. */
  protected useLibrary(): boolean {
    const { session, key } = this;
    const old = session.library;
    if (key === old.key) return false;
    session.library = new Library(key);
    session.library.subscribe(() => this.#reportSaving());
    if (old.hasActed) session.library.act();
    return true;
  }

  /** A script's call counts as a person's act if one has just pressed something, or if the page has named a key. */
  protected get isPersonsCall(): boolean {
    return !this.hasDefaultKey || !!navigator.userActivation?.isActive;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (changed.has('sound')) this.session.sound.configure(isOn(this.sound ?? 'off'), this.hasUpdated);
  }

  protected override bind(session: Session): (() => void)[] {
    const listening = new AbortController();
    const listen = (type: string, listener: () => void): void =>
      this.ownerDocument.defaultView?.addEventListener(type, listener, listening);
    listen('popstate', () => this.navigator.follow());
    listen('hashchange', () => this.navigator.follow());
    listen('pageshow', () => this.navigator.refresh());
    // Another tab may have made room.
    listen('storage', () => session.library.flush());
    if (session.activity) this.navigator.follow();
    return [...super.bind(session), session.subscribe(() => this.navigator.note()), () => listening.abort()];
  }

  protected async settle(): Promise<void> {
    await this.updateComplete;
    await this.navigator.settled();
    await this.drawn();
  }

  protected async announceReady(): Promise<void> {
    if (!this.session.seen) this.lookAtScreen();
    await this.drawn();
    this.session.dispatch('crossways-ready', null);
  }

  /** What the player is offered when the settings or the address cannot be followed. */
  protected abstract wayOut(error: unknown, retry: () => void, link?: string): Notice['action'];

  /** With a table out of reach, the page has its own game meanwhile, and is ready. */
  protected failed(error: unknown, retry: () => void, link?: string): void {
    const { session } = this;
    const cause = session.fail(error, this.wayOut(error, retry, link));
    this.#loadFailure = session.notice;
    if (!session.activity || !/^(refused|online)\./.test(cause.rule)) throw cause;
  }

  #present(present: () => void): void {
    const { session, navigator } = this;
    if (session.notice === this.#loadFailure) session.notice = undefined;
    this.closeDialog();
    this.#isUnsaved = false;
    present();
    noteNewScreen();
    this.#reportSaving();
    session.dispatch('crossways-screen', { kind: navigator.top!.kind, game: navigator.game! });
  }

  #reportSaving(): void {
    const { session } = this;
    const { key, hasActed } = session.library;
    const isUnsaved = key !== '' && hasActed && !!this.navigator.stack.at(-1)?.isUnsaved?.();
    if (isUnsaved === this.#isUnsaved) return;
    this.#isUnsaved = isUnsaved;
    if (isUnsaved) session.tell({ cause: 'save.failed' });
    else if (session.notice?.cause === 'save.failed') session.tell();
  }
}
