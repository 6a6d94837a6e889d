import type { CrosswaysGame } from '../../components/game/game.js';
import { CATALOGUE } from '../../src/games/catalogue.js';
import { startPage } from '../frame/page.js';
import { gameWidget, startTabs } from '../tables/tabs.js';
import { TEXTS } from './texts.js';

const widget = gameWidget() as CrosswaysGame;
const choose = startTabs(widget, (game) => (document.querySelector('#named-game')!.textContent = `"${game}"`));

for (const { id, presets } of CATALOGUE) {
  for (const { name, options } of presets) {
    const card = document
      .querySelector<HTMLTemplateElement>('#set-up')!
      .content.firstElementChild!.cloneNode(true) as HTMLElement;
    card.querySelector('img')!.src = document.querySelector<HTMLImageElement>(`[value="${id}"] + img`)!.src;
    card.querySelector('b')!.dataset.text = `${id}.preset.${name}`;
    card.querySelector('small')!.dataset.text = `${id}.preset.${name}.about`;
    card.addEventListener('click', async () => {
      scrollTo(0, 0);
      await choose(id);
      // The game on show goes to "My games". The widget shows any failure itself.
      await widget.restart({ options }).catch(() => {});
      widget.focus({ preventScroll: true });
    });
    document.querySelector('.set-ups')!.append(card);
  }
}
startPage(TEXTS);
