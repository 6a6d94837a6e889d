// What a widget takes from the page around it: light or dark, and on request the font.

import { css, type LitElement, type ReactiveController } from 'lit';

/** Text that is brighter than this, from 0 to 1, is taken to stand on a dark page. */
const LIGHT_TEXT = 0.55;

/** No event tells of a change of style, but a transition does, whatever its cause. */
export const probeStyles = css`
  .page-probe {
    position: absolute;
    visibility: hidden;
    background-color: light-dark(#fff, #000);
    outline-color: color-mix(in srgb, currentColor, currentColor);
    transition:
      color 1ms,
      background-color 1ms !important;
  }
`;

function schemeAt(probe: Element): string {
  const { colorScheme, outlineColor } = getComputedStyle(probe);
  if (/light|dark/.test(colorScheme)) return colorScheme;
  // Whatever notation the page uses, a mix is computed as `color(srgb r g b)`.
  const [red, green, blue] = outlineColor.split(' ').slice(1).map(parseFloat);
  return 0.3 * red + 0.59 * green + 0.11 * blue > LIGHT_TEXT ? 'dark' : 'light';
}

/** `--crossways-font: inherit` leaves no value to read. It shows only by outranking one that the element gives itself. */
function asksForFont(host: LitElement): boolean {
  const root = host.shadowRoot!;
  const sheet = new host.ownerDocument.defaultView!.CSSStyleSheet();
  sheet.replaceSync(':host{--crossways-font:own}');
  root.adoptedStyleSheets.push(sheet);
  const isInherited = getComputedStyle(host).getPropertyValue('--crossways-font') === '';
  root.adoptedStyleSheets.pop();
  return isInherited;
}

/** Tells an element's `.root` how the page looks. What lies in another widget's shadow tree inherits that. */
export class PageLook implements ReactiveController {
  #probe?: HTMLElement;
  #isDue = false;

  constructor(private readonly host: LitElement) {
    host.addController(this);
  }

  hostConnected(): void {
    this.#isDue = true;
  }

  hostUpdated(): void {
    if (this.#isDue) this.read();
  }

  /** Call when it comes into view, since what is not displayed has no transitions. */
  read(): void {
    const { host } = this;
    const root = host.shadowRoot?.querySelector<HTMLElement>('.root');
    if (!root || !host.isConnected || !host.ownerDocument.defaultView) return;
    this.#isDue = false;
    if ((host.getRootNode() as Partial<ShadowRoot>).host?.localName.startsWith('crossways-')) return;
    this.#probe ??= this.#addProbe();
    root.style.setProperty('--_page-scheme', schemeAt(this.#probe));
    // What is no font family makes `font-family` inherit.
    root.style.setProperty('--crossways-font', asksForFont(host) ? '0' : '');
  }

  #addProbe(): HTMLElement {
    const probe = Object.assign(this.host.ownerDocument.createElement('i'), { className: 'page-probe' });
    for (const type of ['run', 'start', 'cancel', 'end']) {
      probe.addEventListener(`transition${type}`, (event) => {
        event.stopPropagation();
        if (type === 'end') this.read();
      });
    }
    return this.host.shadowRoot!.appendChild(probe);
  }
}
