// The entry `crossways/locales/en`: all of the English, as the catalogue to translate from. Pages have no need of it.

import type { Messages } from '../../src/text/format.js';

const FILES = import.meta.glob<Record<string, Messages>>(['../../src/**/*messages.ts', '../**/*messages.ts'], {
  eager: true,
});

const english: Messages = Object.assign({}, ...Object.values(FILES).flatMap((file) => Object.values(file)));

/** A lone letter is notation, and the same in every language. */
const isNotation = (template: string): boolean => /^[a-z]$/.test(template);

/** What a translation lacks: each such code, with its English. */
export const missingFrom = (translation: Messages): Messages =>
  Object.fromEntries(
    Object.entries(english).filter(([code, template]) => translation[code] === undefined && !isNotation(template)),
  );

export default english;
