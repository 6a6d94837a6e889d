// The entry `crossways`.

export { createEngine } from './engine/engine.js';
export { CrosswaysError, type ErrorCode } from './errors.js';
export type * from '../build/games/types.js';
export type { Engine, EngineOptions } from './methods.js';
export { parseRecord } from './records/parse.js';
export type * from './types.js';
