import { setImmediate } from 'node:timers/promises';
import { CrosswaysError } from '../src/errors.js';
import type { Engine } from '../src/methods.js';
import { randomSecret, type PositionVersion, type TableState } from '../src/online/protocol.js';
import { failure } from '../src/text/english.js';
import { Queue } from '../src/referee/queue.js';
import { log, logFault, logSeldom, shortId } from './log.js';
import { botToMove, dueOf } from './rules/act.js';
import { keepTime } from './rules/clocks.js';
import { seatOf, type Context, type Doc } from './rules/doc.js';
import { progressOf } from './rules/play.js';
import { stateOf } from './rules/sight.js';
import type { Moment, Store, Watcher } from './store/store.js';

/** Between so many tables of a refresh of all, requests get their turn. */
const REFRESHES_AT_ONCE = 20;

/** A connection that is sent a table's states. */
export interface Viewer {
  /** The hash of its token, if it has one. */
  holder?: string;
  has?: PositionVersion;
  /** Names the last state that it was sent. */
  seen?: string;
  /** Whether that state was of its own seat. */
  isSeated?: boolean;
  send(state: TableState): void;
  /** Hangs up, so that it joins again and hears why it cannot. */
  drop(): void;
}

export type Rule<Result> = (doc: Doc, context: Context) => Result | Promise<Result>;

/** What this process holds of a table, which is only who is looking at it. It lasts while they or any work do. */
interface Room {
  viewers: Set<Viewer>;
  queue: Queue;
  jobs: number;
  /** The version that the viewers have been sent. */
  version: number;
  /** The latest version of which a notice has come. */
  noticed: number;
  /** Whether a refresh has failed, and is to be tried again. */
  isBehind: boolean;
}

function upToDate(stored: string, context: Context): Doc {
  const doc: Doc = JSON.parse(stored);
  keepTime(doc, context);
  return doc;
}

/** Changes tables in the store, and keeps this process's viewers up with them. */
export class Tables implements Watcher {
  readonly process = randomSecret().slice(0, 12);
  /** Told after each change which bot is to move, if any. */
  onTurn: (id: string, bot: string | undefined) => void = () => {};
  readonly #rooms = new Map<string, Room>();
  #gaps = 0;
  /** The latest save, if it failed. */
  failedSave?: { doc: string; at: number };
  /** The versions that the last `catchUp` found by asking. */
  #found: { id: string; version: number }[] = [];

  constructor(
    private readonly store: Store,
    private readonly engine: Engine,
    private readonly absenceMs: number,
  ) {}

  isWatched(id: string): boolean {
    return Boolean(this.#rooms.get(id)?.viewers.size);
  }

  /** Stores a new table, unless it is there already. */
  async create(id: string, make: (context: Context) => Doc | Promise<Doc>): Promise<void> {
    const context = this.#context(await this.store.moment());
    const doc = await make(context);
    keepTime(doc, context);
    if (await this.#save(id, 1, doc, context)) log('opened', { table: shortId(id), game: doc.record.game });
  }

  /** Looks at a table, and saves nothing. */
  async read<Result>(id: string, look: Rule<Result>): Promise<Result> {
    const row = await this.store.load(id);
    if (!row) throw failure('no-table', 'refused.no-table');
    const context = this.#context(row);
    return look(upToDate(row.doc, context), context);
  }

  /** Resolves once the rule's change is committed, and has been sent to this process's viewers. */
  change<Result>(id: string, rule: Rule<Result>): Promise<Result> {
    return this.#inRoom(id, (room) => this.#change(id, room, rule));
  }

  /** As `change`. If the rule lets the viewer in, it is sent the table from then on. */
  join<Result>(id: string, viewer: Viewer, rule: Rule<Result>): Promise<Result> {
    return this.#inRoom(id, (room) =>
      this.#change(id, room, async (doc, context) => {
        const result = await rule(doc, context);
        room.viewers.add(viewer);
        return result;
      }).catch((error: unknown) => {
        room.viewers.delete(viewer);
        throw error;
      }),
    );
  }

  leave(id: string, viewer: Viewer): void {
    this.#refresh(id, (room) => {
      const hasLeft = room.viewers.delete(viewer);
      if (room.viewers.size === 0) this.onTurn(id, undefined);
      return hasLeft && viewer.holder !== undefined;
    });
  }

  /** Looks again at a table that is being watched. */
  refresh(id: string): void {
    this.#refresh(id, (room) => room.viewers.size > 0);
  }

  onChange(id: string, version: number): void {
    const room = this.#rooms.get(id);
    if (!room) return;
    room.noticed = Math.max(room.noticed, version);
    this.#reach(id, version);
  }

  onGap(): void {
    const gap = ++this.#gaps;
    void (async () => {
      for (const [count, id] of [...this.#rooms.keys()].entries()) {
        if (count % REFRESHES_AT_ONCE === 0) await setImmediate();
        if (gap === this.#gaps) this.refresh(id);
      }
    })();
  }

  /** Tries failed refreshes again, and finds the changes whose notices have not come. */
  async catchUp(): Promise<void> {
    for (const [id, { isBehind }] of this.#rooms) if (isBehind) this.#refresh(id, (room) => room.isBehind);
    const isUnnoticed = ({ id, version }: { id: string; version: number }): boolean => {
      const room = this.#rooms.get(id);
      return room !== undefined && room.noticed < version;
    };
    // Only now, since a notice may have been on its way.
    if (this.#found.some(isUnnoticed)) logSeldom('notices-lost');
    const versions = await this.store.versions([...this.#rooms.keys()]);
    this.#found = versions.filter(({ id, version }) => version > (this.#rooms.get(id)?.version || Infinity));
    for (const { id, version } of this.#found) this.#reach(id, version);
  }

  /** Resolves once the work asked for so far is done. */
  async idle(): Promise<void> {
    await Promise.all([...this.#rooms.values()].map(({ queue }) => queue.idle()));
  }

  #reach(id: string, version: number): void {
    // Asked only in its turn, since the notice of this process's own write may come before that has finished.
    this.#refresh(id, (room) => version > room.version);
  }

  #refresh(id: string, isNeeded: (room: Room) => boolean): void {
    void this.#inRoom(id, async (room) => {
      if (!isNeeded(room)) return;
      room.isBehind = false;
      try {
        await this.#change(id, room, () => {});
      } catch (error) {
        if (error instanceof CrosswaysError) for (const viewer of room.viewers) viewer.drop();
        else room.isBehind = true;
        if (room.isBehind) logFault(error);
      }
    });
  }

  /** One piece of work at a time for each table, so that a process does not race itself and states go out in order. */
  async #inRoom<Result>(id: string, work: (room: Room) => Promise<Result>): Promise<Result> {
    const room = this.#rooms.get(id) ?? {
      viewers: new Set(),
      queue: new Queue(),
      jobs: 0,
      version: 0,
      noticed: 0,
      isBehind: false,
    };
    this.#rooms.set(id, room);
    room.jobs++;
    try {
      return await room.queue.add(() => work(room));
    } finally {
      if (--room.jobs === 0 && room.viewers.size === 0 && !room.isBehind) this.#rooms.delete(id);
    }
  }

  async #change<Result>(id: string, room: Room, rule: Rule<Result>): Promise<Result> {
    for (;;) {
      const row = await this.store.load(id);
      if (!row) throw failure('no-table', 'refused.no-table');
      const context = this.#context(row);
      const doc = upToDate(row.doc, context);
      const wasOver = doc.phase === 'over';
      let result: Result;
      try {
        result = await rule(doc, context);
      } catch (error) {
        // Whoever is refused for being behind should have the news by then.
        if (row.version !== room.version) await this.#publish(room, row.version, upToDate(row.doc, context), context);
        throw error;
      }
      this.#markPresence(doc, room, context);
      keepTime(doc, context);
      const text = JSON.stringify(doc);
      const version = text === row.doc ? row.version : row.version + 1;
      if (version > row.version && !(await this.#save(id, version, doc, context, text))) continue;
      if (doc.phase === 'over' && !wasOver) log('ended', { table: shortId(id), moves: doc.record.moves.length });
      await this.#publish(room, version, doc, context);
      this.onTurn(id, botToMove(doc));
      return result;
    }
  }

  async #save(id: string, version: number, doc: Doc, context: Context, text = JSON.stringify(doc)): Promise<boolean> {
    try {
      const isSaved = await this.store.save({ id, version, doc: text, ...dueOf(doc, context) });
      this.failedSave = undefined;
      return isSaved;
    } catch (error) {
      this.failedSave = { doc: text, at: performance.now() };
      throw error;
    }
  }

  /** Every change puts right what the table says of this process, so no failed write leaves it wrong for long. */
  #markPresence(doc: Doc, { viewers }: Room, { running }: Context): void {
    const here = new Set([...viewers].map(({ holder }) => holder));
    for (const seat of doc.seats) {
      const isHere = seat.holder !== undefined && here.has(seat.holder);
      if (isHere === seat.on.includes(this.process)) continue;
      const others = seat.on.filter((process) => process !== this.process && running.includes(process));
      seat.on = isHere ? [...others, this.process] : others;
    }
  }

  async #publish(room: Room, version: number, doc: Doc, context: Context): Promise<void> {
    const stamp = `${version} ${this.#gaps}`;
    // A crowd of spectators is one audience.
    const states = new Map<string, TableState>();
    for (const viewer of room.viewers) {
      if (viewer.seen === stamp) continue;
      const seat = seatOf(doc, viewer.holder);
      // An earlier token has taken its seat back.
      if (viewer.isSeated && seat === null && doc.phase !== 'waiting') {
        viewer.drop();
        continue;
      }
      const audience = JSON.stringify([seat, viewer.has]);
      if (!states.has(audience)) states.set(audience, await stateOf(doc, seat, viewer.has, context));
      viewer.send(states.get(audience)!);
      Object.assign(viewer, { seen: stamp, isSeated: seat !== null, has: progressOf(doc) });
    }
    room.version = version;
  }

  #context({ now, running, outages }: Moment): Context {
    const { engine, absenceMs } = this;
    return { engine, now, running, outages, absenceMs, create: (id, doc) => this.create(id, () => doc) };
  }
}
