import type { CrosswaysGame } from '../../components/game/game.js';
import { onLanguage, say, startPage } from '../frame/page.js';
import { createElement, loadWidgets, recordChild } from '../frame/widgets.js';
import { annotatedGame, gameAfter, OPENING, SALE, SLIDE } from './game.js';
import { TEXTS } from './texts.js';

const diagrams = document.querySelectorAll('crossways-diagram');
for (const diagram of diagrams)
  diagram.append(recordChild(JSON.stringify(gameAfter(diagram.id === 'sale' ? SALE : SLIDE))));

const replay = createElement('crossways-game', { game: 'tradeways', view: 'replay', start: String(OPENING.length) });
document.querySelector('.replay')!.append(replay);

startPage(TEXTS);
onLanguage(() => {
  for (const diagram of diagrams) diagram.setAttribute('caption', say(`${diagram.id}.caption`));
  (replay as CrosswaysGame).record = annotatedGame(say);
});
loadWidgets();
