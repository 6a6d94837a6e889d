import postgres from 'postgres';
import { checkSchema, SCHEMA, SILENCE_MS, type Row, type Store } from './store.js';

const CHANNEL = 'crossways';
/** Any number that no other program on the database locks. */
const MIGRATION_LOCK = 0x63_72_6f_73;

/** Each step leads from the version that is its place in the list to the next. */
const MIGRATIONS = [
  `create table crossways_tables (
     id text primary key, version integer not null, doc text not null, due_at float8, saved_at float8 not null);
   create index on crossways_tables (due_at) where due_at is not null;
   create index on crossways_tables (saved_at);
   create table crossways_processes (id text primary key, seen_at float8 not null);`,
];

function migrate(sql: postgres.Sql): Promise<void> {
  // Under a lock, since even `create table if not exists` fails when two processes run it at once.
  return sql.begin(async (step) => {
    await step`select pg_advisory_xact_lock(${MIGRATION_LOCK})`;
    await step`create table if not exists crossways_schema (version integer not null)`;
    const [{ version } = { version: 0 }] = await step`select version from crossways_schema`;
    checkSchema(version);
    if (version === SCHEMA) return;
    for (const migration of MIGRATIONS.slice(version)) await step.unsafe(migration);
    await step`delete from crossways_schema`;
    await step`insert into crossways_schema values (${SCHEMA})`;
  });
}

export async function openPostgres(address: string): Promise<Store> {
  const sql = postgres(address, {
    connect_timeout: 5,
    query_timeout: 10,
    backoff: (retries) => Math.min(0.1 * retries, 1),
    onnotice: () => {},
  });
  const now = () => sql`floor(extract(epoch from statement_timestamp()) * 1000)::float8`;
  const running = () => sql`array(select id from crossways_processes where seen_at > ${now()} - ${SILENCE_MS})`;
  await migrate(sql).catch(async (error: unknown) => {
    await sql.end({ timeout: 0 });
    throw error;
  });

  return {
    now: async () => (await sql`select ${now()} as now`)[0].now,
    async load(id) {
      const [row] = await sql<Row[]>`
        select version, doc, ${now()} as now, ${running()} as running from crossways_tables where id = ${id}`;
      return row;
    },
    async save({ id, version, doc, dueAt }) {
      const write =
        version === 1
          ? sql`insert into crossways_tables values (${id}, 1, ${doc}, ${dueAt}, ${now()}) on conflict do nothing`
          : sql`update crossways_tables set version = ${version}, doc = ${doc}, due_at = ${dueAt}, saved_at = ${now()}
                where id = ${id} and version = ${version - 1}`;
      const saved = await sql`
        with saved as (${write} returning id, version) select pg_notify(${CHANNEL}, id || ' ' || version) from saved`;
      return saved.length > 0;
    },
    async claim(leaseMs) {
      const [row] = await sql`
        update crossways_tables set due_at = ${now()} + ${leaseMs} where id = (
          select id from crossways_tables where due_at <= ${now()} order by due_at limit 1 for update skip locked)
        returning id`;
      return row?.id;
    },
    async beat(process) {
      await sql`
        insert into crossways_processes values (${process}, ${now()})
        on conflict (id) do update set seen_at = excluded.seen_at`;
      return (await sql`select ${running()} as running`)[0].running;
    },
    async retire(process) {
      await sql`delete from crossways_processes where id = ${process} or seen_at < ${now()} - ${SILENCE_MS}`;
    },
    expire: async (idleMs) => (await sql`delete from crossways_tables where saved_at < ${now()} - ${idleMs}`).count,
    async watch({ onChange, onGap }) {
      function hear(notice: string): void {
        const [id, version] = notice.split(' ');
        onChange(id, Number(version));
      }
      await sql.listen(CHANNEL, hear, onGap);
    },
    close: () => sql.end({ timeout: 2 }),
  };
}
