// A server whose database fails says so, and no clock runs meanwhile.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { POSTGRES } from '../../server/bench/processes.ts';
import { randomSecret } from '../../src/online/protocol.ts';
import { joinTable, KINDS, moveFor, openTable, playOne, seated, Sqlite } from './support/servers.js';
import { startServer, until, useDatabases, via } from './support/servers.js';
import { passOf, rawSocket } from './support/wire.js';

const SOON = { timeout: 60_000 };
const OUTAGE_MS = 2500;
const healthOf = async ({ address }) => (await fetch(`${address}/health`)).status;

describe.each(KINDS)('on %s', (kind) => {
  const databases = useDatabases(kind);

  /** Each breaks a database, and gives what mends it. */
  const faults = {
    async 'is locked'(database) {
      if (!databases.cluster) {
        const db = new Sqlite(database);
        db.exec('pragma busy_timeout = 5000; begin immediate');
        return () => db.exec('rollback');
      }
      const psql = spawn(join(POSTGRES, 'psql'), ['-XAtq', database]);
      onTestFinished(() => psql.kill());
      psql.stdin.write("begin; lock crossways_tables; select 'locked';\n");
      await once(psql.stdout, 'data');
      return () => psql.stdin.end();
    },
    'has room for no whole table'(database) {
      const [make, drop] = databases.cluster
        ? [
            'alter table crossways_tables add constraint small check (length(doc) < 99) not valid',
            'alter table crossways_tables drop constraint small',
          ]
        : [
            "create trigger small before update on crossways_tables when length(new.doc) > 99 begin select raise(abort, 'full'); end",
            'drop trigger small',
          ];
      databases.run(database, make);
      return () => databases.run(database, drop);
    },
  };

  /** Runs an outage, and holds the mover's clock to the time on either side of it. */
  async function expectNoCharge(mover, outage) {
    const { receivedAt, seats } = mover.snapshot;
    await outage();
    const { receivedAt: now, seats: after } = mover.snapshot;
    expect(seats[0].timeMs - after[0].timeMs).toBeLessThan(now - receivedAt - OUTAGE_MS + 500);
  }

  test.each(Object.keys(faults))('while the database %s, everyone is told and the move waits', async (fault) => {
    const database = databases.create();
    const server = await startServer(database);
    const tables = await seated(server, { clock: { minutes: 10 } });
    const socket = await rawSocket(server);
    await socket.emitWithAck('join', passOf(tables[0].link));
    const heard = [];
    socket.on('health', ({ failing }) => heard.push(failing));
    const play = {
      type: 'play',
      moves: [moveFor(tables[0].snapshot)],
      index: 0,
      takebacksUsed: 0,
      key: randomSecret(),
    };

    await expectNoCharge(tables[0], async () => {
      const mend = await faults[fault](database);
      const playing = playOne(tables).catch((error) => error);
      expect(await socket.emitWithAck('act', play)).toEqual({ again: true });
      expect(await socket.emitWithAck('ping', {})).toEqual({ result: {} });
      await expect.poll(() => healthOf(server), SOON).toBe(503);
      await expect.poll(() => heard, SOON).toEqual([true]);
      if (fault !== 'is locked' || !databases.cluster) await sleep(OUTAGE_MS);
      mend();
      expect(await playing).toBe(undefined);
    });
    expect(tables[1].snapshot.index).toBe(1);
    await expect.poll(() => heard.at(-1), SOON).toBe(false);
    expect(await healthOf(server)).toBe(200);
    expect(server.output()).toMatch(/"failing"[^]*"recovered"/);
    expect(server.output()).not.toContain('Warning');
  });

  test('the health check goes on failing after a move has failed, though nobody tries again', async () => {
    const database = databases.create();
    const server = await startServer(database);
    const { table, token } = passOf((await openTable(server.address, { game: 'tradeways' })).link);
    faults['has room for no whole table'](database);
    const socket = await rawSocket(server);
    expect(await socket.emitWithAck('join', { table, token, name: 'Ann' })).toEqual({ again: true });
    await sleep(OUTAGE_MS + 1000);
    expect(await healthOf(server)).toBe(503);
    expect(server.output()).not.toContain('recovered');
  });

  test('the time for which the server is down is charged to nobody', async () => {
    const server = await startServer(databases.create());
    const tables = await seated(server, { clock: { minutes: 10 } });
    await expectNoCharge(tables[0], async () => {
      await server.stop('SIGKILL');
      await sleep(OUTAGE_MS);
      await server.restart();
      await playOne(tables);
    });
  });

  test.runIf(kind === 'PostgreSQL')('a move whose notice is lost still arrives, and the loss is logged', async () => {
    const database = databases.create();
    // A function of that name, ahead of PostgreSQL's own on the path, swallows every notice.
    databases.run(
      database,
      `create function public.pg_notify(text, text) returns void language sql as '';
       alter database ${new URL(database).pathname.slice(1)} set search_path = public, pg_catalog`,
    );
    const servers = await Promise.all([startServer(database), startServer(database)]);
    const host = await openTable(servers[0].address, { game: 'tradeways' });
    const guest = await joinTable(via(host.invite, ...servers));
    await until(host, ({ view }) => view);
    await playOne([host, guest]);
    await expect.poll(servers[1].output, SOON).toContain('notices-lost');
  });

  test.runIf(kind === 'PostgreSQL')('TLS is used where it is offered, unless the address says otherwise', async () => {
    const certify =
      'openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=db -keyout server.key -out server.crt';
    const [plain, secure] = [databases.create(), databases.create()];
    databases.run(
      plain,
      `copy (select where false) to program '${certify}'; alter system set ssl = on; select pg_reload_conf()`,
    );
    await expect.poll(() => databases.run(plain, 'show ssl'), SOON).toBe('on\n');
    const [, server] = await Promise.all([
      startServer(`${plain}?sslmode=disable`),
      startServer(secure.replace('@', ':hush@')),
    ]);
    const query = `select distinct ssl from pg_stat_ssl join pg_stat_activity using (pid)
                   where datname = current_database() and application_name = 'crossways-server'`;
    expect([plain, secure].map((database) => databases.run(database, query))).toEqual(['f\n', 't\n']);
    await expect.poll(server.output, SOON).toContain(`"database":"${secure.replace('postgres@', '')}"`);
    expect(server.output()).not.toContain('hush');
  });
});
