import { EventEmitter } from 'node:events';
import { log, logFault } from './log.js';
import { BEAT_MS } from './store/outages.js';
import { orElse } from './or-else.js';
import { StoreFault, type Store } from './store/store.js';
import type { Tables } from './tables.js';

/** A beat that takes longer counts as failed. */
const PATIENCE_MS = 2000;
/** For this long after a table could not be saved, there is no beat, and so the clocks stop. */
const FAILURE_MS = 2000;

/** Whether this process can store moves, which it finds out by writing. It emits `change`. */
export class Health extends EventEmitter {
  isFailing = false;
  #beating?: Promise<boolean>;
  /** Names the processes that were alive at the last beat, and the outages up to then. */
  #news = '';
  #timer?: NodeJS.Timeout;

  constructor(
    private readonly store: Store,
    private readonly tables: Tables,
  ) {
    super();
  }

  /** Rejects if nothing can be stored. */
  async start(): Promise<void> {
    await this.#beat();
    this.#timer = setInterval(() => void this.check(), BEAT_MS);
  }

  async stop(): Promise<void> {
    clearInterval(this.#timer);
    await this.#beating;
    await this.store.retire(this.tables.process).catch(logFault);
  }

  /** Whether a write succeeds now, and in good time. Callers share one that is under way. */
  async check(): Promise<boolean> {
    this.#beating ??= this.#beat()
      .then(
        () => true,
        (error: unknown) => (logFault(error), false),
      )
      .finally(() => (this.#beating = undefined));
    const isWell = await orElse(this.#beating, PATIENCE_MS, () => false);
    if (isWell === this.isFailing) {
      this.isFailing = !isWell;
      log(isWell ? 'recovered' : 'failing');
      this.emit('change');
      if (isWell) this.tables.onGap();
    }
    return isWell;
  }

  async #beat(): Promise<void> {
    const { store, tables } = this;
    const { failedSave } = tables;
    if (failedSave && performance.now() - failedSave.at < FAILURE_MS)
      throw new StoreFault('a table could not be saved');
    // A small write may still fit where a table does not.
    const { running, outages } = await store.beat(tables.process, failedSave?.doc ?? '{}');
    // Those who were connected to a process are present only while it is, and an outage changes every clock.
    const news = `${running.toSorted()} ${outages.totalMs}`;
    if (news === this.#news) tables.catchUp().catch(logFault);
    else tables.onGap();
    this.#news = news;
  }
}
