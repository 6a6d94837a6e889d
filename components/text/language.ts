import { format, type Messages } from '../../src/text/format.js';
import { MESSAGES } from '../../src/text/messages.js';
import type { Translate } from '../boards/contract.js';
import { SHELL_MESSAGES } from './messages.js';

export interface Translator extends Translate {
  /** The language in use, which is English if the one asked for is not registered. */
  tag: string;
  dir: 'ltr' | 'rtl';
}

const RIGHT_TO_LEFT = /^(ar|fa|he|ur)\b/;

const locales = new Map<string, Messages>();
const catalogues = new Map<string, Messages>();
export const localeListeners = new Set<() => void>();

/** Adds a language, or changes some texts of one, English included. A code that it lacks is shown in English. */
export function registerLocale(tag: string, messages: Messages): void {
  const [canonical] = Intl.getCanonicalLocales(tag);
  locales.set(canonical, { ...locales.get(canonical), ...messages });
  for (const listener of localeListeners) listener();
}

/** Adds the English of a part that is loaded on demand. Its translations are in `locales/<language>/<name>.ts`. */
export function addCatalogue(name: string, messages: Messages): void {
  catalogues.set(name, messages);
}

/** The registered tags that suit `lang`, closest first: `zh-TW` finds `zh-Hant`, and `fr-CA` finds `fr`. */
function matches(lang: string): string[] {
  try {
    const locale = new Intl.Locale(lang.replaceAll('_', '-'));
    const { language, script } = locale.maximize();
    return [locale.baseName, `${language}-${script}`, language].filter((tag) => locales.has(tag));
  } catch {
    return [];
  }
}

export function translator(lang: string, gameMessages: Messages = {}, names: readonly string[] = []): Translator {
  const tags = lang === 'en' ? [lang] : [...matches(lang), 'en'];
  const [tag] = tags;
  const named = Object.fromEntries(names.map((name, seat) => [`seat.${seat}`, name || undefined]));
  const sources = [named, ...tags.map((each) => locales.get(each)), gameMessages, SHELL_MESSAGES, MESSAGES];
  const template = (code: string): string | undefined =>
    [...sources, ...catalogues.values()].find((source) => source?.[code] !== undefined)?.[code];
  // A name is never read as a template.
  const translate: Translate = (code, figures) => named[code] ?? format({ tag, template }, code, figures);
  return Object.assign(translate, { tag, dir: RIGHT_TO_LEFT.test(tag) ? ('rtl' as const) : ('ltr' as const) });
}
