import fc from 'fast-check';
import { afterAll, describe, expect, it } from 'vitest';
import { loadCore } from '../../src/core/index.js';
import { createEngine, CrosswaysError } from '../../src/index.js';
import { EACH_GAME, middleGame, moversView } from './games.js';

const core = await loadCore();
const engines = [await createEngine(), await createEngine({ worker: false })];
afterAll(() => engines.forEach((engine) => engine.dispose()));

const [[game, info]] = EACH_GAME;
const record = middleGame(game);
const view = moversView(core, record);
const option = info.options[0].name;
const loop = {};
loop.self = loop;

const CASES = [
  ['an unknown game', 'newGame', [{ game: 'chess' }], { code: 'bad-option', field: 'game' }, game],
  [
    'too many players',
    'newGame',
    [{ game, players: 9 }],
    { code: 'bad-option', field: 'players' },
    `to ${info.maxPlayers}`,
  ],
  [
    'an unknown option',
    'newGame',
    [{ game, options: { colour: 1 } }],
    { code: 'bad-option', field: 'options.colour' },
    option,
  ],
  [
    'a wrong option',
    'newGame',
    [{ game, options: { [option]: 'x' } }],
    { code: 'bad-option', field: `options.${option}` },
    '"x"',
  ],
  ['an empty seed', 'newGame', [{ game, seed: '' }], { code: 'bad-option', field: 'seed' }, '1 to 128'],
  ['a long seed', 'newGame', [{ game, seed: 'x'.repeat(129) }], { code: 'bad-option', field: 'seed' }, '1 to 128'],
  ['no set-up', 'newGame', [], { code: 'bad-option' }, 'an object'],
  ['no record', 'status', [null], { code: 'bad-record' }, 'an object'],
  [
    'a record without a format',
    'status',
    [{ ...record, format: undefined }],
    { code: 'bad-record', field: 'format' },
    'missing',
  ],
  ['a newer record', 'status', [{ format: 3 }], { code: 'newer-format' }, 'Update'],
  [
    'a record without moves',
    'status',
    [{ ...record, moves: undefined }],
    { code: 'bad-record', field: 'moves' },
    'a list',
  ],
  ['a move that is no text', 'status', [{ ...record, moves: [7] }], { code: 'bad-record', field: 'moves[0]' }, 'text'],
  ['too many moves', 'status', [{ ...record, moves: Array(20_001).fill('x') }], { code: 'too-large' }, '20000'],
  ['a huge note', 'status', [{ ...record, meta: { title: 'é'.repeat(600_000) } }], { code: 'too-large' }, '1 MB'],
  ['a record that holds itself', 'status', [{ ...record, loop }], { code: 'bad-record' }, 'itself'],
  ['a record that JSON cannot hold', 'status', [{ ...record, big: 1n }], { code: 'bad-record' }, 'JSON'],
  [
    'an illegal move in a record',
    'status',
    [{ ...record, moves: [record.moves[0], 'zz'] }],
    { code: 'illegal-move', index: 1 },
    'Move 2',
  ],
  ['an illegal move', 'play', [record, 'zz'], { code: 'illegal-move' }, '"zz"'],
  ['a missing move', 'play', [record], { code: 'illegal-move', rule: 'move.not-text' }, 'undefined'],
  ['a seat that is not there', 'view', [record, 7], { code: 'bad-option', field: 'seat' }, 'from 0'],
  ['a record for a view', 'analyse', [record], { code: 'bad-view', field: 'seat' }, 'missing'],
  ['a newer view', 'analyse', [{ ...view, format: 2 }], { code: 'newer-format' }, 'Update'],
  [
    'a view with a wrong option',
    'choices',
    [{ ...view, options: { [option]: 'x' } }],
    { code: 'bad-view', field: `options.${option}` },
    '"x"',
  ],
  ['a negative time', 'analyse', [view, { timeMs: -1 }], { code: 'bad-option', field: 'timeMs' }, 'above 0'],
  ['half an iteration', 'analyse', [view, { iterations: 0.5 }], { code: 'bad-option', field: 'iterations' }, 'whole'],
  ['a misspelt option', 'analyse', [view, { time: 5 }], { code: 'bad-option', field: 'time' }, 'timeMs'],
  ['a false signal', 'analyse', [view, { signal: {} }], { code: 'bad-option', field: 'signal' }, 'AbortSignal'],
  ['level 6', 'chooseMove', [view, { level: 6 }], { code: 'bad-option', field: 'level' }, '1 to 5'],
];

const failureOf = async (target, method, args) =>
  (async () => target[method](...args))().then(
    () => undefined,
    (error) => error,
  );

it.each(CASES)('%s gets the same clear error everywhere', async (_, method, args, expected, words) => {
  const [direct, ...others] = await Promise.all([core, ...engines].map((target) => failureOf(target, method, args)));
  expect(direct).toMatchObject({ ...expected, message: expect.stringContaining(words) });
  for (const error of others) {
    expect(error).toBeInstanceOf(CrosswaysError);
    expect({ ...error, message: error.message }).toEqual({ ...direct, message: direct.message });
  }
});

function pathsIn(value, path = []) {
  const children = typeof value === 'object' && value !== null ? Object.keys(value) : [];
  return [path, ...children.flatMap((key) => pathsIn(value[key], [...path, key]))];
}

describe.each(EACH_GAME)('a damaged view of %s', (id) => {
  it('is refused by its field, or else can be searched', () => {
    const sound = moversView(core, middleGame(id));
    const expected = core.analyse(sound, { iterations: 20 });
    const junk = fc.oneof(
      fc.integer({ min: -3, max: 130 }),
      fc.constantFrom(null, undefined, 'x', 1.5, 2 ** 31, -(2 ** 31), NaN, true, [], {}),
    );
    const damage = fc.tuple(fc.constantFrom(...pathsIn(sound).slice(1)), junk);
    let refused = 0;
    fc.assert(
      fc.property(fc.array(damage, { minLength: 1, maxLength: 2 }), (damages) => {
        const damaged = structuredClone(sound);
        for (const [path, value] of damages) {
          const parent = path.slice(0, -1).reduce((node, key) => node?.[key], damaged);
          if (typeof parent === 'object' && parent !== null) parent[path.at(-1)] = structuredClone(value);
        }
        try {
          const legal = core.legalMoves(damaged);
          for (const { move } of core.analyse(damaged, { iterations: 5 }).hints) expect(legal).toContain(move);
        } catch (error) {
          if (error.code !== 'newer-format')
            expect(error).toMatchObject({ code: 'bad-view', field: expect.any(String) });
          refused++;
        }
      }),
      { seed: 1, numRuns: 400 },
    );
    expect(refused).toBeGreaterThan(100);
    expect(core.analyse(sound, { iterations: 20 })).toEqual(expected);
  });
});
