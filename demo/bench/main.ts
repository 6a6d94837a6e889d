import { startPage } from '../frame/page.js';
import { TEXTS } from './texts.js';

startPage(TEXTS);
