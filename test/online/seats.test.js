import { describe, expect, test } from 'vitest';
import { randomSecret } from '../../src/online/protocol.ts';
import { refusal } from './support/servers.js';
import { ABSENCE_S, simulate } from './support/simulation.js';

const THREE = { seats: ['human', 'human', 'human'] };

describe('an invitation back', () => {
  /** Ann has been gone for long enough, and Bob has invited her back. */
  async function deserted(setup) {
    const table = await simulate(setup);
    const [ann, bob] = table.people;
    const back = randomSecret();
    await ann.leave();
    await table.wait(ABSENCE_S);
    await bob.act('invite-back', { seat: 0, invite: back });
    return { ...table, ann, bob, back, newcomer: table.person() };
  }

  test('is only for a seat that is deserted, and only the players can make one', async () => {
    const { people, person, wait } = await simulate({ game: 'elfenland', clock: { minutes: 2 } });
    const [ann, bob] = people;
    const invite = (from) => refusal(from.act('invite-back', { seat: 0, invite: randomSecret() }));
    await ann.act('give-to-bot', { seat: 0 });
    await ann.leave();
    await wait(2 * ABSENCE_S);
    expect(await invite(bob)).toBe('not-allowed refused.not-deserted');
    await ann.join();
    await ann.act('reclaim');
    await wait(120);
    expect(await invite(bob)).toBe('not-allowed refused.not-deserted');
    await ann.leave();
    const onlooker = person(null);
    await onlooker.join();
    expect([await invite(onlooker), await invite(bob)]).toEqual(['not-allowed refused.no-seat', 'not refused']);
  });

  test('seats one new token, with time to play, and goes on record', async () => {
    const { bob, back, newcomer, person, invite, botMove } = await deserted({ clock: { minutes: 1 } });
    await bob.act('give-to-bot', { seat: 0 });
    await botMove();
    expect(bob.state.seats[0]).toMatchObject({ deserted: true, invited: true });
    expect(await refusal(newcomer.join({ invite }))).toBe('not-allowed refused.full');
    await newcomer.join({ invite: back });
    await newcomer.join({ invite: back });
    expect(newcomer.state).toMatchObject({ seat: 0, seats: [{ standIn: false, timeMs: 60_000 }, {}] });
    expect(await refusal(person().join({ invite: back }))).toBe('not-allowed refused.withdrawn');
    await bob.move();
    await newcomer.move();
    await bob.act('resign');
    expect(bob.state.record.meta.incidents).toContainEqual({ at: 1, seat: 0, kind: 'invited' });
  });

  test('lapses once the player is back', async () => {
    const { ann, back, newcomer, wait } = await deserted();
    await ann.join();
    await ann.leave();
    await wait(ABSENCE_S);
    expect(await refusal(newcomer.join({ invite: back }))).toBe('not-allowed refused.withdrawn');
  });

  test('robs nobody: the first token takes the seat back', async () => {
    const { ann, back, newcomer } = await deserted();
    await newcomer.join({ invite: back });
    expect((await ann.peek()).seat).toBe(0);
    await ann.join();
    expect([ann.state.seat, newcomer.isDropped]).toEqual([0, true]);
    expect(await refusal(newcomer.move())).not.toBe('not refused');
    expect(await refusal(newcomer.join())).toBe('not-allowed refused.token');
    await ann.move();
  });
});

test('an invitation seats nobody once the host has left, though it outlasts a guest', async () => {
  const { people, invite } = await simulate(THREE, 2);
  const [ann, bob, cat] = people;
  await bob.act('resign');
  await cat.join({ invite });
  await ann.act('resign');
  expect(cat.state).toMatchObject({ phase: 'waiting', seat: 1, withdrawn: true });
  expect(await refusal(bob.join({ invite }))).toBe('not-allowed refused.withdrawn');
  for (const seat of [0, 2]) await cat.act('give-to-bot', { seat });
  expect(cat.state.phase).toBe('playing');
});

describe('a rematch', () => {
  /** Ann resigned and left, and after the end the other two want to play again. */
  async function offered() {
    const { people } = await simulate(THREE);
    const [ann, bob, cat] = people;
    await ann.act('resign');
    await ann.leave();
    await bob.act('resign');
    await bob.act('offer', { kind: 'rematch' });
    expect(await refusal(bob.act('give-to-bot', { seat: 2 }))).toBe('not-allowed refused.not-deserted');
    await cat.act('offer', { kind: 'rematch' });
    return people;
  }
  const standInsAt = async (person) => (await person.peek(person.state.next)).seats.map(({ standIn }) => standIn);

  test('waits for someone who resigned, who then plays', async () => {
    const [ann] = await offered();
    const { offer, next } = await ann.peek();
    expect([offer.awaits, next]).toEqual([[0], undefined]);
    await ann.join();
    await ann.act('accept', { offer: offer.id });
    expect(await standInsAt(ann)).toEqual([false, false, false]);
  });

  test('can go on with a bot for someone who has left', async () => {
    const [, bob] = await offered();
    await bob.act('give-to-bot', { seat: 0 });
    expect(await standInsAt(bob)).toEqual([false, false, true]);
  });

  test('that is agreed while its offerer is away can be found by them, with the clock waiting', async () => {
    const { people, wait } = await simulate({ clock: { minutes: 3 } });
    const [ann, bob] = people;
    await bob.act('resign');
    await bob.act('offer', { kind: 'rematch' });
    await bob.leave();
    await ann.act('offer', { kind: 'rematch' });
    await wait(ABSENCE_S / 2);
    expect(await bob.peek((await bob.peek()).next)).toMatchObject({ seat: 0, seats: [{ timeMs: 180_000 }, {}] });
  });
});
