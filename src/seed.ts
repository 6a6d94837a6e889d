import type { Field } from './field.js';
import type { View } from './types.js';

const LONGEST_SEED = 128;

/** The 32-bit FNV-1a hash of the text's UTF-8 bytes. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return hash >>> 0;
}

/** The four words that start a generator. */
export const seedWords = (seed: string): number[] => [0, 1, 2, 3].map((index) => hashText(`${index}:${seed}`) | 0);

/** A bot's seed. It follows from the view alone, so it repeats in a seeded game and gives nothing away. */
export const viewSeed = (view: View): string => hashText(JSON.stringify(view)).toString(36);

export const randomSeed = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (word) => word.toString(36)).join('');

/** A seed as text. A number stands for its decimal text. */
export function checkSeed(field: Field): string {
  const { value } = field;
  let seed = value;
  if (Number.isInteger(value)) seed = BigInt(value as number).toString();
  else if (Number.isFinite(value)) seed = String(value);
  // A code point is one or two UTF-16 units, so the first test spares a huge string from being spread.
  if (typeof seed !== 'string' || seed === '' || seed.length > 2 * LONGEST_SEED || [...seed].length > LONGEST_SEED) {
    return field.expected('seed', { max: LONGEST_SEED });
  }
  return seed;
}
