// The fixtures are whole storages, as the released builds wrote them in a browser.
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { draftsIn } from '../../components/keeping/drafts.js';
import { isOwn, ownMistakes, readEntry } from '../../components/keeping/entry.js';
import { resultsIn } from '../../components/keeping/results.js';
import { resumable } from '../../components/keeping/resume.js';
import { allSeats } from '../../components/keeping/seats.js';
import { Progress } from '../../components/solving/progress.js';
import { loadView } from '../../demo/planner/storage.js';
import { joinLibraries } from '../../demo/tables/join-libraries.js';
import { createEngine } from '../../src/index.js';
import { newDevice, record, storedBy } from './support.js';

const engine = await createEngine({ worker: false });
afterAll(() => engine.dispose());

/** The record that a page with no `options` resumes. */
async function resumed(library, game, seats, study = false) {
  const page = { record: await engine.newGame({ game }), seats, options: {}, seeded: false, study };
  return resumable(library.entries, page)[0]?.record;
}

function joinedSite(release) {
  const device = newDevice(storedBy(release).site.storage);
  joinLibraries(device.store);
  return device;
}

describe.each(['3370c5a', '657338e'])('the site of %s', (release) => {
  const { games, storage } = storedBy(release).site;

  test('becomes one library, in which each tab resumes its game', async () => {
    const device = joinedSite(release);
    for (const [game, played] of Object.entries(games)) {
      expect(await resumed(device.visit(), game, ['human', 'bot:auto'])).toEqual(played);
    }
    expect([...device.items.values()].sort()).toEqual(Object.values(storage).sort());
    expect([...device.items.keys()].filter((key) => key.startsWith('site-'))).toEqual([]);
  });

  test('does so in a storage that is full', () => {
    const device = newDevice(storage);
    device.fill();
    joinLibraries(device.store);
    expect(device.items).toEqual(joinedSite(release).items);
  });
});

test('the site of 657338e keeps its study, draft, review, lessons and streak', async () => {
  const { study, reviewed } = storedBy('657338e').site;
  const library = joinedSite('657338e').visit();
  expect(await resumed(library, 'highway', ['human', 'bot:auto'], true)).toEqual(study);
  expect(draftsIn(library).map(({ view }) => view.scores)).toEqual([[3, 5]]);
  const entry = library.entries.find((each) => each.record.seed === reviewed.seed);
  expect([isOwn(entry), entry.loss, ownMistakes(entry).length]).toEqual([true, expect.closeTo(0.3611), 4]);
  expect(library.notes.read('crossways:lessons')).toEqual(['tradeways-take']);
  expect(new Progress(library, 'tradeways').daysInARow('2026-12-31')).toBe(1);
  expect(new Progress(library, 'mistakes').resultOf('mistake-143h2nw').end).toBe('shown');
});

test.each(['3370c5a', '657338e'])('the planner opens the table that %s stored', (release) => {
  const device = joinedSite(release);
  vi.stubGlobal('localStorage', { getItem: (key) => device.items.get(key) ?? null });
  onTestFinished(() => vi.unstubAllGlobals());
  expect(loadView().seats[0].town).toBe('lapphalya');
});

test('a page’s own key of 3370c5a resumes each of its games', async () => {
  const { games, storage } = storedBy('3370c5a').club;
  const library = newDevice(storage).visit('club');
  expect(await resumed(library, 'tradeways', ['human', 'bot:1'])).toEqual(games.tradeways);
  expect(await resumed(library, 'highway', ['human', 'human'])).toEqual(games.highway);
});

test('a page’s own key of 657338e has its game, its seat, a friend’s game, and the study that it could not read', async () => {
  const { game, friends, deepStudy, storage } = storedBy('657338e').club;
  const library = newDevice(storage).visit('club');
  expect(library.entries.map((entry) => [entry.record, !!entry.opened])).toEqual([
    [deepStudy, false],
    [game, false],
    [friends, true],
  ]);
  expect(await resumed(library, 'tradeways', ['human', 'bot:1'])).toEqual(game);
  expect(await resultsIn(engine, library.entries, 'tradeways')).toEqual([]);
  expect(allSeats(library)).toMatchObject([{ game: 'tradeways', token: expect.stringMatching(/^\w{32}$/) }]);
});

test('a study that a note took past 1 MB is read whole', () => {
  const large = record('a', 'x', { notes: { 1: 'n'.repeat(2 ** 20) } });
  expect(readEntry(JSON.stringify({ ...large, savedFor: '', saved: { id: 'a', study: true } })).record).toEqual(large);
});
