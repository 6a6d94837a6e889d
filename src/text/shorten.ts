/** The most characters of a player's name that are shown. */
const LONGEST_NAME = 40;

/** A user's text, cut short for display. */
export function shorten(text: string, limit: number = LONGEST_NAME): string {
  // A code point is one or two UTF-16 units.
  const points = Array.from(text.slice(0, 2 * limit + 2));
  return points.length > limit ? `${points.slice(0, limit - 1).join('')}…` : text;
}
