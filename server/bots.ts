import { createEngine } from '../src/engine/engine.js';
import type { Engine } from '../src/methods.js';
import { botMove } from '../src/referee/moves.js';
import { logFault } from './log.js';
import { botToMove, playForBot } from './rules/act.js';
import { progressOf } from './rules/play.js';
import type { Store } from './store/store.js';
import type { Tables } from './tables.js';

/** If a process dies while its bot thinks, another takes the table up after this long. */
const LEASE_MS = 10_000;
const POLL_MS = 250;
/** An engine takes turns between two searches, so a quick bot need not wait for a slow one. */
const SEARCHES_A_THREAD = 2;

/** Takes up the tables that are due, whichever process saved them: it plays their bots and looks at their clocks. */
export class Bots {
  readonly #stopping = new AbortController();
  readonly #sleepers = new Set<() => void>();
  readonly #loops: Promise<void>[];

  static async start(store: Store, tables: Tables, threads: number): Promise<Bots> {
    return new Bots(store, tables, await Promise.all(Array.from({ length: threads }, () => createEngine())));
  }

  private constructor(
    private readonly store: Store,
    private readonly tables: Tables,
    private readonly engines: Engine[],
  ) {
    tables.onBotsTurn = () => this.#sleepers.values().next().value?.();
    this.#loops = engines.flatMap((engine) => Array.from({ length: SEARCHES_A_THREAD }, () => this.#work(engine)));
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    for (const wake of this.#sleepers) wake();
    await Promise.all(this.#loops);
    for (const engine of this.engines) engine.dispose();
  }

  async #work(engine: Engine): Promise<void> {
    const { signal } = this.#stopping;
    while (!signal.aborted) {
      try {
        const id = await this.store.claim(LEASE_MS);
        if (id) await this.#takeUp(id, engine, signal);
        else await this.#sleep();
      } catch (error) {
        if (signal.aborted) return;
        logFault(error);
        await this.#sleep();
      }
    }
  }

  async #takeUp(id: string, thinker: Engine, signal: AbortSignal): Promise<void> {
    // Any change looks at the clock.
    const { doc, engine } = await this.tables.change(id, (doc, { engine }) => ({ doc, engine }));
    const bot = botToMove(doc);
    if (!bot) return;
    // The worker gets a view to think about, and never the record.
    const move = await botMove({ ...engine, chooseMove: thinker.chooseMove }, doc.record, bot, { signal });
    await this.tables.change(id, (latest, context) => playForBot(latest, progressOf(doc), move, context));
  }

  #sleep(): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(timer);
        this.#sleepers.delete(wake);
        resolve();
      };
      const timer = setTimeout(wake, POLL_MS);
      this.#sleepers.add(wake);
    });
  }
}
