import textsByGame from '../build/games/bench-texts.js';
import { format, type Messages } from '../src/text/format.js';
import type { Figures } from '../src/types.js';
import type { Texts } from './contract.js';
import { TEXTS } from './texts.js';

/** Puts a code and its figures in the language of `tag`. */
export type Say = ((code: string, figures?: Figures) => string) & { tag: string };

export const ALL_TEXTS: Texts = Object.assign({}, TEXTS, ...Object.values(textsByGame));

export const messagesIn = (tag: string): Messages =>
  Object.fromEntries(Object.entries(ALL_TEXTS).map(([code, text]) => [code, text[tag]]));

/** For the command, the manual and a report's JSON. */
export const sayInEnglish: Say = Object.assign(
  (code: string, figures?: Figures) => format({ tag: 'en', template: (each) => ALL_TEXTS[each]?.en }, code, figures),
  { tag: 'en' },
);
