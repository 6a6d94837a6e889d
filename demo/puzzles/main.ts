import { startPage } from '../frame/page.js';
import { createElement } from '../frame/widgets.js';
import { Tables } from '../tables/tables.js';
import { TEXTS } from './texts.js';

startPage(TEXTS);
new Tables((game) => createElement('crossways-puzzle', { game, daily: '', persist: `site-puzzles-${game}` })).start();
