// Lights what a reason speaks of. It goes by the names of the figures, so that any reason will do.

import { svg } from 'lit';
import { GOODS } from '../../../src/games/tradeways/notation.js';
import type { TradewaysGood, TradewaysPlace, TradewaysView } from '../../../src/games/tradeways/types.js';
import type { Statement } from '../../../src/types.js';
import { at, disc, line } from './art.js';
import { pathTo, pawnSpot, ROW, spot, START_ROW, type Layout, type Point } from './geometry.js';
import { placeNamed } from './words.js';

export interface Highlights {
  goods: TradewaysGood[];
  seats: number[];
  places: TradewaysPlace[];
  /** A column that is named with no row. */
  column?: number;
}

const GLOW = '#fff35c';

export function highlightsOf(statement: Statement | null): Highlights {
  const figures = statement?.figures ?? {};
  const { seat, rival, column, row } = figures;
  const words = Object.values(figures).flat();
  const places = words.flatMap((word) => (typeof word === 'string' && placeNamed(word)) || []);
  if (typeof column === 'number' && typeof row === 'number') places.push({ column, row });
  return {
    goods: GOODS.filter((good) => words.includes(good)),
    seats: [seat, rival].filter((each) => typeof each === 'number'),
    places,
    column: typeof column === 'number' && row === undefined ? column : undefined,
  };
}

/** The rows in which the lit things lie. */
export const litRows = (view: TradewaysView, { goods, seats, places }: Highlights): number[] => [
  ...places.map(({ row }) => row),
  ...goods.flatMap((good) => view.paths[GOODS.indexOf(good)].rows.toReversed()),
  ...seats.map((seat) => view.pawns[seat]?.row ?? START_ROW),
];

/** Dims the table but for the paths, pawns and places that are lit. */
export function drawHighlights(layout: Layout, view: TradewaysView, lit: Highlights): unknown {
  const paths = lit.goods.map((good) => {
    const { rows } = view.paths[GOODS.indexOf(good)];
    const points = pathTo(layout, view, 0, { column: rows.length - 1, row: rows[rows.length - 1] });
    return `M${-layout.inset} ${points[0][1]} ${points.join(' ')}`;
  });
  const points: Point[] = [
    ...lit.seats.filter((seat) => seat < view.players).map((seat) => pawnSpot(layout, view.pawns, seat)),
    ...lit.places.map((place) => spot(layout, place)),
  ];
  const cards = (view.columns[lit.column ?? -1] ?? []).map(
    ({ bottom }) => `M${lit.column! * layout.card} ${(0.5 - bottom) * ROW}h${layout.card}v${-4 * ROW}h${-layout.card}Z`,
  );
  if (paths.length + points.length + cards.length === 0) return undefined;
  const everything = (fill: string, mask: string): unknown =>
    svg`<rect x="-6000" y="-14000" width="12000" height="21000" fill=${fill} mask=${mask} />`;
  return svg`<g class="highlights">
    <mask id="lit">
      ${everything('#fff', 'none')}${paths.map((path) => line(path, '#000', 27))}
      ${points.map((point) => at(point, disc(21, '#000', 'none')))}<path d=${cards.join('')} />
    </mask>
    ${everything('#0007', 'url(#lit)')}${points.map((point) => at(point, disc(21, 'none', GLOW, 3), 'lit'))}
  </g>`;
}
