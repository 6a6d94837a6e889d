import fc from 'fast-check';
import { expect, test } from 'vitest';
import { continues, isOwn, ownMistakes } from '../../components/keeping/entry.js';
import { Store } from '../../components/keeping/storage.js';
import { listed, newDevice, play, record } from './support.js';

test('nothing is stored until a person has acted, and then all is', () => {
  const device = newDevice();
  const library = device.visit();
  library.update(play(library, 'a', ''), record('a', 'x'));
  library.notes.write('crossways:lessons', ['one']);
  expect([device.items.size, listed(library), library.notes.read('crossways:lessons')]).toEqual([0, ['a:x'], ['one']]);
  library.act();
  expect([...device.items.keys()].sort()).toEqual(['crossways', 'crossways:lessons']);
});

test('with no key, games and notes last as long as the page', () => {
  const device = newDevice();
  const library = device.open('');
  play(library, 'a', 'x');
  play(library, 'b', 'y');
  library.notes.write('note', 1);
  expect([device.items.size, listed(library), library.notes.read('note')]).toEqual([0, ['a:x', 'b:y'], 1]);
});

test('a storage that throws at its mere name holds nothing, and takes nothing', () => {
  const store = new Store(() => undefined.blocked);
  expect([store.keys, store.get('a'), store.read('a'), store.write('a', 1)]).toEqual([[], undefined, undefined, false]);
});

test('a new game takes the place of the page’s last, but not that of its study or of another game', () => {
  const library = newDevice().open();
  play(library, 'old', 'x');
  play(library, 'study', 'x', { study: true });
  play(library, 'other', 'x', { savedFor: 'another page' });
  play(library, 'blank', '');
  play(library, 'new', 'x');
  const left = Object.fromEntries(library.entries.map((entry) => [entry.record.seed, !!entry.left]));
  expect(left).toEqual({ old: true, study: false, other: false, new: false });
});

test('deleting a game makes room for the one that was not being saved', () => {
  const device = newDevice();
  const library = device.open();
  const old = play(library, 'old', 'x'.repeat(200));
  device.fill();
  const { entry } = play(library, 'new', 'y');
  expect(library.isStored(entry)).toBe(false);
  library.remove(old.entry);
  expect([library.isStored(entry), listed(device.open())]).toEqual([true, ['new:y']]);
});

test('a tab that only looks neither brings back a deleted game nor doubles a changed study', () => {
  const device = newDevice();
  const one = device.open();
  const [game, study] = [play(one, 'game', 'x'), play(one, 'study', 'x', { study: true })];
  const two = device.visit();
  const looking = two.entries.map((entry) => two.open(entry, entry));
  one.remove(game.entry);
  one.update(study, record('study', 'y'));
  two.act();
  for (const each of looking) two.amend(each, { path: [] });
  expect(listed(device.open())).toEqual(['study:y']);
});

test('a note that waited gives way to what another tab has written since', () => {
  const device = newDevice();
  const waiting = device.visit();
  waiting.notes.write('streak', 0);
  device.open().notes.write('streak', 5);
  waiting.act();
  expect([waiting.notes.read('streak'), device.items.get('streak')]).toEqual([5, '5']);
});

test('only moves that the player made count as theirs', () => {
  const library = newDevice().open();
  const game = play(library, 'a', 'xy', { given: 2, fixed: 2, opened: true });
  library.update(game, record('a', 'xyz'), { opened: undefined });
  library.amend(game, { mistakes: [0, 2].map((index) => ({ index, best: 'w' })) });
  expect([isOwn(game.entry), ownMistakes(game.entry)]).toEqual([false, [{ index: 2, best: 'w' }]]);
  library.update(game, record('a', ''));
  expect([isOwn(game.entry), listed(library)]).toEqual([true, ['a:', 'a:xyz']]);
});

test('whatever two tabs do, and whenever storage is full, no game is lost and all can be read', () => {
  const step = fc.record({
    action: fc.constantFrom('move', 'move', 'move', 'new', 'resume', 'reload', 'fill', 'free'),
    tab: fc.nat(1),
    pick: fc.nat(2),
  });
  const property = fc.property(fc.array(step, { minLength: 40, maxLength: 60 }), (steps) => {
    const device = newDevice();
    let deals = 0;
    const owed = [];
    const newTab = () => {
      const library = device.open();
      const [entry] = library.entries;
      return { library, game: entry ? library.open(entry, entry) : play(library, `deal ${deals++}`, '') };
    };
    const tabs = [newTab(), newTab()];
    for (const { action, tab: place, pick } of [...steps, { action: 'free', tab: 0 }]) {
      const tab = tabs[place];
      const { library, game } = tab;
      const { seed, moves } = game.entry.record;
      const entry = library.entries[pick];
      if (action === 'move') library.update(game, (owed[owed.length] = record(seed, [...moves, 'abc'[pick]])));
      if (action === 'new') tab.game = play(library, `deal ${deals++}`, '');
      if (action === 'resume' && entry) tab.game = library.open(entry, entry);
      if (action === 'reload' && device.room === Infinity) tabs[place] = newTab();
      if (action === 'fill') device.fill();
      if (action === 'free') device.room = Infinity;
      if (device.room < Infinity) continue;
      for (const each of tabs) each.library.flush();
      const { entries, unreadable } = device.visit();
      expect(owed.filter((one) => !entries.some((each) => continues(each.record, one)))).toEqual([]);
      expect([unreadable, entries.length]).toEqual([[], device.items.size]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
