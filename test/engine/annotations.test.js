import { describe, expect, test } from 'vitest';
import { createEngine } from '../../src/index.js';
import { checkAnnotations } from '../../src/records/annotations.js';
import { readContent } from '../../src/records/read.js';
import { EACH_GAME, middleGame, upTo } from './games.js';

const engine = await createEngine({ worker: false });

describe.each(EACH_GAME)('the notes, marks and variations of %s', (game) => {
  const record = middleGame(game);
  const { length } = record.moves;
  const [first, second] = record.moves;
  const last = record.moves.at(-1);

  async function faultsIn(meta) {
    const { record: read, warnings } = readContent({ ...record, meta });
    return [...warnings, ...(await checkAnnotations(engine, read))].map(({ figures }) => figures.field);
  }

  test('pass where they are sound', async () => {
    const [other] = await engine.legalMoves(upTo(record, 1));
    const inner = { at: 1, moves: [other], notes: { 2: 'Or this' }, marks: { 1: [second] } };
    const variations = [{ at: 0, moves: [first, second], variations: [inner] }];
    const meta = { notes: { 0: 'Start', [length]: 'End' }, marks: { [length - 1]: [last] }, variations, club: 1 };
    expect(await faultsIn(meta)).toEqual([]);
  });

  test('are each named where they are not', async () => {
    const variations = [
      { at: 0, moves: [first, 'z9'] },
      { at: '0', moves: [first] },
      { at: length + 1, moves: [first] },
      { at: 1, move: [second] },
      { at: 1, moves: [second], notes: { 0: 'Before it' }, variations: [{ at: 3, moves: [first] }] },
      null,
    ];
    const meta = { names: 'Ann', notes: { 0: 7, last: 'x' }, marks: { 0: [first, 'z9'], 1: second }, variations };
    expect(await faultsIn(meta)).toEqual(
      [
        'names',
        'notes[0]',
        'notes[last]',
        'marks[0][1]',
        'marks[1]',
        'variations[0].moves[1]',
        'variations[1].at',
        'variations[2].at',
        'variations[3].move',
        'variations[3].moves',
        'variations[4].notes[0]',
        'variations[4].variations[0].at',
        'variations[5]',
      ].map((path) => `meta.${path}`),
    );
    expect(await faultsIn({ variation: [], Notes: {} })).toEqual(['meta.variation', 'meta.Notes']);
  });
});
