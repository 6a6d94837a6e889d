// The names of each game's options and set-ups, as the widget words them.

import type { Messages } from '../../src/text/format.js';
import { LANGUAGES, type Texts } from '../frame/languages.js';

const ENGLISH = import.meta.glob<Record<string, Messages>>('../../components/boards/*/messages.ts', { eager: true });
const TRANSLATIONS = import.meta.glob<Messages>('../../components/locales/*/*-board.ts', {
  eager: true,
  import: 'default',
});

const english: Messages = Object.assign({}, ...Object.values(ENGLISH).flatMap(Object.values));

const translate = (tag: string, code: string): string =>
  TRANSLATIONS[`../../components/locales/${tag}/${code.split('.')[0]}-board.ts`]?.[code] ?? english[code];

export const GAME_TEXTS = Object.fromEntries(
  Object.keys(english)
    .filter((code) => /^\w+\.(option|preset)\./.test(code))
    .map((code) => [code, Object.fromEntries(Object.keys(LANGUAGES).map((tag) => [tag, translate(tag, code)]))]),
) as Texts;
