// The engine of the elements. The lazy build swaps this module for entries/lazy-engine.ts.

export { createEngine as createPageEngine } from '../../src/engine/engine.js';
