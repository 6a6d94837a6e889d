/** Each language's own name, by tag. */
export const LANGUAGES = { en: 'English', de: 'Deutsch', fr: 'Français', ja: '日本語', 'zh-Hant': '繁體中文' };

export type Tag = keyof typeof LANGUAGES;

/** Templates by code, in every language. All but the English are model-written. */
export type Texts = Record<string, Record<Tag, string>>;

const baseOf = (tag: unknown): string => String(tag).split(/[-_]/)[0].toLowerCase();

/** The first of these tags that the site speaks, or English. */
export const chooseLanguage = (...wishes: unknown[]): Tag =>
  wishes.flatMap((wish) => (Object.keys(LANGUAGES) as Tag[]).filter((tag) => baseOf(tag) === baseOf(wish)))[0] ?? 'en';
