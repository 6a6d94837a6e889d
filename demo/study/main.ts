import { startPage } from '../frame/page.js';
import { gameWidget, Tables } from '../tables/tables.js';
import { TEXTS } from './texts.js';

startPage(TEXTS);
new Tables((game) => gameWidget(game, 'study')).start();
