import { expect } from 'chai';
import {
  attach,
  axeFaults,
  boardOf,
  buttonNamed,
  cleanUp,
  create,
  find,
  findAll,
  mount,
  testEngine,
} from '../helpers.js';
import { textOf, until } from '../helpers.js';
import {
  choose,
  fixture,
  forgetAll,
  linkOf,
  noticeOf,
  openDialog,
  part,
  replace,
  SHORT,
  shortRecord,
  storedRecords,
  upTo,
  useTool,
} from './support.js';

afterEach(forgetAll);

const shown = (game) => boardOf(game).log.map(({ move }) => move);

const editorOf = (game) => until(() => find(game, '.editing')?.firstElementChild);

async function play(game, move) {
  await until(() => boardOf(game).interactive);
  const { length } = shown(game);
  choose(game, move);
  await until(() => shown(game).length === length + 1);
}

describe('the study board', () => {
  it('runs hints, and keeps variations with their notes and arrows through saving, links and replays', async () => {
    const settings = {
      view: 'study',
      start: 2,
      persist: 'key',
      src: URL.createObjectURL(new Blob([JSON.stringify(shortRecord())])),
    };
    const game = await mount(settings);
    await until(() => findAll(game, '[part=hint]').length);
    await play(game, 'c0');
    buttonNamed(game, 'Write a note').click();
    const box = await until(() => find(game, 'dialog textarea'));
    Object.assign(box, { value: 'Too slow' }).dispatchEvent(new Event('input'));
    buttonNamed(game, 'Save').click();
    buttonNamed(game, 'Draw arrows').click();
    await until(() => buttonNamed(game, 'Done'));
    choose(game, 'd1');
    await until(() => boardOf(game).marks.length);
    expect(await axeFaults(game)).to.eql([]);

    const variations = [{ at: 2, moves: ['c0'], notes: { 3: 'Too slow' }, marks: { 3: ['d1'] } }];
    expect(game.record).to.eql({ ...shortRecord(), meta: { variations } });
    const { hash } = new URL(await linkOf(game));
    cleanUp();
    expect((await mount(settings)).record.meta).to.eql({ variations });
    cleanUp();
    location.hash = hash;
    const replay = await mount({ view: 'replay' });
    find(find(replay, '.branch'), '[part=move]').click();
    await until(() => textOf(part(replay, 'note')) === 'Too slow');
    expect(boardOf(replay)).to.deep.include({ marks: [{ move: 'd1', kind: 'arrow' }], interactive: false });
  });

  it('names the variations of a file that are wrong, in the page’s language, and opens the rest', async () => {
    const variations = [
      { at: 1, moves: ['z9'] },
      { at: '0', moves: ['a0'] },
      { at: 2, moves: ['c0'] },
    ];
    const game = await mount({ view: 'study', lang: 'de' }, { record: { ...shortRecord(), meta: { variations } } });
    expect(await noticeOf(game)).to.match(
      /variations\[0\]\.moves\[0\] ist nicht spielbar.*\[1\]\.at .*Anführungszeichen/,
    );
    expect(findAll(game, '.branch').map(textOf).join()).to.include('c0');
  });

  it('promotes a variation, deletes it, and can put it back', async () => {
    const record = upTo(shortRecord(), 4);
    const game = await mount({ view: 'study', start: 2, persist: 'off' }, { record });
    await play(game, 'c0');
    buttonNamed(game, 'Promote this variation').click();
    await until(() => game.record.moves.length === 3);
    expect(game.record.meta.variations).to.eql([{ at: 2, moves: record.moves.slice(2) }]);
    buttonNamed(game, 'Delete from this move on').click();
    await until(() => part(game, 'notice'));
    expect(game.record).to.eql({ ...record, meta: {} });
    buttonNamed(part(game, 'notice'), 'Undo').click();
    await until(() => game.record.moves[2] === 'c0');
  });

  it('opens from a game that a script has set, outlasts a reload, and leaves that game as it was', async () => {
    const first = await mount({ seats: 'human,human', persist: 'key' }, { record: upTo(shortRecord(), 4) });
    await useTool(first, 'Study');
    await until(() => buttonNamed(first, 'Back to the game'));
    await first.goTo(2);
    await play(first, 'c0');
    cleanUp();
    const game = await mount({ seats: 'human,human', persist: 'key' });
    await until(() => boardOf(game));
    buttonNamed(game, 'Back to the game').click();
    await until(() => shown(game).length === 4);
    expect(game.record).to.eql({ ...upTo(shortRecord(), 4), meta: { seats: ['human', 'human'] } });
    expect(storedRecords().map(({ meta }) => meta.variations?.length ?? 0)).to.have.members([0, 1]);
  });

  it('comes back after a reload at its move, and from the game’s menu, under the name that it is given', async () => {
    const settings = {
      seats: 'human,human',
      persist: 'key',
      src: URL.createObjectURL(new Blob([JSON.stringify(shortRecord())])),
    };
    const first = await mount(settings);
    await useTool(first, 'Study');
    await until(() => buttonNamed(first, 'Back to the game'));
    await first.goTo(2);
    await play(first, 'c0');
    const box = find(await openDialog(first, 'Name this study'), 'input');
    Object.assign(box, { value: 'Slow start' }).dispatchEvent(new Event('input'));
    await until(() => first.record.meta.title);
    cleanUp();

    const game = await mount(settings);
    expect(await until(() => boardOf(game) && shown(game))).to.eql(['c3', 'd2', 'c0']);
    buttonNamed(game, 'Back to the game').click();
    await until(() => shown(game).length === 9);
    await useTool(game, 'Study');
    await until(() => find(game, '.branch'));
    const list = await openDialog(game, 'My games');
    expect(findAll(list, 'li b').map(textOf)).to.eql(['Slow start']);
  });

  it('deletes one move at a double click, and undoes every deletion at once', async () => {
    const record = upTo(shortRecord(), 4);
    const game = await mount({ view: 'study', start: 'last', persist: 'off' }, { record });
    const remove = buttonNamed(game, 'Delete from this move on');
    for (const timeStamp of [1000, 1150, 2000]) {
      const event = new MouseEvent('click', { bubbles: true, composed: true, detail: 1 });
      remove.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: timeStamp }));
      await game.session.activity.source.idle();
      await game.ready;
    }
    expect(game.record.moves).to.have.length(2);
    buttonNamed(part(game, 'notice'), 'Undo').click();
    await until(() => game.record.moves.length === 4);
  });

  it('asks before a position is discarded, and lets none that was abandoned take over another board', async () => {
    const first = await mount({ ...SHORT, view: 'study', persist: 'key' });
    await useTool(first, 'Set up a position');
    const editor = await editorOf(first);
    await editor.edit({ ...editor.view, scores: [3, 5] });
    await useTool(first, 'Cancel');
    (await until(() => buttonNamed(first, 'Keep editing'))).click();
    cleanUp();

    const game = await mount({ view: 'study', persist: 'key' }, { record: shortRecord() });
    expect([find(game, '.editing'), await noticeOf(game)]).to.eql([
      undefined,
      'You have left a position half set up. Resume Close',
    ]);
    buttonNamed(await openDialog(game, 'My games'), 'Resume').click();
    expect((await editorOf(game)).view.scores).to.eql([3, 5]);
    await useTool(game, 'Cancel');
    (await until(() => buttonNamed(game, 'Discard'))).click();
    await until(() => !find(game, '.editing'));
    expect(Object.keys(localStorage).filter((key) => key.includes('draft'))).to.eql([]);
  });

  it('is not offered while it would show a rival’s hand, and says what a line supposes', async () => {
    const record = await fixture('elfenland-journey');
    const game = await mount({ seats: 'human,bot:1' }, { record });
    buttonNamed(game, 'Menu').click();
    await until(() => buttonNamed(game, 'Full screen'));
    expect(buttonNamed(game, 'Study')).to.equal(undefined);

    const engine = await testEngine();
    const position = await engine.view(await engine.newGame({ game: 'elfenland', seed: 1 }), 0);
    const study = await mount({ view: 'study' }, { position });
    expect(find(study, 'details:not(.guess)')).to.equal(undefined);
    await study.play('draw pile');
    expect(textOf(await until(() => find(study, 'details:not(.guess)')))).to.match(
      /supposes one deal.*only Blue can see/,
    );
  });

  it('copies HTML that draws the position on show, and saves it as an image', async () => {
    const game = await mount(
      { view: 'study', start: 3 },
      { record: { ...shortRecord(), meta: { marks: { 3: ['d2'] } } } },
    );
    buttonNamed(game, 'Publish this position').click();
    const dialog = await until(() => find(game, 'dialog[open]'));
    Object.assign(find(dialog, 'input'), { value: '"Blue" <to move>' }).dispatchEvent(new Event('input'));
    await game.updateComplete;
    const diagram = attach(create('div', {}, { innerHTML: find(dialog, 'textarea').value })).firstChild;
    await until(() => find(diagram, '.picture > svg'));
    expect([diagram.caption, diagram.marks, diagram.session.snapshot.view]).to.eql([
      '"Blue" <to move>',
      'd2',
      game.position,
    ]);

    const files = [];
    replace(HTMLAnchorElement.prototype, 'click', function () {
      files.push(fetch(this.href).then((response) => response.blob()));
    });
    for (const name of ['Save as SVG', 'Save as an image']) buttonNamed(dialog, name).click();
    await until(() => files.length === 2);
    expect(await (await files[0]).text())
      .to.match(/^<svg/)
      .and.include('&#34;Blue&#34; &#60;to move&#62;</text>')
      .and.not.include('var(');
    const { width, height } = await createImageBitmap(await files[1]);
    expect(Math.max(width, height)).to.equal(1280);
  });

  it('takes a position from the editor, which outlasts a reload', async () => {
    const settings = { ...SHORT, view: 'study', persist: 'key' };
    const first = await mount(settings);
    await useTool(first, 'Set up a position');
    const editor = await editorOf(first);
    await editor.edit({ ...editor.view, scores: [3, -1] });
    await until(() => buttonNamed(first, 'Done').ariaDisabled === 'true');
    expect(textOf(find(first, '.editing-bar'))).to.match(/^Blue, Score: it can only be 0 to/);
    await editor.edit({ ...editor.view, scores: [3, 5] });
    cleanUp();

    const game = await mount(settings);
    await editorOf(game);
    buttonNamed(game, 'Done').click();
    await until(() => findAll(game, '[part=hint]').length && game.record.format === 2);
    expect(game.position.scores).to.eql([3, 5]);
  });

  it('shows what the engine guesses of the rival’s secrets, and nothing of the mover’s own', async () => {
    const game = await mount({ game: 'elfenland', view: 'study', seed: 'guess' });
    await openDialog(game, 'What the others may be hiding');
    const [cards, towns, ...rest] = findAll(game, '.guess').map(textOf);
    const [, { townCards }] = await (await testEngine()).guessSecrets(boardOf(game).view);
    expect(cards).to.match(/^Blue’s likeliest cards, on average: \D+ \d\.\d/);
    expect(towns)
      .to.match(/^Blue’s likeliest town cards/)
      .and.include(`${Math.round(100 * townCards[0].chance)}%`);
    expect(rest).to.eql([]);
  });

  it('asks for the cards that a hint needs, keeps the names, and draws the rest as supposed', async () => {
    const engine = await testEngine();
    const dealt = await engine.newGame({ game: 'elfenland', seed: 1, meta: { names: ['Ann', 'Bo'] } });
    const record = { ...dealt, moves: Array(6).fill('draw pile') };
    const game = await mount({ view: 'study', start: 'last', persist: 'off' }, { record });
    await useTool(game, 'Set up a position');
    const editor = await editorOf(game);
    const { view } = editor;
    const withOwn = (changes) => ({ ...view, seats: view.seats.with(0, { ...view.seats[0], ...changes }) });
    await editor.edit(withOwn({ hand: {}, hiddenCards: 8 }));
    await until(() => buttonNamed(game, 'Done').ariaDisabled === 'true');
    expect(textOf(find(game, '.editing-bar'))).to.include('Which cards does Ann hold?');
    buttonNamed(game, 'Show').click();
    await until(() => find(editor, '.invalid[data-pile=hand]'));

    await editor.edit(withOwn({ townCard: null }));
    await until(() => !buttonNamed(game, 'Done').ariaDisabled);
    buttonNamed(game, 'Done').click();
    await until(() => game.record.format === 2 && findAll(game, '[part=hint]').length);
    expect(game.record.meta.names).to.eql(['Ann', 'Bo']);
    expect([boardOf(game).view.seats[0].townCard, !!find(game, '.goal')]).to.eql([null, false]);
    await game.play('pass');
    await until(() => find(game, '[data-supposed~=hand][data-supposed~=goal]'));
    expect(game.session.hints.question).not.to.equal('moves');
    await useTool(game, 'Set up a position');
    expect((await editorOf(game)).view.seats[1]).to.deep.include({ hand: {}, hiddenCards: 8, townCard: null });
  });
});
