import { emulateMedia, sendMouse, setViewport } from '@web/test-runner-commands';
import { expect } from 'chai';
import { axeFaults, BROWSER, buttonNamed, cleanUp, click, find, findAll, press, textOf, until } from '../helpers.js';
import {
  bottomsOf,
  drawnBottoms,
  engine,
  GAMES,
  isOnTable,
  middleOf,
  movesOffered,
  open,
  openAlone,
  positionWhere,
  settle,
  tallest,
  target,
  turnAfter,
  upTo,
} from './support.js';

const distance = (one, other) => Math.hypot(...middleOf(one).map((value, axis) => value - middleOf(other)[axis]));
const pawnToMove = (board) => findAll(board, '.pawn')[board.view.turn];

describe('the Tradeways board', () => {
  beforeEach(() => setViewport({ width: 1400, height: 900 }));
  afterEach(async () => {
    cleanUp();
    await emulateMedia({ reducedMotion: 'no-preference' });
  });

  for (const [width, columns, players, attributes] of [
    [360, 3, 3, { lang: 'fr' }],
    [360, 6, 4, { theme: 'dark' }],
    [1400, 3, 4, { lang: 'zh-Hant' }],
    [1400, 6, 2, {}],
  ]) {
    it(`fits ${columns} columns and ${players} seats in ${width} px, with every move as a target`, async () => {
      await setViewport({ width, height: 900 });
      const record = upTo(
        GAMES.find((game) => game.players === players && game.options.columns === columns),
        9,
      );
      const { board } = await open(record, attributes);
      const legal = await engine.legalMoves(record);
      expect(movesOffered(board)).to.have.members(legal.filter((move) => !move.endsWith('keep')));
      expect(drawnBottoms(board)).to.eql(bottomsOf(board.view));
      const box = board.getBoundingClientRect();
      for (const element of findAll(board, '[data-move], .seat-card, .market, .deck, .arrival')) {
        const { left, right, width: wide, height } = element.getBoundingClientRect();
        expect(left).to.be.at.least(box.left - 1);
        expect(right).to.be.at.most(box.right + 1);
        expect(Math.min(wide, height)).to.be.at.least(23);
      }
      for (const panel of findAll(board, '.board, .goods, .market')) {
        expect(panel.scrollWidth - panel.clientWidth + panel.scrollHeight - panel.clientHeight).to.be.at.most(1);
      }
      expect(await axeFaults(board)).to.eql([]);
    });
  }

  it('fits two-figure holdings on a phone', async () => {
    await setViewport({ width: 360, height: 900 });
    const { board } = await open(
      upTo(
        GAMES.find(({ players, moves }) => players === 3 && moves.length > 390),
        -1,
      ),
    );
    expect(Object.values(board.view.goods[1]).every((count) => count >= 10)).to.equal(true);
    for (const goods of findAll(board, '.goods')) expect(goods.scrollWidth).to.be.at.most(goods.clientWidth + 1);
  });

  it('colours each good’s path as far as it goes, and marks the broken ones', async () => {
    const { record, view } = await positionWhere(({ paths }) => paths.filter(({ price }) => price).length === 2);
    const { board } = await open(record);
    for (const [index, good] of ['spice', 'silk', 'tea', 'gems'].entries()) {
      expect(findAll(board, `.card [data-good=${good}]`)).to.have.length(view.paths[index].rows.length - 1);
      expect(findAll(board, '.end')[index].matches('.broken')).to.equal(view.prices[good] === 0);
    }
  });

  it('offers the face-up card above and below the column', async () => {
    const { board } = await open(upTo(GAMES[0], 2));
    const { moves } = await engine.choices(board.view);
    const places = moves.filter(({ row, lays }) => lays === row);
    const cards = findAll(board, '.face-up');
    expect(cards).to.have.length(2);
    for (const [index, { move }] of places.entries()) {
      const { top, bottom } = cards[index].getBoundingClientRect();
      expect(middleOf(target(board, move))[1]).to.be.within(top, bottom);
    }
  });

  it('lifts the waiting card with the column that a preview slides', async () => {
    const board = await openAlone(upTo(GAMES[0], 2));
    const { moves } = await engine.choices(board.view);
    const { column, lays } = moves.findLast((choice) => choice.lays > 0);
    board.selection = [moves.find((choice) => choice.column === column && choice.takes && choice.lays === null).move];
    await until(() => find(board, '.double'));
    const rows = findAll(board, '.face-up').map((card) => -card.transform.baseVal[0].matrix.f / 32);
    expect(rows).to.have.members([moves.find((choice) => choice.lays < 0).lays, lays + 1]);
  });

  it('numbers each hint on its place', async () => {
    const { game, board } = await open(upTo(GAMES[0], 0));
    await game.hint();
    await settle(board);
    const marks = findAll(board, '.hint');
    expect(marks.length).to.be.above(1);
    expect(marks.map(textOf)).to.eql(board.hints.map((_, index) => `${index + 1}`));
    for (const [index, { move }] of board.hints.entries()) {
      expect(distance(marks[index].querySelector('circle'), target(board, move))).to.be.below(1);
    }
  });

  it('lets other pawns ride in a preview just as they will in the move', async () => {
    const carriesAnother = (view, { column, row, takes }) =>
      takes && view.pawns.some((place, seat) => seat !== view.turn && place?.column === column && place.row > row);
    const { record, view, choices } = await positionWhere(
      (each, moves) => each.options.push === 'touching' && moves.some((choice) => carriesAnother(each, choice)),
    );
    const board = await openAlone(record);
    for (const { move } of choices.filter(({ takes }) => takes)) {
      const after = (await engine.preview(view, move)).view;
      board.selection = [move];
      await board.updateComplete;
      await until(() => find(board, '.double'));
      const rows = findAll(board, '.pawn').map(({ style }) => 0 - new DOMMatrix(style.transform).f / 32);
      for (const [seat, place] of after.pawns.entries()) {
        if (place && seat !== view.turn) expect(rows[seat], move).to.equal(place.row);
      }
    }
  });

  it('keeps the pawn in view on a very tall board, and leads to what is off screen', async () => {
    const { board } = await open(tallest);
    expect(isOnTable(board, pawnToMove(board))).to.equal(true);
    const unseen = new Set(movesOffered(board));
    for (const way of ['.up', '.down']) {
      for (let button; (button = find(board, way));) {
        button.click();
        await settle(board);
        for (const move of unseen) if (isOnTable(board, target(board, move))) unseen.delete(move);
      }
    }
    expect([...unseen]).to.eql([]);
    await click(buttonNamed(board, 'Centre'));
    await settle(board);
    expect(isOnTable(board, pawnToMove(board))).to.equal(true);

    find(board, '.table').focus();
    await press(...Array(9).fill('-'));
    await settle(board);
    expect(findAll(board, '.card').every((card) => isOnTable(board, card))).to.equal(true);
  });

  it('follows a drag on a scaled page, and plays nothing', async () => {
    const { game, board } = await open(tallest);
    game.style.scale = 0.5;
    const [x, y] = middleOf(pawnToMove(board)).map(Math.round);
    const way = find(board, '.up') ? 40 : -40;
    await sendMouse({ type: 'move', position: [x, y] });
    await sendMouse({ type: 'down' });
    await sendMouse({ type: 'move', position: [x, y + way] });
    await sendMouse({ type: 'up' });
    await settle(board);
    expect(middleOf(pawnToMove(board))[1] - y).to.be.closeTo(way, 1);
    expect(game.record.moves).to.eql(tallest.moves);
  });

  it('warns of an idle ending only when it is near', async () => {
    const { record } = await positionWhere(({ idleMoves, idleLimit }) => idleLimit - idleMoves === 3);
    expect(textOf(find((await open(record)).board, '.idle'))).to.contain('ends in 3 moves');
    expect(find((await open(upTo(record, 1))).board, '.idle')).to.equal(undefined);
  });

  for (const reducedMotion of ['no-preference', 'reduce']) {
    it(`animates a move as prefers-reduced-motion: ${reducedMotion} asks`, async () => {
      await emulateMedia({ reducedMotion });
      const { game, board } = await open(upTo(GAMES[0], 0));
      const pawn = pawnToMove(board);
      let walks = 0;
      pawn.animate = (...how) => (walks++, Element.prototype.animate.apply(pawn, how));
      await game.play('c2');
      await turnAfter(board, 1);
      expect(walks).to.equal(reducedMotion === 'reduce' ? 0 : 1);
      if (reducedMotion === 'reduce' && BROWSER === 'chromium') expect(board.shadowRoot.getAnimations()).to.eql([]);
    });
  }
});
