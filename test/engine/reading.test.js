import { describe, expect, it } from 'vitest';
import { loadCore } from '../../src/core/index.js';
import { MAX_BYTES, MAX_FILE_BYTES } from '../../src/records/index.js';
import { readContent } from '../../src/records/read.js';
import { EACH_GAME, middleGame, moversView, thrownBy } from './games.js';

const core = await loadCore();
const record = { ...middleGame(EACH_GAME[0][0]), meta: { title: 'Crème' } };
const text = JSON.stringify(record, null, 2);

const widened = (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0);

/** A copy in which every name, as a value, is in capitals. */
const shouted = (value) =>
  JSON.parse(JSON.stringify(value), (_, item) => (typeof item === 'string' ? item.toUpperCase() : item));

describe('a record', () => {
  it.each([
    ['no-break spaces', text.replaceAll('  ', '\u00a0\u00a0')],
    ['single quotes', text.replaceAll('"', "'")],
    ['bare keys', text.replace(/"(\w+)":/g, '$1:')],
    ['curly quotes', text.replace(/"([^"]*)"/g, '“$1”')],
    ['a name in full-width letters', text.replace(record.game, (name) => name.replace(/./g, widened))],
    ['UTF-8', Buffer.from(text)],
    ['UTF-16 with a mark', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['no text at all, but an object', record],
  ])('is read with %s', (_, given) => expect(readContent(given)).toEqual({ record, warnings: [] }));

  it('is read with a warning if a name has bytes that are not UTF-8', () => {
    expect(readContent(Buffer.from(text, 'latin1'))).toMatchObject({
      record: { ...record, meta: { title: 'Cr\ufffdme' } },
      warnings: [{ code: 'warning.encoding', text: expect.stringContaining('Save it as UTF-8') }],
    });
  });

  it.each([
    ['UTF-16 with no mark', Buffer.from(text, 'utf16le')],
    ['big-endian UTF-16 with no mark', Buffer.from(text, 'utf16le').swap16()],
    ['the curly quotes of Windows-1252', Buffer.from(text.replace(/"([^"]*)"/g, '\x93$1\x94'), 'latin1')],
  ])('in %s is refused, with advice to save it as UTF-8', (_, bytes) => {
    expect(thrownBy(() => readContent(bytes)).rule).toBe('record.not-utf8');
  });

  it('is refused wherever it is cut off', () => {
    for (let length = 1; length < text.length; length += 7) {
      expect(thrownBy(() => readContent(text.slice(0, length))).rule).toBe('record.not-json');
    }
    expect(thrownBy(() => readContent('\n{\n  "format": ?')).text).toContain('line 3, column 13');
  });

  it('is refused past its limit, and does not grow past it', () => {
    expect(thrownBy(() => readContent(new Uint8Array(MAX_FILE_BYTES + 1))).code).toBe('too-large');
    const room = MAX_BYTES - Buffer.byteLength(JSON.stringify(record));
    const full = { ...record, meta: { title: record.meta.title + 'x'.repeat(room) } };
    expect(thrownBy(() => core.play(full, core.legalMoves(full)[0])).code).toBe('too-large');
  });

  it('gets a warning for a key that resembles one it lacks, and none for its owner’s keys', () => {
    const { warnings } = readContent({ ...record, options: {}, option: {}, club: 'x', games: 3 });
    expect(warnings).toMatchObject([{ code: 'warning.misspelt', figures: { field: 'option', likely: 'options' } }]);
  });
});

describe.each(EACH_GAME)('a view of %s', (game, info) => {
  const view = moversView(core, middleGame(game));

  it('is read as it is', () => {
    expect(readContent(JSON.stringify(view))).toEqual({ view, warnings: [] });
    expect(readContent(core.newGame({ start: view })).warnings).toEqual([]);
  });

  it('may have its names in any case, as may a set-up', () => {
    expect(core.preview(shouted(view), []).view).toEqual(view);
    const options = Object.fromEntries(
      Object.entries(view.options).map(([name, value]) => [name.toUpperCase(), shouted(value)]),
    );
    expect(core.newGame({ game: game.toUpperCase(), options })).toMatchObject({ game: info.id, options: view.options });
  });

  it('gets a warning with the likely key for each that is misspelt', () => {
    for (const key of Object.keys(view).slice(8)) {
      for (const typed of [key.toUpperCase(), `${key}${key.at(-1)}`]) {
        const misspelt = { ...view, [typed]: view[key] };
        expect(readContent(misspelt).warnings).toMatchObject([{ figures: { field: typed, likely: key } }]);
        expect(core.legalMoves(misspelt)).toEqual(core.legalMoves(view));
      }
    }
  });

  it('gets a warning for an unknown key of a piece', () => {
    const [key, pieces] = Object.entries(view).find(
      ([, value]) => Array.isArray(value) && value.flat()[0]?.constructor === Object,
    );
    const changed = structuredClone(pieces);
    changed.flat()[0].remark = 1;
    const [warning] = readContent({ ...view, [key]: changed }).warnings;
    expect(warning).toMatchObject({
      code: 'warning.unknown',
      figures: { field: expect.stringMatching(`^${key}.0.*remark$`) },
    });
  });
});
