// What the server asks of a database. Every time is in milliseconds since 1970, by the database's clock.

/** The version of the tables' columns and of the documents in them. */
export const SCHEMA = 1;

/** A process that has not called `beat` for this long counts as dead, and those connected to it as absent. */
export const SILENCE_MS = 15_000;

export interface Row {
  version: number;
  /** The table, as JSON. */
  doc: string;
  now: number;
  /** The processes that are alive. */
  running: string[];
}

export interface Write {
  id: string;
  /** 1 for a new table. Any other is written only over the one before it. */
  version: number;
  doc: string;
  /** When a bot or a clock next needs the table looked at. */
  dueAt: number | null;
}

export interface Watcher {
  /** A nudge, which may come late or twice. */
  onChange(id: string, version: number): void;
  /** Nudges may have been lost. */
  onGap(): void;
}

export interface Store {
  now(): Promise<number>;
  load(id: string): Promise<Row | undefined>;
  /** Resolves once the write is on disk. False if another got there first. */
  save(write: Write): Promise<boolean>;
  /** The table that has been due the longest, which is not due again for `leaseMs` unless it is saved. */
  claim(leaseMs: number): Promise<string | undefined>;
  /** Says that the process is alive, and gives all that are. */
  beat(process: string): Promise<string[]>;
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
