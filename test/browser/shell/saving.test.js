import { expect } from 'chai';
import { axeFaults, boardOf, buttonNamed, cleanUp, find, findAll, mount, textOf, until } from '../helpers.js';
import { fillStorage, fixture, forgetAll, giveFile, noticeOf, openDialog, part, playAny } from './support.js';
import { replace, restore, shortRecord, statusOf, storedRecords, upTo } from './support.js';

const SAVED = { game: 'tradeways', seats: 'human,human', persist: 'key' };
const stored = () => JSON.parse(localStorage.getItem('key'));

function pick(dialog, label, text) {
  const select = findAll(dialog, 'label').find((each) => textOf(each).startsWith(label)).control;
  select.selectedIndex = [...select.options].findIndex((option) => option.text.startsWith(text));
  select.dispatchEvent(new Event('change'));
}

async function listOf(game) {
  const dialog = await openDialog(game, 'My games');
  await until(() => !textOf(dialog).includes('…'));
  return findAll(dialog, 'li');
}

afterEach(forgetAll);

describe('persist', () => {
  it('resumes a game that matches, and keeps one that does not until it matches again', async () => {
    const first = await mount(SAVED);
    await playAny(first);
    expect((await mount({ ...SAVED, options: 'columns=3' })).record).to.eql(first.record);
    for (const change of [{ options: 'columns=5' }, { seats: 'human,bot:1' }, { seed: 'other' }]) {
      expect((await mount({ ...SAVED, ...change })).record.moves).to.eql([]);
      expect(storedRecords()).to.deep.include(first.record);
    }
    expect((await mount(SAVED)).record).to.eql(first.record);
    expect(storedRecords()).to.eql([first.record]);
  });

  it('resumes a game begun from the dialog, and starts afresh once the page removes its key', async () => {
    const game = await mount(SAVED);
    await playAny(game);
    const dialog = await openDialog(game, 'New game');
    pick(dialog, 'Players', '3');
    await game.updateComplete;
    pick(dialog, 'Green', 'Level 5: strongest bot');
    buttonNamed(dialog, /^Quick/).click();
    expect(await axeFaults(game)).to.eql([]);
    buttonNamed(dialog, 'Start').click();
    await until(() => game.record.players === 3);
    expect(game.record.meta.seats).to.eql(['human', 'human', 'bot:5']);
    expect(game.record.options).to.include({ push: 'touching' });
    expect((await mount(SAVED)).record).to.eql(game.record);
    localStorage.removeItem('key');
    expect((await mount(SAVED)).record).to.deep.include({ players: 2, moves: [] });
  });

  for (const entry of [
    '{"format":1,',
    '{"format":3}',
    '{"format":1,"game":"tradeways","players":2,"seed":"a","moves":["c99"]}',
  ]) {
    it(`leaves an entry that it cannot read, and saves beside it: ${entry}`, async () => {
      localStorage.setItem('key', entry);
      const game = await mount(SAVED);
      await playAny(game);
      expect(await noticeOf(game)).to.include('could not be read');
      expect(localStorage.getItem('key')).to.equal(entry);
      expect((await listOf(game)).map(textOf).at(-1)).to.include('cannot be read');
      expect((await mount(SAVED)).record).to.eql(game.record);
    });
  }

  it('keeps both games when two tabs play on differently', async () => {
    const [one, two] = [await mount(SAVED), await mount(SAVED)];
    await one.play('a0');
    await two.play('a1');
    await playAny(one);
    expect(storedRecords()).to.have.deep.members([one.record, two.record]);
  });

  it('plays on when storage is full, asks before replacing that game, and saves once there is room', async () => {
    const game = await mount(SAVED);
    fillStorage();
    await playAny(game);
    expect(await noticeOf(game)).to.include('not being saved');
    buttonNamed(await openDialog(game, 'New game'), 'Start').click();
    (await until(() => buttonNamed(game, 'Keep playing'))).click();
    restore();
    await playAny(game);
    expect([stored().moves.length, part(game, 'notice')]).to.eql([2, undefined]);
  });

  it('goes back to the page’s own game after a file of another', async () => {
    const game = await mount(SAVED);
    await playAny(game);
    const own = game.record;
    giveFile(await openDialog(game, 'Share'), JSON.stringify(await fixture('elfenland-journey')));
    await until(() => game.record.game === 'elfenland');
    expect((await mount(SAVED)).record).to.eql(own);
    buttonNamed(await openDialog(game, 'New game'), 'Start').click();
    await until(() => game.record.game === 'tradeways');
  });
});

describe('with persist off', () => {
  it('asks before a game in progress is replaced', async () => {
    const game = await mount({ ...SAVED, persist: 'off' });
    await playAny(game);
    const { record } = game;
    buttonNamed(await openDialog(game, 'New game'), 'Start').click();
    (await until(() => buttonNamed(game, 'Keep playing'))).click();
    await until(() => !find(game, 'dialog'));
    giveFile(await openDialog(game, 'Share'), JSON.stringify(shortRecord()));
    const leave = await until(() => buttonNamed(game, 'Leave it'));
    expect(game.record).to.eql(record);
    leave.click();
    await until(() => game.record.moves.length === 9);
    expect(localStorage.length).to.equal(0);
  });
});

describe('My games', () => {
  it('resumes, reviews, downloads and deletes a game, and plots the losses', async () => {
    const meta = { seats: ['human', 'bot:1'], title: '<b>Old</b>' };
    const game = await mount(SAVED, { record: { ...shortRecord(), meta } });
    await game.restart();
    await game.undo();
    let [old] = await listOf(game);
    expect(textOf(old)).to.include('<b>Old</b>').and.include('9 moves');
    expect(await axeFaults(game)).to.eql([]);

    let file;
    replace(HTMLAnchorElement.prototype, 'click', function () {
      file = fetch(this.href).then((response) => response.json());
    });
    buttonNamed(old, 'Download').click();
    expect((await file).moves).to.eql(shortRecord().moves);
    buttonNamed(old, 'Open').click();
    await until(() => game.record.moves.length === 9);

    cleanUp();
    localStorage.clear();
    const solo = await mount({ ...SAVED, seats: 'human,bot:1' }, { record: upTo(shortRecord(), 8) });
    [old] = await listOf(solo);
    buttonNamed(old, 'Review').click();
    await until(() => stored().saved.loss !== undefined, 100_000);
    [old] = await listOf(solo);
    expect(textOf(old)).to.include(`mean loss ${(stored().saved.loss * 100).toFixed(1)}`);
    expect(findAll(find(solo, 'figure'), 'circle')).to.have.length(1);

    buttonNamed(old, 'Delete').click();
    await until(() => buttonNamed(old, 'Cancel'));
    expect(localStorage.length).to.equal(1);
    buttonNamed(old, 'Delete').click();
    await until(() => !old.isConnected);
    expect([localStorage.length, boardOf(solo).log.length]).to.eql([0, 8]);
  });
});

describe('a game that was opened from a file', () => {
  it('is not the player’s in the list, on the result or in their figures', async () => {
    const game = await mount(SAVED);
    giveFile(
      await openDialog(game, 'Share'),
      JSON.stringify({ ...shortRecord(), meta: { seats: ['human', 'bot:1'] } }),
    );
    await until(() => statusOf(game) === 'Red wins');
    buttonNamed(game, 'Review').click();
    await until(() => stored().saved.mistakes, 100_000);
    const [row] = await listOf(game);
    expect(textOf(row)).to.include('Person – Level 1').and.include('opened from');
    expect(textOf(find(game, 'dialog'))).not.to.match(/You|mean loss|your \d|you have won/);
  });
});

describe('a library', () => {
  it('is exported, and imported on another device', async () => {
    const phone = await mount(SAVED);
    await playAny(phone);
    let file;
    replace(HTMLAnchorElement.prototype, 'click', function () {
      file = fetch(this.href).then((response) => response.text());
    });
    buttonNamed(await openDialog(phone, 'My games'), 'Export all').click();
    cleanUp();
    const laptop = await mount({ game: 'highway', persist: 'other' });
    const dialog = await openDialog(laptop, 'My games');
    for (const [text, answer] of [
      ['{}', 'not one that Export made'],
      [await file, '1 game was added'],
      [await file, 'here already'],
    ]) {
      giveFile(dialog, text);
      await until(() => textOf(dialog).includes(answer));
    }
    buttonNamed(dialog, 'Resume').click();
    await until(() => laptop.record.game === 'tradeways');
    expect(laptop.record).to.eql(phone.record);
  });

  it('stops saying that a game is not saved once another is deleted', async () => {
    const game = await mount(SAVED);
    await playAny(game);
    await game.restart();
    fillStorage();
    await playAny(game);
    await noticeOf(game);
    const [, old] = await listOf(game);
    buttonNamed(old, 'Delete').click();
    await until(() => buttonNamed(old, 'Cancel'));
    const { removeItem } = Storage.prototype;
    Storage.prototype.removeItem = function (key) {
      Storage.prototype.removeItem = removeItem;
      restore();
      this.removeItem(key);
    };
    buttonNamed(old, 'Delete').click();
    await until(() => !part(game, 'notice'));
    expect(storedRecords()).to.eql([game.record]);
  });
});

describe('what release 3370c5a stored', () => {
  it('resumes, and is listed', async () => {
    for (const { attributes, storage, record, listed } of (await fixture('release-1')).saved) {
      for (const [key, text] of Object.entries(storage)) localStorage.setItem(key, text);
      const game = await mount({ ...attributes, pace: 1000 });
      expect(game.record).to.eql(record);
      expect(await listOf(game)).to.have.length(listed);
      forgetAll();
    }
  });
});
