import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../bench/random.js';
import { loadCore, parseRecord } from '../../src/core/index.js';
import { parseOptions } from '../../src/records/index.js';
import { decodeFile } from '../../src/records/parse.js';
import { EACH_GAME, middleGame, thrownBy, upTo } from './games.js';

const core = await loadCore();
const [[game]] = EACH_GAME;
const record = {
  ...middleGame(game),
  meta: { title: 'Crème 冬 \\" // a,] /* b */', notes: { 1: '<b>' } },
  source: { club: [1] },
};
const text = JSON.stringify(record, null, 2);

describe('parseRecord', () => {
  it.each([
    ['a byte-order mark', `\ufeff${text}`],
    ['CRLF', `${text.replaceAll('\n', '\r\n')}\r\n`],
    ['comments', `// exported\n${text.replace('"moves"', '/* all */ "moves"')} // end`],
    ['commas after last items', text.replace(/\n *[\]}]/g, ',$&')],
    ['a Markdown fence', `\`\`\`json\n${text}\n\`\`\`\n`],
    ['its keys in another order', JSON.stringify(Object.fromEntries(Object.entries(record).toReversed()))],
  ])('reads a record with %s', (_, saved) => expect(parseRecord(saved)).toEqual(record));

  it('takes missing options as none, and a number as its decimal text', () => {
    expect(parseRecord(JSON.stringify({ ...record, options: undefined, seed: 1e21 }))).toMatchObject({
      options: {},
      seed: `1${'0'.repeat(21)}`,
    });
  });

  it.each([
    [' \n', 'bad-record', 'record.empty'],
    [text.slice(0, -20), 'bad-record', 'record.not-json'],
    ['[]', 'bad-record', 'field.wrong'],
    [undefined, 'bad-record', 'field.missing'],
    [`{"format":3}`, 'newer-format', 'format.newer'],
    [text + ' '.repeat(2 ** 20), 'too-large', 'record.too-big'],
    [`${text.slice(0, -1)},"x":${'['.repeat(1e5)}${']'.repeat(1e5)}}`, 'bad-record', 'data.too-deep'],
  ])('refuses bad text %#', (bad, code, rule) =>
    expect(thrownBy(() => parseRecord(bad))).toMatchObject({ code, rule }),
  );

  it('keeps a key named __proto__ as data', () => {
    const read = parseRecord(`${text.slice(0, -1)},"__proto__":{"odd":true}}`);
    expect(read.odd).toBeUndefined();
    expect(JSON.stringify(read)).toContain('"__proto__":{"odd":true}');
  });
});

it.each([
  ['UTF-8', Buffer.from('{"é":"’"}')],
  ['UTF-16 with a mark', Buffer.from('\ufeff{"é":"’"}', 'utf16le')],
  ['big-endian UTF-16 with a mark', Buffer.from('\ufeff{"é":"’"}', 'utf16le').swap16()],
  ['UTF-8 with a mark', Buffer.from('\ufeff{"é":"’"}')],
])('decodes a file saved as %s', (_, bytes) => expect(decodeFile(bytes)).toBe('{"é":"’"}'));

it('reads options as people type them', () => {
  expect(parseOptions(' a = b,  c=12\nd=false')).toEqual({ a: 'b', c: 12, d: false });
  expect(parseOptions(' {"a":1}')).toEqual({ a: 1 });
  for (const bad of ['a', 'a=', '{a']) expect(thrownBy(() => parseOptions(bad)).code).toBe('bad-option');
});

describe('play', () => {
  it('keeps meta and unknown keys, in a record that shares nothing with the old one', () => {
    const before = structuredClone(record);
    const [move] = core.legalMoves(record);
    const next = core.play(record, move);
    expect(next).toEqual({ ...record, moves: [...record.moves, move] });
    next.meta.notes[1] = next.source.club[0] = next.moves[0] = 'changed';
    expect(record).toEqual(before);
  });

  it('respells the moves that were there already', () => {
    const typed = { ...record, moves: record.moves.map((move) => move.toUpperCase()) };
    expect(core.play(typed, core.legalMoves(record)[0]).moves.slice(0, -1)).toEqual(record.moves);
  });

  it('is not misled by its cache when a record is changed in place, or branches', async () => {
    const changing = upTo(record, 2);
    core.status(changing);
    changing.moves[1] = core.legalMoves(upTo(record, 1)).find((move) => move !== record.moves[1]);
    const fresh = await loadCore();
    expect(core.view(changing, 0)).toEqual(fresh.view(changing, 0));
    expect(core.view(changing, 0)).not.toEqual(core.view(upTo(record, 2), 0));
  });
});

it('makes and records a seed when none is given', () => {
  expect(core.newGame({ game }).seed).not.toBe(core.newGame({ game }).seed);
  expect(core.newGame({ game, seed: 7 })).toMatchObject({ format: 1, game, players: 2, seed: '7', moves: [] });
});

it('has the generator of the record format', () => {
  const { next } = seededRandom('winter');
  expect([next(), next(), next()].map((share) => share * 2 ** 32)).toEqual([4294563327, 775645560, 2669596230]);
});

it('gives matches that are independent, and dead once disposed of', () => {
  const match = core.match(record);
  const twin = match.clone();
  twin.play(twin.legalMoves()[0]);
  expect(match.view(0)).toEqual(core.view(record, 0));
  expect(twin.view(0)).not.toEqual(match.view(0));
  match.dispose();
  expect(thrownBy(() => match.status()).code).toBe('disposed');
});
