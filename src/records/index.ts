export { checkRecord, MAX_BYTES, newRecord } from './check.js';
export { resolveOptions } from '../binding/options.js';
export { decodeFile, parseRecord } from './parse.js';
export { parseOptions } from './option-text.js';
