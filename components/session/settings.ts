// Reads the element's settings, which come as text from HTML and as arrays and objects from frameworks.

export type List = string | readonly string[];

function jsonList(text: string): string[] | undefined {
  try {
    return /^\s*\[\s*"/.test(text) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** Splits at commas, but not at those in a closed pair of brackets, as in `rgb(1, 2, 3)`. A JSON list is taken as it is. */
export function parseList(list: List | null | undefined): string[] {
  if (!list) return [];
  const whole = Array.isArray(list) ? list : jsonList(String(list));
  if (whole) return whole.map((item) => String(item ?? '').trim());
  const items = [''];
  let depth = 0;
  for (const piece of String(list).split(/([(),])/)) {
    if (piece === '(') depth++;
    if (piece === ')' && depth > 0) depth--;
    if (piece === ',' && depth === 0) items.push('');
    else items[items.length - 1] += piece;
  }
  // A bracket that never closes, as in a smiley, holds nothing together.
  if (depth > 0) items.push(...items.pop()!.split(','));
  return items.map((item) => item.trim());
}

export const isOn = (value: unknown): boolean => value !== false && !/^(off|false)$/i.test(String(value).trim());

/** A name from a fixed list, such as a game's, as people type it. */
export const keyword = (value: unknown): string =>
  String(value ?? '')
    .trim()
    .toLowerCase();

/** A number of moves, counted from the end if it is negative, or `last`. */
export function startOf(start: string | number, { moves }: { moves: readonly unknown[] }): number {
  const count = keyword(start) === 'last' ? moves.length : Number(start);
  return count < 0 ? moves.length + count : count;
}
