// What dist/lazy/crossways.js holds: the shell. It fetches the rest as the page comes to need it.

import { CATALOGUE } from '../../src/games/catalogue.js';
import type { Core } from '../../src/methods.js';
import { loadBoard, offerBoard } from '../boards/load.js';
import { loadChunk } from '../loading/chunk.js';
import { offerOwnTranslations } from '../text/own-translations.js';
import { fetchEngineCode } from './lazy-engine.js';

export { CrosswaysError } from '../../src/errors.js';
export { createEngine } from './lazy-engine.js';
export * from './shell.js';

export const loadCore = async (): Promise<Core> =>
  (await loadChunk(() => import('../../src/core/index.js'))).loadCore();

const BOARDS = import.meta.glob('../boards/*/entry.ts');

for (const { id } of CATALOGUE)
  offerBoard(id, () => Promise.all([BOARDS[`../boards/${id}/entry.ts`](), fetchEngineCode(id)]));

offerOwnTranslations();

// The games that the page names set out at once. An element that needs one reports its failure.
for (const element of globalThis.document?.querySelectorAll(':is(crossways-game, crossways-puzzle)[game]') ?? []) {
  loadBoard(element.getAttribute('game')!.toLowerCase()).catch(() => {});
}
