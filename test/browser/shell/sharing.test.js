import { expect } from 'chai';
import {
  attach,
  axeFaults,
  buttonNamed,
  cleanUp,
  create,
  find,
  focused,
  mount,
  press,
  textOf,
  until,
} from '../helpers.js';
import { fixture, forgetAll, giveFile, linkOf, noticeOf, openDialog, playAny, rejection, replace } from './support.js';
import { part, SHORT, shortRecord, storedRecords, upTo, useTool } from './support.js';

const SAVED = { game: 'tradeways', seats: 'human,human', persist: 'key' };
const FRIENDS = { ...upTo(shortRecord(), 4), meta: { seats: ['human', 'human'] } };

async function hashOf(record) {
  const link = await linkOf(await mount({ persist: 'off' }, { record }));
  cleanUp();
  return new URL(link).hash;
}

afterEach(forgetAll);

describe('a link', () => {
  it('opens in the same widget, with unknown keys and notes', async () => {
    const record = { ...FRIENDS, extra: [1], meta: { ...FRIENDS.meta, notes: { 1: '好棋 é' } } };
    await mount(SHORT);
    const hash = await hashOf(record);
    const [first, second] = [await mount(SHORT), await mount(SHORT)];
    location.hash = hash;
    await until(() => second.record.moves.length === 4);
    expect([first.record.moves, second.record]).to.eql([[], record]);
  });

  it('opens the game that it holds, whatever was done with that game before', async () => {
    const hash = await hashOf(FRIENDS);
    const game = await mount(SAVED);
    for (const act of [() => game.restart(), () => game.undo().then(() => game.undo()), () => playAny(game)]) {
      location.hash = hash;
      await until(() => game.record.seed === 'winter' && game.record.moves.length === 4);
      expect(game.record.moves).to.eql(FRIENDS.moves);
      await act();
      expect(location.hash).to.equal('');
    }
    const { record } = game;
    cleanUp();
    expect((await mount(SAVED)).record).to.eql(record);
    cleanUp();
    location.hash = hash;
    const again = await mount(SAVED);
    expect(again.record.moves).to.eql(FRIENDS.moves);
    expect(await noticeOf(again)).to.include('played on');
    buttonNamed(again, 'Resume').click();
    await until(() => again.record.moves.length === 5);
  });

  for (const persist of ['key', 'off']) {
    it(`gives way to the game before it on going back, with persist=${persist}`, async () => {
      const hash = await hashOf(FRIENDS);
      const game = await mount({ ...SAVED, persist });
      await playAny(game);
      const own = game.record;
      location.hash = hash;
      await until(() => game.record.seed === 'winter');
      // The test runner's page has a history of its own, so this stands for the Back button.
      history.replaceState(null, '', location.href.split('#')[0]);
      dispatchEvent(new HashChangeEvent('hashchange'));
      await until(() => game.record.seed === own.seed);
      expect(game.record).to.eql(own);
    });
  }

  it('can be played on from an earlier move, and both games are kept', async () => {
    location.hash = await hashOf(FRIENDS);
    const game = await mount(SAVED);
    await game.goTo(2);
    await useTool(game, 'Play on from here');
    (await until(() => buttonNamed(game, 'Start'))).click();
    await until(() => game.record.moves.length === 2);
    expect(storedRecords().map(({ moves }) => moves.length)).to.have.members([2, 4]);
  });

  it('does not bring back a game that has been deleted', async () => {
    location.hash = await hashOf(FRIENDS);
    const dialog = await openDialog(await mount(SAVED), 'My games');
    buttonNamed(dialog, 'Delete').click();
    await until(() => buttonNamed(dialog, 'Cancel'));
    buttonNamed(dialog, 'Delete').click();
    cleanUp();
    const game = await mount(SAVED);
    await game.goTo(1);
    expect([game.record.moves, storedRecords()]).to.eql([FRIENDS.moves, []]);
  });

  it('keeps the page’s route, and survives what prose does to its end', async () => {
    location.hash = '#/play?tab=2';
    const hash = await hashOf(FRIENDS);
    expect(hash).to.match(/^#\/play\?tab=2&crossways=.*[a-z0-9]$/);
    for (const mangled of [`${hash}).`, `${hash}_`, hash.slice(0, -1)]) {
      location.hash = mangled;
      const game = await mount(SAVED);
      expect(game.record.moves).to.eql(FRIENDS.moves);
      await game.restart();
      expect(location.hash).to.equal('#/play?tab=2');
      cleanUp();
    }
  });

  it('from release 3370c5a opens whole, even with its last character cut off', async () => {
    const { links } = await fixture('release-1');
    const cut = links
      .filter(({ hash }) => /[-_]$/.test(hash))
      .map((link) => ({ ...link, hash: link.hash.slice(0, -1) }));
    expect(cut).not.to.eql([]);
    for (const { hash, id, record } of [...links, ...cut]) {
      location.hash = hash;
      expect((await mount({ view: 'replay', id })).record).to.eql(record);
      cleanUp();
    }
  });

  it('says once that it was cut short, and offers a game that is new', async () => {
    const own = await mount(SAVED);
    await playAny(own);
    cleanUp();
    location.hash = '#crossways=eJyrVkrL';
    const game = attach(create('crossways-game', SAVED));
    expect((await rejection(game.ready)).code).to.equal('bad-record');
    expect(await noticeOf(game)).to.include('whole link');
    expect([location.hash, game.record]).to.eql(['', own.record]);
    buttonNamed(part(game, 'notice'), 'New game').click();
    await until(() => game.record.moves.length === 0);
  });

  it('opens from the Share box', async () => {
    const hash = await hashOf(FRIENDS);
    const game = await mount(SHORT);
    const box = find(await openDialog(game, 'Share'), 'textarea');
    expect(await axeFaults(game)).to.eql([]);
    box.value = ` See https://example.org/games${hash}.\n`;
    box.dispatchEvent(new InputEvent('input', { inputType: 'insertFromPaste' }));
    await until(() => game.record.moves.length === 4);
  });
});

describe('a file', () => {
  it('is downloaded and opened again, after a bad one is refused', async () => {
    const game = await mount(SAVED);
    await playAny(game);
    const { record } = game;
    let saved;
    replace(HTMLAnchorElement.prototype, 'click', function () {
      saved = fetch(this.href).then((response) => response.text());
    });
    const dialog = await openDialog(game, 'Share');
    buttonNamed(dialog, 'Download the record').click();
    await playAny(game);
    giveFile(dialog, 'not json');
    await until(() => textOf(dialog).includes('not valid JSON'));
    expect(game.record.moves).to.have.length(2);
    giveFile(dialog, await saved);
    await until(() => game.record.moves.length === 1);
    expect(game.record).to.eql(record);
  });

  it('that is not UTF-8 opens with a warning', async () => {
    const game = await mount(SAVED);
    const text = JSON.stringify({ ...FRIENDS, meta: { names: ['Zoé', 'Bo'] } });
    giveFile(
      await openDialog(game, 'Share'),
      Uint8Array.from(text, (each) => each.charCodeAt(0)),
    );
    expect(await noticeOf(game)).to.include('Save it as UTF-8');
    expect(game.record.meta.names[0]).to.equal('Zo\ufffd');
  });
});

describe('the rules', () => {
  it('turn page by page, and give the focus back', async () => {
    const game = await mount(SHORT);
    buttonNamed(game, 'Rules').focus();
    await press('Enter');
    const dialog = await until(() => find(game, 'dialog[open]'));
    const first = textOf(find(dialog, 'h3'));
    expect(await axeFaults(game)).to.eql([]);
    buttonNamed(dialog, 'Next').click();
    await until(() => textOf(find(dialog, 'h3')) !== first);
    await press('Escape');
    await until(() => !dialog.isConnected);
    expect(focused()).to.equal(buttonNamed(game, 'Rules'));
  });
});
