// Where things lie on the table. x is 0 at the left of column `a`, and y is 0 in the middle of row 0.

import type { TradewaysLaidCard, TradewaysPlace, TradewaysView } from '../../../src/games/tradeways/types.js';

export type Point = [x: number, y: number];

/** Cards stretch sideways to suit the box; rows never do. */
export interface Layout {
  /** The width of a path card. */
  card: number;
  /** The width of the start card and of an arrival card. */
  side: number;
  /** How far a space lies from its card's left edge. */
  inset: number;
}

export const ROW = 32;
export const LANES = [0, 1, 2, 3];
/** The start card's pawns stand around this row. */
export const START_ROW = 1;
const CURVE_STEPS = 12;

export const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));

export const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);

export function layoutFor(width: number, columns: number): Layout {
  const side = clamp((width / (columns + 1.5)) * 0.75, 54, 84);
  const card = Math.min((width - 2 * side) / columns, 160);
  return { card, side, inset: clamp(card / 4, 16, 26) };
}

/** The middle of a space or of an arrival number. */
export const spot = ({ card, inset }: Layout, { column, row }: TradewaysPlace): Point => [
  column * card + inset,
  -row * ROW,
];

/** The place whose row and column hold a point. The start card is in column -1. */
export const placeAt = ({ card }: Layout, [x, y]: Point): TradewaysPlace => ({
  column: Math.floor(x / card),
  row: Math.round(-y / ROW) || 0,
});

export const covers = ({ bottom }: Pick<TradewaysLaidCard, 'bottom'>, row: number): boolean =>
  LANES.includes(row - bottom);

/** The lowest and highest row of each card. */
export const cardRows = ({ columns, arrivalCards }: TradewaysView): number[] =>
  [...columns.flat().map(({ bottom }) => bottom), ...arrivalCards].flatMap((bottom) => [bottom, bottom + 3]);

/** The lowest and highest of the first row and as many others, taken in order, as lie within `span` of one another. */
export function fitRows(rows: number[], span: number): [low: number, high: number] {
  let [low, high] = [rows[0], rows[0]];
  for (const row of rows) {
    if (Math.max(high, row) - Math.min(low, row) <= span) [low, high] = [Math.min(low, row), Math.max(high, row)];
  }
  return [low, high];
}

export const samePlace = (one: TradewaysPlace | null, other: TradewaysPlace | null): boolean =>
  one?.column === other?.column && one?.row === other?.row;

/** Pawns queue on the start card, and stand shoulder to shoulder where they share a space. */
export function pawnSpot(layout: Layout, pawns: TradewaysView['pawns'], seat: number): Point {
  const place = pawns[seat];
  if (!place) return [layout.inset - layout.side - 2, (seat - (pawns.length - 1) / 2) * 29 - 1.5 * ROW];
  const sharers = [...pawns.keys()].filter((other) => samePlace(pawns[other], place));
  const [x, y] = spot(layout, place);
  return [x + (sharers.indexOf(seat) - (sharers.length - 1) / 2) * 13, y];
}

/** The control points of a path from its space to its card's edge. Each lane bends at its own point, to keep crossings apart. */
export function bend({ card, inset }: Layout, lane: number, exit: number): Point[] {
  const middle = inset + (card - inset) * [0.62, 0.42, 0.7, 0.5][lane];
  return [
    [inset, -lane * ROW],
    [middle, -lane * ROW],
    [middle, -exit * ROW],
    [card, -exit * ROW],
  ];
}

function alongCurve([a, b, c, d]: Point[], [left, top]: Point = [0, 0]): Point[] {
  return range(0, CURVE_STEPS).map((step) => {
    const t = step / CURVE_STEPS;
    const u = 1 - t;
    const mix = (axis: number): number => u ** 3 * a[axis] + 3 * u * t * (u * b[axis] + t * c[axis]) + t ** 3 * d[axis];
    return [left + mix(0), top + mix(1)];
  });
}

/** The drawn path that leads to `end`, from column `first` on. */
export function pathTo(layout: Layout, view: TradewaysView, first: number, end: TradewaysPlace): Point[] {
  const points = [spot(layout, end)];
  for (let column = end.column - 1, row = end.row; column >= first; column--) {
    const card = view.columns[column].find((each) => covers(each, row));
    if (!card) break;
    const exit = row - card.bottom;
    const lane = card.exits.indexOf(exit);
    points.unshift(...alongCurve(bend(layout, lane, exit), [column * layout.card, -card.bottom * ROW]));
    row = card.bottom + lane;
  }
  return points;
}

/** A jump. A longer one swings wider, which keeps two arrows in one column apart. */
function arc(start: Point, end: Point, scale = 1): Point[] {
  const swing = Math.min(34 + Math.abs(end[1] - start[1]) / 10, 64) * scale;
  return alongCurve([start, [start[0] - swing, start[1]], [end[0] - swing, end[1]], end]);
}

/** A way from one column to another, bowed so that it is not taken for a path. */
export function bow(start: Point, end: Point, scale = 1): Point[] {
  const [dx, dy] = [end[0] - start[0], end[1] - start[1]];
  if (Math.abs(dx) < 20 * scale) return arc(start, end, scale);
  const lift = Math.abs(dx) / 3.5;
  const control = (share: number): Point => [start[0] + dx * share, start[1] + dy * share - lift];
  return alongCurve([start, control(1 / 3), control(2 / 3), end]);
}

/** The way that the pawn to move takes: along the paths, or in an arc. */
export function route(layout: Layout, view: TradewaysView, to: TradewaysPlace & { alongPath: boolean }): Point[] {
  const seat = view.turn ?? 0;
  const from = view.pawns[seat];
  const start = pawnSpot(layout, view.pawns, seat);
  if (!to.alongPath) return arc(start, spot(layout, to));
  if (from && from.column < to.column) return pathTo(layout, view, from.column, to);
  if (from && view.options.travel === 'both') return pathTo(layout, view, to.column, from).reverse();
  const points = pathTo(layout, view, 0, to);
  return [[-layout.inset, points[0][1]], ...points];
}

/** A way without its last stretch, so that it stops short of what lies at its end. */
export function stopShort(points: Point[], gap: number): Point[] {
  const [endX, endY] = points[points.length - 1];
  const distance = ([x, y]: Point): number => Math.hypot(x - endX, y - endY);
  const last = points.findLastIndex((point) => distance(point) > gap);
  if (last < 0) return points;
  const [[x, y], [nextX, nextY]] = points.slice(last);
  const share = (distance(points[last]) - gap) / (distance(points[last]) - distance(points[last + 1]));
  return [...points.slice(0, last + 1), [x + (nextX - x) * share, y + (nextY - y) * share]];
}

/** A CSS transform, since not every browser eases the SVG attribute. */
export const shift = ([x, y]: Point): string => `translate(${x}px,${y}px)`;
