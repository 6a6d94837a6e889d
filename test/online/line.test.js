// The client's line, on a network that fails. Its timers are fake, so a wait is counted and not timed.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocketServer } from 'ws';
import { Line } from '../../src/online/line.ts';
import { joinTable, moveFor, openTable, refusal, seated, shareServer, until, via } from './support/servers.js';
import { startRelay } from './support/wire.js';

const server = shareServer();
const STEP_MS = 250;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date', 'performance'] });
});
afterEach(() => vi.useRealTimers());

/** Lets fake time pass until that holds, with a moment for real sockets at each step. It gives how much passed. */
async function passUntil(holds) {
  const start = performance.now();
  while (!holds()) {
    await vi.advanceTimersByTimeAsync(STEP_MS);
    for (let turn = 0; turn < 4; turn++) await sleep(1);
  }
  return performance.now() - start;
}

/** The first seat by way of a relay. The second has left, since fake time would outrun its pings. */
async function behindRelay() {
  const [host, guest] = await seated(server);
  const relay = await startRelay(server);
  for (const table of [host, guest]) table.close();
  return { relay, table: await joinTable(via(host.link, server, relay)) };
}

test('a silent loss is noticed, dead attempts are closed, and the move goes once the network is back', async () => {
  const { relay, table } = await behindRelay();
  relay.isSilent = true;
  const played = table.play(moveFor(table.snapshot));
  expect(await passUntil(() => !table.snapshot.connected)).toBeLessThanOrEqual(4250);
  expect(table.sending).toEqual(['play']);

  // However long the outage, the next attempt is never far off.
  for (let outage = 0; outage < 10; outage++) {
    const { attempts } = relay;
    expect(await passUntil(() => relay.attempts > attempts)).toBeLessThanOrEqual(4000);
  }
  await passUntil(() => relay.clients.size === 1);
  expect(relay.attempts).toBe(11);
  relay.isSilent = false;
  const { attempts } = relay;
  expect(await passUntil(() => relay.attempts > attempts)).toBeLessThanOrEqual(4000);
  await played;
  expect([table.snapshot.index, table.sending]).toEqual([1, []]);
});

test('a server that was down is found again, whichever path the next attempt takes', async () => {
  const { relay, table } = await behindRelay();
  for (const refused of [0, 1, 2, 3]) {
    const attempts = relay.attempts + refused;
    relay.isDown = refused > 0;
    relay.cut();
    await until(table, ({ connected }) => !connected);
    await passUntil(() => relay.attempts === attempts);
    relay.isDown = false;
    await passUntil(() => relay.attempts > attempts);
    await table.viewAt(0);
    expect(relay.attempts).toBe(attempts + 1);
  }
});

test('a move made as a device wakes waits for the greeting', async () => {
  const { relay, table } = await behindRelay();
  relay.isSilent = true;
  vi.setSystemTime(Date.now() + 3_600_000);
  const played = table.play(moveFor(table.snapshot));
  await sleep(5);
  relay.isSilent = false;
  expect(await passUntil(() => relay.attempts > 1)).toBeLessThanOrEqual(1000);
  await played;
  expect(table.snapshot.index).toBe(1);
});

test('two presses of one button are one action', async () => {
  const [ann, bob] = await seated(server);
  await ann.play(moveFor(ann.snapshot));
  await ann.offer('takeback');
  await until(bob, ({ offer }) => offer);
  await Promise.all([bob.accept(), bob.accept()]);
  await Promise.all([bob.resign(), bob.resign()]);
  expect(bob.snapshot).toMatchObject({ takebacksUsed: 1, phase: 'over' });
});

/** Speaks just enough Socket.IO to connect, and then answers each request but a ping with `answer`, if there is one. */
async function mockServer(answer) {
  const http = createServer().listen(0, '127.0.0.1');
  const sockets = new WebSocketServer({ server: http }).on('connection', (socket) => {
    socket.send('0{"sid":"a","upgrades":[],"pingInterval":60000,"pingTimeout":60000}');
    socket.on('message', (data) => {
      const [, id, name] = /^42(\d+)\["(\w+)"/.exec(String(data)) ?? [];
      const reply = name === 'ping' ? { result: {} } : answer;
      if (!id) socket.send('40{"sid":"b"}');
      else if (reply) socket.send(`43${id}${JSON.stringify([reply])}`);
    });
  });
  await once(http, 'listening');
  onTestFinished(() => http.close());
  return { address: `http://127.0.0.1:${http.address().port}`, clients: sockets.clients };
}

test.each([
  ['is silent', async () => Object.assign(await startRelay(server), { isSilent: true }), 'refused.unreachable', 15],
  ['is down', async () => Object.assign(await startRelay(server), { isDown: true }), 'refused.unreachable', 5],
  ['answers only pings', () => mockServer(), 'refused.unreachable', 15],
  ['cannot store', () => mockServer({ again: true }), 'refused.storage', 5],
])('openTable gives up on a server that %s', async (_, start, rule, seconds) => {
  const { address } = await start();
  let outcome;
  void refusal(openTable(address, { game: 'tradeways' })).then((found) => (outcome = found));
  expect(Math.abs((await passUntil(() => outcome)) / 1000 - seconds)).toBeLessThanOrEqual(2);
  expect(outcome).toBe(`server-unavailable ${rule}`);
});

test('a slow network is not taken for a dead one', async () => {
  const relay = await startRelay(await mockServer({ result: {} }));
  const line = await Line.open(`${relay.address}/`);
  onTestFinished(() => line.close());
  await line.ask('ping', {});
  const onDrop = vi.fn();
  line.establish({ onDrop });
  for (const delayMs of [500, 1500]) {
    relay.delayMs = delayMs;
    const end = performance.now() + 10_000;
    await passUntil(() => performance.now() >= end);
  }
  expect(onDrop).not.toHaveBeenCalled();
});

test('the line knows that the server is failing before anything is sent, and when it has recovered', async () => {
  const { address, clients } = await mockServer({ result: {} });
  const line = await Line.open(`${address}/`);
  onTestFinished(() => line.close());
  const heard = [];
  line.establish({ onHealth: () => heard.push(line.isFailing), greet: async () => {} });
  await line.ask('ping', {});
  for (const failing of [true, true, false]) {
    [...clients][0].send(`42${JSON.stringify(['health', { failing }])}`);
    await line.ask('ping', {});
  }
  expect(heard).toEqual([true, false]);
});
