// A page with one widget and a tab for each game. The tabs ask the widget for a game, and follow what it shows.

import type { NavigatingElement } from '../../components/frame/navigating-element.js';
import { asked, passOn } from '../frame/address.js';
import { createElement, loadWidgets, SERVER } from '../frame/widgets.js';
import { joinLibraries } from './join-libraries.js';

const PARAMETER = 'game';

export const gameWidget = (view?: string): HTMLElement =>
  createElement('crossways-game', {
    seats: 'human,bot:auto',
    ...(view && { view }),
    ...(SERVER && { server: SERVER }),
  });

/** Gives what chooses a tab. */
export function startTabs(widget: HTMLElement, onShow?: (game: string) => void): (game: string) => Promise<void> {
  const tabs = [...document.querySelectorAll<HTMLInputElement>('.games [name="game"]')];
  let shown = asked(PARAMETER)?.toLowerCase();

  function mark(): void {
    const tab = tabs.find(({ value }) => value === shown) ?? tabs[0];
    tab.checked = true;
    passOn('a[data-keeps-game]', PARAMETER, tab.value);
    onShow?.(tab.value);
  }

  async function choose(game: string): Promise<void> {
    await customElements.whenDefined(widget.localName);
    // The widget shows the failure itself.
    await (widget as NavigatingElement).turnTo(game).catch(mark);
  }

  for (const tab of tabs) tab.addEventListener('change', () => choose(tab.value));
  widget.addEventListener('crossways-screen', ({ detail }) => {
    shown = detail.game;
    mark();
  });
  mark();
  joinLibraries();
  widget.setAttribute('game-param', PARAMETER);
  document.querySelector('.tables')!.append(widget);
  loadWidgets();
  return choose;
}
