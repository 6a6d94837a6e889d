// Each build turns these into addresses in its own way: see scripts/build/puzzles.js.
const FILES = import.meta.glob<string>('../../puzzles/*.json', {
  query: '?url&no-inline',
  import: 'default',
  eager: true,
});

/** The address of the puzzles that ship for a game, if any do. */
export const puzzleAddress = (game: string): string | undefined => FILES[`../../puzzles/${game}.json`];
