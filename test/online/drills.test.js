// Nothing acknowledged is lost or doubled.
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { peekTables } from '../../src/online/client.ts';
import { linkTo } from '../../src/online/links.ts';
import { randomSecret } from '../../src/online/protocol.ts';
import { core, joinTable, KINDS, moveFor, openTable, playOne, playSeat, refusal } from './support/servers.js';
import { seated, startServer, until, useDatabases, via } from './support/servers.js';
import { passOf, rawSocket, startRelay } from './support/wire.js';

const fixture = (name) => readFileSync(join(import.meta.dirname, '../fixtures/online', name), 'utf8');

/** Plays a table to its end, and holds the record to just the moves that were acknowledged. */
async function playWhole(tables, goesOn) {
  const acknowledged = (await Promise.all(tables.map((table) => playSeat(table, goesOn)))).flat();
  const { record } = tables[0].snapshot;
  acknowledged.sort((one, other) => one.index - other.index);
  expect(acknowledged).toEqual(record.moves.map((move, index) => ({ index, move })));
  for (const { snapshot } of tables) expect(snapshot.log.map(({ move }) => move)).toEqual(record.moves);
}

describe.each(KINDS)('on %s', (kind) => {
  const databases = useDatabases(kind);

  /** Two processes, started together on an empty database. SQLite takes only one, which then stands for both. */
  async function startPair() {
    const database = databases.create();
    if (databases.cluster) return Promise.all([startServer(database), startServer(database)]);
    return Array(2).fill(await startServer(database));
  }

  /** Each player is at a process of their own. Highway has no forced moves, so every move is someone's. */
  async function splitTable([first, second], setup) {
    const host = await openTable(first.address, { game: 'highway', ...setup });
    const guest = await joinTable(via(host.invite, first, second));
    await until(host, ({ view }) => view);
    return [host, guest];
  }

  /** Plays games at once, and starts the next of `mishaps` each time that play has gone on since the last. */
  async function playThrough(servers, mishaps) {
    let [moves, isUnderWay] = [0, false];
    const failures = [];
    function countMove() {
      if (isUnderWay || mishaps.length === 0 || ++moves % 17 > 0) return true;
      isUnderWay = true;
      mishaps
        .shift()()
        .then(
          () => (isUnderWay = false),
          (error) => failures.push(error),
        );
      return true;
    }
    async function playGames() {
      while ((mishaps.length > 0 || isUnderWay) && failures.length === 0) {
        const tables = await splitTable(servers).catch((error) => {
          // A newcomer gives up on a process that is slow to come back.
          if (error.rule !== 'refused.unreachable') throw error;
        });
        if (tables) await playWhole(tables, countMove);
      }
    }
    await Promise.all([playGames(), playGames(), playGames()]);
    expect(failures).toEqual([]);
  }

  test('games go on whole through kill -9 of either process', async () => {
    const servers = await startPair();
    await playThrough(
      servers,
      [0, 1, 0].map((place) => servers[place].restart),
    );
  });

  test('games go on whole through a restart of the database', async () => {
    const servers = await startPair();
    async function restartPostgres() {
      await databases.cluster.crash();
      const health = () => fetch(`${servers[0].address}/health`).then(({ status }) => status);
      expect(await health()).toBe(503);
      await databases.cluster.start();
      await expect.poll(health, { timeout: 60_000 }).toBe(200);
    }
    // SQLite lives in the process, and restarts with it.
    const restart = databases.cluster ? restartPostgres : servers[0].restart;
    await playThrough(servers, [restart, restart]);
  });

  test('a move whose answer is lost is resent, and played once', async () => {
    const server = await startServer(databases.create());
    const relay = await startRelay(server);
    const tables = await splitTable([relay, server]);
    await playWhole(tables, ({ seat, index }) => {
      if (seat === 0 && index < 6) relay.losesAnswer = true;
      return true;
    });
  });

  test('every request can be repeated, at either process', async () => {
    const sockets = await Promise.all((await startPair()).map((server) => rawSocket(server)));
    const atBoth = (name, request) => Promise.all(sockets.map((socket) => socket.emitWithAck(name, request)));
    const [token, guest] = [randomSecret(), randomSecret()];
    const opened = await atBoth('open', { token, game: 'tradeways', seats: ['human', 'human', 'human'] });
    expect(opened[1]).toEqual(opened[0]);
    const { table } = opened[0].result;
    const [{ result }] = await atBoth('join', { table, token });
    await atBoth('join', { table, token: guest, invite: result.invite });
    const peek = async () => (await sockets[0].emitWithAck('peek', { places: [{ table }] })).result.states[0];
    expect((await peek()).seats.map(({ free }) => free)).toEqual([false, false, true]);

    await atBoth('join', { table, token });
    await atBoth('act', { type: 'give-to-bot', seat: 2, key: randomSecret() });
    const play = { type: 'play', moves: ['b1'], index: 0, takebacksUsed: 0, key: randomSecret() };
    expect([...(await atBoth('act', play)), ...(await atBoth('act', play))]).toEqual(Array(4).fill({ result: {} }));
    expect((await atBoth('act', { ...play, key: randomSecret() }))[0].refusal.code).toBe('stale');
    expect((await peek()).index).toBe(1);
  });

  test('of two tabs that race on two processes, just one moves', async () => {
    const servers = await startPair();
    const [host, guest] = await splitTable(servers);
    const seats = [
      [host, await joinTable(via(host.link, ...servers))],
      [guest, await joinTable(via(guest.link, servers[1], servers[0]))],
    ];
    for (let index = 0; index < 14; index++) {
      await Promise.all(seats.flat().map((table) => until(table, (snapshot) => snapshot.index === index)));
      const tabs = seats[host.snapshot.status.turn];
      if (!tabs) break;
      const legal = core.legalMoves(tabs[0].snapshot.view);
      const moves = [moveFor(tabs[0].snapshot), legal[legal.length >> 1]];
      const outcomes = await Promise.all(tabs.map((tab, place) => refusal(tab.play(moves[place]))));
      expect(outcomes.toSorted()).toEqual(['not refused', 'stale refused.stale']);
      for (const { snapshot } of tabs) expect(snapshot.log[index].move).toBe(moves[outcomes.indexOf('not refused')]);
    }
  });

  test.runIf(kind === 'PostgreSQL')(
    'when a process dies, its players show as absent, and another plays its bots',
    async () => {
      const servers = await startPair();
      const [host, guest] = await splitTable(servers, { game: 'tradeways', seats: ['human', 'bot:5', 'human'] });
      await host.play(moveFor(host.snapshot));
      await servers[0].stop('SIGKILL');
      await until(guest, ({ index, seats }) => index === 2 && !seats[0].present);
    },
  );

  test('SIGTERM stops it cleanly, and play goes on when it is back', async () => {
    const server = await startServer(databases.create());
    const tables = await seated(server);
    await playOne(tables);
    expect(await server.stop('SIGTERM')).toBe(0);
    expect(server.output()).not.toContain('failed');
    const playing = playOne(tables);
    await server.restart();
    await playing;
    expect(tables[0].snapshot.index).toBe(2);
  });

  test.runIf(kind === 'SQLite')('a second process is refused, by any name for the file', async () => {
    const database = databases.create();
    const tables = await seated(await startServer(database));
    symlinkSync(database, `${database}.link`);
    await expect(startServer(`${database}.link`)).rejects.toThrow('another crossways-server is using');
    await playOne(tables);
  });

  test('a table expires once it has been idle for 90 days, and no sooner', async () => {
    const database = databases.create();
    const server = await startServer(database);
    const tables = [
      await openTable(server.address, { game: 'highway' }),
      await openTable(server.address, { game: 'highway' }),
    ];
    await server.stop();
    for (const [place, days] of [89, 91].entries()) {
      const { table } = passOf(tables[place].link);
      databases.run(
        database,
        `update crossways_tables set saved_at = saved_at - ${days * 864e5} where id = '${table}'`,
      );
    }
    await server.restart();
    expect((await until(tables[1], ({ error }) => error)).error.code).toBe('no-table');
    expect((await joinTable(tables[0].invite)).snapshot.phase).toBe('playing');
  });

  test('a database of the first schema opens, and its games go on', async () => {
    const database = databases.create();
    databases.run(database, fixture(`schema-1.${kind.toLowerCase()}.sql`));
    const server = await startServer(database, '--keep-days', '36500');
    const { waiting, playing, over } = JSON.parse(fixture(`schema-1.${kind.toLowerCase()}.json`));
    const sit = (pass) => joinTable(linkTo(pass, { server: server.address }));

    expect((await sit(waiting.invitation)).snapshot).toMatchObject({ seat: 1, seats: [{ name: 'Zoë 小明' }, {}] });
    expect((await sit(over.seats[0])).snapshot).toMatchObject({ record: over.record, status: { winners: [1] } });
    const tables = await Promise.all(playing.seats.map(sit));
    expect(tables.map(({ snapshot }) => ({ ...snapshot.view, history: undefined }))).toEqual(playing.views);
    await Promise.all(tables.map((table) => playSeat(table)));
    expect(core.status(tables[0].snapshot.record).turn).toBe(null);
  });

  test('a database of release 657338e opens with its clocks and seats, and the upgrade costs no time', async () => {
    const database = databases.create();
    databases.run(database, fixture(`657338e.${kind.toLowerCase()}.sql`));
    const { timed, late, standIn, thinking } = JSON.parse(fixture(`657338e.${kind.toLowerCase()}.json`));
    // Any time that the clocks were charged for the upgrade would now be more than they have.
    databases.run(
      database,
      `update crossways_tables set saved_at = saved_at - 864e5, due_at = due_at - 864e5;
       update crossways_processes set seen_at = seen_at - 864e5;
       ${[timed, late, standIn, thinking].map(({ since }) => `update crossways_tables set doc = replace(doc, '"since":${since}', '"since":${since - 864e5}');`).join('')}`,
    );
    const server = await startServer(database, '--keep-days', '36500');
    const sit = ({ seats }) => Promise.all(seats.map((pass) => joinTable(linkTo(pass, { server: server.address }))));
    const indexOf = async ({ seats }) => (await peekTables(`${server.address}/`, seats))[0].index;

    const tables = await sit(timed);
    const [{ snapshot }] = tables;
    expect(tables.map((table) => table.snapshot.view)).toMatchObject(timed.views);
    expect(snapshot).toMatchObject({
      status: { turn: 1 },
      seats: [
        { name: 'Ann', timeMs: timed.timesMs[0] },
        { name: 'Bob', overdue: false },
      ],
    });
    expect(snapshot.seats[1].timeMs).toBeGreaterThan(timed.timesMs[1] / 2);
    await tables[1].accept();
    await until(tables[0], ({ takebacksUsed }) => takebacksUsed === 1);
    await playOne(tables);

    const [, waiter] = await sit(late);
    await waiter.claimTimeOut(0);
    expect(waiter.snapshot.status.winners).toEqual([1]);
    const [returner] = await sit(standIn);
    await returner.reclaim();
    expect(returner.snapshot.seats[0]).toMatchObject({ standIn: false, timeMs: 60_000 });
    await expect.poll(() => indexOf(thinking), { timeout: 60_000 }).toBe(1);
  });

  test('a database of a newer schema is refused', async () => {
    const database = databases.create();
    await (await startServer(database)).stop();
    databases.run(database, databases.cluster ? 'update crossways_schema set version = 3' : 'pragma user_version = 3');
    await expect(startServer(database)).rejects.toThrow(/schema is version 3.*Update crossways-server/);
  });
});
