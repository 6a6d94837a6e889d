import postgres from 'postgres';
import { outagesAt, type Uptime } from './outages.js';
import { checkSchema, LEASE_MS, SCHEMA, SILENCE_MS, type Moment, type Row, type Store } from './store.js';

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
  // A look at its clock puts each table into the right queue. The outage of the upgrade began with the last write.
  `alter table crossways_tables add column task text not null default 'clock';
   drop index crossways_tables_due_at_idx;
   create index on crossways_tables (task, due_at) where due_at is not null;
   create table crossways_uptime (
     beat_at float8 not null, outage_ms float8 not null, outage_ended_at float8 not null);
   insert into crossways_uptime select coalesce(max(at), floor(extract(epoch from now()) * 1000)), 0, 0 from (
     select saved_at as at from crossways_tables union all select seen_at from crossways_processes) as writes;`,
];

type Standing = Uptime & Omit<Moment, 'outages'>;

const momentOf = ({ now, running, ...uptime }: Standing, wasDown?: boolean): Moment => ({
  now,
  running,
  outages: outagesAt(uptime, now, wasDown),
});

/** The driver's default is plain text, and an option given to it would overrule the address and the environment. */
const choosesTls = (address: string): boolean =>
  /[?&]ssl(mode|rootcert|cert|key)?=/.test(address) || Boolean(process.env.PGSSLMODE || process.env.PGSSL);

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
    ...(!choosesTls(address) && { ssl: 'prefer' }),
    connection: { application_name: 'crossways-server' },
    connect_timeout: 5,
    query_timeout: 10,
    backoff: (retries) => Math.min(0.1 * retries, 1),
    onnotice: () => {},
  });
  const now = () => sql`floor(extract(epoch from statement_timestamp()) * 1000)::float8`;
  const running = () => sql`array(select id from crossways_processes where seen_at > ${now()} - ${SILENCE_MS})`;
  const standing = () => sql`
    ${now()} as now, ${running()} as running, beat_at as "beatAt", outage_ms as "totalMs", outage_ended_at as "endedAt"`;
  const readStanding = async () => (await sql<Standing[]>`select ${standing()} from crossways_uptime`)[0];
  await migrate(sql).catch(async (error: unknown) => {
    await sql.end({ timeout: 0 });
    throw error;
  });
  // If so, nothing was served since the last beat, however lately that was.
  let startsAlone =
    (
      await sql`
      select from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()
        and application_name = current_setting('application_name')`
    ).length === 0;

  return {
    moment: async () => momentOf(await readStanding()),
    async load(id) {
      const [row] = await sql<(Standing & Pick<Row, 'version' | 'doc'>)[]>`
        select version, doc, ${standing()} from crossways_tables, crossways_uptime where id = ${id}`;
      return row && { version: row.version, doc: row.doc, ...momentOf(row) };
    },
    async save({ id, version, doc, dueAt, task }) {
      const write =
        version === 1
          ? sql`insert into crossways_tables values (${id}, 1, ${doc}, ${dueAt}, ${now()}, ${task}) on conflict do nothing`
          : sql`update crossways_tables set version = ${version}, doc = ${doc}, due_at = ${dueAt}, saved_at = ${now()},
                task = ${task} where id = ${id} and version = ${version - 1}`;
      const saved = await sql`
        with saved as (${write} returning id, version) select pg_notify(${CHANNEL}, id || ' ' || version) from saved`;
      return saved.length > 0;
    },
    async claim(task, most) {
      const rows = await sql`
        with due as materialized (
          select id from crossways_tables where task = ${task} and due_at <= ${now()}
          order by due_at limit ${most} for update skip locked)
        update crossways_tables set due_at = ${now()} + ${LEASE_MS} where id in (select id from due) returning id`;
      return rows.map(({ id }) => id);
    },
    async claimBot(id) {
      const { count } = await sql`
        update crossways_tables set due_at = ${now()} + ${LEASE_MS}
        where id = ${id} and task = 'bot' and due_at <= ${now()}`;
      return count > 0;
    },
    async beat(process, doc) {
      await sql.begin((step) => [
        step`insert into crossways_tables values (${process}, 1, '{}', null, 0)`,
        step`update crossways_tables set version = 2, doc = ${doc} where id = ${process}`,
        step`delete from crossways_tables where id = ${process}`,
      ]);
      const before = await readStanding();
      const { totalMs, endedAt } = momentOf(before, startsAlone).outages;
      // No lock is held between the two, which a frozen process would keep from the rest. Of two that race, one will do.
      await sql`
        update crossways_uptime set beat_at = ${before.now}, outage_ms = ${totalMs}, outage_ended_at = ${endedAt}
        where beat_at = ${before.beatAt}`;
      startsAlone = false;
      if (totalMs > before.totalMs) await sql`delete from crossways_processes where seen_at <= ${before.beatAt}`;
      await sql`
        insert into crossways_processes values (${process}, ${before.now})
        on conflict (id) do update set seen_at = excluded.seen_at`;
      return momentOf(await readStanding());
    },
    versions: (ids) =>
      sql<{ id: string; version: number }[]>`select id, version from crossways_tables where id = any(${ids})`,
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
