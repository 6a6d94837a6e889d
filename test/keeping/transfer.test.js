import { expect, test } from 'vitest';
import { draftsIn, newDraftKey } from '../../components/keeping/drafts.js';
import { savedSeats, saveSeat } from '../../components/keeping/seats.js';
import { exportLibrary, importLibrary } from '../../components/keeping/transfer.js';
import { Progress } from '../../components/solving/progress.js';
import { listed, newDevice, play, record } from './support.js';

const SERVER = 'https://club.example/';
const copy = (from, to) => importLibrary(to, exportLibrary(from, SERVER));

test('everything goes to another device, and a second import adds nothing', () => {
  const phone = newDevice({ 'crossways:aside:damaged': '{"format":1,' }).open();
  play(phone, 'game', 'xy');
  play(phone, 'study', 'x', { study: true });
  phone.notes.write('crossways:lessons', ['one']);
  phone.notes.write(newDraftKey(phone), { game: 'tradeways', scores: [3, -1] });
  new Progress(phone, 'tradeways').note('first', 'solved');
  for (const server of [SERVER, 'https://other.example/'])
    saveSeat(phone, { table: server, token: 't', server, game: 'highway' });

  const device = newDevice();
  expect(copy(phone, device.open('club'))).toBe(4);
  const stored = new Map(device.items);
  const laptop = device.open('club');
  expect([copy(phone, laptop), device.items]).toEqual([0, stored]);
  expect([laptop.entries, laptop.unreadable]).toEqual([phone.entries, ['{"format":1,']]);
  expect(draftsIn(laptop).map(({ view }) => view.scores)).toEqual([[3, -1]]);
  expect([laptop.notes.read('club:lessons'), new Progress(laptop, 'tradeways').streak]).toEqual([['one'], 1]);
  expect([savedSeats(laptop, SERVER).length, savedSeats(laptop, 'https://other.example/')]).toEqual([1, []]);
});

test('a game is brought up to date and never back, and one that went two ways is kept twice', () => {
  const [phone, laptop] = [newDevice().open(), newDevice().open()];
  const game = play(phone, 'a', 'x');
  const early = exportLibrary(phone);
  importLibrary(laptop, early);
  phone.update(game, record('a', 'xy'));
  expect([copy(phone, laptop), importLibrary(laptop, early), listed(laptop)]).toEqual([1, 0, ['a:xy']]);

  phone.update(game, record('a', 'xyp'));
  laptop.update(laptop.open(laptop.entries[0]), record('a', 'xyl'));
  expect([copy(phone, laptop), copy(laptop, phone), copy(phone, laptop), copy(laptop, phone)]).toEqual([1, 1, 0, 0]);
  expect([listed(phone), listed(laptop)]).toEqual(Array(2).fill(['a:xyl', 'a:xyp']));
  phone.update(game, record('a', 'xypq'));
  expect([copy(phone, laptop), listed(laptop)]).toEqual([1, ['a:xyl', 'a:xypq']]);
});

test('no note of a study is overwritten', () => {
  const [phone, laptop] = [newDevice().open(), newDevice().open()];
  const study = play(phone, 'a', 'x', { study: true });
  copy(phone, laptop);
  phone.update(study, record('a', 'x', { notes: { 1: 'Good' } }));
  laptop.update(laptop.open(laptop.entries[0]), record('a', 'x', { notes: { 1: 'Bad' } }));
  copy(phone, laptop);
  expect(laptop.entries.map((entry) => entry.record.meta.notes[1]).sort()).toEqual(['Bad', 'Good']);
});

test('progress is joined, and what this device knows stands', () => {
  const [phone, laptop] = [newDevice().open(), newDevice().open()];
  const [there, here] = [phone, laptop].map((library) => new Progress(library, 'highway'));
  for (const id of ['a', 'b', 'c']) there.note(id, 'solved');
  here.note('a', 'shown');
  here.note('d', 'solved');
  copy(phone, laptop);
  const joined = new Progress(laptop, 'highway');
  expect(['a', 'b', 'd'].map((id) => joined.resultOf(id).end)).toEqual(['shown', 'solved', 'solved']);
  expect([joined.streak, joined.best]).toEqual([1, 3]);
});

test('a remote player’s hand does not leave with it', () => {
  const library = newDevice().open();
  const relayed = { ...record('a', 'x', { seats: ['human', 'remote'] }), game: 'elfenland' };
  library.open({ record: relayed, savedFor: '' });
  expect(JSON.parse(exportLibrary(library)).entries).toEqual([]);
});

test.each([
  ['not JSON', 'error.not-library'],
  [JSON.stringify(record('a', 'x')), 'error.not-library'],
  ['{"crosswaysLibrary":2}', 'format.newer'],
])('%s is refused as %s', (text, rule) => {
  expect(() => importLibrary(newDevice().open(), text)).toThrow(expect.objectContaining({ rule }));
});

test('a file of the wrong shapes writes under no key but the library’s', () => {
  const device = newDevice();
  const file = {
    crosswaysLibrary: 1,
    entries: 7,
    drafts: [null, 3],
    seats: [null, { table: 1 }],
    progress: { aside: 1, 'aside:x': 2 },
  };
  expect([importLibrary(device.open(), JSON.stringify(file)), device.items.size]).toEqual([0, 0]);
});
