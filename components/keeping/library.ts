import { upTo } from '../../src/referee/moves.js';
import { Emitter } from '../../src/referee/source.js';
import { hashText, randomSeed } from '../../src/seed.js';
import type { GameRecord } from '../../src/types.js';
import { continues, forkId, holds, isBlank, isSameRecord, readEntry, writeEntry, type Entry } from './entry.js';
import { Notes } from './notes.js';
import { DEVICE, Store, TAB } from './storage.js';

/** What lies under one key of the storage. */
interface Slot {
  key: string;
  text: string;
  /** Undefined if it cannot be read. */
  entry?: Entry;
  /** Whether another slot holds a later state of the same entry. */
  isOutdated?: boolean;
}

/** A game that this page has open. */
export interface OpenGame {
  entry: Entry;
  /** The stored record as this page last wrote or saw it. */
  known?: GameRecord;
  /** When it came on show here. */
  since: number;
}

/** Whether a page would resume either in the other's place. */
const areRivals = (one: Entry, other: Entry): boolean =>
  one.id !== other.id &&
  one.record.game === other.record.game &&
  (['savedFor', 'widget', 'study'] as const).every((field) => one[field] === other[field]);

/** Release 657338e saved a study that it could not read again a second time, under the same id. */
function tellApart(slots: Slot[]): Slot[] {
  const latest = new Map<string, Entry>();
  for (const { entry } of slots) if (entry && entry.at > (latest.get(entry.id)?.at ?? -1)) latest.set(entry.id, entry);
  return slots.map((slot) => {
    const { entry } = slot;
    if (!entry || latest.get(entry.id) === entry) return slot;
    return holds(latest.get(entry.id)!, entry)
      ? { ...slot, isOutdated: true }
      : { ...slot, entry: { ...entry, id: forkId(entry) } };
  });
}

/**
 * All that is kept under one `persist` key. The game last opened is under the key itself, and the others under
 * `<key>:aside:<name>`. Nothing is overwritten that this page has not seen, and what is not stored stays in memory.
 */
export class Library extends Emitter<void> {
  /** Progress, seats and drafts. */
  readonly notes: Notes;
  /** What only this tab remembers. */
  readonly tabNotes: Notes;
  /** Until a person has acted, nothing is stored. */
  hasActed = false;
  readonly #store: Store;
  readonly #unstored = new Map<string, OpenGame>();
  /** Texts that read well but do not replay. */
  readonly #broken = new Set<string>();
  #parsed = new Map<string, Entry | undefined>();

  /** With no key, nothing is ever stored. */
  constructor(
    readonly key = '',
    device = DEVICE,
    tab = TAB,
  ) {
    super();
    this.#store = key ? device : new Store();
    this.notes = new Notes(this.#store);
    this.tabNotes = new Notes(key ? tab : undefined);
  }

  /** The latest first. */
  get entries(): Entry[] {
    const stored = this.#slots().flatMap(({ entry, isOutdated }) =>
      entry && !isOutdated && !this.#unstored.has(entry.id) ? [entry] : [],
    );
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

  get(id?: string): Entry | undefined {
    return this.entries.find((entry) => entry.id === id);
  }

  isStored({ id }: Entry): boolean {
    return !this.#unstored.has(id);
  }

  /** Says that a person has acted. It stores all that waited for that, or for room. */
  act(): void {
    this.hasActed = true;
    this.flush();
  }

  flush(): void {
    if (!this.hasActed) return;
    for (const game of Array.from(this.#unstored.values())) this.#write(game);
    this.notes.flush();
    this.tabNotes.flush();
    this.emit();
  }

  /** The entry that holds this very record. */
  twinOf({ record, study }: Pick<Entry, 'record' | 'study'>): Entry | undefined {
    return this.entries.find((each) => each.study === study && isSameRecord(each.record, record));
  }

  /** Opens a game of the list, or adds one. The same game is not listed twice. */
  open(wanted: Pick<Entry, 'record' | 'savedFor'> & Partial<Entry>, old = this.twinOf(wanted)): OpenGame {
    const { record, savedFor, widget, fixed = old?.fixed, table = old?.table } = wanted;
    const at = this.#now();
    const facts = old ?? { given: 0, ...wanted, id: randomSeed(), begun: at };
    const entry = { ...facts, record, savedFor, widget, fixed: old?.fixed ?? fixed, table, at, left: undefined };
    const known = (this.#unstored.get(entry.id) ?? { known: old?.record }).known;
    return this.#save({ entry, known, since: at });
  }

  /** Saves a change of the record. One that would undo moves which are fixed is saved as a game of its own. */
  update(game: OpenGame, record: GameRecord, facts: Partial<Entry> = {}): void {
    const { entry } = game;
    const at = this.#now();
    if (!entry.study && !continues(record, upTo(entry.record, entry.fixed ?? 0))) {
      this.#fork(game);
      game.since = at;
    }
    const { length } = record.moves;
    const { loss, habits }: Partial<Entry> = length === entry.record.moves.length ? game.entry : {};
    const mistakes = entry.mistakes?.filter(({ index }) => index < length);
    const given = Math.min(entry.given, length);
    game.entry = { ...game.entry, ...facts, record, given, loss, habits, mistakes, at, left: undefined };
    this.#save(game);
  }

  /** Notes something about a game, unless it has been deleted. */
  amend(game: OpenGame, facts: Partial<Entry>): void {
    game.entry = { ...game.entry, ...facts };
    if (this.get(game.entry.id)) this.#save(game);
  }

  /** Takes an entry or an unreadable text as it is, in place of the entry of its id. */
  add(item: Entry | string): void {
    if (typeof item !== 'string') this.#save({ entry: item, known: this.#slotOf(item.id)?.entry?.record, since: 0 });
    else if (!this.#slots().some(({ text }) => text === item)) this.#store.set(this.#asideKey(item), item);
  }

  /** Takes an entry, or an unreadable text. */
  remove(item: Entry | string): void {
    if (typeof item !== 'string') this.#unstored.delete(item.id);
    for (const { key, text, entry } of this.#slots()) {
      if (typeof item === 'string' ? text === item : entry?.id === item.id) this.#store.set(key);
    }
    this.flush();
  }

  /** Says that an entry does not replay. It then counts as unreadable, and is left as it is. */
  markBroken({ id }: Entry): void {
    const slot = this.#slotOf(id);
    if (slot) this.#broken.add(slot.text);
  }

  /** Later than all else here, even if the clock has been set back. */
  #now(): number {
    return Math.max(Date.now(), (this.entries[0]?.at ?? 0) + 1);
  }

  /** Leaves what has been saved under the old id, and goes on under a new one. */
  #fork(game: OpenGame): void {
    if (this.#unstored.has(game.entry.id)) this.#unstored.set(game.entry.id, { ...game });
    game.entry = { ...game.entry, id: randomSeed(), fixed: undefined, loss: undefined, table: undefined };
    game.known = undefined;
  }

  #save(game: OpenGame): OpenGame {
    this.#unstored.set(game.entry.id, game);
    this.flush();
    return game;
  }

  #write(game: OpenGame): void {
    const { id, record, study } = game.entry;
    const theirs = this.#slotOf(id)?.entry?.record;
    if (!isSameRecord(theirs, game.known) && !isSameRecord(theirs, record)) {
      // Another tab has changed or deleted this game.
      const isBehind = theirs && !study && theirs.moves.length > record.moves.length && continues(theirs, record);
      this.#unstored.delete(id);
      if (isBehind || isSameRecord(record, game.known)) return;
      if (theirs && (study || !continues(record, theirs))) this.#fork(game);
      this.#unstored.set(game.entry.id, game);
    }
    const { entry } = game;
    const slot = this.#slotOf(entry.id);
    const key = this.#claimsKey(game) ? this.key : (slot?.key ?? this.#asideKey(entry.id));
    const text = writeEntry(entry);
    if (!this.#store.set(key, text)) return;
    if (slot && slot.key !== key) this.#store.set(slot.key);
    this.#parsed.set(text, entry);
    this.#unstored.delete(entry.id);
    game.known = entry.record;
    this.#retireRivals(game);
  }

  /** Frees the key itself for a game that was opened after the one there last changed. */
  #claimsKey({ entry, since }: OpenGame): boolean {
    const first = this.#slots().find(({ key }) => key === this.key);
    if (!first || first.entry?.id === entry.id) return true;
    if (!first.entry || first.entry.at >= since) return false;
    return this.#store.set(this.#asideKey(first.entry.id), first.text) && this.#store.set(this.key);
  }

  #retireRivals(game: OpenGame): void {
    for (const { key, entry } of this.#slots()) {
      if (!entry || entry.left || entry.at >= game.since || !areRivals(entry, game.entry)) continue;
      this.#store.set(key, isBlank(entry) ? undefined : writeEntry({ ...entry, left: true }));
    }
  }

  #asideKey(id: string): string {
    return `${this.key}:aside:${hashText(id).toString(36)}`;
  }

  #slotOf(id: string): Slot | undefined {
    return this.#slots().find(({ entry, isOutdated }) => entry?.id === id && !isOutdated);
  }

  /** The key itself comes first. */
  #slots(): Slot[] {
    const keys = this.#store.keys.filter((key) => key === this.key || key.startsWith(`${this.key}:aside:`));
    const slots = keys.sort().map((key) => ({ key, text: this.#store.get(key) ?? '' }));
    this.#parsed = new Map(slots.map(({ text }) => [text, this.#parsed.get(text) ?? readEntry(text)]));
    return tellApart(
      slots.map((slot) => ({ ...slot, entry: this.#broken.has(slot.text) ? undefined : this.#parsed.get(slot.text) })),
    );
  }
}
