import Database from 'libsql';
import { touchPrivately } from './sqlite-files.js';
import { lockDatabase } from './sqlite-lock.js';
import { checkSchema, SCHEMA, SILENCE_MS, type Store, type Write } from './store.js';

/** Each step leads from the version that is its place in the list to the next. */
const MIGRATIONS = [
  `create table crossways_tables (
     id text primary key, version integer not null, doc text not null, due_at real, saved_at real not null);
   create index crossways_due on crossways_tables (due_at) where due_at is not null;
   create index crossways_saved on crossways_tables (saved_at);
   create table crossways_processes (id text primary key, seen_at real not null);`,
];

type Query = (...values: unknown[]) => unknown[][];

export async function openSqlite(file: string): Promise<Store> {
  const unlock = lockDatabase(touchPrivately(file));
  const db = new Database(file);
  db.exec('pragma busy_timeout = 5000; pragma journal_mode = wal; pragma synchronous = full');

  function query(text: string): Query {
    const statement = db.prepare(text).raw();
    return (...values) => statement.all(values) as unknown[][];
  }

  function transact<Result>(work: () => Result): Result {
    db.exec('begin immediate');
    try {
      const result = work();
      db.exec('commit');
      return result;
    } catch (error) {
      if (db.inTransaction) db.exec('rollback');
      throw error;
    }
  }

  transact(() => {
    const version = query('pragma user_version')()[0][0] as number;
    checkSchema(version);
    for (const migration of MIGRATIONS.slice(version)) db.exec(migration);
    db.exec(`pragma user_version = ${SCHEMA}`);
  });

  const select =
    db.prepare(`select version, doc, (select group_concat(id) from crossways_processes where seen_at > ?) as running
                             from crossways_tables where id = ?`);
  const insert = db.prepare('insert into crossways_tables values (?1, ?2, ?3, ?4, ?5) on conflict do nothing');
  const update = db.prepare(`update crossways_tables set version = ?2, doc = ?3, due_at = ?4, saved_at = ?5
                        where id = ?1 and version = ?2 - 1`);
  const lease = query(`update crossways_tables set due_at = ?1 + ?2 where id = (
                         select id from crossways_tables where due_at <= ?1 order by due_at limit 1) returning id`);
  const firstDue = query('select id from crossways_tables where due_at <= ? limit 1');
  const deleteIdle = query('delete from crossways_tables where saved_at < ? returning id');
  const stamp = query('insert or replace into crossways_processes values (?, ?) returning id');
  const forget = query('delete from crossways_processes where id = ? or seen_at < ? returning id');
  const alive = query('select id from crossways_processes where seen_at > ?');
  const running = (): string[] => alive(Date.now() - SILENCE_MS).flat() as string[];

  const batch: { work(): unknown; resolve(result: never): void; reject(error: unknown): void }[] = [];
  function commit(): void {
    const jobs = batch.splice(0);
    try {
      transact(() => jobs.map(({ work }) => work())).forEach((result, place) => jobs[place].resolve(result as never));
    } catch (error) {
      for (const { reject } of jobs) reject(error);
    }
  }

  /** The writes of one turn of the event loop share a commit, so a slow disk makes batches and not a queue. */
  const write = <Result>(work: () => Result): Promise<Result> =>
    new Promise((resolve, reject) => batch.push({ work, resolve, reject }) === 1 && setImmediate(commit));

  return {
    now: async () => Date.now(),
    async load(id) {
      const now = Date.now();
      const row = select.get(now - SILENCE_MS, id) as
        { version: number; doc: string; running: string | null } | undefined;
      return row && { version: row.version, doc: row.doc, now, running: row.running?.split(',') ?? [] };
    },
    save: ({ id, version, doc, dueAt }: Write) =>
      write(() => (version === 1 ? insert : update).run([id, version, doc, dueAt, Date.now()]).changes > 0),
    claim: async (leaseMs) =>
      firstDue(Date.now()).length > 0
        ? write(() => lease(Date.now(), leaseMs)[0]?.[0] as string | undefined)
        : undefined,
    beat: (process) => write(() => stamp(process, Date.now())).then(running),
    retire: (process) => write(() => void forget(process, Date.now() - SILENCE_MS)),
    expire: (idleMs) => write(() => deleteIdle(Date.now() - idleMs).length),
    // No other process writes, so there is nothing to hear of.
    watch: async () => {},
    async close() {
      await write(() => {});
      db.exec('pragma wal_checkpoint(truncate)');
      db.close();
      unlock();
    },
  };
}
