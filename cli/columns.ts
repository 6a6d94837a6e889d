const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}\uff01-\uff60]/gu;

/** How many cells of a terminal a text fills. An accent takes none, and an East Asian character two. */
const widthOf = (text: string): number =>
  [
    ...text
      .normalize()
      .replace(/\p{Mn}/gu, '')
      .replace(WIDE, '..'),
  ].length;

/** Pads each cell to its column's width. `alignment` has an `l` or an `r` for each column. */
export function padCells(rows: string[][], alignment: string): string[][] {
  const widths = [...alignment].map((_, column) =>
    rows.reduce((most, row) => Math.max(most, widthOf(row[column] ?? '')), 0),
  );
  function pad(cell: string, column: number): string {
    const space = ' '.repeat(Math.max(0, (widths[column] ?? 0) - widthOf(cell)));
    return alignment[column] === 'r' ? space + cell : cell + space;
  }
  return rows.map((row) => row.map(pad));
}

export const alignColumns = (rows: string[][], alignment: string): string =>
  padCells(rows, alignment)
    .map((row) => row.join('  ').trimEnd())
    .join('\n');
