/** A string or a comment, which is passed over, or an integer that may be above 2^53. */
const TOKEN =
  /"[^"\\]*(?:\\[^][^"\\]*)*"?|'[^'\\]*(?:\\[^][^'\\]*)*'?|\/\/.*|\/\*[^]*?(?:\*\/|$)|(?<![\w.+-])(-?[1-9]\d{15,})(?![\w.])/g;

/** JSON or JSON5 in which each integer that a parser would round, such as a 64-bit seed, is a string of its digits. */
export function quoteLongIntegers(json: string): string {
  if (!/\d{16}/.test(json)) return json;
  return json.replace(TOKEN, (token, digits?: string) =>
    digits && !Number.isSafeInteger(Number(digits)) ? `"${digits}"` : token,
  );
}
