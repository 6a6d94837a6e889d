// Releases 3370c5a and 657338e kept each game's library under `site-<game>`, and its puzzles under `site-puzzles-<game>`.

import { mergedProgress } from '../../components/keeping/merge.js';
import { DEFAULT_KEY, DEVICE } from '../../components/keeping/storage.js';
import { CATALOGUE } from '../../src/games/catalogue.js';
import { hashText } from '../../src/seed.js';

const OLD_KEY = new RegExp(`^site-(?:puzzles-)?(?:${CATALOGUE.map(({ id }) => id).join('|')})(?::(.*))?$`);

/** Moves all of that into the site's one library. Each key is removed first, so that a full storage has room. */
export function joinLibraries(store = DEVICE): void {
  for (const key of store.keys.filter((each) => OLD_KEY.test(each))) {
    const [, name = 'aside'] = OLD_KEY.exec(key)!;
    const text = store.get(key)!;
    const kind = /^(aside|draft)/.exec(name)?.[0];
    const target = `${DEFAULT_KEY}:${kind ? `${kind}:${key}-${hashText(text).toString(36)}` : name}`;
    const moved = kind ? text : JSON.stringify(mergedProgress(store.read(target), store.read(key)));
    store.set(key);
    if (!store.set(target, moved)) store.set(key, text);
  }
}
