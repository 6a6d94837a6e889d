import { setViewport } from '@web/test-runner-commands';
import { expect } from 'chai';
import { axeFaults, cleanUp, find, findAll, textOf, until } from '../helpers.js';
import { engine, GAMES, isOnTable, middleOf, openAlone, settle, tap, target, upTo } from './support.js';

const BOXES = [
  [300, 360],
  [312, 500],
  [382, 610],
  [600, 380],
  [960, 700],
];

/** Four seats, six columns, broken paths and some hundred rows. */
const crowded = upTo(
  GAMES.find(({ players, options, moves }) => players === 4 && options.columns === 6 && moves.length > 400),
  200,
);

const boxOf = (element) => element.getBoundingClientRect();
const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
const holds = (outer, { left, right, top, bottom }) =>
  left >= outer.left - 1 && right <= outer.right + 1 && top >= outer.top - 1 && bottom <= outer.bottom + 1;

/** Hints spread from the lowest move to the highest. */
async function spreadHints(board) {
  const { moves } = await engine.choices(board.view);
  const byRow = moves.toSorted((a, b) => a.row - b.row);
  const picks = [0.5, 0, 1, 0.25, 0.75].map((share) => byRow[Math.round(share * (byRow.length - 1))]);
  board.hints = picks.map(({ move }) => ({ move, value: 0.5, line: [], reasons: [] }));
  await settle(board);
}

describe('the Tradeways board in a small box', () => {
  beforeEach(() => setViewport({ width: 1000, height: 900 }));
  afterEach(cleanUp);

  for (const size of BOXES) {
    it(`covers nothing at ${size.join(' by ')}, and has a sign for each hint and pawn that is off screen`, async () => {
      const board = await openAlone(crowded, {}, size);
      await spreadHints(board);
      for (const selection of [[], [board.hints[1].move]]) {
        board.selection = selection;
        await until(() => !!find(board, '.double') === selection.length > 0);
        await settle(board);
        const window = boxOf(find(board, '.window'));
        for (const button of findAll(board, 'button').filter((each) => each.offsetWidth)) {
          expect(overlap(boxOf(button), window), textOf(button)).to.equal(false);
          expect(holds(boxOf(board), boxOf(button)), textOf(button)).to.equal(true);
        }
        for (const part of findAll(board, '.bar p, .pill')) {
          expect(holds(boxOf(part.parentNode), boxOf(part)), textOf(part)).to.equal(true);
        }
        const signs = findAll(board, '.pill .sign').map((sign) => sign.getAttribute('aria-label'));
        const hints = findAll(board, '.hint').map((hint, index) => [hint.querySelector('circle'), `Hint ${index + 1}`]);
        const pawns = findAll(board, '.pawn').map((pawn, seat) => [pawn, board.t(`seat.${seat}`)]);
        const hidden = [...hints, ...pawns].filter(([piece]) => !isOnTable(board, piece)).map(([, name]) => name);
        expect(hidden).not.to.eql([]);
        expect(signs).to.include.members(hidden);
      }
      expect(await axeFaults(board)).to.eql([]);
    });
  }

  it('has a sign for a pawn that a zoom puts off to the side', async () => {
    const board = await openAlone(upTo(GAMES[0], 0), {}, [312, 500]);
    for (let step = 0; step < 2; step++) find(board, '.zoom-in').click();
    await settle(board);
    expect(findAll(board, '.pawn').some((pawn) => isOnTable(board, pawn))).to.equal(false);
    expect(findAll(board, '.window .sign').filter((sign) => isOnTable(board, sign))).to.have.length(2);
  });

  it('numbers the rows of the start card, level with their spaces', async () => {
    const board = await openAlone(upTo(GAMES[0], 0), {}, [312, 500]);
    for (const row of [0, 1, 2, 3]) {
      const number = findAll(board, '.numbers text').find((each) => textOf(each) === `${row}`);
      expect(middleOf(number)[1]).to.be.closeTo(middleOf(target(board, `a${row}`))[1], 3);
      expect(overlap(boxOf(number), boxOf(find(board, '.window')))).to.equal(false);
    }
  });

  it('takes a near miss for the ringed space', async () => {
    const board = await openAlone(upTo(GAMES[0], 0), {}, [312, 500]);
    const { bottom } = boxOf(target(board, 'b0'));
    tap(board, [middleOf(target(board, 'b0'))[0], bottom + 3]);
    await until(() => textOf(find(board, '.bar')).startsWith('b0 '));
  });

  it('says what the cross on a broken path means', async () => {
    const board = await openAlone(upTo(GAMES[1], 26), {}, [312, 500]);
    expect(textOf(find(board, '.bar p'))).to.contain('spice cannot be sold: the path breaks off at the ×');
    expect(findAll(board, '.price.cut')).to.have.length(1);
  });
});

describe('the overview', () => {
  afterEach(cleanUp);

  it('has every pawn on a phone, and a tap on one brings it into the window', async () => {
    const board = await openAlone(crowded, {}, [344, 500]);
    const overview = find(board, '.overview');
    const signs = findAll(overview, '.standing');
    expect(signs).to.have.length(4);
    for (const [seat, sign] of signs.entries()) {
      expect(holds(boxOf(overview), boxOf(sign))).to.equal(true);
      await tap(board, middleOf(sign));
      await settle(board);
      expect(isOnTable(board, findAll(board, '.pawn')[seat])).to.equal(true);
    }
  });
});
