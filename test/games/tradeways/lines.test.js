import { expect, it } from 'vitest';
import { comparisons, lineReasons } from '../../engine/games.js';
import { core } from './tables.js';

const sum = (items, amountOf) => items.reduce((total, item) => total + amountOf(item), 0);

it.each([2, 3])('says nothing of a line that replaying it does not bear out, with %i seats', (players) => {
  const setup = { game: 'tradeways', players, options: { push: 'touching', target: 16 } };
  const seen = new Set();
  for (const { name, code, figures, view, moves } of lineReasons(comparisons(core, setup))) {
    const { legal, view: after, effects } = core.preview(view, moves);
    const { seat, good, amount, count, column } = figures;
    const all = (effect) => effects.filter((each) => each.code === `tradeways.${effect}`).map((each) => each.figures);
    const own = (effect) => all(effect).filter((each) => each.seat === seat);
    const takings = () =>
      sum(own('sold'), (sale) => (sale.good === good ? sale.points : 0)) + after.goods[seat][good] * after.prices[good];
    const holds = {
      sales: () => after.scores[seat] - view.scores[seat] === amount,
      worth: () => after.goods[seat][good] === count && count * after.prices[good] === amount,
      takings: () => takings() === amount,
      cubes: () => own('took').length === amount,
      pawn: () => `${'abcdefg'[after.pawns[seat].column]}${after.pawns[seat].row}` === amount,
      sells: () =>
        own('sold').some((sale) => sale.good === good && sale.count === count && sale.points === figures.points),
      lowers: () =>
        all('price').some((each) => each.good === good && each.from === figures.from && each.to === figures.to),
      cuts: () => all('cut').some((each) => each.good === good),
      takes: () => own('took').some((each) => each.good === good),
      waits: () => own('moved').some((each) => each.column === column),
      arrives: () => after.pawns[seat].column === view.options.columns,
      stalls: () => all('stalled').length === 1 && !after.winners.includes(view.turn),
      wins: () => after.winners.includes(view.turn),
    };
    const check = name.replace(/^(line|deed)\.(own-|rival-)?/, '');
    expect(legal && holds[check](), `${name} after ${moves}`).toBe(true);
    if (code === 'line.winning-deed') expect(after.winners).toEqual([seat]);
    if (figures.reply) expect(figures.reply).toBe(moves[1]);
    seen.add(check);
  }
  expect(seen.size).toBeGreaterThanOrEqual(3);
});
