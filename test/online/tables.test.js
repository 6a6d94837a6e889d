import { describe, expect, test } from 'vitest';
import { randomSecret } from '../../src/online/protocol.ts';
import { core, joinTable, moveFor, openTable, playOne, playSeat, refusal } from './support/servers.js';
import { seated, shareServer, startServer, until, useDatabases, via } from './support/servers.js';
import { rawSocket, startRelay } from './support/wire.js';

const server = shareServer('--absence-minutes', '0');
const databases = useDatabases('SQLite');

describe('seats', () => {
  test('a table shows no view until it is full, and then each seat its own', async () => {
    const mine = await openTable(server.address, {
      game: 'Elfenland',
      seats: ['bot:1', 'human', 'human'],
      name: 'Ann',
    });
    const onlooker = await joinTable(mine.watch);
    expect(mine.snapshot).toMatchObject({ seat: 1, index: 0, log: [], phase: 'waiting' });
    expect([mine.snapshot.view, onlooker.snapshot.view, onlooker.invite]).toEqual([undefined, undefined, '']);
    expect(await refusal(mine.viewAt(0))).toBe('not-allowed refused.waiting');
    expect(await refusal(mine.play('draw pile'))).toBe('not-allowed refused.waiting');

    const theirs = await joinTable(mine.invite, { name: 'Bob' });
    expect(theirs.snapshot).toMatchObject({ seat: 2, view: { seat: 2 } });
    expect((await until(onlooker, ({ view }) => view)).view.seat).toBe(null);
    expect(theirs.snapshot.seats.map(({ name }) => name)).toEqual(['', 'Ann', 'Bob']);
    expect(await refusal(joinTable(mine.invite))).toBe('not-allowed refused.full');
    const again = await joinTable(mine.link);
    expect([again.snapshot.seat, again.invite]).toEqual([1, mine.invite]);
  });

  test('of many who come at once, as many are seated as there are seats', async () => {
    const host = await openTable(server.address, { game: 'tradeways', seats: ['human', 'human', 'human'] });
    const tries = await Promise.allSettled(Array.from({ length: 6 }, () => joinTable(host.invite)));
    expect(tries.flatMap(({ value }) => (value ? [value.snapshot.seat] : [])).sort()).toEqual([1, 2]);
  });

  test('a seat can be left before the game, and a free one given to a bot', async () => {
    const host = await openTable(server.address, { game: 'tradeways', seats: ['human', 'human', 'human'] });
    const guest = await joinTable(host.invite);
    await guest.resign();
    expect(guest.snapshot.seat).toBe(null);
    expect(await refusal(joinTable(guest.link))).toBe('not-allowed refused.token');
    await host.giveToBot(1);
    await host.giveToBot(2);
    expect(host.snapshot).toMatchObject({ phase: 'playing', seats: [{}, { player: 'bot:3' }, { player: 'bot:3' }] });
  });

  test('a link keeps its page and route, and survives the text around it', async () => {
    const host = await openTable(server.address, { game: 'highway', page: 'https://club.example/#/play?tab=2' });
    expect(host.invite).toMatch(/^https:\/\/club\.example\/#\/play\?tab=2&crossways=invite-/);
    const guest = await joinTable(`Come and play (${host.invite}).`);
    expect(guest.watch).toBe(host.watch);
    expect(await refusal(joinTable(host.invite.slice(0, 90)))).toBe('bad-option refused.link');
  });

  test('who is present shows', async () => {
    const [ann, bob] = await seated(server);
    const tab = await joinTable(bob.link);
    bob.close();
    await playOne([ann, tab]);
    expect(ann.snapshot.seats[1].present).toBe(true);
    tab.close();
    await until(ann, ({ seats }) => !seats[1].present);
    expect(await refusal(tab.play('pass'))).toBe('disposed refused.closed');
  });
});

describe('moves', () => {
  test('only the seat to move can play, and only in the position that it saw', async () => {
    const [ann, bob] = await seated(server);
    const onlooker = await joinTable(ann.watch);
    const move = moveFor(ann.snapshot);
    expect(await refusal(bob.play(move))).toBe('illegal-move refused.turn');
    expect(await refusal(onlooker.play(move))).toBe('not-allowed refused.no-seat');
    expect(await refusal(onlooker.resign())).toBe('not-allowed refused.no-seat');
    expect(await refusal(ann.play('fly'))).toMatch(/^illegal-move /);
    const reply = core.legalMoves({ ...core.preview(ann.snapshot.view, move).view, seat: 1 })[0];
    expect(await refusal(ann.play([move, reply]))).toBe('illegal-move refused.turn');
    expect(ann.snapshot.index).toBe(0);
    expect(await Promise.all([ann.play(move), ann.play(move)].map(refusal))).toEqual([
      'not refused',
      'stale refused.stale',
    ]);
    expect(ann.snapshot.log).toMatchObject([{ index: 0, seat: 0, move }]);
  });

  test('moves sent together cannot be used to try what a draw would bring', async () => {
    const [ann] = await seated(server, { game: 'elfenland' });
    for (const next of ['keep dragon', 'keep pig', 'nonsense']) {
      expect(await refusal(ann.play(['draw pile', next]))).toBe('illegal-move refused.past-draw');
    }
    expect(ann.snapshot.index).toBe(0);
  });

  test('a journey goes in together, and is taken back together', async () => {
    const tables = await seated(server, { game: 'elfenland', seats: Array(4).fill('human') });
    const journeyOf = ({ view }) => {
      const rides = (from) => core.legalMoves(from).filter((move) => move.startsWith('ride'));
      const pairs = rides(view).flatMap((first) => rides(core.preview(view, first).view).map((next) => [first, next]));
      // One that leaves a choice, so that the round does not end by itself and deal new cards.
      return pairs.find((pair) => rides(core.preview(view, pair).view).length > 0);
    };
    const mover = () => tables[tables[0].snapshot.status.turn];
    while (mover() && !journeyOf(mover().snapshot)) await playOne(tables);
    const rider = mover();
    const { index, view } = rider.snapshot;
    const journey = journeyOf(rider.snapshot);
    expect(await refusal(rider.play([journey[0], 'ride nowhere']))).toMatch(/^illegal-move /);
    expect(rider.snapshot.index).toBe(index);
    await rider.play(journey);
    expect(rider.snapshot.log.slice(index, index + 2).map(({ move }) => move)).toEqual(journey);
    expect(await rider.viewAt(index)).toEqual(view);

    await rider.offer('takeback');
    for (const other of tables.filter((table) => table !== rider)) {
      await until(other, ({ offer }) => offer);
      await other.accept();
    }
    expect((await until(rider, ({ takebacksUsed }) => takebacksUsed)).view).toEqual(view);
  });

  test('a client that was away catches up, and its move waits for the connection', async () => {
    const relay = await startRelay(server);
    const [ann, first] = await seated(server);
    first.close();
    const bob = await joinTable(via(first.link, server, relay));
    relay.isDown = true;
    relay.cut();
    await until(bob, ({ connected }) => !connected);
    await playOne([ann]);
    relay.isDown = false;
    await until(bob, ({ connected, index }) => connected && index === 1);
    relay.cut();
    await bob.play(moveFor(bob.snapshot));
    expect(bob.snapshot.log).toEqual((await until(ann, ({ index }) => index === 2)).log);
  });
});

describe('takebacks', () => {
  test('need consent, and lapse with the next move', async () => {
    const tables = await seated(server);
    const [ann, bob] = tables;
    expect(await refusal(ann.offer('takeback'))).toBe('not-allowed refused.nothing-played');
    await playOne(tables);
    expect(tables.map(({ snapshot }) => snapshot.mayTakeBack)).toEqual([true, false]);
    await ann.offer('takeback');
    await ann.accept();
    expect((await until(bob, ({ offer }) => offer)).offer).toMatchObject({ kind: 'takeback', seat: 0, awaits: [1] });
    await bob.decline();
    await until(ann, ({ offer }) => !offer);
    await ann.offer('takeback');
    await playOne(tables);
    expect(ann.snapshot).toMatchObject({ index: 2, takebacksUsed: 0 });
    expect(await refusal(bob.accept())).toBe('stale refused.no-offer');

    await ann.offer('takeback');
    await until(bob, ({ offer }) => offer);
    await bob.accept();
    expect(bob.snapshot).toMatchObject({
      index: 0,
      log: [],
      takebacksUsed: 1,
      mayTakeBack: false,
      status: { turn: 0 },
    });
  });

  test('never go back across a draw, and the host can rule them out', async () => {
    const [elf] = await seated(server, { game: 'elfenland' });
    await elf.play('draw pile');
    expect(elf.snapshot.mayTakeBack).toBe(false);
    expect(await refusal(elf.offer('takeback'))).toBe('not-allowed refused.drawn');
    const strict = await seated(server, { takebacks: false });
    await playOne(strict);
    expect(strict[0].snapshot.mayTakeBack).toBe(false);
    expect(await refusal(strict[0].offer('takeback'))).toBe('not-allowed refused.no-takebacks');
  });
});

describe('endings', () => {
  test('a resignation ends a game of two, and is in the record’s meta and not its moves', async () => {
    const tables = await seated(server, { game: 'elfenland', seed: 'mine' });
    await playOne(tables);
    await tables[0].resign();
    const { record, status, index } = await until(tables[1], ({ record }) => record);
    expect(status).toMatchObject({ turn: null, winners: [1], ending: { text: 'Red resigned' } });
    expect(record.seed).toMatch(/^[0-9a-f]{32}$/);
    expect(record.meta).toMatchObject({ names: ['Ann', ''], forfeit: { at: index, cause: 'resigned', seats: [0] } });
    expect(core.status(record)).toEqual(status);
    expect(await refusal(tables[1].play('draw pile'))).toBe('not-allowed refused.over');
  });

  test('with more people, a bot plays on for whoever resigns, who cannot win', async () => {
    const [ann, ...others] = await seated(server, { game: 'highway', seats: ['human', 'human', 'human'] });
    await ann.resign();
    expect(await refusal(ann.reclaim())).toBe('not-allowed refused.out');
    await Promise.all(others.map((table) => playSeat(table)));
    const { status, log } = await until(ann, ({ record }) => record);
    expect(log.some(({ seat }) => seat === 0)).toBe(true);
    expect(status.winners.length).toBeGreaterThan(0);
    expect(status.winners).not.toContain(0);
  });

  test('a rematch needs everyone, and the seats rotate', async () => {
    const [ann, bob] = await seated(server, { clock: { days: 2 } });
    expect(await refusal(ann.offer('rematch'))).toBe('not-allowed refused.playing');
    await bob.resign();
    await bob.offer('rematch');
    expect(bob.rematch).toBe(undefined);
    await ann.offer('rematch');
    await until(bob, () => bob.rematch);
    const [first, second] = await Promise.all([bob, ann].map((table) => joinTable(table.rematch)));
    expect(first.snapshot).toMatchObject({ seat: 0, index: 0, phase: 'playing', clock: { days: 2 } });
    expect(second.snapshot).toMatchObject({ seat: 1, seats: [{ name: '' }, { name: 'Ann' }] });
  });
});

test('deserted tables keep neither a watched bot nor a clock waiting, and are played in the end', async () => {
  const server = await startServer(databases.create());
  const socket = await rawSocket(server);
  const places = [];
  for (let count = 0; count < 40; count++) {
    const { result } = await socket.emitWithAck('open', {
      token: randomSecret(),
      game: 'highway',
      seats: ['bot:5', 'human'],
    });
    places.push(result);
  }
  const played = async () =>
    (await socket.emitWithAck('peek', { places })).result.states.filter(({ index }) => index > 0).length;
  for (const bot of ['bot:1', 'bot:5']) {
    await until(await openTable(server.address, { game: 'highway', seats: [bot, 'human'] }), ({ index }) => index > 0);
  }
  const [timed] = await seated(server, { clock: { minutes: 0.002 } });
  await until(timed, ({ seats }) => seats[0].overdue);
  const after = await played();
  expect(after).toBeLessThan(places.length);
  await expect.poll(played, { timeout: 60_000, interval: 250 }).toBeGreaterThan(after);
});

describe('time', () => {
  test('only the mover’s clock runs, and a turn earns its increment', async () => {
    const tables = await seated(server, { clock: { minutes: 30, increment: 600 } });
    expect(tables[0].snapshot.seats[1].timeMs).toBe(30 * 60_000);
    expect(await refusal(tables[1].giveToBot(0))).toBe('not-allowed refused.not-overdue');
    expect(await refusal(tables[1].claimTimeOut(0))).toBe('not-allowed refused.not-overdue');
    await playOne(tables);
    const [{ timeMs }] = tables[1].snapshot.seats;
    expect(timeMs).toBeGreaterThan(30 * 60_000);
    expect(timeMs).toBeLessThan(40 * 60_000);
  });

  test('running out of time is no loss: the others may have a bot play, and the player may come back', async () => {
    const [ann, bob] = await seated(server, { clock: { minutes: 0.002 } });
    expect(await until(bob, ({ seats }) => seats[0].overdue)).toMatchObject({
      phase: 'playing',
      seats: [{ timeMs: 0 }, {}],
    });
    await bob.giveToBot(0);
    await until(ann, ({ index }) => index === 1);
    expect(await refusal(ann.play('pass'))).toBe('not-allowed refused.stand-in');
    await ann.reclaim();
    expect(ann.snapshot.seats[0]).toMatchObject({ standIn: false, timeMs: 60_000 });

    await until(ann, ({ seats }) => seats[1].overdue);
    await ann.claimTimeOut(1);
    expect(ann.snapshot.status).toMatchObject({ winners: [0], ending: { text: 'Blue ran out of time' } });
    const kinds = ann.snapshot.record.meta.incidents.map(({ seat, kind }) => `${seat} ${kind}`);
    expect(kinds.sort()).toEqual(['0 back', '0 bot', '0 overdue', '1 overdue', '1 timed-out']);
  });

  test('with no clock, only the seat of someone who has left can go to a bot', async () => {
    const [ann, bob] = await seated(server);
    expect(await refusal(bob.giveToBot(0))).toBe('not-allowed refused.not-overdue');
    ann.close();
    await until(bob, ({ seats }) => seats[0].overdue);
    await bob.giveToBot(0);
    await until(bob, ({ index }) => index === 1);
  });
});
