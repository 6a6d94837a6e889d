import type { Figure, Figures } from '../types.js';

/** Templates by code. */
export type Messages = Record<string, string>;

/** Something to say, before it is put in any language. */
export interface Fact {
  code: string;
  figures: Figures;
}

export interface Language {
  /** A BCP 47 tag, which decides plurals and lists. */
  tag: string;
  template(code: string): string | undefined;
}

const PLACEHOLDER = /\{(\w+)(?::([\w.-]+)|\|([^|}]*\|[^}]*)|>([\w.-]*))?\}/g;

const PLURAL_CATEGORIES = ['zero', 'one', 'two', 'few', 'many', 'other'] as const;

// English does without `Intl`, whose first use loads its tables and holds up a board's first picture.
function pluralCategory(tag: string, count: number): Intl.LDMLPluralRule {
  if (tag !== 'en') return new Intl.PluralRules(tag).select(count);
  return count === 1 ? 'one' : 'other';
}

/** Two forms are the singular and the rest. More follow the language's categories, and the last serves for any left. */
function pluralForm(tag: string, count: number, forms: string[]): string {
  const category = pluralCategory(tag, count);
  if (forms.length === 2) return forms[category === 'one' ? 0 : 1];
  const { pluralCategories } = new Intl.PluralRules(tag).resolvedOptions();
  const place = PLURAL_CATEGORIES.filter((each) => pluralCategories.includes(each)).indexOf(category);
  return forms[Math.min(place, forms.length - 1)];
}

function list(tag: string, items: string[]): string {
  if (tag !== 'en') return new Intl.ListFormat(tag).format(items);
  return items.length > 2 ? `${items.slice(0, -1).join(', ')}, and ${items.at(-1)}` : items.join(' and ');
}

function show(language: Language, figure: Figure, kind: string | undefined): string {
  if (Array.isArray(figure)) {
    const items = figure.map((item) => show(language, item, kind));
    return list(language.tag, items);
  }
  return (kind && language.template(`${kind}.${figure}`)) ?? String(figure);
}

function showPhrase(language: Language, figure: Figure, kind: string, figures: Figures): string {
  const phrases = [figure].flat().map((item) => {
    const code = kind ? `${kind}.${item}` : String(item);
    return language.template(code) === undefined ? String(item) : format(language, code, figures);
  });
  return list(language.tag, phrases);
}

/**
 * Fills the template of `code`. `{count}` is a figure as it is, `{count|car|cars}` chooses by number, and
 * `{owner:seat}` looks up `seat.<owner>`. Straight after `{count}`, a name takes the form of that count's plural
 * category, such as `.one` or `.few`, if it has one. `{result>result}` looks up `result.<result>` and fills that
 * too, from the same figures; `{problem>}` does so with a figure that is a whole code. A list becomes "a, b, and c".
 * Figures are never read as templates.
 */
export function format(language: Language, code: string, figures: Figures = {}): string {
  const template = language.template(code) ?? code;
  return template.replace(
    PLACEHOLDER,
    (whole, name: string, kind?: string, forms?: string, phrase?: string, at?: number) => {
      const figure = figures[name];
      if (figure === undefined) return whole;
      if (phrase !== undefined) return showPhrase(language, figure, phrase, { ...figures, [name]: null });
      if (forms !== undefined) return pluralForm(language.tag, Number(figure), forms.split('|'));
      const category = kind && template.endsWith('{count} ', at) && pluralCategory(language.tag, Number(figures.count));
      return (category && language.template(`${kind}.${figure}.${category}`)) || show(language, figure, kind);
    },
  );
}
