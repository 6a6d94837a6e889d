import { expect } from 'chai';
import {
  attach,
  axeFaults,
  boardOf,
  buttonNamed,
  cleanUp,
  collect,
  create,
  find,
  findAll,
  focused,
  mount,
  press,
  textOf,
  until,
} from '../helpers.js';
import { part, playAny, SHORT, shortRecord, statusOf, upTo } from './support.js';

afterEach(cleanUp);

const shown = (game) => boardOf(game).log.length;

describe('a replay', () => {
  it('opens at its starting move, and steps by key, list and goTo without an event', async () => {
    const record = {
      ...shortRecord(),
      meta: { title: 'The final', names: ['Ann', 'Bo'], notes: { 2: '<b>Bold</b>' } },
    };
    const events = [collect(document, 'crossways-move'), collect(document, 'crossways-end')];
    const positions = collect(document, 'crossways-position');
    const game = await mount({ view: 'replay', start: 2 }, { record });
    expect(textOf(part(game, 'banner'))).to.equal('Ann to move The final');
    expect(textOf(part(game, 'note'))).to.equal('<b>Bold</b>');
    expect([shown(game), boardOf(game).interactive]).to.eql([2, false]);
    expect(await axeFaults(game)).to.eql([]);

    const items = findAll(game, '[part=move]');
    expect(items).to.have.length(record.moves.length);
    items[1].focus();
    await press('ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft');
    await until(() => shown(game) === 4 && focused() === items[3]);
    items[0].click();
    await until(() => shown(game) === 1);
    await game.goTo(1e6);
    expect(statusOf(game)).to.match(/win/);
    expect(game.record).to.eql(record);
    expect(events).to.eql([[], []]);
    expect(positions.map(({ index }) => index)).to.eql([2, 3, 4, 5, 4, 1, 9]);
  });

  it('plays on from the position on show', async () => {
    const record = { ...shortRecord(), meta: { notes: { 1: 'kept', 5: 'dropped' } } };
    const game = await mount({ view: 'replay', start: 3 }, { record });
    buttonNamed(game, 'Play on from here').click();
    (await until(() => buttonNamed(game, 'Start'))).click();
    await until(() => boardOf(game).interactive);
    expect(game.record).to.eql({ ...upTo(record, 3), meta: { seats: ['bot:3', 'human'], notes: { 1: 'kept' } } });
  });
});

describe('the parts', () => {
  it('are laid out by the page, inside the game or apart from it', async () => {
    const moves = attach(create('crossways-moves', { for: 'mine' }));
    await moves.updateComplete;
    const game = create('crossways-game', { ...SHORT, id: 'mine', seats: 'human,human' });
    const board = game.appendChild(create('crossways-board'));
    await attach(game).ready;
    await playAny(game);
    await until(() => findAll(moves, '[part=move]').length === 1 && shown(game) === 1);
    expect(findAll(game, 'crossways-board, crossways-moves')).to.eql([board]);
    expect(game.offsetHeight - find(game, '.recap').offsetHeight).to.be.within(
      board.offsetHeight,
      board.offsetHeight + 80,
    );
  });

  it('show a record with no game element at all', async () => {
    const record = shortRecord();
    const board = attach(create('crossways-board', { id: 'alone' }, { record }));
    const moves = attach(create('crossways-moves', { for: 'alone' }));
    (await until(() => buttonNamed(moves, 'Previous move'))).click();
    await until(() => find(board, '[exportparts]')?.log.length === record.moves.length - 1);
  });
});
