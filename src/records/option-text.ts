import { Field } from '../field.js';
import type { Options, OptionValue } from '../types.js';

function readValue(text: string): OptionValue {
  if (/^(true|false)$/i.test(text)) return /^true$/i.test(text);
  return /^-?\d+$/.test(text) ? Number(text) : text;
}

/** Options as people type them: `a=b c=d`, or JSON. Whether a game has them is checked later. */
export function parseOptions(text: string): Options {
  const field: Field = new Field(text, 'bad-option', 'options', 'options');
  if (text.trim().startsWith('{')) {
    try {
      return JSON.parse(text);
    } catch {
      field.expected('pairs');
    }
  }
  const pairs = text
    .replace(/\s*=\s*/g, '=')
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map((pair) => pair.split('='));
  if (pairs.some((pair) => pair.length !== 2 || pair.includes(''))) field.expected('pairs');
  return Object.fromEntries(pairs.map(([name, value]) => [name, readValue(value)]));
}
