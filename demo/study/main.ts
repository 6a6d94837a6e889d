import { startPage } from '../frame/page.js';
import { gameWidget, startTabs } from '../tables/tabs.js';
import { TEXTS } from './texts.js';

startPage(TEXTS);
startTabs(gameWidget('study'));
