// What every page needs of records. What reads people's files is in `read.ts`, which a page can load later.

export { defaultOf, newGameOptions, resolveOptions } from '../binding/options.js';
export { checkRecord, MAX_BYTES, MAX_FILE_BYTES, newRecord } from './check.js';
export { looksLikeView } from './header.js';
export { parseOptions } from './option-text.js';
