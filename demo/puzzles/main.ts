import { startPage } from '../frame/page.js';
import { createElement } from '../frame/widgets.js';
import { startTabs } from '../tables/tabs.js';
import { TEXTS } from './texts.js';

startPage(TEXTS);
startTabs(createElement('crossways-puzzle', { daily: '' }));
