import { expect } from 'chai';
import {
  attach,
  axeFaults,
  boardOf,
  cleanUp,
  collect,
  create,
  find,
  findAll,
  mount,
  testEngine,
  textOf,
  until,
} from '../helpers.js';
import { choose, fixture, forgetAll, linkOf, noticeOf, part, playAny, shortRecord, upTo } from './support.js';

afterEach(forgetAll);

async function viewOf(record) {
  const engine = await testEngine();
  return engine.view(record, (await engine.status(record)).turn);
}

const urlOf = (value) => URL.createObjectURL(new Blob([JSON.stringify(value)]));
const innerBoard = (element) => until(() => find(element, '[exportparts]'));

describe('a board with a position', () => {
  it('draws it, and reports chosen moves without playing them', async () => {
    const position = await viewOf(upTo(shortRecord(), 3));
    const element = attach(create('crossways-board', {}, { position }));
    const chosen = collect(document, 'crossways-choose');
    const board = await innerBoard(element);
    expect(board).to.deep.include({ view: position, interactive: true });
    board.dispatchEvent(new CustomEvent('crossways-choose', { detail: { moves: ['d2'] }, bubbles: true }));
    expect(chosen).to.eql([{ moves: ['d2'] }]);
    element.position = (await (await testEngine()).preview(position, 'd2')).view;
    await until(() => board.view.turn === 0);
  });

  it('takes it from src, warns of a misspelt key, and says what is wrong with a bad one', async () => {
    const { faceUp, ...rest } = await viewOf(upTo(shortRecord(), 3));
    const element = attach(create('crossways-board', { src: urlOf({ ...rest, faceup: faceUp }) }));
    await innerBoard(element);
    expect(await noticeOf(element)).to.match(/faceup.*faceUp/);
    const errors = collect(element, 'crossways-error');
    element.src = '/no-such-view.json';
    await until(() => errors.length);
    expect(await noticeOf(element)).to.include('404');
  });
});

describe('a game with a position', () => {
  for (const name of ['tradeways', 'elfenland']) {
    it(`begins ${name} there for the seat that saw it, with bots, hints, undo, saving and links`, async () => {
      const position = await viewOf(name === 'tradeways' ? upTo(shortRecord(), 3) : await fixture('elfenland-journey'));
      const game = await mount({ persist: 'key', src: urlOf(position) });
      expect(game.record).to.deep.include({ format: 2, moves: [] });
      expect(game.position).to.eql(position);
      const [best] = await game.hint();
      choose(game, ...game.session.movesOf(best));
      await until(() => game.record.moves.length > 0 && boardOf(game).interactive);
      await game.undo();
      await playAny(game);
      await until(() => boardOf(game).interactive);
      const { moves, seed, start } = game.record;
      const { hash } = new URL(await linkOf(game));
      cleanUp();
      expect((await mount({ persist: 'key', src: urlOf(position) })).record).to.deep.include({ moves, seed, start });
      cleanUp();
      location.hash = hash;
      expect((await mount({})).record).to.deep.include({ moves, seed, start });
    });
  }
});

describe('a diagram', () => {
  const drawn = (element) => until(() => find(element, '.picture > svg'));

  for (const game of ['tradeways', 'highway', 'elfenland']) {
    it(`draws ${game} with its arrows, its caption and a text alternative`, async () => {
      const engine = await testEngine();
      const position = await viewOf(
        game === 'elfenland' ? await fixture('elfenland-journey') : await engine.newGame({ game, seed: 1 }),
      );
      const [mark] = (await engine.legalMoves(position)).filter((move) => move !== 'stop');
      const plain = attach(create('crossways-diagram', {}, { position }));
      const marked = create('crossways-diagram', { marks: ` ${mark.toUpperCase()} ;`, caption: '<b>Red</b> to move' });
      marked.append(create('script', { type: 'application/json' }, { text: JSON.stringify(position) }));
      const sizes = [await drawn(plain), await drawn(attach(marked))].map(
        (picture) => picture.querySelectorAll('*').length,
      );
      expect(sizes[1]).to.be.above(sizes[0]);
      expect(textOf(part(marked, 'caption'))).to.equal('<b>Red</b> to move');
      expect(part(marked, 'picture').ariaLabel).to.match(/^A position of .* to move/);
      expect(textOf(findAll(marked, 'li')[0])).to.match(/^An arrow shows /);
      expect(findAll(marked, 'button')).to.eql([]);
      expect(await axeFaults(marked)).to.eql([]);
    });
  }

  it('shows a record at any move, and names a mark that is not legal', async () => {
    const element = attach(create('crossways-diagram', { src: urlOf(shortRecord()), start: 3, marks: 'd2; z9' }));
    await drawn(element);
    expect(part(element, 'picture').ariaLabel).to.include('Blue to move');
    expect(await noticeOf(element)).to.include('z9');
    Object.assign(element, { start: 'last', marks: '' });
    await until(() => part(element, 'picture').ariaLabel.includes('Red wins') && !part(element, 'notice'));
  });
});
