// What dist/lazy/crossways.js holds: the shell. It fetches the rest as the page comes to need it.

import { CATALOGUE } from '../../src/games/catalogue.js';
import type { Core } from '../../src/methods.js';
import type { Messages } from '../../src/text/format.js';
import { loadBoard, offerBoard } from '../boards/load.js';
import { loadChunk } from '../loading/chunk.js';
import { offerTranslation } from '../text/language.js';
import { fetchEngineCode } from './lazy-engine.js';

export { CrosswaysError } from '../../src/errors.js';
export { createEngine } from './lazy-engine.js';
export * from './shell.js';

export const loadCore = async (): Promise<Core> =>
  (await loadChunk(() => import('../../src/core/index.js'))).loadCore();

const BOARDS = import.meta.glob('../boards/*/entry.ts');
const TRANSLATIONS = import.meta.glob<Messages>('../locales/*/*.ts', { import: 'default' });

for (const { id } of CATALOGUE)
  offerBoard(id, () => Promise.all([BOARDS[`../boards/${id}/entry.ts`](), fetchEngineCode(id)]));

for (const [path, load] of Object.entries(TRANSLATIONS)) {
  const [tag, file] = path.split('/').slice(-2);
  offerTranslation(tag, file.replace(/\.ts$/, ''), load);
}

// The games that the page names set out at once. An element that needs one reports its failure.
for (const element of globalThis.document?.querySelectorAll(':is(crossways-game, crossways-puzzle)[game]') ?? []) {
  loadBoard(element.getAttribute('game')!.toLowerCase()).catch(() => {});
}
