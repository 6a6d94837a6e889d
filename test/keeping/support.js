import { readFileSync } from 'node:fs';
import { Library } from '../../components/keeping/library.js';
import { Store } from '../../components/keeping/storage.js';

/** A browser's storage. `room` is how many characters fit. */
export function newDevice(stored = {}) {
  const items = new Map(Object.entries(stored));
  const used = (but) => [...items].reduce((sum, [key, text]) => sum + (key === but ? 0 : text.length), 0);
  const storage = {
    get length() {
      return items.size;
    },
    key: (place) => [...items.keys()][place],
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      if (used(key) + text.length > device.room) throw new DOMException('Full', 'QuotaExceededError');
      items.set(key, text);
    },
  };
  const device = {
    items,
    room: Infinity,
    store: new Store(() => storage),
    fill: () => (device.room = used()),
    /** The library of a page on which nobody has done anything yet. */
    visit: (key = 'crossways') => new Library(key, device.store, new Store()),
    /** The same, once a person has acted. */
    open(key) {
      const library = device.visit(key);
      library.act();
      return library;
    },
  };
  return device;
}

/** The library checks no move, so any will do. */
export const record = (seed, moves, meta = { seats: ['human', 'bot:1'] }) => ({
  format: 1,
  game: 'tradeways',
  players: 2,
  seed,
  options: {},
  moves: [...moves],
  meta,
});

export const play = (library, seed, moves, facts) =>
  library.open({ record: record(seed, moves), savedFor: 'page', ...facts });

/** Each entry as `seed:moves`, in order of the alphabet. */
export const listed = (library) =>
  library.entries.map(({ record: { seed, moves } }) => `${seed}:${moves.join('')}`).sort();

/** What a released build left in a browser's storage, beside the records that it then had on show. */
export const storedBy = (release) =>
  JSON.parse(readFileSync(new URL(`../fixtures/stored/${release}.json`, import.meta.url), 'utf8'));
