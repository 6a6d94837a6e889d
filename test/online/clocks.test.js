import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { RECONNECT_MS } from '../../server/rules/clocks.ts';
import { refusal } from './support/servers.js';
import { ABSENCE_S, simulate } from './support/simulation.js';

const timesOf = ({ seats }) => seats.map(({ timeMs }) => timeMs / 1000);

/** A clock of two seats as a person with a stopwatch would keep it, a second at a time. */
function stopwatch(clock) {
  const full = clock.days ? clock.days * 86_400 : clock.minutes * 60;
  const seats = [0, 1].map(() => ({ time: full, here: true, bot: false, late: false, excused: false }));
  const watch = {
    seats,
    turn: 0,
    /** Seconds for which the mover may yet be reconnecting. */
    grace: 0,
    /** The times at the start of each turn so far. */
    starts: [[full, full]],
    /** Brings the flag and the grace up to date. */
    look() {
      const mover = seats[watch.turn];
      if (mover.here || mover.bot) watch.grace = 0;
      if (!mover.bot && mover.time === 0) mover.late = true;
    },
    tick() {
      const mover = seats[watch.turn];
      if (watch.grace > 0) watch.grace--;
      else if (!mover.bot) mover.time = Math.max(0, mover.time - 1);
      watch.look();
    },
    move() {
      const mover = seats[watch.turn];
      if (!mover.bot) mover.late = false;
      if (clock.days && !mover.late) mover.time = full;
      if (clock.minutes && !mover.bot) mover.time += clock.increment;
      Object.assign(watch, { turn: 1 - watch.turn, grace: 0 });
      watch.starts.push(seats.map(({ time }) => time));
    },
  };
  return watch;
}

/** Each does to the table and to the stopwatch the same, if it can be done just now. */
const STEPS = {
  async wait(table, watch, _, seconds) {
    await table.wait(seconds);
    for (let second = 0; second < seconds; second++) watch.tick();
  },
  async outage(table, watch, _, seconds) {
    await table.outage(seconds + 2);
    watch.grace = RECONNECT_MS / 1000;
  },
  async move(table, watch) {
    const { bot, here } = watch.seats[watch.turn];
    if (!bot && !here) return;
    await (bot ? table.botMove() : table.people[watch.turn].move());
    watch.move();
  },
  async comeOrGo({ people }, { seats }, seat) {
    await (seats[seat].here ? people[seat].leave() : people[seat].join());
    seats[seat].here = !seats[seat].here;
  },
  async takeBack(table, watch, seat, seconds) {
    const length = watch.starts.length - (watch.turn === seat ? 3 : 2);
    if (length < 0 || watch.seats.some(({ here, bot }) => !here || bot)) return;
    await table.people[seat].act('offer', { kind: 'takeback' });
    await STEPS.wait(table, watch, seat, seconds);
    await table.people[1 - seat].act('accept', { offer: table.people[seat].state.offer.id });
    watch.starts.length = length + 1;
    watch.turn = seat;
    for (const [place, time] of watch.starts[length].entries())
      Object.assign(watch.seats[place], { time, late: watch.seats[place].late && time === 0 });
  },
  async handOverOrReclaim({ people }, { seats }, seat) {
    const own = seats[seat];
    if (!own.here) return;
    await people[seat].act(own.bot ? 'reclaim' : 'give-to-bot', { seat });
    own.bot = !own.bot;
    if (own.bot && own.time === 0) own.late = true;
  },
};

test.each([{ minutes: 1, increment: 0 }, { minutes: 1, increment: 7 }, { days: 1 / 1440 }])(
  'a clock of %j counts just the time in which its player could have moved',
  async (clock) => {
    const names = [...Object.keys(STEPS), 'move', 'move', 'wait'];
    const step = fc.tuple(fc.constantFrom(...names), fc.nat(1), fc.integer({ min: 1, max: 40 }));
    const property = fc.asyncProperty(fc.array(step, { minLength: 15, maxLength: 30 }), async (steps) => {
      const table = await simulate({ clock });
      const watch = stopwatch(clock);
      for (const [name, seat, seconds] of steps) {
        await STEPS[name](table, watch, seat, seconds);
        watch.look();
        const state = await table.people[0].peek();
        expect(timesOf(state)).toEqual(watch.seats.map(({ time }) => time));
        expect(state.seats.map(({ overdue }) => overdue)).toEqual(watch.seats.map(({ late }) => late));
      }
    });
    await fc.assert(property, { seed: 21, numRuns: 60 });
  },
);

describe('a clock', () => {
  test('gains nothing by takebacks, and loses nothing by agreeing to them', async () => {
    const { people, wait } = await simulate({ clock: { minutes: 3, increment: 20 } });
    const [ann, bob] = people;
    for (let count = 0; count < 3; count++) {
      await wait(2);
      await ann.move();
      await ann.act('offer', { kind: 'takeback' });
      await wait(9);
      await bob.act('accept', { offer: bob.state.offer.id });
    }
    expect(timesOf(bob.state)).toEqual([180, 180]);
  });

  test('waits a while for someone who has not seen the game begin, and only once', async () => {
    const { people, invite, wait } = await simulate({ clock: { minutes: 3 } }, 1);
    const [ann, bob] = people;
    await ann.leave();
    await bob.join({ invite });
    await wait(ABSENCE_S - 1);
    expect(bob.state.seats[0]).toMatchObject({ held: true, timeMs: 180_000 });
    await ann.join();
    await ann.leave();
    await wait(10);
    expect(timesOf(await bob.peek())).toEqual([170, 180]);
  });

  test('starts after all for someone who never comes, and the others are told', async () => {
    const { people, invite, wait } = await simulate({ clock: { minutes: 1 } }, 1);
    await people[0].leave();
    await people[1].join({ invite });
    await wait(ABSENCE_S);
    expect(people[1].state.seats[0].held).toBe(undefined);
    await wait(60);
    expect(people[1].state.seats[0].overdue).toBe(true);
  });

  test('stops for someone whose process has fallen silent, though others serve', async () => {
    const table = await simulate({ clock: { minutes: 3 } });
    await table.wait(10);
    await table.loseProcess();
    await table.wait(ABSENCE_S - 1);
    expect(timesOf(await table.people[1].peek())).toEqual([170, 180]);
  });

  test('that has run out is not mended by way of a bot, unless the others choose that', async () => {
    const { people, wait, botMove } = await simulate({ clock: { minutes: 2 } });
    const [ann, bob] = people;
    await wait(120);
    await ann.act('give-to-bot', { seat: 0 });
    await botMove();
    await ann.act('reclaim');
    expect(bob.state.seats[0]).toMatchObject({ timeMs: 0, overdue: true });
    await ann.act('give-to-bot', { seat: 0 });
    await bob.act('give-to-bot', { seat: 0 });
    await ann.act('reclaim');
    expect(bob.state.seats[0]).toMatchObject({ timeMs: 60_000, overdue: false });
  });
});

describe('with no clock', () => {
  test('absence counts from leaving, and not while the server is down', async () => {
    const { people, wait, outage } = await simulate();
    const [ann, bob] = people;
    await wait(5 * ABSENCE_S);
    await ann.leave();
    await wait(ABSENCE_S - 1);
    await ann.join();
    await ann.leave();
    await outage(5 * ABSENCE_S);
    await wait(ABSENCE_S - 1);
    expect(await refusal(bob.act('claim-time-out', { seat: 0 }))).toBe('not-allowed refused.not-overdue');
    await wait(1 + RECONNECT_MS / 1000);
    expect(bob.state.seats[0].overdue).toBe(true);
    await ann.join();
    expect(bob.state.seats[0].overdue).toBe(false);
  });

  test('a deserted game can be won, and absence counts only in one’s own turn', async () => {
    const { people, wait } = await simulate();
    const [ann, bob] = people;
    await bob.leave();
    await wait(2 * ABSENCE_S);
    await ann.move();
    expect(ann.state.seats[1].overdue).toBe(false);
    await wait(ABSENCE_S);
    await ann.act('claim-time-out', { seat: 1 });
    expect(ann.state).toMatchObject({ phase: 'over', status: { winners: [0] }, seats: [{}, { overdue: false }] });
  });
});
