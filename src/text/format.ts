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

const PLACEHOLDER = /\{(\w+)(?::([\w.-]+)|\|([^|}]*)\|([^}]*)|>([\w.-]*))?\}/g;

// English does without `Intl`, whose first use loads its tables and holds up a board's first picture.
const isSingular = (tag: string, count: number): boolean =>
  tag === 'en' ? count === 1 : new Intl.PluralRules(tag).select(count) === 'one';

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
 * `{owner:seat}` looks up `seat.<owner>`. Straight after a singular `{count}`, a name takes its `.one` form if it has
 * one. `{result>result}` looks up `result.<result>` and fills that too, from the same figures; `{problem>}` does so
 * with a figure that is a whole code. A list becomes "a, b, and c". Figures are never read as templates.
 */
export function format(language: Language, code: string, figures: Figures = {}): string {
  const template = language.template(code) ?? code;
  return template.replace(
    PLACEHOLDER,
    (whole, name: string, kind?: string, one?: string, many?: string, phrase?: string, at?: number) => {
      const figure = figures[name];
      if (figure === undefined) return whole;
      if (phrase !== undefined) return showPhrase(language, figure, phrase, { ...figures, [name]: null });
      if (one !== undefined && many !== undefined) return isSingular(language.tag, Number(figure)) ? one : many;
      const isCountedOnce = template.endsWith('{count} ', at) && isSingular(language.tag, Number(figures.count));
      return (isCountedOnce && language.template(`${kind}.${figure}.one`)) || show(language, figure, kind);
    },
  );
}
