import { afterAll, expect, test, vi } from 'vitest';
import { loadCore } from '../../src/core/index.js';
import { createEngine, parseRecord } from '../../src/index.js';
import { Referee } from '../../src/referee/referee.js';
import { Study } from '../../src/referee/study.js';
import { nestingOf } from '../../src/referee/variations.js';

const core = await loadCore();
const engine = await createEngine({ worker: false });
afterAll(() => engine.dispose());

const DEAL = { format: 1, game: 'tradeways', players: 2, seed: 'winter', options: {}, moves: [] };
const seats = ['human', 'human'];
const open = (record, index) => new Study(engine).open({ record, seats, mode: 'study', index });

test('a study that branches at every move can be read again', async () => {
  const study = await open({ ...DEAL, game: 'elfenland' });
  for (let index = 0; nestingOf(study.record.meta) < 40; index++) {
    const [tried, played = tried] = core.legalMoves(study.line);
    await study.play([tried], 'user');
    await study.goTo(index);
    await study.play([played], 'user');
  }
  const record = parseRecord(JSON.stringify(study.record));
  expect([nestingOf(record.meta), record]).toEqual([40, study.record]);
  const again = await new Study(engine).open({ record, seats, mode: 'study', line: study.line.moves, index: 39 });
  expect([again.line.moves, again.snapshot.index]).toEqual([study.line.moves, 39]);
});

test('the deepest study that can be made can be read, and a deeper one is refused at the edit', async () => {
  // A line that does not replay is kept like any other, so the depth needs no game of 500 moves.
  let deep = { at: 500, moves: ['y'], marks: { 501: ['x'] } };
  for (let at = 499; at >= 1; at--) deep = { at, moves: ['y', 'x'], variations: [deep] };
  const record = { ...DEAL, moves: ['a0', 'a1'], meta: { variations: [deep, { at: 0, moves: ['c3'] }] } };
  const study = await open(record);
  await study.comment(study.node, { note: 'Fits' });
  expect(nestingOf(parseRecord(JSON.stringify(study.record)).meta)).toBe(500);
  const before = study.record;
  await expect(study.promote(study.root.children[1])).rejects.toMatchObject({ rule: 'record.study-deep' });
  expect([study.record, study.root.children[0].move]).toEqual([before, 'a0']);
});

test('a note that does not fit is refused, and the study stays as it was', async () => {
  const study = await open({ ...DEAL, moves: ['c3'], meta: { notes: { 0: 'x'.repeat(1_040_000) } } });
  await study.comment(study.node, { note: 'Short' });
  const refused = study.comment(study.node, { note: 'é'.repeat(5000) });
  await expect(refused).rejects.toMatchObject({ code: 'too-large', rule: 'record.study-full' });
  await study.play(['d2'], 'user');
  expect(parseRecord(JSON.stringify(study.record))).toMatchObject({
    moves: ['c3', 'd2'],
    meta: { notes: { 1: 'Short' } },
  });
});

test('a study that is too large already opens, and may shrink but not grow', async () => {
  const study = await open({ ...DEAL, moves: ['c3'], meta: { notes: { 1: 'x'.repeat(1_100_000) } } });
  expect(study.snapshot.meta.notes[1]).toHaveLength(1_100_000);
  await expect(study.play(['d2'], 'user')).rejects.toMatchObject({ rule: 'record.study-full' });
  await study.comment(study.node, { note: 'x'.repeat(1_090_000) });
  expect([study.record.moves, study.record.meta.notes[1].length]).toEqual([['c3'], 1_090_000]);
});

test('a study replays only the variations that are asked about, and each once', async () => {
  const variations = core.legalMoves(DEAL).map((move) => ({ at: 0, moves: [move] }));
  const log = vi.fn(engine.log);
  const record = { ...DEAL, moves: ['c3'], meta: { variations } };
  const study = await new Study({ ...engine, log }).open({ record, seats, mode: 'study' });
  log.mockClear();
  const asked = study.root.children.slice(1, 3);
  expect([await study.learnSeats(asked), await study.learnSeats(asked)]).toEqual([true, false]);
  expect(study.root.children.slice(0, 4).map(({ seat }) => seat)).toEqual([0, 0, 0, undefined]);
  expect(log).toHaveBeenCalledTimes(2);
});

test('Undo takes a move’s note, arrows and variations with it', async () => {
  const meta = {
    notes: { 0: 'Before', 1: 'Red took gems on c3.' },
    marks: { 1: ['d2'] },
    variations: [{ at: 0, moves: ['c2'] }],
  };
  const referee = await new Referee(engine).open({ record: { ...DEAL, moves: ['c3'], meta }, seats, mode: 'play' });
  await referee.undo();
  await referee.play(['a0'], 'user');
  expect(referee.record.meta).toEqual({ notes: { 0: 'Before' }, marks: {}, variations: [], takebacksUsed: 1 });
});
