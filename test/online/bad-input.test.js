import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { randomSecret } from '../../src/online/protocol.ts';
import { joinTable, openTable, playOne, refusal, seated } from './support/servers.js';
import { shareServer, startServer, until, useDatabases } from './support/servers.js';
import { passOf, rawSocket, startRelay } from './support/wire.js';

const server = shareServer('--origin', 'https://Club.example/games/');
const databases = useDatabases('SQLite');

/** The rule for which a connection is refused. */
const verdict = (target, options) =>
  rawSocket(target, options).then(
    () => 'taken',
    ({ rule }) => rule,
  );

async function bareSocket() {
  const socket = new WebSocket(`${server.address.replace('http', 'ws')}/socket.io/?EIO=4&transport=websocket`);
  onTestFinished(() => socket.terminate());
  await once(socket, 'message');
  socket.send('40{"protocol":1}');
  await once(socket, 'message');
  return socket;
}

describe('connections', () => {
  test.each([
    ['https://club.example', 'taken'],
    ['http://localhost:5173', 'taken'],
    ['https://club.example.net', 'refused.origin'],
    ['http://localhost.example', 'refused.origin'],
    ['null', 'refused.origin'],
  ])('a page on %s is %s', async (origin, expected) => {
    expect(await verdict(server, { extraHeaders: { origin } })).toBe(expected);
  });

  test('a client of another version is told which end to update', async () => {
    expect(await verdict(server, { auth: {} })).toBe('refused.old-client');
    expect(await verdict(server, { auth: { protocol: 2 } })).toBe('refused.old-server');
  });

  test('connections and new tables are limited for each address, as a proxy reports it', async () => {
    const small = await startServer(
      databases.create(),
      '--connections',
      '4',
      '--tables-an-hour',
      '1',
      '--proxies',
      '1',
    );
    const from = (chain) => ({ extraHeaders: { 'x-forwarded-for': chain } });
    const first = await rawSocket(small, from('192.0.2.1'));
    expect(await verdict(small, from('192.0.2.1'))).toBe('taken');
    expect(await verdict(small, from('192.0.2.9, 192.0.2.1'))).toBe('refused.connections');
    await openTable(small.address, { game: 'highway' });
    expect(await refusal(openTable(small.address, { game: 'highway' }))).toBe('too-many refused.tables');
    first.close();
    await expect.poll(() => verdict(small, from('192.0.2.1')), { timeout: 60_000 }).toBe('taken');
  });

  test.each([
    [['2001:db8:0:1::1', '[2001:0DB8:0:1:ffff::2]:443'], '2001:db8::1:0:0:0:3', '2001:db8:0:2::1'],
    [['192.0.2.1', '192.0.2.1:50000'], '::ffff:192.0.2.1', '::ffff:192.0.2.2'],
  ])('%j count as one address', async (addresses, same, other) => {
    const small = await startServer(databases.create(), '--connections', '4', '--proxies', '1');
    const from = (address) => verdict(small, { extraHeaders: { 'x-forwarded-for': address } });
    for (const address of addresses) expect(await from(address)).toBe('taken');
    expect([await from(same), await from(other)]).toEqual(['refused.connections', 'taken']);
  });

  test('a client that never reads is cut off, while its table plays on', async () => {
    const tables = await seated(server, { game: 'elfenland', seats: Array(6).fill('human') });
    const socket = (await bareSocket()).on('error', () => {});
    const closed = new Promise((resolve) => socket.on('close', resolve));
    const places = Array(50).fill(passOf(tables[0].link));
    socket.pause();
    while (socket.readyState === WebSocket.OPEN && !server.output().includes('not-reading')) {
      socket.send(`421${JSON.stringify(['peek', { places }])}`);
      await sleep(20);
    }
    await expect.poll(server.output).toContain('not-reading');
    socket.resume();
    await closed;
    await playOne(tables);
  });

  test('a server that does not answer is given up on, or sooner with a signal', async () => {
    const relay = Object.assign(await startRelay(server), { isDown: true });
    await expect(openTable(relay.address, { game: 'highway', signal: AbortSignal.timeout(1) })).rejects.toMatchObject({
      name: 'TimeoutError',
    });
    expect(await refusal(openTable(relay.address, { game: 'highway' }))).toBe('server-unavailable refused.unreachable');
    expect(await refusal(openTable('games.example', { game: 'highway' }))).toBe('bad-option refused.address');
  });
});

describe('requests', () => {
  test.each([
    [{ game: 'chess' }, 'bad-option field.wrong'],
    [{ seats: ['human'] }, 'bad-option field.wrong'],
    [{ seats: ['human', 'bot:9'] }, 'bad-option error.seat'],
    [{ seats: ['bot:1', 'bot:2'] }, 'bad-option refused.no-person'],
    [{ options: { colour: 'red' } }, 'bad-option option.unknown'],
    [{ clock: { days: 15 } }, 'bad-option field.wrong'],
    [{ clocks: { days: 1 } }, 'bad-option option.unknown'],
    [{ name: 'x'.repeat(101) }, 'too-large refused.name'],
    [{ name: 'x'.repeat(2 ** 20) }, 'too-large refused.size'],
  ])('set-up %# is refused with its cause', async (setup, expected) => {
    expect(await refusal(openTable(server.address, { game: 'tradeways', ...setup }))).toBe(expected);
  });

  test('a wrong token, invitation or table is named, and opens nothing', async () => {
    const host = await openTable(server.address, { game: 'elfenland' });
    const other = await openTable(server.address, { game: 'elfenland' });
    const { table, token } = passOf(host.link);
    const { invite } = passOf(host.invite);
    expect(await refusal(joinTable(host.link.replace(token, passOf(other.link).token)))).toBe(
      'not-allowed refused.token',
    );
    expect(await refusal(joinTable(host.link.replace(token, invite)))).toBe('not-allowed refused.token');
    expect(await refusal(joinTable(host.invite.replace(invite, table)))).toBe('not-allowed refused.invite');
    expect(await refusal(joinTable(host.watch.replace(table, randomSecret())))).toBe('no-table refused.no-table');
    expect(host.snapshot.phase).toBe('waiting');
  });

  test('a name stays the text that it is', async () => {
    const [, guest] = await seated(server, { name: " <b>{seat}</b>\u0000\u202e'); drop table x; -- 小明🎲\n" });
    expect(guest.snapshot.seats[0].name).toBe("<b>{seat}</b> '); drop table x; -- 小明🎲");
  });

  test('malformed requests each get a refusal, and change nothing', async () => {
    const tables = await seated(server, { game: 'elfenland' });
    const { table, token } = passOf(tables[1].link);
    const socket = await rawSocket(server);
    const whole = [
      [
        'open',
        {
          token: randomSecret(),
          game: 'highway',
          seats: ['human', 'bot:1'],
          options: {},
          clock: { days: 1 },
          name: '',
        },
      ],
      ['join', { table, token, invite: token, name: '', has: { index: 0, takebacksUsed: 0 } }],
      ['act', { type: 'play', moves: ['draw pile'], index: 0, takebacksUsed: 0, key: 'a' }],
      ['act', { type: 'give-to-bot', seat: 0, key: 'b' }],
      ['act', { type: 'accept', offer: 1, key: 'c' }],
      ['look', { index: 0 }],
      ['peek', { places: [{ table }] }],
    ];
    const junk = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom(-1, 7, 1e99, '__proto__', 'constructor', Buffer.from('x')),
    );
    const damaged = fc.constantFrom(...whole).chain(([name, request]) =>
      fc.oneof(
        fc
          .tuple(fc.constantFrom(...Object.keys(request)), junk)
          .map(([key, value]) => [name, { ...request, [key]: value }]),
        junk.map((value) => [name, value]),
        fc.constantFrom('constructor', 'leave', 'answer', 7).map((other) => [other, request]),
      ),
    );
    await fc.assert(
      fc.asyncProperty(damaged, async ([name, request]) => {
        if (name === 'act') await socket.emitWithAck('join', { table, token });
        const { result, refusal } = await socket.emitWithAck(name, request);
        expect(result ?? refusal.text).toBeTruthy();
        expect(refusal?.rule).not.toBe('refused.failed');
      }),
      { seed: 15, numRuns: 250 },
    );
    expect(tables[0].snapshot).toMatchObject({ index: 0, seats: [{ standIn: false }, {}] });
    await playOne(tables);
  });

  test('a huge or unreadable message closes its connection alone', async () => {
    const tables = await seated(server);
    const huge = await bareSocket();
    huge.send(`42["open","${'x'.repeat(2 ** 20)}"]`);
    expect((await once(huge, 'close'))[0]).toBe(1009);
    for (const text of ['42["open"', '42{}', 'hello', Buffer.from([255, 0])]) {
      const socket = await bareSocket();
      socket.send(text);
      await once(socket, 'close');
    }
    await playOne(tables);
  });

  test('a flood is refused by name, then hung up on, while another table plays', async () => {
    const tables = await seated(server);
    const socket = await rawSocket(server);
    await socket.emitWithAck('join', passOf(tables[0].watch));
    const answers = Promise.all(Array.from({ length: 2500 }, () => socket.emitWithAck('look', { index: 0 })));
    await playOne(tables);
    expect((await answers).map(({ refusal }) => refusal?.rule)).toContain('refused.flood');
    for (let burst = 0; burst < 20 && socket.connected; burst++) {
      for (let count = 0; count < 2500; count++) socket.emit('look', { index: 0 });
      await socket.emitWithAck('look', { index: 0 }).catch(() => {});
    }
    expect(socket.connected).toBe(false);
    await playOne(tables);
    await until(tables[0], ({ index }) => index === 2);
  });
});

describe('the command', () => {
  test('answers a health check, and serves a page with the widget but nothing beside it', async () => {
    expect(await (await fetch(`${server.address}/health`)).json()).toEqual({ ok: true, protocol: 1, schema: 2 });
    expect(await (await fetch(server.address)).text()).toContain('<crossways-game server=');
    expect((await fetch(`${server.address}/crossways.js`)).status).toBe(200);
    for (const path of ['main.js', '..%2fmain.js', '%E0%A4%A', '%00'])
      expect((await fetch(`${server.address}/${path}`)).status).toBe(404);
  });

  test('names a flag or a port that will not do', async () => {
    const start = (...flags) => startServer(databases.create(), ...flags);
    await expect(start('--port', 'eighty')).rejects.toThrow(
      '--port must be a whole number from 0 to 65535, not "eighty"',
    );
    await expect(start('--origin', 'club.example')).rejects.toThrow('--origin must be a site such as');
    await expect(start('--prot', '80')).rejects.toThrow("Unknown option '--prot'");
    await expect(start('--port', new URL(server.address).port)).rejects.toThrow('it is in use');
  });
});
