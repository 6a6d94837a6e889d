// The marks that the others' last moves leave on the table.

import { nothing, svg } from 'lit';
import type { TradewaysPlace, TradewaysView } from '../../../src/games/tradeways/types.js';
import { bySeat } from '../../../src/referee/recap.js';
import type { LogEntry, Preview } from '../../../src/types.js';
import { seatDisc } from '../seats.js';
import { at, cube, disc, GOLD, INK, label, line, scaled } from './art.js';
import type { Camera } from './camera.js';
import { effectOf } from './effects.js';
import { bow, covers, pawnSpot, ROW, samePlace, spot, stopShort, type Layout, type Point } from './geometry.js';
import { ride } from './overlays.js';

/** A seat's last move, with its places where the cards have since carried them. */
export interface Trace {
  entry: LogEntry;
  /** Unknown for its first move in the log. */
  from?: TradewaysPlace;
  to: TradewaysPlace;
}

/** Where the space on which a move ended lies after the moves from that one on. */
function carried({ options }: TradewaysView, moves: readonly LogEntry[]): TradewaysPlace {
  const { column, row: start } = effectOf(moves[0].effects, 'tradeways.moved')!;
  let row = start;
  for (const { effects } of moves) {
    const slid = effectOf(effects, 'tradeways.slid');
    if (slid?.column !== column || row < slid.bottom) continue;
    if (options.push === 'all' || row < slid.bottom + 4 * slid.count) row++;
  }
  return { column, row };
}

export function tracesOf(view: TradewaysView, log: readonly LogEntry[], recent: readonly LogEntry[]): Trace[] {
  return bySeat(recent).flatMap((moves) => {
    const entry = moves.at(-1)!;
    const before = log.findLastIndex(({ seat, index }) => seat === entry.seat && index < entry.index);
    const to = view.pawns[entry.seat];
    return to ? { entry, to, from: before < 0 ? undefined : carried(view, log.slice(before)) } : [];
  });
}

/** A line in a seat's colour that ends in an arrowhead. */
export function seatArrow(seat: number, points: Point[], width: number): unknown {
  const colour = `var(--_seat-${seat})`;
  const [[fromX, fromY], [x, y]] = points.slice(-2);
  const path = `M${points.join(' ')}`;
  const angle = (Math.atan2(y - fromY, x - fromX) * 180) / Math.PI;
  return svg`${line(path, INK, width * 2.3)}${line(path, '#fff', width * 1.8)}
    <path d="M-.6-1.7 2.2 0-.6 1.7Z" transform="translate(${x} ${y}) rotate(${angle}) scale(${width})"
      fill=${colour} stroke="#fff" stroke-width=".75" paint-order="stroke" />${line(path, colour, width)}`;
}

/** Beneath the pawns: the card that was slid, the space that was left, and the way from there. */
export function drawTraces(
  camera: Camera,
  view: TradewaysView,
  traces: Trace[],
  preview?: Preview<TradewaysView>,
): unknown {
  const { layout } = camera;
  return traces.map(({ entry: { seat, effects }, from: left }) => {
    const to = view.pawns[seat]!;
    const from = left && ride(left, preview);
    const colour = `var(--_seat-${seat})`;
    const card = effectOf(effects, 'tradeways.slid') && view.columns[to.column].find((each) => covers(each, to.row));
    const frame = `M3 ${ROW / 2 - 3}v${6 - 4 * ROW}h${layout.card - 6}v${4 * ROW - 6}Z`;
    const end = pawnSpot(layout, view.pawns, seat);
    // With neither end in sight, an arrow would be only a stripe across the window.
    const way =
      from &&
      !samePlace(from, to) &&
      !(camera.sideOf(from.row) && camera.sideOf(to.row)) &&
      stopShort(bow(spot(layout, from), end), 27);
    return svg`<g class="recent" data-seat=${seat}>
      ${card ? at([to.column * layout.card, -card.bottom * ROW], [line(frame, '#fff', 5), line(frame, colour, 3)]) : nothing}
      ${way ? [seatArrow(seat, way, 4.5), at(way[0], [disc(8.5, '#fff', 'none'), scaled(0.85, seatDisc(seat))])] : nothing}
      ${at(end, [disc(19, 'none', '#fff', 6), disc(19, 'none', colour, 3)])}
    </g>`;
  });
}

/** Over the pawns: a tag with the good that was taken, or the points that were made. */
export function drawGains(layout: Layout, view: TradewaysView, traces: Trace[]): unknown {
  return traces.map(({ entry: { seat, effects } }, index) => {
    const took = effectOf(effects, 'tradeways.took');
    const sold = effectOf(effects, 'tradeways.sold');
    if (!took && !sold) return nothing;
    const [x, y] = pawnSpot(layout, view.pawns, seat);
    const twins = traces.slice(0, index).filter(({ to }) => samePlace(to, traces[index].to)).length;
    const gain = took
      ? [at([-8, 0], label('+', 14, INK)), at([6, 0], scaled(0.7, cube(took.good)))]
      : label(`+${sold!.points}`, 14, INK);
    return at(
      [x + (sold ? -33 : 27), y + 17 + 21 * twins],
      svg`<rect x="-17" y="-9.5" width="34" height="19" rx="9.5" fill=${took ? '#fffaeb' : GOLD}
        stroke="var(--_seat-${seat})" stroke-width="2" />${gain}`,
    );
  });
}
