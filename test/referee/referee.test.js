import { afterAll, describe, expect, test, vi } from 'vitest';
import { loadCore } from '../../src/core/index.js';
import { createEngine } from '../../src/index.js';
import { Exercise } from '../../src/referee/exercise.js';
import { Referee } from '../../src/referee/referee.js';
import { Study } from '../../src/referee/study.js';
import { EACH_GAME, moversView, randomGame, upTo } from '../engine/games.js';

const core = await loadCore();
const engine = await createEngine({ worker: false });
afterAll(() => engine.dispose());

const PATIENCE = { timeout: 60_000, interval: 5 };
const open = (record, seats, mode = 'play', options) => new Referee(engine, options).open({ record, seats, mode });
const fill = ({ players }, ...seats) => Array.from({ length: players }, (_, seat) => seats[seat] ?? seats.at(-1));

function eventsOf(source, type) {
  const events = [];
  source.subscribe((event) => event.type === type && events.push(event));
  return events;
}

describe.each(EACH_GAME)('%s', (game, info) => {
  const whole = randomGame(core, info, 'referee');
  const half = upTo(whole, Math.floor(whole.moves.length / 2));

  test('a snapshot holds just what its seat may see, at every position', async () => {
    const referee = await open(half, fill(half, 'human', 'remote'));
    for (let index = 0; index <= half.moves.length; index += 3) {
      await referee.goTo(index);
      const { view, moves, log, allows } = referee.snapshot;
      expect(view).toEqual(core.view(upTo(half, index), info.secrets ? 0 : view.seat));
      expect([moves, log]).toEqual([core.log(half, 0), core.log(upTo(half, index), view.seat)]);
      expect(allows).toMatchObject({ share: !info.secrets, study: false, replace: false, undo: undefined });
      expect(allows.hints).toBe(!info.secrets || view.turn === 0);
      expect(JSON.stringify(referee.snapshot)).not.toContain(half.seed);
    }
  });

  test('the end opens every seat but a remote one', async () => {
    const { allows, status } = (await open(whole, fill(whole, 'human', 'remote', 'bot:1'))).snapshot;
    expect(status).toEqual(core.status(whole));
    expect(allows).toMatchObject({ share: true, move: false });
    expect(allows.review.includes(1)).toBe(!info.secrets);
  });

  test('a move in an earlier position of a finished game is refused as such', async () => {
    const referee = await open(whole, fill(whole, 'human'), 'replay');
    await referee.goTo(0);
    await expect(referee.play([whole.moves[0]], 'api')).rejects.toMatchObject({ rule: 'error.earlier-position' });
  });

  test('bots move only while it is awake, and alike each time', async () => {
    const played = [];
    for (let run = 0; run < 2; run++) {
      const referee = await open(core.newGame({ game, seed: 'bots' }), ['bot:1', 'bot:1']);
      await referee.idle();
      expect(referee.record.moves).toEqual([]);
      referee.setAwake(true);
      await vi.waitUntil(() => referee.record.moves.length >= 4, PATIENCE);
      referee.setAwake(false);
      played.push(referee.record.moves.slice(0, 4));
    }
    expect(played[0]).toEqual(played[1]);
  });

  test('moves go in together or not at all, and are taken back together', async () => {
    const referee = await open(upTo(whole, 0), fill(whole, 'human'));
    const moves = eventsOf(referee, 'move');
    await expect(referee.play([whole.moves[0], 'nonsense'], 'api')).rejects.toMatchObject({ code: 'illegal-move' });
    expect(referee.record.moves).toEqual([]);
    const stale = referee.snapshot.view;
    await referee.play(whole.moves.slice(0, 2), 'user', stale);
    await referee.play([whole.moves[2]], 'user', stale);
    expect(moves.map(({ entry }) => entry.index)).toEqual([0, 1]);
    await referee.undo();
    expect(referee.record).toMatchObject({ moves: [], meta: { takebacksUsed: 1 } });
  });

  test('with secrets, a hand is shown only once its owner has the screen', async () => {
    const referee = await open(core.newGame({ game, seed: 'hands' }), ['human', 'human']);
    expect(referee.snapshot).toMatchObject({ handOver: info.secrets, view: { seat: info.secrets ? null : 0 } });
    await referee.takeScreen();
    expect(referee.snapshot).toMatchObject({ handOver: false, view: { seat: 0 }, allows: { move: true } });
  });

  test('a study writes a different move as a variation, and reads it back', async () => {
    const record = upTo(whole, 3);
    const opening = { record, seats: fill(record, 'human'), mode: 'study', index: 0 };
    const study = await new Study(engine).open(opening);
    const [other, third] = core.legalMoves(upTo(record, 0)).filter((move) => move !== record.moves[0]);
    await study.play([other], 'user');
    const replies = core.legalMoves(study.line).slice(0, 2);
    for (const reply of replies) {
      await study.goTo(1);
      await study.play([reply], 'user');
    }
    await study.comment(study.node, { note: 'Deep' });
    await study.goTo(0);
    await study.play([third], 'user');
    const inner = { at: 1, moves: [replies[1]], notes: { 2: 'Deep' } };
    const variations = [
      { at: 0, moves: [other, replies[0]], variations: [inner] },
      { at: 0, moves: [third] },
    ];
    expect(study.record).toEqual({ ...record, meta: { variations } });

    const again = await new Study(engine).open({ ...opening, record: study.record });
    await again.promote(again.root.children[1]);
    expect(again.record.moves).toEqual([other, replies[0]]);
    expect(again.record.meta.variations).toEqual([{ at: 0, moves: record.moves }, variations[1], inner]);
  });

  test('a study keeps variations that it cannot follow, and refuses to open them', async () => {
    const variations = [{ at: 1, moves: ['nonsense'] }, { at: 99, moves: [] }, 'junk'];
    const record = { ...upTo(whole, 2), meta: { variations } };
    const study = await new Study(engine).open({ record, seats: fill(record, 'human'), mode: 'study' });
    await expect(study.visit(study.root.children[0].children[1])).rejects.toMatchObject({ code: 'illegal-move' });
    await study.comment(study.node, { note: 'Kept' });
    expect(study.record.meta).toEqual({ variations, notes: { 2: 'Kept' } });
  });

  test('an exercise judges a move before it is played', async () => {
    const record = upTo(whole, 0);
    const [right, reply] = whole.moves;
    const wrong = core.legalMoves(record).find((move) => move !== right);
    const judge = vi.fn(async ([move]) =>
      move === right ? { outcome: 'solved', replies: [reply] } : { outcome: 'wrong' },
    );
    const exercise = await new Exercise(engine, judge).set(record);
    await exercise.play([wrong], 'user');
    expect(judge).toHaveBeenCalledWith([wrong], moversView(core, record), record);
    expect([exercise.record.moves, exercise.misses, exercise.snapshot.allows.move]).toEqual([[], 1, true]);
    await exercise.play([right], 'user');
    expect([exercise.record.moves, exercise.isSolved, exercise.snapshot.allows.move]).toEqual([
      [right, reply],
      true,
      false,
    ]);
  });
});

test('a bot of one’s own that fails is reported, and can be tried again', async () => {
  const [[game]] = EACH_GAME;
  let tries = 0;
  const mine = (_, { legalMoves }) => (tries++ ? legalMoves[0] : 'nonsense');
  const referee = await open(core.newGame({ game }), ['mine', 'human'], 'play', { bots: () => ({ mine }) });
  const failures = eventsOf(referee, 'failure');
  referee.setAwake(true);
  const { error, retry } = await vi.waitUntil(() => failures[0], PATIENCE);
  expect(error).toMatchObject({ code: 'illegal-move', rule: 'error.bot' });
  retry();
  await vi.waitUntil(() => referee.record.moves.length === 1, PATIENCE);
  expect(failures).toHaveLength(1);
});
