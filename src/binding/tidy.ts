/** A move as it was typed, in the spelling that the games read. */
export const tidyMove = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\u2010-\u2015\u2212\ufe63\uff0d]/g, '-')
    .replace(/\s+/g, ' ')
    .replace(/ ?, ?/g, ',')
    .trim();
