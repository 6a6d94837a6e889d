// What every page does: it speaks the visitor's language. Widgets follow the `lang` of the document.

import { DEVICE } from '../../components/keeping/storage.js';
import { format } from '../../src/text/format.js';
import type { Figures } from '../../src/types.js';
import { keepOffline } from '../offline/register.js';
import { asked, passOn, setParameter } from './address.js';
import { chooseLanguage, LANGUAGES, type Tag, type Texts } from './languages.js';
import { TEXTS } from './texts.js';

const LANGUAGE_KEY = 'crossways-site:language';

const texts: Texts = { ...TEXTS };
const listeners = new Set<() => void>();

export const language = (): Tag => chooseLanguage(document.documentElement.lang);

export const say = (code: string, figures?: Figures): string =>
  format({ tag: language(), template: (wanted) => texts[wanted]?.[language()] }, code, figures);

/** Calls the listener now, and whenever the language changes. */
export function onLanguage(listener: () => void): void {
  listeners.add(listener);
  listener();
}

function speak(tag: Tag): void {
  document.documentElement.lang = tag;
  for (const element of document.querySelectorAll<HTMLElement>('[data-text]')) {
    element.textContent = say(element.dataset.text!);
  }
  for (const element of document.querySelectorAll<HTMLElement>('[data-label]')) {
    element.setAttribute('aria-label', say(element.dataset.label!));
  }
  document.querySelector<HTMLMetaElement>('[name="description"]')!.content = say('page.description');
  document.querySelector<HTMLSelectElement>('.language select')!.value = tag;
  passOn('a[href*="index.html"]', 'lang', asked('lang'));
  for (const listener of listeners) listener();
}

/** `earlierChoice` is a language that the page itself once stored. */
export function startPage(own: Texts, earlierChoice?: unknown): void {
  Object.assign(texts, own);
  const wanted = (): Tag =>
    chooseLanguage(asked('lang'), DEVICE.read(LANGUAGE_KEY), earlierChoice, ...navigator.languages);
  const select = document.querySelector<HTMLSelectElement>('.language select')!;
  for (const [tag, name] of Object.entries(LANGUAGES)) select.add(Object.assign(new Option(name, tag), { lang: tag }));
  select.addEventListener('change', () => {
    // The address carries the choice only if storage cannot, so that a shared link opens in its reader's language.
    setParameter('lang', DEVICE.write(LANGUAGE_KEY, select.value) ? null : select.value);
    speak(wanted());
  });
  // The Back button may bring a page out of the browser's cache after the choice has changed.
  addEventListener('pageshow', ({ persisted }) => persisted && speak(wanted()));
  speak(wanted());
  keepOffline();
}
