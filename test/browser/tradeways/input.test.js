import { sendMouse, setViewport } from '@web/test-runner-commands';
import { expect } from 'chai';
import {
  axeFaults,
  buttonNamed,
  cleanUp,
  click,
  collect,
  find,
  findAll,
  focused,
  press,
  textOf,
  until,
} from '../helpers.js';
import {
  bottomsOf,
  drawnBottoms,
  engine,
  GAMES,
  middleOf,
  movesOffered,
  open,
  positionWhere,
  settle,
  tap,
  target,
  turnAfter,
  upTo,
} from './support.js';

const opening = upTo(GAMES[0], 0);
const columnOf = (move) => move.charCodeAt(0);
const rowOf = (move) => parseInt(move.slice(1));

async function walkTo(move) {
  await press('Enter');
  for (let here; (here = focused().dataset.move) !== move;) {
    const across = columnOf(move) - columnOf(here);
    if (across) await press(across > 0 ? 'ArrowRight' : 'ArrowLeft');
    else await press(rowOf(move) > rowOf(here) ? 'ArrowUp' : 'ArrowDown');
    expect(focused().dataset.move, `on the way to ${move}`).not.to.equal(here);
  }
}

describe('playing Tradeways', () => {
  beforeEach(() => setViewport({ width: 1000, height: 900 }));
  afterEach(async () => {
    cleanUp();
    await sendMouse({ type: 'move', position: [0, 0] });
  });

  it('goes from start to end by keyboard, and never loses the focus', async () => {
    const [record] = GAMES.toSorted((a, b) => a.moves.length - b.moves.length);
    const { game, board } = await open(upTo(record, 0));
    const ends = collect(game, 'crossways-end');
    find(board, '.table').focus();
    for (const [index, move] of record.moves.entries()) {
      await turnAfter(board, index);
      expect(focused()).to.equal(find(board, '.table'));
      await walkTo(move.replace(' keep', ''));
      const sells = focused().getAttribute('aria-label').includes('Sell');
      await press('Enter');
      if (sells) await press(...(move.endsWith('keep') ? ['Tab', 'Enter'] : ['Enter']));
    }
    await until(() => ends.length);
    expect(game.record.moves).to.eql(record.moves);
    expect(game.matches(':focus-within')).to.equal(true);
    expect(await axeFaults(board)).to.eql([]);
  });

  it('lets Tab and chords through', async () => {
    const { board } = await open(opening);
    const keys = [];
    board.addEventListener('keydown', ({ key, defaultPrevented }) => keys.push([key, defaultPrevented]));
    find(board, '.table').focus();
    await press('ArrowUp', 'Control+ArrowUp', 'Tab');
    expect(keys).to.eql([
      ['ArrowUp', true],
      ['Control', false],
      ['ArrowUp', false],
      ['Tab', false],
    ]);
    expect(focused()).to.equal(buttonNamed(board, 'Move'));
  });

  it('previews the slide and the prices under the mouse, and plays on a click', async () => {
    const { game, board } = await open(opening);
    const { view } = await engine.preview(board.view, 'b2');
    const changed = Object.entries(view.prices).filter(([good, price]) => price !== board.view.prices[good]);
    await click(target(board, 'b2'), 'move');
    await until(() => find(board, '.double'));
    await settle(board);
    expect(drawnBottoms(board)).to.eql([0, 1, 0, 0]);
    expect(findAll(board, '.next').map(textOf).filter(Boolean)).to.eql(changed.map(([, price]) => `→${price || '×'}`));
    expect(await axeFaults(board)).to.eql([]);

    await sendMouse({ type: 'move', position: [0, 0] });
    await settle(board);
    expect(drawnBottoms(board)).to.eql([0, 0, 0, 0]);

    await click(target(board, 'b2'));
    await turnAfter(board, 1);
    await settle(board);
    expect(game.record.moves).to.eql(['b2']);
    expect(drawnBottoms(board)).to.eql(bottomsOf(view));
  });

  it('lands clicks rightly on a scaled page', async () => {
    const { game, board } = await open(opening);
    game.style.transform = 'translate(40px, 30px) scale(0.6)';
    await click(target(board, 'c1'));
    await turnAfter(board, 1);
    expect(game.record.moves).to.eql(['c1']);
  });

  it('previews on a tap, and plays on a second tap there but not on the row above', async () => {
    const { game, board } = await open(opening);
    const [spot, above] = ['b2', 'b3'].map((move) => middleOf(target(board, move)));
    const chosen = collect(board, 'crossways-choose');
    tap(board, spot);
    await until(() => find(board, '.double'));
    await settle(board);
    tap(board, above);
    await settle(board);
    expect(chosen).to.eql([]);
    tap(board, spot);
    await turnAfter(board, 1);
    expect(game.record.moves).to.eql(['b2']);
  });

  it('takes a tap on a slid card for the space that shows there', async () => {
    const { board } = await open(opening);
    const rowThree = middleOf(target(board, 'b3'));
    tap(board, middleOf(target(board, 'b0')));
    await until(() => find(board, '.double'));
    tap(board, rowThree);
    await settle(board);
    expect(textOf(find(board, '.bar'))).to.match(/^b2 /);
  });

  for (const keeps of [false, true]) {
    it(`asks before a sale, and ${keeps ? 'keeps' : 'sells'}`, async () => {
      const { record, choices } = await positionWhere((_, moves) => moves.some(({ sale }) => sale));
      const { move, sale } = choices.find((choice) => choice.sale && !choice.keep);
      const { game, board } = await open(record);
      target(board, move).focus();
      await press('Enter', 'Escape');
      expect(focused()).to.equal(target(board, move));
      await settle(board);
      await click(target(board, move));
      const sell = await until(() => buttonNamed(board, 'Sell'));
      expect(textOf(find(board, '.bar'))).to.contain(`Sell ${sale.count} ${sale.good} for ${sale.points}`);
      expect(await axeFaults(board)).to.eql([]);
      await click(keeps ? buttonNamed(board, 'Keep') : sell);
      await until(() => game.record.moves.length > record.moves.length);
      expect(game.record.moves.at(-1)).to.equal(keeps ? `${move} keep` : move);
    });
  }

  it('drops a half-made move when the game is taken back', async () => {
    const { game, board } = await open(upTo(GAMES[0], 1));
    tap(board, middleOf(target(board, movesOffered(board)[0])));
    await until(() => buttonNamed(board, 'Move'));
    await game.undo();
    await turnAfter(board, 0);
    await settle(board);
    expect(buttonNamed(board, 'Move')).to.equal(undefined);
    expect(drawnBottoms(board)).to.eql([0, 0, 0, 0]);
  });
});
