import { sendMouse, setViewport } from '@web/test-runner-commands';
import { expect } from 'chai';
import { buttonNamed, cleanUp, click, collect, find, textOf, until } from '../helpers.js';
import {
  drawnBottoms,
  engine,
  GAMES,
  isOnTable,
  middleOf,
  movesOffered,
  openAlone,
  positionWhere,
  settle,
  tallest,
  tap,
  target,
  upTo,
} from './support.js';

const opening = upTo(GAMES[0], 0);
const caption = (board) => textOf(find(board, '.bar p'));
const movesOf = (details) => details.map(({ moves }) => moves);

async function hand(board, properties) {
  Object.assign(board, properties);
  await settle(board);
}

describe('the move on show in Tradeways', () => {
  beforeEach(() => setViewport({ width: 1000, height: 900 }));
  afterEach(async () => {
    cleanUp();
    await sendMouse({ type: 'move', position: [0, 0] });
  });

  it('is the one handed down, which replaces the player’s own in silence and is played', async () => {
    const board = await openAlone(opening);
    const [selected, chosen] = ['select', 'choose'].map((type) => collect(board, `crossways-${type}`));
    tap(board, middleOf(target(board, 'a1')));
    await hand(board, { selection: ['c2'] });
    await until(() => drawnBottoms(board)[2] === 1);
    expect(caption(board)).to.match(/^c2 /);
    buttonNamed(board, 'Move').click();
    expect(movesOf(selected)).to.eql([['a1']]);
    expect(movesOf(chosen)).to.eql([['c2']]);

    await hand(board, { selection: [] });
    expect(buttonNamed(board, 'Move')).to.equal(undefined);
    expect(drawnBottoms(board)).to.eql([0, 0, 0, 0]);
  });

  it('is drawn and brought into view on a board that takes no moves', async () => {
    const board = await openAlone(tallest, { interactive: false });
    const moves = await engine.legalMoves(board.view);
    const byRow = moves.toSorted((a, b) => parseInt(a.slice(1)) - parseInt(b.slice(1)));
    for (const move of [byRow[0], byRow.at(-1)]) {
      await hand(board, { selection: [move] });
      const double = await until(() => find(board, '.double'));
      await settle(board);
      expect(isOnTable(board, double), move).to.equal(true);
      expect(buttonNamed(board, 'Move')).to.equal(undefined);
    }
  });

  it('keeps, at a press on its place, when keeping is on show', async () => {
    const { record, choices } = await positionWhere((_, moves) => moves.some(({ keep }) => keep));
    const { move } = choices.find(({ keep }) => keep);
    const board = await openAlone(record, { selection: [move] });
    const chosen = collect(board, 'crossways-choose');
    expect(textOf(find(board, '.primary'))).to.equal('Keep');
    tap(board, middleOf(target(board, move.replace(' keep', ''))));
    expect(movesOf(chosen)).to.eql([[move]]);
  });

  it('is replaced, not passed over, by a click elsewhere', async () => {
    const board = await openAlone(opening, { selection: ['c2'] });
    const chosen = collect(board, 'crossways-choose');
    await click(target(board, 'a1'));
    await until(() => caption(board).startsWith('a1 '));
    expect(chosen).to.eql([]);
  });

  it('stays where the mouse last rested, so that a button can act on it', async () => {
    const board = await openAlone(opening);
    await click(target(board, 'b2'), 'move');
    await until(() => find(board, '.double'));
    await sendMouse({ type: 'move', position: [900, 800] });
    await until(() => !find(board, '.double'));
    await hand(board, { selection: ['c1'] });
    await hand(board, { selection: ['b2'] });
    expect(caption(board)).to.match(/^b2 /);
    expect(drawnBottoms(board)).to.eql([0, 0, 0, 0]);
  });

  it('does not outlive its position', async () => {
    const board = await openAlone(opening);
    board.addEventListener('crossways-select', ({ detail }) => (board.selection = detail.moves));
    tap(board, middleOf(target(board, 'a1')));
    await hand(board, { view: (await engine.preview(board.view, 'd0')).view });
    await until(() => movesOffered(board).includes('a1'));
    expect(board.selection).to.eql([]);
    expect(buttonNamed(board, 'Move')).to.equal(undefined);
  });

  it('warns that it breaks the path of a good in hand', async () => {
    const breaks = (view, { prices }) =>
      Object.keys(prices).some((good) => view.goods[view.turn][good] && view.prices[good] && !prices[good]);
    const { record, view, choices } = await positionWhere((each, moves) => moves.some((move) => breaks(each, move)));
    const board = await openAlone(record, { selection: [choices.find((choice) => breaks(view, choice)).move] });
    expect(textOf(await until(() => find(board, '.warning')))).to.match(/^Breaks the path of .*, which you hold/);
  });

  it('warns that it ends the game in a loss', async () => {
    const board = await openAlone(upTo(GAMES[0], 22));
    const view = { ...board.view, scores: [1, 5], idleMoves: board.view.idleLimit - 1 };
    const { move } = (await engine.choices(view)).moves.find(({ takes, sale }) => !takes && !sale);
    await hand(board, { view, selection: [move] });
    await until(() => caption(board).includes('you lose'));
  });

  it('is none after a tap on a space out of reach, which says why', async () => {
    const board = await openAlone(upTo(GAMES[0], 22));
    const offered = movesOffered(board);
    const move = ['b0', 'b3', 'c0'].find((each) => !offered.includes(each));
    const labelled = (name, text) =>
      [...find(board, name).querySelectorAll('text')].find((each) => textOf(each) === text);
    tap(board, [middleOf(labelled('.letters', move[0]))[0], middleOf(labelled('.numbers', move[1]))[1]]);
    expect(textOf(await until(() => find(board, '.warning')))).to.contain(`${move} is neither on the pawn’s path`);
  });
});
