// A page with a tab for each game. A tab's widget is made when it is first chosen, and kept while another is on show.

import type { CrosswaysGame } from '../../components/game/game.js';
import { findLink, isTableLink, withoutLink } from '../../components/keeping/link-address.js';
import { asked, passOn, setParameter, withParameter } from '../frame/address.js';
import { createElement, loadWidgets, SERVER } from '../frame/widgets.js';
import { linkedGame } from './linked-game.js';

/** The pages share one list of saved games for each game. Its key is that of the first release. */
export function gameWidget(game: string, view?: string): HTMLElement {
  const attributes = { game, seats: 'human,bot:auto', persist: `site-${game}` };
  return createElement('crossways-game', { ...attributes, ...(view && { view }), ...(SERVER && { server: SERVER }) });
}

export class Tables {
  readonly #tabs = [...document.querySelectorAll<HTMLInputElement>('.games [name="game"]')];
  readonly #widgets = new Map<string, HTMLElement>();
  /** The link that was in the address when each tab was left. */
  readonly #fragments = new Map<string, string>();
  #game = '';

  constructor(
    private readonly create: (game: string) => HTMLElement,
    private readonly onShow?: (game: string) => void,
  ) {}

  start(): void {
    for (const tab of this.#tabs) tab.addEventListener('change', () => this.choose(tab.value));
    addEventListener('popstate', () => findLink(location.href) || this.#show(asked('game')));
    addEventListener('hashchange', (event) => this.#holdBack(event));
    addEventListener('crossways-position', ({ target }) => this.#followTable(target as CrosswaysGame));
    void this.#followAddress();
    loadWidgets();
  }

  /** Shows a game's tab, and gives its widget. */
  choose(game: string): HTMLElement {
    if (game !== this.#game) {
      const hasLink = findLink(location.href) !== undefined;
      this.#fragments.set(this.#game, hasLink ? location.hash : '');
      const address = new URL(withParameter(withoutLink(location.href), 'game', game));
      address.hash = this.#fragments.get(game) || address.hash;
      // A link belongs to its own tab. It stays in the history too, in case its widget has yet to read it.
      history[hasLink ? 'pushState' : 'replaceState'](null, '', address);
    }
    return this.#show(game);
  }

  async #followAddress(): Promise<void> {
    const address = location.href;
    const game = findLink(address) && (await linkedGame(address));
    if (location.hash === new URL(address).hash) this.#show(game ?? asked('game'));
  }

  /** The widget on show would open any link, so it hears of one only once the right tab is open. */
  #holdBack(event: HashChangeEvent): void {
    if (!event.isTrusted || !findLink(location.href)) return;
    event.stopImmediatePropagation();
    void this.#followAddress().then(() => dispatchEvent(new HashChangeEvent(event.type, event)));
  }

  /** A link to a table does not say its game, unless it was made on this site. The widget finds out, and moves tabs. */
  #followTable(widget: CrosswaysGame): void {
    const game = widget.position?.game;
    if (!game || game === this.#game || !isTableLink(findLink(location.href)?.packed ?? '')) return;
    this.#widgets.delete(this.#game);
    this.#show(game);
  }

  #show(wanted: string | null): HTMLElement {
    const tab = this.#tabs.find(({ value }) => value === String(wanted).toLowerCase()) ?? this.#tabs[0];
    const game = (this.#game = tab.value);
    tab.checked = true;
    // A reload then shows the same tab, and so does any link that the widget makes.
    setParameter('game', game);
    passOn('a[data-keeps-game]', 'game', game);

    const widget = this.#widgets.get(game) ?? this.create(game);
    this.#widgets.set(game, widget);
    if (!widget.isConnected) document.querySelector('.tables')!.replaceChildren(widget);
    this.onShow?.(game);
    return widget;
  }
}
