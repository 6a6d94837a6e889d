import { setViewport } from '@web/test-runner-commands';
import { expect } from 'chai';
import { cleanUp, find, findAll, textOf, until } from '../helpers.js';
import { engine, GAMES, middleOf, openAlone, settle, upTo } from './support.js';

describe('studying on the Tradeways board', () => {
  beforeEach(() => setViewport({ width: 1000, height: 900 }));
  afterEach(cleanUp);

  it('draws marks on a board that takes no moves, tells them apart by line, and skips an illegal one', async () => {
    const marks = [
      { move: 'b2', kind: 'played' },
      { move: 'z9', kind: 'arrow' },
      { move: 'c1', kind: 'better' },
    ];
    const board = await openAlone(upTo(GAMES[0], 0), { interactive: false, marks });
    await until(() => find(board, '.mark'));
    expect(findAll(board, '.mark').map((mark) => !!mark.querySelector('[stroke-dasharray]'))).to.eql([true, false]);
    board.marks = [];
    await until(() => !find(board, '.mark'));
  });

  it('draws a mark that follows on from the one before', async () => {
    const board = await openAlone(upTo(GAMES[0], 22));
    const own = await engine.legalMoves(board.view);
    const replies = await engine.legalMoves((await engine.preview(board.view, own[0])).view);
    board.marks = [own[0], replies.find((move) => !own.includes(move))].map((move) => ({ move, kind: 'arrow' }));
    await until(() => findAll(board, '.mark').length === 2);
  });

  it('lights the pawn, the holding and the price that a reason names', async () => {
    const board = await openAlone(upTo(GAMES[0], 22));
    board.lit = { code: 'any', figures: { seat: 1, good: 'gems', count: 3 }, text: '' };
    await settle(board);
    expect(findAll(board, '.side .lit').map(textOf)).to.eql(['3 gems', 'gems 4']);
    expect(middleOf(find(board, '.window .lit'))[1]).to.be.closeTo(middleOf(findAll(board, '.pawn')[1])[1], 3);
    board.lit = { code: 'any', figures: { score: 32 }, text: '' };
    await settle(board);
    expect(findAll(board, '.lit, .highlights')).to.eql([]);
  });
});
