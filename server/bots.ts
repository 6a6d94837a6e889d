import { createEngine } from '../src/engine/engine.js';
import type { Engine } from '../src/methods.js';
import { botMove } from '../src/referee/moves.js';
import { pause } from '../src/referee/pause.js';
import { levelOf } from '../src/referee/seats.js';
import { logFault } from './log.js';
import { botToMove, playForBot } from './rules/act.js';
import { progressOf } from './rules/play.js';
import { POLL_MS, type Store } from './store/store.js';
import type { Tables } from './tables.js';

/** An engine takes turns between two searches. One is kept for bots up to this level, which never wait for a slow one. */
const QUICK_LEVEL = 3;
/** After this long, a watched table that could not be played here is looked at again. */
const RETRY_MS = 1000;

type Lane = 'quick' | 'any';

/** Plays the bots: first at the tables that this process's clients are watching, and then at any others. */
export class Bots {
  /** The level of the bot to move at each watched table, the longest waiting first. */
  readonly #watched = new Map<string, number>();
  /** Calls off the search for each table that is being played. */
  readonly #thinking = new Map<string, AbortController>();
  readonly #loops: Promise<void>[];
  /** Aborted to wake the loops. */
  #quiet = new AbortController();
  #isStopping = false;

  static async start(store: Store, tables: Tables, threads: number): Promise<Bots> {
    return new Bots(store, tables, await Promise.all(Array.from({ length: threads }, () => createEngine())));
  }

  private constructor(
    private readonly store: Store,
    private readonly tables: Tables,
    private readonly engines: Engine[],
  ) {
    tables.onTurn = (id, bot) => this.#hear(id, bot);
    this.#loops = engines.flatMap((engine) => [this.#work(engine, 'quick'), this.#work(engine, 'any')]);
  }

  async stop(): Promise<void> {
    this.#isStopping = true;
    for (const search of this.#thinking.values()) search.abort();
    this.#wake();
    await Promise.all(this.#loops);
    for (const engine of this.engines) engine.dispose();
  }

  #hear(id: string, bot: string | undefined): void {
    if (!bot || !this.tables.isWatched(id)) return void this.#watched.delete(id);
    const isNew = !this.#watched.has(id) && !this.#thinking.has(id);
    this.#watched.set(id, levelOf(bot));
    // The table that gives way is taken up again once its lease is over.
    if (isNew && levelOf(bot) > QUICK_LEVEL)
      [...this.#thinking].find(([other]) => !this.tables.isWatched(other))?.[1].abort();
    this.#wake();
  }

  #wake(): void {
    this.#quiet.abort();
    this.#quiet = new AbortController();
  }

  async #work(engine: Engine, lane: Lane): Promise<void> {
    while (!this.#isStopping) {
      const { signal } = this.#quiet;
      try {
        const id = await this.#claim(lane);
        if (id) await this.#play(id, engine);
        else if (!signal.aborted) await pause(POLL_MS, signal);
      } catch (error) {
        logFault(error);
        await pause(POLL_MS);
      }
    }
  }

  async #claim(lane: Lane): Promise<string | undefined> {
    for (let id; (id = this.#nextWatched(lane));) {
      let isClaimed = false;
      this.#watched.delete(id);
      try {
        isClaimed = await this.store.claimBot(id);
      } finally {
        // Another process has it, and may die.
        if (!isClaimed) this.#retry(id);
      }
      if (isClaimed) return id;
    }
    return lane === 'any' ? (await this.store.claim('bot', 1))[0] : undefined;
  }

  #nextWatched(lane: Lane): string | undefined {
    const waiting = [...this.#watched].filter(([id]) => !this.#thinking.has(id));
    if (lane === 'any') return waiting[0]?.[0];
    return waiting.filter(([, level]) => level <= QUICK_LEVEL).sort(([, one], [, other]) => one - other)[0]?.[0];
  }

  #retry(id: string): void {
    setTimeout(() => !this.#isStopping && this.tables.refresh(id), RETRY_MS).unref();
  }

  async #play(id: string, thinker: Engine): Promise<void> {
    if (this.#thinking.has(id) || this.#isStopping) return;
    const search = new AbortController();
    const { signal } = search;
    this.#thinking.set(id, search);
    try {
      const { doc, engine } = await this.tables.read(id, (doc, { engine }) => ({ doc, engine }));
      const bot = botToMove(doc);
      if (!bot) return;
      // The worker gets a view to think about, and never the record.
      const move = await botMove({ ...engine, chooseMove: thinker.chooseMove }, doc.record, bot, { signal });
      await this.tables.change(id, (latest, context) => playForBot(latest, progressOf(doc), move, context));
    } catch (error) {
      this.#retry(id);
      if (!signal.aborted) throw error;
    } finally {
      this.#thinking.delete(id);
      if (this.#watched.has(id)) this.#wake();
    }
  }
}
