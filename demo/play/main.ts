import type { CrosswaysGame } from '../../components/game/game.js';
import { CATALOGUE } from '../../src/games/catalogue.js';
import { startPage } from '../frame/page.js';
import { gameWidget, Tables } from '../tables/tables.js';
import { TEXTS } from './texts.js';

const tables = new Tables(gameWidget, (game) => (document.querySelector('#named-game')!.textContent = `"${game}"`));

for (const { id, presets } of CATALOGUE) {
  for (const { name, options } of presets) {
    const card = document
      .querySelector<HTMLTemplateElement>('#set-up')!
      .content.firstElementChild!.cloneNode(true) as HTMLElement;
    card.querySelector('img')!.src = document.querySelector<HTMLImageElement>(`[value="${id}"] + img`)!.src;
    card.querySelector('b')!.dataset.text = `${id}.preset.${name}`;
    card.querySelector('small')!.dataset.text = `${id}.preset.${name}.about`;
    card.addEventListener('click', async () => {
      const widget = tables.choose(id) as CrosswaysGame;
      scrollTo(0, 0);
      await customElements.whenDefined('crossways-game');
      // The game on show goes to "My games". The widget shows any failure itself.
      await widget.restart({ options }).catch(() => {});
      widget.focus({ preventScroll: true });
    });
    document.querySelector('.set-ups')!.append(card);
  }
}
startPage(TEXTS);
tables.start();
