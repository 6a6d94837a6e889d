import { expect } from 'chai';
import {
  attach,
  axeFaults,
  boardOf,
  cleanUp,
  collect,
  create,
  Crossways,
  find,
  mount,
  textOf,
  until,
} from '../helpers.js';
import { part, playAny, rejection, replace, restore, SHORT, shortRecord, statusOf, upTo } from './support.js';

afterEach(cleanUp);

const urlOf = (text) => URL.createObjectURL(new Blob([text]));

describe('where the game comes from', () => {
  it('ranks record, then child JSON, then src, and fires no move or end', async () => {
    const record = shortRecord();
    const events = [collect(document, 'crossways-move'), collect(document, 'crossways-end')];
    const load = async (child, properties) => {
      const src = urlOf(`\ufeff${JSON.stringify(upTo(record, 1))}\r\n`);
      const game = create('crossways-game', { game: 'highway', seats: 'human,human', src }, properties);
      if (child) game.append(create('script', { type: 'application/json' }, { text: JSON.stringify(upTo(record, 2)) }));
      await attach(game).ready;
      return game.record;
    };
    expect(await load(false)).to.eql(upTo(record, 1));
    expect(await load(true)).to.eql(upTo(record, 2));
    expect(await load(true, { record })).to.eql(record);
    expect(events).to.eql([[], []]);
  });

  it('finds a record that an editor has wrapped in a paragraph', async () => {
    const game = create('crossways-game', { view: 'Replay', start: 'Last' });
    game
      .appendChild(create('p'))
      .append(create('script', { type: 'application/json' }, { text: JSON.stringify(shortRecord()) }));
    await attach(game).ready;
    expect([game.record, boardOf(game).log.length]).to.eql([shortRecord(), 9]);
  });

  it('opens a replay after a reload at the move that was on show', async () => {
    const settings = { view: 'replay', start: 2, persist: 'key', src: urlOf(JSON.stringify(shortRecord())) };
    await (await mount(settings)).goTo(5);
    cleanUp();
    const game = await mount(settings);
    expect([boardOf(game).log.length, localStorage.length]).to.eql([5, 0]);
  });

  it('keeps properties that were set before it was upgraded', async () => {
    const record = upTo(shortRecord(), 3);
    const early = document.implementation.createHTMLDocument().createElement('crossways-game');
    attach(Object.assign(early, { record, seats: ['remote', 'human'], theme: 'dark' }));
    await early.ready;
    expect(early.record).to.eql(record);
    expect(statusOf(early)).to.equal('Your turn');
    expect(getComputedStyle(boardOf(early)).colorScheme).to.equal('dark');
  });

  it('starts anew when a setting changes, but not when an equal one is passed again', async () => {
    const game = await mount(
      {},
      { game: 'tradeways', seats: ['human', 'human'], options: new Proxy({ columns: 3 }, {}) },
    );
    await playAny(game);
    Object.assign(game, { seats: 'human, human', options: { columns: 3 }, seed: undefined, hints: false });
    await game.ready;
    expect(game.record.moves).to.have.length(1);
    game.setAttribute('options', '{"columns": 5}');
    await game.ready;
    expect([game.record.moves, game.record.options.columns]).to.eql([[], 5]);
  });

  it('takes its own record back without loading again, and keeps its game when saving is turned on', async () => {
    const game = await mount({ game: 'tradeways', seats: 'human,human' });
    await playAny(game);
    const { record } = game;
    const readies = collect(game, 'crossways-ready');
    game.record = record;
    await game.ready;
    expect(readies).to.eql([]);
    game.persist = 'late';
    await game.ready;
    expect(JSON.parse(localStorage.getItem('late'))).to.deep.include(record);
    localStorage.clear();
  });

  it('gives copies of its record', async () => {
    const game = await mount(SHORT);
    game.record.moves.push('nonsense');
    expect(game.record.moves).to.eql([]);
  });

  it('shows a record whose meta is of the wrong types', async () => {
    const meta = { title: {}, names: 7, seats: [1, null], notes: { 2: [] }, hintsUsed: 'many' };
    const game = await mount({}, { record: { ...upTo(shortRecord(), 2), meta } });
    expect(textOf(part(game, 'banner'))).to.equal('Your turn Tradeways');
  });
});

describe('bad input', () => {
  for (const [attributes, code, pattern] of [
    [{ game: 'chess' }, 'bad-option', /"tradeways".*"chess"/],
    [{ seats: 'human,bot:9' }, 'bad-option', /bot:1 to bot:5.*"bot:9"/],
    [{ seats: 'human' }, 'bad-option', /2 to 4/],
    [{ options: 'colums=3' }, 'bad-option', /"colums".*columns/],
    [{ options: 'columns' }, 'bad-option', /a=b/],
    [{ src: urlOf(' '.repeat(5_000_000)) }, 'too-large', /1 MB/],
    [{ src: '/no-such-game.json' }, 'bad-record', /no-such-game.json.*404/],
    [{ src: urlOf('{"format":3}') }, 'newer-format', /Update/],
  ]) {
    it(`shows one error for ${Object.keys(attributes)}: ${pattern}`, async () => {
      const game = attach(create('crossways-game', { game: 'tradeways', ...attributes }));
      const errors = collect(game, 'crossways-error');
      expect((await rejection(game.ready)).code).to.equal(code);
      expect((await rejection(game.play('c1'))).code).to.equal(code);
      expect(errors.map((error) => error.code)).to.eql([code]);
      expect(textOf(await until(() => part(game, 'notice')))).to.match(pattern);
    });
  }

  it('names the browsers that it needs, in one without light-dark()', async () => {
    replace(CSS, 'supports', (_, value) => !value.includes('light-dark'));
    const game = attach(create('crossways-game', SHORT));
    expect((await rejection(game.ready).finally(restore)).code).to.equal('engine-unavailable');
    expect(textOf(await until(() => part(game, 'notice')))).to.include('Safari 17.5');
  });

  it('keeps the game when a bad record is set, and names the move in the page’s language', async () => {
    const game = await mount({ ...SHORT, seats: 'human,human', lang: 'fr' });
    const move = await playAny(game);
    game.record = { ...game.record, moves: [move, 'c999'] };
    const error = await rejection(game.ready);
    expect(error).to.include({ code: 'illegal-move', index: 1 });
    const text = textOf(await until(() => part(game, 'notice')));
    expect(text)
      .to.match(/^Coup 2 : /)
      .and.not.include(error.text);
    expect(await axeFaults(game)).to.eql([]);
    await playAny(game);
    expect(game.record.moves).to.have.length(2);
  });
});

describe('the site’s own words and look', () => {
  it('follows the nearest lang, through shadow roots and as it changes', async () => {
    const host = attach(create('div', { lang: 'fr-CA' }));
    const game = host.attachShadow({ mode: 'open' }).appendChild(create('crossways-game', SHORT));
    await game.ready;
    expect(statusOf(game)).to.equal('À vous de jouer');
    host.lang = 'de';
    await until(() => statusOf(game) === 'Du bist am Zug');
    host.lang = 'zh-TW';
    await until(() => statusOf(game) === '輪到你了');
    expect(part(game, 'frame').lang).to.equal('zh-Hant');
    game.lang = 'eo';
    await until(() => statusOf(game) === 'Your turn');
    Crossways.registerLocale('eo', { 'status.your-turn': 'Via vico' });
    await until(() => statusOf(game) === 'Via vico');
  });

  it('cuts long names short, and takes no address for a colour', async () => {
    const record = { ...upTo(shortRecord(), 2), meta: { names: ['x'.repeat(500_000), 'Bob :)'] } };
    const game = await mount({ seats: 'human,human', colors: 'url(/x),red' }, { record });
    expect(statusOf(game)).to.equal(`${'x'.repeat(39)}… to move`);
    expect(textOf(game).length).to.be.below(10_000);
    expect(getComputedStyle(find(part(game, 'banner'), 'circle')).fill).to.match(/^rgb/);
    game.names = 'Ann :(,Bob :(';
    await until(() => statusOf(game) === 'Ann :( to move');
  });

  it('shows names as text, in the colours given', async () => {
    const game = await mount({ ...SHORT, seats: 'human,human', names: '<img src=x>,Bo', colors: 'rgb(1, 2, 3),teal' });
    expect(statusOf(game)).to.equal('<img src=x> to move');
    expect(find(game, 'img')).to.equal(undefined);
    expect(getComputedStyle(find(part(game, 'banner'), 'circle')).fill).to.equal('rgb(1, 2, 3)');
  });
});
