import { expect, it } from 'vitest';
import { tradewaysInfo } from '../../../src/games/tradeways/info.js';
import { analysesOf, expectClaims, isAsSoon, setupsOf } from '../../engine/claims.js';
import { core, randomViews } from './tables.js';

const OPTIONS = [{}, { target: 16 }, { target: 12 }, { target: 16, columns: 4, push: 'all', travel: 'both' }];

/** The sales among a seat's legal moves, if it were to move. */
const salesIn = (view, seat) => core.choices({ ...view, turn: seat, seat }).moves.flatMap(({ sale }) => sale ?? []);
const canSell = (view, { seat, good, count, price }) =>
  salesIn(view, seat).some((sale) => sale.good === good && sale.count === count && sale.price === price);
const canWin = (view, seat) =>
  salesIn(view, seat).some(({ points }) => view.scores[seat] + points >= view.options.target);

const sold = ({ seat, good, count, price, points }, { before, after }) =>
  before.goods[seat][good] === count &&
  after.goods[seat][good] === 0 &&
  count * price === points &&
  after.scores[seat] - before.scores[seat] === points;
const took = ({ seat, good, count }, { before, after }) =>
  after.goods[seat][good] === count && before.goods[seat][good] === count - 1;
const cubesOf = (view, seat) => Object.values(view.goods[seat]).reduce((sum, count) => sum + count);

/** `isSo` takes the prices before and after the turn. */
const priced =
  (isOwn, isSo) =>
  ({ seat, rival = seat, good, count, from, to }, turn) =>
    (rival === turn.seat) === isOwn &&
    turn.after.goods[rival][good] === count &&
    turn.before.prices[good] === from &&
    turn.after.prices[good] === to &&
    isSo(from, to);
const falls = (from, to) => to > 0 && to < from;
const breaks = (from, to) => from > 0 && to === 0;

const CHECKS = {
  sells: sold,
  'sells-cheap': (figures, turn) => sold(figures, turn) && figures.price <= 2,
  'sells-few': (figures, turn) => sold(figures, turn) && figures.count <= 2,
  'will-sell': (...claim) => sold(...claim) && isAsSoon(...claim),
  takes: took,
  lays: (figures, turn) => took(figures, turn) && turn.after.columns.flat().length > turn.before.columns.flat().length,
  'will-take': (...claim) => took(...claim) && isAsSoon(...claim),
  idles: ({ seat }, { before, after }) => cubesOf(after, seat) === cubesOf(before, seat),
  keeps: (figures, { before, moves }) => moves[0].endsWith('keep') && canSell(before, figures),
  raises: priced(true, (from, to) => from > 0 && to > from),
  opens: priced(true, (from, to) => from === 0 && to > 0),
  lowers: priced(true, falls),
  closes: priced(true, breaks),
  helps: priced(false, (from, to) => to > from),
  cheapens: priced(false, falls),
  'cuts-off': priced(false, breaks),
  'lines-up': (figures, { after }, turns) => canSell(after, figures) && canSell(turns.at(-1).after, figures),
  threatens: (figures, { after }) => canSell(after, figures) && canWin(after, figures.seat),
  'stops-win': ({ seat }, { before, after }) => canWin(before, seat) && !canWin(after, seat),
  derails: (figures, { before, after }) => canSell(before, figures) && salesIn(after, figures.seat).length === 0,
  'runs-clock': ({ seat, moves }, { after }) =>
    after.idleLimit - after.idleMoves === moves &&
    after.scores.filter((score) => score >= after.scores[seat]).length === 1,
  'deed.sells': sold,
  'deed.will-sell': (figures, { after }) => canSell(after, figures) && canWin(after, figures.seat),
  'deed.lowers': priced(false, falls),
  'deed.cuts': priced(false, breaks),
  'deed.stalls': ({ winners }, { after }) => after.idleMoves === after.idleLimit && `${after.winners}` === `${winners}`,
};

it('says nothing of a line that replaying it does not bear out', () => {
  const analyses = analysesOf(core, setupsOf(tradewaysInfo, OPTIONS));
  const rare = [
    'keeps',
    'runs-clock',
    'deed.stalls',
    'deed.will-sell',
    'sells-cheap',
    'sells-few',
    'lines-up',
    'will-take',
  ];
  expectClaims(core, analyses, CHECKS, { rare });
});

it('sees every win that a rival has in two moves, and threatens only sales that can be made', () => {
  let wins = 0;
  for (const view of randomViews('threats', 6, 11, { target: 8, columns: 3, push: 'touching' }).slice(0, 30)) {
    const { seat, view: rivals, moves, statement } = core.threat(view, { iterations: 5 });
    const { figures, code } = statement;
    const ends = core.legalMoves(rivals).map((move) => core.preview(rivals, move).view);
    const canBeWon = ends.some((end) => (end.turn === null ? `${end.winners}` === `${seat}` : canWin(end, seat)));
    expect(code === 'line.threat-to-win').toBe(canBeWon);
    wins += Number(canBeWon);
    const turn = { seat, before: rivals, after: core.preview(rivals, moves).view };
    if (figures.deed === 'tradeways.deed.will-sell') expect(canSell(turn.after, figures)).toBe(true);
    else if (figures.deed) expect(CHECKS[figures.deed.slice('tradeways.'.length)](figures, turn)).toBe(true);
  }
  expect(wins).toBeGreaterThan(5);
});
