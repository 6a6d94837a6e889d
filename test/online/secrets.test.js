import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isDraw } from '../../src/referee/draws.ts';
import { loadRulesEngine } from '../../server/rules-engine.ts';
import { core, joinTable, openTable, playSeat, shareServer, until, via } from './support/servers.js';
import { framesOf, passOf, startRelay } from './support/wire.js';

const server = shareServer();

/** What a state may hold beside the game itself. Anything else fails the test until it is known to be harmless. */
const TABLE_KEYS =
  'seat index from phase game options seats clock hints takebacks takebacksUsed mayTakeBack offer withdrawn next'.split(
    ' ',
  );
const SEAT_KEYS = 'player name free present standIn out timeMs held overdue deserted invited'.split(' ');
const asJson = (value) => JSON.parse(JSON.stringify(value));

/** Holds a state to just what the engine shows that seat of the record. */
function checkState({ view, log, status, steps = [], record: sent, ...rest }, seat, record) {
  const after = (length) => ({ ...record, moves: record.moves.slice(0, length) });
  expect(TABLE_KEYS).toEqual(expect.arrayContaining(Object.keys(rest)));
  expect(SEAT_KEYS).toEqual(expect.arrayContaining(rest.seats.flatMap(Object.keys)));
  expect(view).toEqual(rest.seats.some(({ free }) => free) ? undefined : core.view(after(rest.index), seat));
  expect(log).toEqual(asJson(core.log(after(rest.index), seat, rest.from)));
  expect(status).toEqual(core.status(after(rest.index)));
  expect(steps).toEqual(steps.map((_, step) => core.view(after(rest.from + step + 1), seat)));
  expect(sent).toEqual(status.turn === null ? record : undefined);
}

test.each([
  ['elfenland', ['human', 'human', 'bot:1'], {}],
  ['elfenland', ['human', 'human'], { rules: 'amigo' }],
  ['tradeways', ['human', 'human'], { target: 16 }],
  ['highway', ['human', 'human'], {}],
])('every byte sent in a game of %s between %j is the seat’s to know', async (game, seats, options) => {
  const relays = await Promise.all([0, 1, 2].map(() => startRelay(server)));
  const host = await openTable(relays[0].address, { game, seats, options, clock: { days: 1 } });
  const onlooker = await joinTable(via(host.watch, relays[0], relays[2]));
  const guest = await joinTable(via(host.invite, relays[0], relays[1]));
  const tables = [host, guest, onlooker];
  const lookBack = until(onlooker, ({ index }) => index > 12).then(() =>
    Promise.all(tables.map((table) => table.viewAt(9))),
  );
  await Promise.all([playSeat(host), playSeat(guest), lookBack]);
  const { record } = await until(onlooker, (snapshot) => snapshot.record);
  const tokens = [host, guest].map((table) => passOf(table.link).token);
  const { invite } = passOf(host.invite);

  for (const [place, seat] of [0, 1, null].entries()) {
    const bytes = relays[place].heard();
    const frames = framesOf(bytes);
    for (const secret of [...tokens, ...(seat === 0 ? [] : [invite])]) expect(bytes.includes(secret)).toBe(false);
    let states = 0;
    for (const frame of frames) {
      const [, type, json] = /^(0|2|40|42|43)\d*(.*)$/s.exec(frame);
      if (type === '42') {
        const [name, state] = JSON.parse(json);
        expect([name, state.seat]).toEqual(['state', seat]);
        checkState(state, seat, record);
        states++;
      } else if (type === '43') {
        const { table, invite: _, view, ...rest } = JSON.parse(json)[0].result;
        expect([rest, table ?? passOf(host.link).table]).toEqual([{}, passOf(host.link).table]);
        if (view) expect(view).toEqual(core.view({ ...record, moves: record.moves.slice(0, 9) }, seat));
      } else expect(frame).toMatch(/^(2|40\{"sid":"[\w-]+"\}|0\{"sid":"[\w-]+","upgrades":\[\](,"\w+":\d+)+\})$/);
      if (!frame.includes('"phase":"over"')) expect(frame).not.toContain(record.seed);
    }
    expect(states).toBeGreaterThan(10);
  }

  const kept = [server.database, `${server.database}-wal`].map((file) => readFileSync(file, 'latin1')).join('');
  expect(kept).toContain(record.seed);
  for (const secret of [...tokens, invite]) expect(kept).not.toContain(secret);
  for (const secret of [...tokens, invite, record.seed, passOf(host.link).table])
    expect(server.output()).not.toContain(secret);
});

test('a move is a draw just when it turns up a counter or deals a round', async () => {
  const engine = await loadRulesEngine();
  let record = core.newGame({ game: 'elfenland', players: 3, seed: 'draws' });
  for (let view; (view = core.view(record, core.status(record).turn)).turn !== null;) {
    const index = record.moves.length;
    record = core.play(record, core.chooseMove(view, { level: 1, seed: index }));
    const after = core.view(record, null);
    const draws = record.moves[index].startsWith('draw') || after.round !== view.round || after.turn === null;
    expect([record.moves[index], await isDraw(engine, record, index)]).toEqual([record.moves[index], draws]);
  }
});
