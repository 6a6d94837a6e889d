import { format, type Messages } from '../../src/text/format.js';
import { MESSAGES } from '../../src/text/messages.js';
import type { Figures } from '../../src/types.js';
import { failure } from '../../src/text/english.js';
import { SHELL_MESSAGES } from './messages.js';

/** Puts a code and its figures in the player's language. `seat.<n>` gives a player's name. */
export type Translate = (code: string, figures?: Figures) => string;

export interface Translator extends Translate {
  /** The language in use, which is English if the one asked for is not registered. */
  tag: string;
  dir: 'ltr' | 'rtl';
}

type LoadTranslation = () => Promise<Messages>;

const RIGHT_TO_LEFT = /^(ar|fa|he|ur)\b/;

/** The English of the parts that were loaded on demand, by name. */
export const catalogues = new Map<string, Messages>();
export const localeListeners = new Set<() => void>();

// By tag. A site's own wording is kept apart, so that it outranks a translation that arrives after it.
const siteLocales = new Map<string, Messages>();
const ownLocales = new Map<string, Messages>();

/** The translations that can be fetched and have yet to arrive, by tag and then by catalogue. */
const offers = new Map<string, Map<string, LoadTranslation>>();
const tagsInUse = new Set<string>();
const cataloguesInUse = new Set(['engine', 'shell']);
let arrivals: Promise<unknown> = Promise.resolve();

function tellListeners(): void {
  for (const listener of localeListeners) listener();
}

function merge(locales: Map<string, Messages>, tag: string, messages: Messages): void {
  locales.set(tag, { ...locales.get(tag), ...messages });
  tellListeners();
}

/** Adds a language, or changes some texts of one, English included. A code that it lacks is shown in English. */
export function registerLocale(tag: string, messages: Messages): void {
  merge(siteLocales, Intl.getCanonicalLocales(tag)[0], messages);
}

/** Adds one of our own translations, whole, from its files. It gives their texts together. */
export function addTranslation(tag: string, files: Record<string, Messages>): Messages {
  const messages: Messages = Object.assign({}, ...Object.values(files));
  merge(ownLocales, tag, messages);
  return messages;
}

/** Says how to fetch one catalogue in one language, should a page need it. */
export function offerTranslation(tag: string, catalogue: string, load: LoadTranslation): void {
  offers.set(tag, (offers.get(tag) ?? new Map()).set(catalogue, load));
}

/** Adds the English of a part that is loaded on demand. Its translations are in `locales/<language>/<name>.ts`. */
export function addCatalogue(name: string, messages: Messages): void {
  catalogues.set(name, messages);
  useCatalogues(name);
}

/** Starts fetching catalogues in every language in use. Listeners hear of a failure too, and can `loadLanguage` again. */
export function useCatalogues(...names: string[]): void {
  for (const name of names) cataloguesInUse.add(name);
  arrivals = Promise.all([arrivals, fetchTranslations([...tagsInUse]).catch(tellListeners)]);
}

/** Resolves once all that `useCatalogues` began has arrived or failed. */
export const translationsSettled = (): Promise<unknown> => arrivals;

/** Resolves once the language has its texts for the catalogues in use. It fails with `error.chunk`, and can be tried again. */
export function loadLanguage(lang: string): Promise<void> {
  const tags = candidates(lang).filter((tag) => offers.has(tag));
  for (const tag of tags) tagsInUse.add(tag);
  return fetchTranslations(tags);
}

async function fetchTranslations(tags: string[]): Promise<void> {
  async function fetchOne(tag: string, catalogue: string): Promise<void> {
    const offer = offers.get(tag)!;
    const messages = await offer
      .get(catalogue)?.()
      .catch(() => Promise.reject(failure('engine-unavailable', 'error.chunk')));
    if (messages && offer.delete(catalogue)) merge(ownLocales, tag, messages);
  }
  await Promise.all(tags.flatMap((tag) => [...cataloguesInUse].map((catalogue) => fetchOne(tag, catalogue))));
}

/** The tags that would suit `lang`, closest first: `zh-TW` finds `zh-Hant`, and `fr-CA` finds `fr`. */
function candidates(lang: string): string[] {
  // The first use of `Intl` loads its tables, and would hold up a board's first picture.
  if (lang === 'en') return [];
  try {
    const locale = new Intl.Locale(lang.replaceAll('_', '-'));
    const { language, script } = locale.maximize();
    return [locale.baseName, `${language}-${script}`, language];
  } catch {
    return [];
  }
}

export function translator(lang: string, gameMessages: Messages = {}, names: readonly string[] = []): Translator {
  const tags = [...candidates(lang).filter((tag) => siteLocales.has(tag) || ownLocales.has(tag)), 'en'];
  const [tag] = tags;
  const named = Object.fromEntries(names.map((name, seat) => [`seat.${seat}`, name || undefined]));
  const locales = tags.flatMap((each) => [siteLocales.get(each), ownLocales.get(each)]);
  const sources = [named, ...locales, gameMessages, SHELL_MESSAGES, MESSAGES];
  const template = (code: string): string | undefined =>
    [...sources, ...catalogues.values()].find((source) => source?.[code] !== undefined)?.[code];
  // A name is never read as a template.
  const translate: Translate = (code, figures) => named[code] ?? format({ tag, template }, code, figures);
  return Object.assign(translate, { tag, dir: RIGHT_TO_LEFT.test(tag) ? ('rtl' as const) : ('ltr' as const) });
}
