import Database from 'libsql';
import { outagesAt } from './outages.js';
import { touchPrivately } from './sqlite-files.js';
import { lockDatabase } from './sqlite-lock.js';
import { checkSchema, LEASE_MS, SCHEMA, SILENCE_MS, type Moment, type Store, type Write } from './store.js';

/** Each step leads from the version that is its place in the list to the next. */
const MIGRATIONS = [
  `create table crossways_tables (
     id text primary key, version integer not null, doc text not null, due_at real, saved_at real not null);
   create index crossways_due on crossways_tables (due_at) where due_at is not null;
   create index crossways_saved on crossways_tables (saved_at);
   create table crossways_processes (id text primary key, seen_at real not null);`,
  // A look at its clock puts each table into the right queue. The outage of the upgrade began with the last write.
  `alter table crossways_tables add column task text not null default 'clock';
   drop index crossways_due;
   create index crossways_due on crossways_tables (task, due_at) where due_at is not null;
   create table crossways_uptime (beat_at real not null, outage_ms real not null, outage_ended_at real not null);
   insert into crossways_uptime select coalesce(max(at), unixepoch() * 1000), 0, 0 from (
     select saved_at as at from crossways_tables union all select seen_at from crossways_processes);`,
];

/** A wait for a lock stops the whole process, so a write that meets one fails soon, and is sent again. */
const BUSY_MS = 20;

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

  db.exec(`pragma busy_timeout = ${BUSY_MS}`);

  const select = query('select version, doc from crossways_tables where id = ?');
  const insert = db.prepare('insert into crossways_tables values (?1, ?2, ?3, ?4, ?5, ?6) on conflict do nothing');
  const update = db.prepare(`update crossways_tables set version = ?2, doc = ?3, due_at = ?4, saved_at = ?5, task = ?6
                             where id = ?1 and version = ?2 - 1`);
  const remove = db.prepare('delete from crossways_tables where id = ?');
  const due = 'select id from crossways_tables where task = ?2 and due_at <= ?1 order by due_at limit ?3';
  const findDue = query(due);
  const lease = query(`update crossways_tables set due_at = ?1 + ${LEASE_MS} where id in (${due}) returning id`);
  const leaseBot = db.prepare(`update crossways_tables set due_at = ?1 + ${LEASE_MS}
                               where id = ?2 and task = 'bot' and due_at <= ?1`);
  const deleteIdle = query('delete from crossways_tables where saved_at < ? returning id');
  const stamp = db.prepare('insert or replace into crossways_processes values (?, ?)');
  const forget = db.prepare('delete from crossways_processes where id = ? or seen_at <= ?');
  const setUptime = db.prepare('update crossways_uptime set beat_at = ?, outage_ms = ?, outage_ended_at = ?');
  const uptime = query(`select beat_at, outage_ms, outage_ended_at,
                          (select group_concat(id) from crossways_processes where seen_at > ?) from crossways_uptime`);
  // No other process uses the file, so nothing was served before this one's first beat.
  let hasBeaten = false;

  function moment(): Moment {
    const now = Date.now();
    const [beatAt, totalMs, endedAt, running] = uptime(now - SILENCE_MS)[0] as [number, number, number, string | null];
    const outages = outagesAt({ beatAt, totalMs, endedAt }, now, !hasBeaten);
    return { now, running: running?.split(',') ?? [], outages };
  }

  const save = ({ id, version, doc, dueAt, task }: Write): boolean =>
    (version === 1 ? insert : update).run([id, version, doc, dueAt, Date.now(), task]).changes > 0;

  function beat(process: string, doc: string): void {
    for (const version of [1, 2]) save({ id: process, version, doc, dueAt: null, task: 'clock' });
    remove.run([process]);
    const { now, outages } = moment();
    if (!hasBeaten) forget.run([process, now]);
    stamp.run([process, now]);
    setUptime.run([now, outages.totalMs, outages.endedAt]);
  }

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
    moment: async () => moment(),
    async load(id) {
      const [row] = select(id) as [number, string][];
      return row && { version: row[0], doc: row[1], ...moment() };
    },
    save: (row) => write(() => save(row)),
    claim: async (task, most) =>
      findDue(Date.now(), task, 1).length > 0 ? write(() => lease(Date.now(), task, most).flat() as string[]) : [],
    claimBot: (id) => write(() => leaseBot.run([Date.now(), id]).changes > 0),
    async beat(process, doc) {
      await write(() => beat(process, doc));
      hasBeaten = true;
      return moment();
    },
    retire: (process) => write(() => void forget.run([process, Date.now() - SILENCE_MS])),
    expire: (idleMs) => write(() => deleteIdle(Date.now() - idleMs).length),
    // No other process writes, so there is nothing to hear of.
    watch: async () => {},
    versions: async () => [],
    async close() {
      await write(() => {});
      db.exec('pragma wal_checkpoint(truncate)');
      db.close();
      unlock();
    },
  };
}
