// Positions that are half entered in an editor, each under a key that begins `<key>:draft`.

import { CATALOGUE } from '../../src/games/catalogue.js';
import { randomSeed } from '../../src/seed.js';
import type { View } from '../../src/types.js';
import type { Library } from './library.js';

export interface Draft {
  key: string;
  /** It may be impossible, since it is kept as it was tapped in. The players' names are kept with it. */
  view: View & { names?: string[] };
}

export const newDraftKey = ({ key }: Library): string => `${key}:draft:${randomSeed()}`;

export const isDraft = (view: unknown): boolean => CATALOGUE.some(({ id }) => id === Object(view).game);

export const draftsIn = ({ key: prefix, notes }: Library): Draft[] =>
  notes
    .keys(`${prefix}:draft`)
    .map((key) => ({ key, view: notes.read(key) as View }))
    .filter(({ view }) => isDraft(view));
