// A server's tables in this process, over a store in memory whose time passes only when it is told to.
import { onTestFinished, vi } from 'vitest';
import { Visit } from '../../../server/network/visit.ts';
import { loadRulesEngine } from '../../../server/rules-engine.ts';
import { botToMove, playForBot } from '../../../server/rules/act.ts';
import { progressOf } from '../../../server/rules/play.ts';
import { BEAT_MS, outagesAt } from '../../../server/store/outages.ts';
import { SILENCE_MS } from '../../../server/store/store.ts';
import { Tables } from '../../../server/tables.ts';
import { randomSecret } from '../../../src/online/protocol.ts';
import { core } from './servers.js';

export const ABSENCE_S = 60;

const engine = await loadRulesEngine();

function memoryStore() {
  const rows = new Map();
  const store = {
    rows,
    now: 0,
    running: [],
    uptime: { beatAt: 0, totalMs: 0, endedAt: 0 },
    moment: async () => ({ now: store.now, running: store.running, outages: outagesAt(store.uptime, store.now) }),
    load: async (id) => rows.has(id) && { ...rows.get(id), ...(await store.moment()) },
    save: async (row) => Boolean(rows.set(row.id, row)),
    beat: () => (store.uptime = { ...outagesAt(store.uptime, store.now), beatAt: store.now }),
  };
  return store;
}

/** Opens a table. `people` are its host and guests, of whom the first `seated` have come. */
export async function simulate(setup = {}, seated = setup.seats?.length ?? 2) {
  const log = vi.spyOn(console, 'log').mockReturnValue();
  onTestFinished(() => log.mockRestore());
  const store = memoryStore();
  const tables = new Tables(store, engine, ABSENCE_S * 1000);
  store.running = [tables.process];

  function person(token = randomSecret()) {
    const self = {
      token,
      isDropped: false,
      join: (request) => visit.answer('join', { table, token, ...request }),
      leave: () => (visit.leave(), tables.idle()),
      act: (type, request) => visit.answer('act', { type, key: randomSecret(), ...request }),
      ask: (name, request) => visit.answer(name, request),
      peek: async (id = table) => (await visit.answer('peek', { places: [{ table: id, token }] })).states[0],
      async move() {
        const { view, index, takebacksUsed } = await self.peek();
        await self.act('play', { moves: [core.legalMoves(view)[0]], index, takebacksUsed });
      },
    };
    const visit = new Visit(tables, {
      send: (state) => (self.state = state),
      drop: () => (self.isDropped = true),
      countTable: async () => {},
    });
    return self;
  }

  const people = Array.from({ length: setup.seats?.length ?? 2 }, () => person());
  const { table } = await people[0].ask('open', { game: 'tradeways', token: people[0].token, ...setup });
  const { invite } = await people[0].join();
  for (const guest of people.slice(1, seated)) await guest.join({ invite });

  return {
    people,
    person,
    invite,
    /** As in a server, a table is looked at only when it is due. */
    async wait(seconds) {
      for (const end = store.now + seconds * 1000; store.now < end;) {
        store.now += BEAT_MS;
        store.beat();
        for (const { id, task, dueAt } of store.rows.values()) {
          if (task === 'clock' && dueAt !== null && dueAt <= store.now) await tables.change(id, () => {});
        }
      }
    },
    async outage(seconds) {
      store.now += seconds * 1000;
      store.beat();
      await tables.change(table, () => {});
    },
    /** Everyone's process stops beating, while another goes on. */
    async loseProcess() {
      await this.wait(SILENCE_MS / 1000);
      store.running = ['another'];
      await tables.change(table, () => {});
    },
    botMove: () =>
      tables.change(table, async (doc, context) => {
        if (botToMove(doc)) await playForBot(doc, progressOf(doc), core.legalMoves(doc.record)[0], context);
      }),
  };
}
