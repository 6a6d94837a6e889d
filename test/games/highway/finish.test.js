import { describe, expect, it } from 'vitest';
import { core, table, viewAfter } from './support.js';

/** A highway of that many roads, which winds along two rows from `top`, with extra cars on its second road. */
function winding(top, roads, extraCars = 0) {
  const posts = Array.from({ length: roads + 1 }, (_, index) => {
    const place = index < 7 ? index : index < 14 ? 13 - index : index - 14;
    const row = Math.floor(index / 7);
    const height = index === 0 ? 0 : 2 - (index % 2);
    return `${18 * place},${top + 18 * row},${height}${index === 2 && extraCars ? `*${extraCars}` : ''}`;
  });
  return posts.join(' ');
}

function viewOf(highways, finish, turn, rest) {
  const view = table(highways, { turn, seat: turn, ...rest });
  return { ...view, options: { ...view.options, finish } };
}

const LAST_ROAD = 'road 0,106 18,106 1';
const twoSeats = (red, blue, finish, rest) => viewOf([winding(0, 15, red), winding(70, 14, blue)], finish, 1, rest);
const ending = (view, move) => core.preview(view, move).view;

describe('finish', () => {
  it('is the last builder’s by default', () => {
    expect(viewAfter({}).options.finish).toBe('last-builder');
    expect(ending(twoSeats(5, 0), LAST_ROAD)).toMatchObject({ turn: null, out: [0], winners: [1] });
  });

  it.each([
    [3, 2, [0]],
    [2, 3, [1]],
    [2, 2, [1]],
  ])('=cars counts %i against %i more cars, and a tie goes to the later seat', (red, blue, winners) => {
    const over = ending(twoSeats(red, blue, 'cars'), LAST_ROAD);
    expect(over).toMatchObject({ turn: null, out: [], winners });
    expect(core.preview(over, []).view).toEqual(over);
  });

  it('=cars leaves out a seat that could not lay its last road, whatever its cars', () => {
    const stuck = '0,118,0 18,118,1 36,118,0*5';
    const view = viewOf([winding(0, 12, 2), winding(50, 11, 1), stuck], 'cars', 1);
    expect(ending(view, 'road 36,68 18,68 2')).toMatchObject({ turn: null, out: [2], winners: [0] });
  });

  it('=cars changes nothing in missions', () => {
    const view = twoSeats(2, 2, 'cars', { mode: 'missions' });
    expect(ending(view, LAST_ROAD)).toMatchObject({ out: [0, 1], winners: [0, 1] });
  });

  it('=cars refuses a view that ends while a road is left', () => {
    expect(() => core.preview({ ...twoSeats(2, 2, 'cars'), turn: null }, [])).toThrow(/not over/);
  });

  it.each([1, 2, 3, 4, 5])('=cars has level %i take the one car that wins with the last road', (level) => {
    const view = viewOf([winding(0, 15, 3), winding(70, 14, 2)], 'cars', 1);
    view.posts.at(-2).height = 2;
    view.posts.at(-2).kind = 'junction';
    view.posts.at(-1).height = 1;
    expect(ending(view, core.chooseMove(view, { level, iterations: 1 })).winners).toEqual([1]);
  });
});
