// What dist/crossways.js puts on `window.Crossways`.

import './script-languages.js';

export * from '../../src/index.js';
export * from './all.js';
export { loadCore } from '../../src/core/index.js';
