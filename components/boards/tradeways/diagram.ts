// A still picture of a position: the rows that matter, with the prices and the seats beside them.

import { html, nothing, svg, type TemplateResult } from 'lit';
import { GOODS } from '../../../src/games/tradeways/notation.js';
import type { TradewaysGood, TradewaysView } from '../../../src/games/tradeways/types.js';
import type { DiagramRequest } from '../contract.js';
import { seatDisc } from '../seats.js';
import { drawArrowCards, drawArrows, findArrows, type Arrow } from './arrows.js';
import { at, cube, label, line, priceSign, scaled } from './art.js';
import { cardRows, fitRows, layoutFor, range, ROW, START_ROW, type Layout } from './geometry.js';
import { drawCards, drawPathEnds, drawPawns } from './position.js';
import { columnLetter, placeName } from './words.js';

/** Rows that are drawn without a break. */
type Band = [low: number, high: number];

/** These keep the text at about 11 px in a picture of 320 by 260. */
const MOST_ROWS = 11;
const TEXT_SIZE = 18;
const NUMBERS_WIDTH = 32;
const LETTERS_HEIGHT = 22;
const LEGEND_WIDTH = 104;
const SEAT_HEIGHT = 74;
const PRICES_HEIGHT = 62;
const FOLD_HEIGHT = 12;

const TEXT = 'var(--_text)';
const MUTED = 'var(--_muted)';

/** The pawn to move and the arrows' ends always show. Where they lie far apart, the rows between are folded away. */
function chooseBands(view: TradewaysView, arrows: Arrow[]): Band[] {
  const pawnRows = view.pawns.map((place) => place?.row ?? START_ROW);
  const needed = [pawnRows[view.turn ?? view.winners[0] ?? 0], ...arrows.map(({ choice }) => choice.row)];
  const cards = [...cardRows(view), ...needed];
  const [lowest, highest] = [Math.min(...cards), Math.max(...cards)];
  const around = (reach: number): number[] => needed.flatMap((row) => [row - reach, row + reach]);
  if (Math.max(...needed) - Math.min(...needed) < MOST_ROWS) {
    const paths = view.paths.flatMap(({ rows }) => rows);
    const wanted = [...needed, ...around(1), ...paths, ...pawnRows, ...range(2, MOST_ROWS).flatMap(around)];
    const onTable = wanted.filter((row) => row >= lowest && row <= highest);
    return [fitRows(onTable, MOST_ROWS - 1)];
  }
  const bandsWithin = (reach: number): Band[] => {
    const bands: Band[] = [];
    for (const row of needed.toSorted((a, b) => b - a)) {
      const above = bands.at(-1);
      if (above && row + reach >= above[0] - 1) above[0] = row - reach;
      else bands.push([row - reach, row + reach]);
    }
    return bands;
  };
  const fits = (bands: Band[]): boolean => bands.reduce((rows, [low, high]) => rows + high - low + 1.4, 0) <= MOST_ROWS;
  return [2, 1].map(bandsWithin).find(fits) ?? bandsWithin(0);
}

const heightOf = ([low, high]: Band): number => (high - low + 1) * ROW + 4;

/** An inner `<svg>` cuts the cards off at the band's edges, and only those that reach into it are drawn. */
function drawBand(layout: Layout, view: TradewaysView, arrows: Arrow[], band: Band, width: number): unknown {
  const [low, high] = band;
  const shows = (bottom: number): boolean => bottom <= high && bottom + 3 >= low;
  const cards = {
    paths: view.paths,
    columns: view.columns.map((column) => column.filter(({ bottom }) => shows(bottom))),
    arrivalCards: view.arrivalCards.filter(shows),
  };
  const left = -layout.side - NUMBERS_WIDTH;
  const height = heightOf(band);
  return svg`<svg width=${width} height=${height} viewBox="${left} ${-(high + 0.5) * ROW - 2} ${width} ${height}">
    ${range(low, high).map((row) => at([left + NUMBERS_WIDTH / 2, -row * ROW], label(row, TEXT_SIZE, MUTED)))}
    ${drawCards(layout, cards)}${drawPathEnds(layout, cards)}${drawArrowCards(layout, arrows)}
    ${drawArrows(layout, arrows)}${drawPawns(layout, view.pawns)}
  </svg>`;
}

const byGood = (pitch: number, draw: (good: TradewaysGood) => unknown): unknown =>
  GOODS.map((good, index) =>
    at([15 + (index % 2) * 50, Math.floor(index / 2) * pitch], [cube(good), at([23, 0], draw(good))]),
  );

/** The prices, then each seat's points and goods. A pawn that is out of the picture has its place named. */
function drawLegend(view: TradewaysView, bands: Band[]): unknown {
  const seats = view.pawns.map((place, seat) => {
    const leads = view.turn === seat || view.winners.includes(seat);
    const row = place?.row ?? START_ROW;
    const isHidden = place && !bands.some(([low, high]) => row >= low && row <= high);
    const held = (good: TradewaysGood): unknown =>
      label(view.goods[seat][good], TEXT_SIZE, view.goods[seat][good] ? TEXT : MUTED);
    return at(
      [0, PRICES_HEIGHT + seat * SEAT_HEIGHT],
      svg`<rect x="1" width=${LEGEND_WIDTH - 2} height=${SEAT_HEIGHT - 4} rx="8" fill="none"
          stroke=${leads ? `var(--_seat-${seat})` : 'var(--_line)'} stroke-width=${leads ? 3 : 1.5} />
        ${at([15, 14], scaled(1.15, seatDisc(seat)))}${at([38, 14], label(view.scores[seat], TEXT_SIZE + 2, TEXT))}
        ${isHidden ? at([77, 14], label(placeName(place), TEXT_SIZE, MUTED)) : nothing}${at([0, 36], byGood(21, held))}`,
      'seat',
    );
  });
  const prices = byGood(29, (good) => priceSign(view.prices[good]));
  return [at([0, 15], prices), seats];
}

export async function drawDiagram({ view, marks, engine }: DiagramRequest<TradewaysView>): Promise<TemplateResult> {
  const arrows = await findArrows(engine, view, marks);
  const bands = chooseBands(view, arrows);
  const columns = view.columns.length;
  const layout = layoutFor(Math.max(340, 108 + columns * 44), columns);
  const tableWidth = NUMBERS_WIDTH + 2 * layout.side + columns * layout.card;

  const letters = range(0, columns).map((column) =>
    at(
      [NUMBERS_WIDTH + layout.side + column * layout.card + layout.inset, 10],
      label(columnLetter(column), TEXT_SIZE, MUTED),
    ),
  );
  const fold = at([0, -FOLD_HEIGHT / 2], line(`M4 2${'l6-4 6 4'.repeat(tableWidth / 12 - 1)}`, MUTED, 1.5), 'fold');
  // A fold also stands for the cards above and beneath the rows that are drawn.
  const rows = cardRows(view);
  const [isCutAbove, isCutBeneath] = [
    rows.some((row) => row > bands[0][1]),
    rows.some((row) => row < bands.at(-1)![0]),
  ];
  let bottom = LETTERS_HEIGHT - (isCutAbove ? 0 : FOLD_HEIGHT);
  const table = bands.map((band, index) => {
    const top = bottom + FOLD_HEIGHT;
    bottom = top + heightOf(band);
    return at([0, top], [index || isCutAbove ? fold : nothing, drawBand(layout, view, arrows, band, tableWidth)]);
  });
  if (isCutBeneath) table.push(at([0, (bottom += FOLD_HEIGHT)], fold));

  const legendHeight = PRICES_HEIGHT + view.players * SEAT_HEIGHT;
  const height = Math.max(bottom, legendHeight);
  return html`<svg viewBox="0 0 ${tableWidth + LEGEND_WIDTH + 8} ${height}" stroke-linecap="round" stroke-linejoin="round">
    ${at([0, (height - bottom) / 2], [letters, table])}
    ${at([tableWidth + 6, (height - legendHeight) / 2], drawLegend(view, bands))}
  </svg>`;
}
