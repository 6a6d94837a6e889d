// The navigator in a make-believe tab, over screens that only count their moves.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Notes } from '../../components/keeping/notes.js';
import { Navigator } from '../../components/navigation/navigator.js';
import { Visits } from '../../components/navigation/visits.js';
import { failure } from '../../src/text/english.js';

const KINDS = ['game', 'replay', 'study', 'editor', 'lesson', 'puzzle', 'practice', 'table'];

function opened(screen) {
  const open = { now: { ...screen }, screen: () => ({ ...open.now }), close: () => (open.isClosed = true) };
  return open;
}
const opener = (screen) => async () => opened(screen);

class Tab {
  history = [{ stamp: '' }];
  place = 0;
  failures = [];
  /** The ids of what has been deleted. */
  gone = [];
  #notes = new Notes();

  constructor(address = {}, link) {
    this.history[0].link = link;
    this.address = {
      ...address,
      read: () => ({ ...this.entry, url: `${this.entry.game}#${this.entry.link}` }),
      write: ({ stamp, link, game }, isNewEntry) => {
        const entry = { stamp, link, game: address.namesGame ? game : undefined };
        if (isNewEntry) this.#push(entry);
        else this.history[this.place] = entry;
      },
    };
  }

  get entry() {
    return this.history[this.place];
  }

  get screens() {
    return this.navigator.stack.map((open) => open.screen());
  }

  async reload() {
    this.navigator = new Navigator(this.address, {
      prepare: async (top) => () => (this.shown = top),
      loaded: async () => {},
      failed: (error, retry) => this.failures.push({ rule: error.rule, retry }),
    });
    this.navigator.load({
      read: async () => new Visits(this.#notes, 'page'),
      own: async (game = 'one') => opened({ kind: 'game', game, id: `own ${game}` }),
      reopen: async (screen) => {
        if (screen.link && this.linkError) throw this.linkError;
        return this.gone.includes(screen.id) ? undefined : opened(screen);
      },
      openLink: async (link) =>
        this.linkError ? Promise.reject(this.linkError) : opened({ kind: 'game', game: 'two', link }),
    });
    await this.navigator.settled();
    return this;
  }

  /** Goes through the history. */
  go(steps) {
    this.place = Math.max(0, Math.min(this.place + steps, this.history.length - 1));
    this.navigator.follow();
    return this.navigator.settled();
  }

  /** As a press on a link does. */
  enter(link) {
    this.#push({ stamp: '', link, game: this.entry.game });
    return this.go(0);
  }

  change(changes) {
    Object.assign(this.shown.now, changes);
    this.navigator.note();
  }

  #push(entry) {
    this.history.splice(++this.place, Infinity, entry);
  }
}

test.each([false, true])('a reload, Back and Forward show what was there before (tabs: %s)', async (namesGame) => {
  const actions = [
    'push',
    'turn',
    'replace',
    'back',
    'tab',
    'step',
    'step',
    'link',
    'reload',
    'Back',
    'Back',
    'Forward',
  ];
  const step = fc.record({
    action: fc.constantFrom(...actions),
    kind: fc.constantFrom(...KINDS),
    game: fc.constantFrom('one', 'two'),
  });
  const property = fc.asyncProperty(fc.array(step, { minLength: 20, maxLength: 40 }), async (steps) => {
    const tab = await new Tab({ namesGame }).reload();
    /** What each entry of the history had on show when it was left. */
    const left = [tab.screens];
    for (const [id, { action, kind, game }] of steps.entries()) {
      const { navigator } = tab;
      if (['push', 'turn', 'replace'].includes(action)) {
        await navigator[action](opener({ kind, game, id, link: kind === 'table' ? `watch-${id}` : undefined }));
        expect(navigator.top.id).toBe(id);
      }
      if (action === 'back') await navigator.back();
      if (action === 'tab' && namesGame) expect(await navigator.turnTo(game).then(() => navigator.game)).toBe(game);
      if (action === 'step') tab.change({ index: id });
      if (action === 'link') await tab.enter(`link-${id}`);
      if (action === 'reload') await tab.reload();
      if (action === 'Back' || action === 'Forward') await tab.go(action === 'Back' ? -1 : 1);
      if (['reload', 'Back', 'Forward'].includes(action)) expect(tab.screens).toEqual(left[tab.place]);
      left[tab.place] = tab.screens;
      expect(tab.shown).toBe(tab.navigator.stack.at(-1));
      expect(tab.entry).toMatchObject({
        link: tab.navigator.top.link,
        game: namesGame ? tab.navigator.game : undefined,
      });
    }
    expect(tab.failures).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test('playing on a page leaves its history alone', async () => {
  const tab = await new Tab().reload();
  tab.change({ index: 3 });
  await tab.navigator.replace(opener({ kind: 'game', game: 'one', id: 'next' }));
  expect(tab.history).toEqual([{ stamp: '' }]);
  expect((await tab.reload()).navigator.top.id).toBe('next');
});

test('a page that rewrites its own address undoes no step', async () => {
  const tab = await new Tab({ namesGame: true }).reload();
  const { read } = tab.address;
  tab.address.read = () => ({ ...read(), url: 'another language' });
  tab.change({ index: 3 });
  await tab.navigator.settled();
  expect([tab.navigator.top.index, (await tab.reload()).navigator.top.index]).toEqual([3, 3]);
});

test('a tab comes back to what it last showed of that game', async () => {
  const tab = await new Tab({ namesGame: true }).reload();
  const table = { kind: 'table', game: 'one', link: 'watch-1' };
  await tab.navigator.turn(opener(table));
  await tab.navigator.turnTo('two');
  expect(tab.entry).toMatchObject({ game: 'two', link: undefined });
  await tab.navigator.turnTo('one');
  expect([tab.screens, tab.entry.link]).toEqual([[table], 'watch-1']);
});

test('a table that is out of reach does not lock its tab, and the player is told', async () => {
  const tab = await new Tab({ namesGame: true }).reload();
  await tab.navigator.turn(opener({ kind: 'table', game: 'one', link: 'watch-1' }));
  await tab.navigator.turnTo('two');
  tab.linkError = failure('server-unavailable', 'refused.unreachable', { server: 'club' });
  await expect(tab.navigator.turnTo('one')).rejects.toBe(tab.linkError);
  expect(tab.navigator.top.id).toBe('own one');
});

test('a link that is damaged leaves the address, and one that is out of reach waits there', async () => {
  const tab = new Tab({}, 'cut');
  tab.linkError = failure('bad-record', 'error.link');
  await (await tab.reload()).reload();
  expect([tab.failures.length, tab.entry.link, tab.navigator.top.id]).toEqual([1, undefined, 'own one']);

  tab.linkError = failure('server-unavailable', 'refused.unreachable', { server: 'club' });
  await tab.enter('watch-1');
  expect([tab.entry.link, tab.navigator.top.id]).toEqual(['watch-1', 'own one']);
  tab.linkError = undefined;
  tab.failures[1].retry();
  await tab.navigator.settled();
  expect(tab.navigator.top.link).toBe('watch-1');
});

test('a frame that is loaded with its link again goes on from where it was', async () => {
  const tab = await new Tab({ frameLink: 'game' }, 'game').reload();
  tab.change({ link: undefined, id: 'played on' });
  tab.history = [{ stamp: '', link: 'game' }];
  expect((await tab.reload()).navigator.top.id).toBe('played on');
  tab.history = [{ stamp: '', link: 'another' }];
  tab.address.frameLink = 'another';
  expect((await tab.reload()).navigator.top.link).toBe('another');
});

test('a screen whose entry has gone gives way to the one beneath, or to the page’s own', async () => {
  const tab = await new Tab().reload();
  await tab.navigator.turn(opener({ kind: 'game', game: 'one', id: 'game' }));
  await tab.navigator.push(opener({ kind: 'study', game: 'one', id: 'study' }));
  tab.gone.push('study');
  expect((await tab.reload()).screens.map(({ id }) => id)).toEqual(['game']);
  tab.gone.push('game');
  expect((await tab.reload()).screens.map(({ id }) => id)).toEqual(['own one']);
});

test('a second press calls off the first, and one that fails changes nothing', async () => {
  const tab = await new Tab().reload();
  const [first, second] = ['first', 'second'].map((id) => opened({ kind: 'study', game: 'one', id }));
  expect(await Promise.all([first, second].map((open) => tab.navigator.push(async () => open)))).toEqual([false, true]);
  await expect(tab.navigator.turn(() => Promise.reject(new Error('No')))).rejects.toThrow('No');
  await tab.navigator.settled();
  expect([first.isClosed, tab.screens.map(({ id }) => id), tab.history.length]).toEqual([
    true,
    ['own one', 'second'],
    2,
  ]);
});

test('Back shows a like screen anew when it lies over another game', async () => {
  const tab = await new Tab({ namesGame: true }).reload();
  const practise = () => tab.navigator.push(opener({ kind: 'practice', game: 'one', id: 'mistake' }));
  await practise();
  await tab.navigator.turnTo('two');
  await practise();
  const overTwo = tab.shown;
  await tab.go(-2);
  expect(tab.navigator.game).toBe('one');
  expect(tab.shown).not.toBe(overTwo);
});
