// The whole table in a strip beside the window, for a phone, where most of it is off screen.

import { html, nothing, svg, type TemplateResult } from 'lit';
import { GOODS } from '../../../src/games/tradeways/notation.js';
import type { TradewaysPlace, TradewaysView } from '../../../src/games/tradeways/types.js';
import type { Translate } from '../contract.js';
import { seatDisc } from '../seats.js';
import { at, colourOf, disc, GOLD, line, scaled, START } from './art.js';
import type { Camera } from './camera.js';
import { bow, samePlace, START_ROW, stopShort, type Point } from './geometry.js';
import { seatArrow, type Trace } from './recent.js';

/** In pixels, by the number of columns. It gives way to a wide table, whose spaces must stay easy to tap. */
const WIDTHS: Record<number, number> = { 5: 36, 6: 24 };
const WIDEST = 48;
const MARGIN = 3;
const TALLEST_ROW = 12;
/** How much taller than the window it is: it also lies beside the letters and the buttons above and below. */
const BORDERS = 66;
const PAPER = 'light-dark(#efdcb0,#7786a3)';

export function drawOverview(t: Translate, view: TradewaysView, camera: Camera, traces: Trace[]): TemplateResult {
  const { columns, arrivalCards, paths, pawns } = view;
  const { lowest, highest } = camera;
  const height = camera.height + BORDERS;
  const width = WIDTHS[columns.length] ?? WIDEST;
  const cell = (width - 2 * MARGIN) / (columns.length + 2);
  const pitch = Math.min(TALLEST_ROW, height / (highest - lowest + 3));
  const middle = (lowest + highest) / 2;
  const yOf = (row: number): number => (middle - row) * pitch;
  const point = ({ column, row }: TradewaysPlace): Point => [MARGIN + (column + 1.5) * cell, yOf(row)];

  const card = (column: number, bottom: number, fill: string): unknown =>
    svg`<rect x=${MARGIN + (column + 1) * cell + 0.4} y=${yOf(bottom + 3.5) + 0.4} width=${cell - 0.8}
      height=${4 * pitch - 0.8} rx="1.5" fill=${fill} />`;
  const cards = [
    card(-1, 0, START),
    columns.map((laid, column) => laid.map(({ bottom }) => card(column, bottom, PAPER))),
    arrivalCards.map((bottom) => card(columns.length, bottom, GOLD)),
  ];
  const ways = paths.map(({ rows }, good) => {
    const points = [rows[0], ...rows].map((row, place) => point({ column: place - 1, row }));
    return line(`M${points.join(' ')}`, colourOf(GOODS[good]), 1.6);
  });
  const standing = pawns.map((place, seat): Point => {
    const [x, y] = point(place ?? { column: -1, row: START_ROW });
    const sharers = [...pawns.keys()].filter((other) => samePlace(pawns[other], place));
    return [Math.max(7, Math.min(width - 7, x)), y + (sharers.indexOf(seat) - (sharers.length - 1) / 2) * 9];
  });
  const arrows = traces.map(({ entry: { seat }, from, to }) =>
    from && !samePlace(from, to)
      ? seatArrow(seat, stopShort(bow(point(from), standing[seat], 0.25), 10), 1.8)
      : nothing,
  );
  const [low, high] = camera.shownRows;
  const [top, bottom] = [Math.max(yOf(high), -height / 2), Math.min(yOf(low), height / 2)];

  function press({ detail, clientY, currentTarget }: MouseEvent): void {
    if (detail === 0) return camera.toggleWhole();
    const box = (currentTarget as Element).getBoundingClientRect();
    camera.centre(middle - (((clientY - box.top) / box.height - 0.5) * height) / pitch);
  }
  return html`<button class="overview" .style=${`width:${width}px`} aria-label=${t('tradeways.ui.overview')} @click=${press}>
    <svg viewBox="0 ${-height / 2} ${width} ${height}" aria-hidden="true">
      ${cards}${ways}
      <rect class="shown" x="1" y=${top} width=${width - 2} height=${Math.max(0, bottom - top)} rx="4" />
      ${arrows}${standing.map((place, seat) => at(place, [disc(6.5, '#fff', 'none'), scaled(0.68, seatDisc(seat))], 'standing'))}
    </svg>
  </button>`;
}
