// Random actions in two tabs. After each, every game that anyone has had on show must still be somewhere.
import { expect } from 'chai';
import { buttonNamed, cleanUp, find, mount, until } from '../helpers.js';
import { fillStorage, forgetAll, giveFile, legalMoves, linkOf, openDialog, restore, shortRecord } from './support.js';
import { storedRecords, upTo } from './support.js';

const SAVED = { game: 'tradeways', seats: 'human,human', persist: 'key', options: 'columns=3' };
const STEPS = 45;
const BROUGHT = [3, 6, 9].map((length) => ({ ...upTo(shortRecord(), length), meta: { seats: ['human', 'human'] } }));

/** A seeded generator of whole numbers below a limit. */
function generator(seed) {
  let state = seed;
  return (limit) => Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * limit);
}

const holds = (record, game) =>
  record.seed === game.seed && game.moves.every((move, index) => move === record.moves[index]);

afterEach(forgetAll);

for (const seed of [1, 2, 3, 4]) {
  it(`no game is lost, with seed ${seed}`, async () => {
    const below = generator(seed);
    const hashes = [];
    for (const record of BROUGHT) hashes.push(new URL(await linkOf(await mount({}, { record }))).hash);
    cleanUp();
    // Each tab is a widget, and a link names the one that it is for.
    const open = (id) => mount({ ...SAVED, id });
    const tabs = [await open('one'), await open('two')];
    /** The games that must be found. */
    let owed = [];
    let isFull = false;
    const done = [];

    const actions = {
      async play(tab) {
        const moves = await legalMoves(tab);
        if (moves.length) await tab.play(moves[below(moves.length)]);
      },
      async undo(tab) {
        // A takeback gives up the moves that it takes back, unless they came with a link or a file.
        const before = tab.record;
        await tab.undo();
        const isGivenUp = (game) => !game.brought && holds(before, game) && !holds(tab.record, game);
        owed = owed.filter((game) => !isGivenUp(game));
      },
      restart: (tab) => tab.restart(),
      async link(tab) {
        const place = below(BROUGHT.length);
        location.hash = '';
        location.hash = hashes[place].replace(/widget=\d/, `widget=${tab.id}`);
        await new Promise((resolve) => setTimeout(resolve));
        await until(() => String(tab.record.moves) === String(BROUGHT[place].moves));
        owed.push({ ...BROUGHT[place], brought: true });
      },
      async file(tab) {
        const record = BROUGHT[below(BROUGHT.length)];
        giveFile(await openDialog(tab, 'Share'), JSON.stringify(record));
        await until(() => buttonNamed(tab, 'Leave it')?.click() || !find(tab, 'dialog'));
        await until(() => String(tab.record.moves) === String(record.moves));
        owed.push({ ...record, brought: true });
      },
      async reload(tab) {
        // What could not be stored has had its notice, and goes with the page.
        if (isFull) return;
        tab.remove();
        tabs[tabs.indexOf(tab)] = await open(tab.id);
      },
      async storage() {
        if ((isFull = !isFull)) return fillStorage();
        restore();
        // The next change in a tab saves all that was waiting there.
        for (const each of tabs) await each.restart();
      },
    };
    const names = [...Object.keys(actions), 'play', 'play', 'play', 'play'];

    for (let step = 0; step < STEPS; step++) {
      const [name, tab] = [names[below(names.length)], tabs[below(2)]];
      done.push(`${name} ${tab.id}`);
      await actions[name](tab);
      await Promise.all(tabs.map((each) => each.ready));
      const acted = tabs.find(({ id }) => id === tab.id).record;
      if (acted.moves.length > 0) owed.push(acted);
      if (isFull) continue;
      const kept = storedRecords();
      const lost = owed.filter((game) => !kept.some((record) => holds(record, game)));
      expect(lost, done.join(', ')).to.eql([]);
    }
    expect(owed.length).to.be.above(10);
  });
}
