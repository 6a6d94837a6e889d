// The browser's address and history, as one widget's navigator reads and writes them.

import { addLink } from '../../src/records/link.js';
import { availableGames } from '../boards/load.js';
import { linkFor, packedOf, pageAddress, widgetName, withoutLink } from './links.js';
import type { Address, Whereabouts } from './navigator.js';

/** The key of the stamp in `history.state`, whose other keys are the page's and are carried along. */
const STAMP = 'crossways';
const FIRST_URL = globalThis.document?.URL;

export class PageAddress implements Address {
  constructor(private readonly widget: Element & { gameParam: string }) {}

  get frameLink(): string | undefined {
    return this.#window?.parent === this.#window ? undefined : linkFor(this.widget, FIRST_URL);
  }

  get namesGame(): boolean {
    return !!this.widget.gameParam;
  }

  /** Tells this widget from the others of its site. */
  get name(): string {
    const { pathname, search } = new URL(this.widget.ownerDocument.URL);
    return JSON.stringify([pathname.replace(/index\.html$/, ''), this.namesGame || search, widgetName(this.widget)]);
  }

  read(): Whereabouts {
    const { widget } = this;
    const url = widget.ownerDocument.URL;
    const game = this.namesGame ? new URL(url).searchParams.get(widget.gameParam)?.toLowerCase() : undefined;
    return {
      url,
      stamp: String(this.#window?.history.state?.[STAMP] ?? ''),
      link: linkFor(widget),
      game: availableGames().find((each) => each === game),
    };
  }

  write({ stamp, link, game }: Omit<Whereabouts, 'url'>, isNewEntry: boolean): void {
    const { widget } = this;
    const history = this.#window?.history;
    const now = this.read();
    if (!history || !widget.isConnected) return;
    try {
      const bare = (): string => withoutLink(pageAddress(widget.ownerDocument));
      const url = new URL(
        packedOf(link) === now.link ? now.url : link ? addLink(bare(), link, widgetName(widget)) : bare(),
      );
      if (this.namesGame && game) url.searchParams.set(widget.gameParam, game);
      const { state } = history;
      const takesStamp = stamp !== now.stamp && Object.prototype.toString.call(state ?? {}) === '[object Object]';
      const method = isNewEntry && takesStamp ? 'pushState' : 'replaceState';
      const changed = url.href === now.url ? undefined : url;
      if (takesStamp || changed) history[method](takesStamp ? { ...state, [STAMP]: stamp } : state, '', changed);
    } catch {
      // A sandboxed frame may not.
    }
  }

  get #window(): Window | null {
    return this.widget.ownerDocument.defaultView;
  }
}
