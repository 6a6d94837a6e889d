import { boardMessages } from '../../components/boards/elfenland/messages.js';
import '../../components/locales/fr.js';
import '../../components/locales/zh-Hant.js';
import { registerLocale, translator, type Translate } from '../../components/text/language.js';
import { MESSAGES } from '../../src/games/elfenland/messages.js';
import { chinese, english, french } from './messages.js';

/** Each language's own name, by tag. */
export const LANGUAGES: Record<string, string> = { en: 'English', fr: 'Français', 'zh-Hant': '繁體中文' };

registerLocale('fr', french);
registerLocale('zh-Hant', chinese);

/** The first of these tags that the planner speaks, or English. */
export function chooseLanguage(...wishes: unknown[]): string {
  const base = (tag: unknown): string => String(tag).split('-')[0].toLowerCase();
  return wishes.flatMap((wish) => Object.keys(LANGUAGES).filter((tag) => base(tag) === base(wish)))[0] ?? 'en';
}

export const plannerTranslator = (tag: string): Translate => translator(tag, { ...MESSAGES, ...boardMessages, ...english });
