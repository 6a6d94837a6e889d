import { hashText, randomSeed } from '../../src/seed.js';
import type { GameRecord } from '../../src/types.js';
import { continues, isBlank, readEntry, writeEntry, type Entry } from './entry.js';

/** What lies under one key of the storage. */
interface Slot {
  key: string;
  text: string;
  /** Undefined if it cannot be read. */
  entry?: Entry;
}

/** A game that this page has open, and the stored text that it last wrote or saw. */
export interface OpenGame {
  entry: Entry;
  known?: string;
}

/**
 * Every game of one `persist` key. The one last opened is under the key itself, and the others under
 * `<key>:aside:<name>`. Nothing is overwritten that this page has not seen, and what cannot be stored stays in memory.
 */
export class Library {
  readonly #unstored = new Map<string, OpenGame>();
  /** Texts that read well but do not replay. */
  readonly #broken = new Set<string>();
  #parsed = new Map<string, Entry | undefined>();
  #lastTime = 0;

  /** With no key, nothing is stored. In a sandbox merely naming `localStorage` throws, so it is asked for each time. */
  constructor(
    readonly key: string,
    private readonly storage: () => Storage,
  ) {}

  /** The latest first. */
  get entries(): Entry[] {
    const stored = this.#slots().flatMap(({ entry }) => (entry && !this.#unstored.has(entry.id) ? [entry] : []));
    const unstored = [...this.#unstored.values()].map(({ entry }) => entry);
    return [...unstored, ...stored].sort((a, b) => b.at - a.at);
  }

  /** The stored texts that cannot be opened. */
  get unreadable(): string[] {
    return this.#slots().flatMap(({ entry, text }) => (entry ? [] : [text]));
  }

  /** Whether the text under the key itself is one of those. */
  get isDamaged(): boolean {
    return this.#slots().some(({ key, entry }) => key === this.key && !entry);
  }

  isStored({ entry }: OpenGame): boolean {
    return !this.#unstored.has(entry.id);
  }

  /** Opens a game of the list, or adds one. The same game is not listed twice. */
  open(wanted: Omit<Entry, 'id' | 'at'> & { id?: string }): OpenGame {
    const text = JSON.stringify(wanted.record);
    const isTwin = (each: Entry): boolean => each.study === wanted.study && JSON.stringify(each.record) === text;
    const id = wanted.id ?? this.entries.find(isTwin)?.id ?? randomSeed();
    const old = this.entries.find((each) => each.id === id);
    const at = this.#now();
    const entry = { begun: at, ...old, ...wanted, fixed: wanted.fixed ?? old?.fixed, id, at, left: undefined };
    const game = { entry, known: this.#unstored.get(id)?.known ?? this.#slotOf(id)?.text };
    for (const [other, unstored] of this.#unstored) if (isBlank(unstored.entry)) this.#unstored.delete(other);
    this.#store(game, true);
    return game;
  }

  /** Saves a change. One that would undo moves which are past changing is saved as a game of its own. */
  update(game: OpenGame, record: GameRecord, isOver: boolean): void {
    const { entry } = game;
    const rewrites =
      !entry.study && !continues(record, { ...entry.record, moves: entry.record.moves.slice(0, entry.fixed ?? 0) });
    if (rewrites) this.#branch(game);
    const fixed = isOver ? record.moves.length : game.entry.fixed;
    const loss = record.moves.length === entry.record.moves.length ? game.entry.loss : undefined;
    const mistakes = game.entry.mistakes?.filter(({ index }) => index < record.moves.length);
    game.entry = { ...game.entry, record, fixed, loss, mistakes, at: this.#now(), left: undefined };
    this.#store(game, rewrites);
  }

  noteReview(game: OpenGame, loss: number | undefined, mistakes: Entry['mistakes']): void {
    game.entry = { ...game.entry, loss, mistakes };
    this.#store(game, false);
  }

  /** Takes a game, or an unreadable text. */
  remove(item: Entry | string): void {
    if (typeof item !== 'string') this.#unstored.delete(item.id);
    for (const { key, text, entry } of this.#slots()) {
      if (typeof item === 'string' ? text === item : entry?.id === item.id) this.storage().removeItem(key);
    }
    this.#flush();
  }

  /** Says that an entry does not replay. It then counts as unreadable, and is left as it is. */
  markBroken({ id }: Entry): void {
    const slot = this.#slotOf(id);
    if (slot) this.#broken.add(slot.text);
  }

  #now(): number {
    return (this.#lastTime = Math.max(Date.now(), this.#lastTime + 1));
  }

  /** Leaves what has been saved under the old name, and goes on under a new one. */
  #branch(game: OpenGame): void {
    if (this.#unstored.has(game.entry.id)) this.#unstored.set(game.entry.id, { ...game });
    game.entry = { ...game.entry, id: randomSeed(), fixed: undefined, loss: undefined };
    game.known = undefined;
  }

  #store(game: OpenGame, takesKey: boolean): void {
    this.#unstored.set(game.entry.id, game);
    if (this.#write(game, takesKey)) this.#flush();
  }

  /** Tries again with all that there was no room for. */
  #flush(): void {
    for (const game of Array.from(this.#unstored.values())) this.#write(game, false);
  }

  #write(game: OpenGame, takesKey: boolean): boolean {
    if (!this.key) return false;
    const { id, record, study } = game.entry;
    let slot = this.#slotOf(id);
    if (slot && slot.text !== game.known) {
      // Another tab has changed this game.
      const theirs = slot.entry!.record;
      const isSame = JSON.stringify(theirs) === JSON.stringify(record);
      if (!study && theirs.moves.length > record.moves.length && continues(theirs, record))
        return this.#unstored.delete(id);
      if (study ? !isSame : !continues(record, theirs)) {
        this.#unstored.delete(id);
        this.#branch(game);
        this.#unstored.set(game.entry.id, game);
        slot = undefined;
      }
    }
    try {
      const text = writeEntry(game.entry);
      const key = this.#keyFor(game.entry, slot, takesKey);
      this.storage().setItem(key, text);
      if (slot && slot.key !== key) this.storage().removeItem(slot.key);
      game.known = text;
      return this.#unstored.delete(game.entry.id);
    } catch {
      return false;
    }
  }

  /** Where to write an entry. If that is the key itself, what lay there has been put aside. */
  #keyFor(entry: Entry, slot: Slot | undefined, takesKey: boolean): string {
    const first = this.#slots().find(({ key }) => key === this.key);
    if (!first || first.key === slot?.key) return this.key;
    if (!first.entry || !(takesKey || isBlank(first.entry))) return slot?.key ?? this.#asideKey(entry.id);
    if (isBlank(first.entry)) return this.key;
    const isLeft =
      first.entry.savedFor === entry.savedFor && first.entry.record.game === entry.record.game && !entry.study;
    this.storage().setItem(
      this.#asideKey(first.entry.id),
      isLeft ? writeEntry({ ...first.entry, left: true }) : first.text,
    );
    this.storage().removeItem(this.key);
    return this.key;
  }

  #asideKey(id: string): string {
    return `${this.key}:aside:${hashText(id).toString(36)}`;
  }

  #slotOf(id: string): Slot | undefined {
    return this.#slots().find(({ entry }) => entry?.id === id);
  }

  /** The key itself comes first. */
  #slots(): Slot[] {
    if (!this.key) return [];
    try {
      const storage = this.storage();
      // Not `Object.keys`, which in Firefox leaves out keys that are also the names of its methods.
      const keys = Array.from({ length: storage.length }, (_, place) => storage.key(place)!);
      const slots = keys
        .filter((key) => key === this.key || key.startsWith(`${this.key}:aside:`))
        .sort()
        .map((key) => ({ key, text: storage.getItem(key)! }));
      this.#parsed = new Map(slots.map(({ text }) => [text, this.#parsed.get(text) ?? readEntry(text)]));
      return slots.map((slot) => ({
        ...slot,
        entry: this.#broken.has(slot.text) ? undefined : this.#parsed.get(slot.text),
      }));
    } catch {
      return [];
    }
  }
}
