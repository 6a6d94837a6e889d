// The English and the translations, file by file. It runs under Vite, which reads the project's TypeScript.
import { readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { registeredBoards } from '../../components/boards/contract.js';
import '../../components/entries/all.js';
import { catalogues } from '../../components/text/language.js';
import { SHELL_MESSAGES } from '../../components/text/messages.js';
import { MESSAGES } from '../../src/text/messages.js';
import { projectFiles } from '../project-files.js';

export { default as english, missingFrom } from '../../components/locales/en.js';

const load = (file) => import(/* @vite-ignore */ resolve(file));
const without = (messages, others) =>
  Object.fromEntries(Object.entries(messages).filter(([code]) => !(code in others)));
const sources = projectFiles().filter((file) => /^components\/.*\.ts$/.test(file));

for (const file of sources.filter((each) => readFileSync(each, 'utf8').includes('addCatalogue('))) await load(file);

/** The English that each file of a translation answers to, by that file's name. The lazy build fetches by these names. */
export const CATALOGUES = { engine: MESSAGES, shell: SHELL_MESSAGES };
for (const { game, messages } of registeredBoards().values()) {
  const facts = Object.assign({}, ...Object.values(await load(`src/games/${game}/messages.ts`)));
  Object.assign(CATALOGUES, { [`${game}-facts`]: facts, [`${game}-board`]: without(messages, facts) });
}
Object.assign(CATALOGUES, Object.fromEntries(catalogues));

/** By language, and then by the file's name. */
export const TRANSLATIONS = {};
for (const file of sources) {
  const tag = /^components\/locales\/([^/]+)\//.exec(file)?.[1];
  if (tag) (TRANSLATIONS[tag] ??= {})[basename(file, '.ts')] = (await load(file)).default;
}
