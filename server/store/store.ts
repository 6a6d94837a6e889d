// What the server asks of a database. Every time is in milliseconds since 1970, by the database's clock.

import type { Outages } from './outages.js';

/** The version of the tables' columns and of the documents in them. */
export const SCHEMA = 2;

/** A process that has not called `beat` for this long counts as dead, and those connected to it as absent. */
export const SILENCE_MS = 15_000;

/** If a process dies with a table that it has claimed, another can claim it after this long. */
export const LEASE_MS = 10_000;
/** How often a process with nothing to do looks for tables that are due. */
export const POLL_MS = 250;

/** How the servers stand. */
export interface Moment {
  now: number;
  /** The processes that are alive. */
  running: string[];
  outages: Outages;
}

export interface Row extends Moment {
  version: number;
  /** The table, as JSON. */
  doc: string;
}

/** Bots and clocks queue apart, so that no clock waits for a search. */
export interface Due {
  task: 'bot' | 'clock';
  dueAt: number | null;
}

export interface Write extends Due {
  id: string;
  /** 1 for a new table. Any other is written only over the one before it. */
  version: number;
  doc: string;
}

export interface Watcher {
  /** A nudge, which may come late or twice. */
  onChange(id: string, version: number): void;
  /** Nudges may have been lost. */
  onGap(): void;
}

export interface Store {
  moment(): Promise<Moment>;
  load(id: string): Promise<Row | undefined>;
  /** Resolves once the write is on disk. False if another got there first. */
  save(write: Write): Promise<boolean>;
  /** The tables that have been due the longest, which are not due again for `LEASE_MS` unless they are saved. */
  claim(task: Due['task'], most: number): Promise<string[]>;
  /** Claims that very table, if its bot is due. */
  claimBot(id: string): Promise<boolean>;
  /** Proves that `doc` can be written, and then says that the process is alive. After an outage, the others must say so anew. */
  beat(process: string, doc: string): Promise<Moment>;
  /** The versions of those of the tables that another process may have changed. */
  versions(ids: string[]): Promise<{ id: string; version: number }[]>;
  retire(process: string): Promise<void>;
  /** Deletes the tables that have not been saved for that long, and counts them. */
  expire(idleMs: number): Promise<number>;
  watch(watcher: Watcher): Promise<void>;
  close(): Promise<void>;
}

export function checkSchema(found: number): void {
  if (found > SCHEMA) {
    throw new Error(`its schema is version ${found}, and this server reads version ${SCHEMA}. Update crossways-server`);
  }
}

/** The database did not answer. What was asked of it may or may not have been done. */
export class StoreFault extends Error {}
