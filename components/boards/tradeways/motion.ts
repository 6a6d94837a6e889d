// Showing a move that has just been played. The cards and the other pawns slide by CSS transitions.

import { nothing, svg } from 'lit';
import type { TradewaysView } from '../../../src/games/tradeways/types.js';
import type { LogEntry } from '../../../src/types.js';
import { at, coin, cube } from './art.js';
import { effectOf } from './effects.js';
import { pawnSpot, route, shift, spot, type Layout } from './geometry.js';

/** These agree with the transitions in the board's styles. */
const WALK_MS = 400;
const SLIDE_MS = 280;
export const MOVE_MS = WALK_MS + SLIDE_MS;

/** Walks the mover's pawn to its space, where it rides up with the card as its gain floats away. */
export function walkPawn(
  root: ParentNode,
  layout: Layout,
  before: TradewaysView,
  after: TradewaysView,
  { seat, effects }: LogEntry,
): Animation | undefined {
  const moved = effectOf(effects, 'tradeways.moved');
  if (!moved) return undefined;
  const points = [pawnSpot(layout, before.pawns, seat), ...route(layout, before, moved)];
  const steps = points.map((point, index) => ({
    transform: shift(point),
    offset: (index / (points.length - 1)) * (WALK_MS / MOVE_MS),
    easing: index === points.length - 1 ? 'ease' : 'linear',
  }));
  const floating = [{ opacity: 1 }, { opacity: 1, offset: 0.6 }, { transform: 'translateY(-52px) scale(2)' }];
  root.querySelector('.gain')?.animate(floating, { delay: WALK_MS, duration: 1000, fill: 'backwards' });
  return root
    .querySelectorAll('.pawn')
    [seat].animate([...steps, { transform: shift(pawnSpot(layout, after.pawns, seat)) }], MOVE_MS);
}

/** The cube that was taken, or the points that were made. It shows only while it floats away. */
export function drawGain(layout: Layout, entry: LogEntry): unknown {
  const moved = effectOf(entry.effects, 'tradeways.moved');
  const took = effectOf(entry.effects, 'tradeways.took');
  const sold = effectOf(entry.effects, 'tradeways.sold');
  const gain = took ? cube(took.good) : sold && coin(`+${sold.points}`);
  if (!moved || !gain) return nothing;
  return at(spot(layout, moved), svg`<g class="gain" opacity="0">${gain}</g>`);
}
