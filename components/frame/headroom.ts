import { css, type CSSResult, type LitElement, type ReactiveController } from 'lit';

/** Enough for a heading, in pixels. Under more, a visitor scrolls to the widget, which may then have the whole screen. */
const MOST_ABOVE = 112;

const stylesByHeight: CSSResult[] = [];

/** Tells a widget's styles how much of the page is above it, so that on a phone the two fit the screen together. */
export class Headroom implements ReactiveController {
  styles?: CSSResult;
  #page?: Window | null;

  constructor(private readonly host: LitElement) {
    host.addController(this);
  }

  hostConnected(): void {
    this.#page = this.host.ownerDocument.defaultView;
    this.#page?.addEventListener('resize', this.#measure);
    this.#measure();
  }

  hostDisconnected(): void {
    this.#page?.removeEventListener('resize', this.#measure);
  }

  readonly #measure = (): void => {
    // A reader who has scrolled may be looking at what follows the widget, which must not move.
    if (this.#page?.scrollY) return;
    const above = Math.ceil(this.host.getBoundingClientRect().top);
    const styles =
      above > 8 && above <= MOST_ABOVE ? (stylesByHeight[above] ??= css`:host { --_above: ${above}px; }`) : undefined;
    if (styles === this.styles) return;
    this.styles = styles;
    this.host.requestUpdate();
  };
}
