// What dist/crossways.js puts on `window.Crossways`.

import '../locales/de.js';
import '../locales/fr.js';
import '../locales/ja.js';
import '../locales/zh-Hant.js';

export * from '../../src/index.js';
export * from './all.js';
export { loadCore } from '../../src/core/index.js';
