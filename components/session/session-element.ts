import type { PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { SEAT_EMBLEMS } from '../boards/seats.js';
import { StyledElement } from '../styled-element.js';
import { watchLanguage } from '../text/page-language.js';
import { Herald } from './herald.js';
import { interruptReplays } from './interruptions.js';
import { keepKeys } from './keys.js';
import { PageLook } from './page-look.js';
import { guardPresses } from './presses.js';
import { Session } from './session.js';
import { parseList, type List } from './settings.js';

/** How near the screen an element must come to count as seen, in pixels. */
const MARGIN = 200;

export function focusInside(element: Element, options?: FocusOptions): void {
  const controls = element.shadowRoot?.querySelectorAll<HTMLElement>('[tabindex="0"], button:enabled') ?? [];
  [...controls].find((control) => control.checkVisibility())?.focus(options);
}

/** An element that shows a session: one of its own, or that of the element which it follows. It draws into a `.root`. */
export abstract class SessionElement extends StyledElement {
  /** `auto` follows the page, and `system` the reader's preference. */
  @property({ useDefault: true, reflect: true }) theme: 'auto' | 'system' | 'light' | 'dark' = 'auto';
  /** The players' names, separated by commas. They outrank the record's. */
  @property() names: List = '';
  /** The seats' colours, separated by commas. */
  @property() colors: List = '';
  /** The address of `crossways.worker.js`, for pages whose policy forbids `blob:` workers. */
  @property({ attribute: 'worker-url' }) workerUrl: string | URL = '';

  readonly #ownSession = new Session((type, detail) =>
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })),
  );
  readonly #ownHerald = new Herald(this);
  readonly #pageLook = new PageLook(this);
  #hasShown = false;
  #bound?: { session: Session; stops: (() => void)[] };
  #painted: readonly string[] = [];

  /** @internal */
  get session(): Session {
    return this.leader()?.session ?? this.#ownSession;
  }

  /** @internal */
  get herald(): Herald {
    const { host } = this.getRootNode() as Partial<ShadowRoot>;
    return host instanceof SessionElement ? host.herald : this.#ownHerald;
  }

  /** Whether to speak. What a page shows as it loads is no news, unless the player asked for it. */
  protected get hasListener(): boolean {
    return this.#hasShown || this.session.library.hasActed;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#unbind();
  }

  /** Focuses the first control. */
  override focus(options?: FocusOptions): void {
    focusInside(this, options);
  }

  protected leader(): SessionElement | undefined {
    return undefined;
  }

  protected override createRenderRoot(): ShadowRoot {
    const root = super.createRenderRoot();
    guardPresses(root);
    keepKeys(root);
    interruptReplays(root, () => this.session.playback);
    const act = (event: Event): void => {
      if ((event as KeyboardEvent).key === 'Tab') return;
      this.session.library.act();
      this.session.sound.prepare();
    };
    for (const type of ['click', 'keydown']) root.addEventListener(type, act, { capture: true });
    return root;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (['names', 'colors', 'workerUrl'].some((name) => changed.has(name))) {
      // Anything else, such as `url(…)`, would be fetched as a paint.
      const colors = parseList(this.colors).map((color) =>
        CSS.supports('color', color) && !/url\(|\\/i.test(color) ? color : '',
      );
      this.#ownSession.configure({ names: parseList(this.names), colors, workerUrl: String(this.workerUrl ?? '') });
    }
    const { session } = this;
    if (!this.isConnected || session === this.#bound?.session) return;
    this.#unbind();
    this.#bound = { session, stops: this.bind(session) };
  }

  protected override update(changed: PropertyValues): void {
    const focused = this.shadowRoot!.activeElement;
    super.update(changed);
    this.#paintSeats();
    if (!focused || (focused.isConnected && !focused.closest('[inert]'))) return;
    // The focused control is gone or covered. The next one may be in a board that is not drawn yet.
    void this.updateComplete.then(() => this.focus({ preventScroll: true }));
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    this.herald.follow(this.renderRoot, !this.hasListener);
    this.#hasShown ||= !!this.session.snapshot;
  }

  /** Starts all that runs while the element is in a page, and gives what stops it. */
  protected bind(session: Session): (() => void)[] {
    const window = this.ownerDocument.defaultView ?? globalThis;
    const onSight = (entries: IntersectionObserverEntry[]): void => {
      const { isIntersecting } = entries.at(-1)!;
      if (isIntersecting) this.#pageLook.read();
      session.watch(this, isIntersecting);
    };
    const observer = new window.IntersectionObserver(onSight, { rootMargin: `${MARGIN}px` });
    observer.observe(this);
    const reveal = (): void => session.reveal();
    window.addEventListener('beforeprint', reveal);
    const stops = [
      session.subscribe(() => this.requestUpdate()),
      () => observer.disconnect(),
      () => window.removeEventListener('beforeprint', reveal),
      () => session.watch(this, false),
    ];
    if (session !== this.#ownSession) return stops;
    const { ownerDocument } = this;
    const followTab = (): void => session.setTabHidden(ownerDocument.hidden);
    ownerDocument.addEventListener('visibilitychange', followTab);
    followTab();
    session.attach();
    return [
      ...stops,
      () => ownerDocument.removeEventListener('visibilitychange', followTab),
      watchLanguage(this, (lang) => session.configure({ lang })),
      () => session.detach(),
    ];
  }

  /** Looks now, where waiting for the observer's first report would cost a frame. */
  protected lookAtScreen(): void {
    const { top, bottom, width } = this.getBoundingClientRect();
    if (width > 0 && bottom > 0 && top < (this.ownerDocument.defaultView?.innerHeight ?? 0)) this.session.reveal();
  }

  /** Inside the shadow root, since the element's own attributes belong to the page and its tools. */
  #paintSeats(): void {
    const { colors } = this.session.settings;
    if (colors.length === 0 && this.#painted.length === 0) return;
    this.#painted = colors;
    const { style } = this.shadowRoot!.querySelector<HTMLElement>('.root')!;
    for (const seat of SEAT_EMBLEMS.keys()) {
      for (const name of [`--crossways-seat-${seat}`, `--_seat-${seat}`]) style.setProperty(name, colors[seat] ?? '');
    }
  }

  #unbind(): void {
    for (const stop of this.#bound?.stops ?? []) stop();
    this.#bound = undefined;
  }
}
