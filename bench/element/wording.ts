// Reports and their tables are in English, for the command and the manual too. The element translates them as it draws.

import { PHRASES } from './phrases.js';

/** Translates a phrase, and leaves one that it does not know in English. */
export type Say = (english: string) => string;

const PLACEHOLDER = /\{(\w+)\}/g;
const NUMBER_WITH_SEPARATOR = /\d+(?:[,.]\d+)+/g;

const PATTERNS = PHRASES.map(({ en }) => {
  const literal = en.replace(/[.()]/g, '\\$&');
  return new RegExp(`^${literal.replace(PLACEHOLDER, '(?<$1>[\\w.,]+)')}$`);
});

export function languageFor(lang: string): string {
  const [base] = lang.toLowerCase().split(/[-_]/);
  return Object.keys(PHRASES[0]).find((tag) => tag.split('-')[0] === base) ?? 'en';
}

function localNumber(number: string, tag: string): string {
  const minimumFractionDigits = number.split('.')[1]?.length;
  return Number(number.replaceAll(',', '')).toLocaleString(tag, { minimumFractionDigits });
}

export const wording =
  (tag: string): Say =>
  (english) => {
    if (tag === 'en') return english;
    const place = PATTERNS.findIndex((pattern) => pattern.test(english));
    const figures = PATTERNS[place]?.exec(english)!.groups;
    const text = PHRASES[place]?.[tag].replace(PLACEHOLDER, (_, name) => figures![name]) ?? english;
    return text.replace(NUMBER_WITH_SEPARATOR, (number) => localNumber(number, tag));
  };
