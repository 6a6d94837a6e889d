// Marks as arrows along the pawn's way, for the board and for diagrams.

import { nothing, svg } from 'lit';
import type { TradewaysChoice, TradewaysChoices, TradewaysView } from '../../../src/games/tradeways/types.js';
import type { Engine } from '../../../src/methods.js';
import type { Mark } from '../contract.js';
import { markBadge, markColour, markHead, markLine } from '../mark-styles.js';
import { at, disc, label, line, scaled } from './art.js';
import { route, spot, stopShort, type Layout } from './geometry.js';
import { drawWaitingCard } from './position.js';

/** A mark's move, with the position in which it is legal. */
export interface Arrow {
  kind: Mark['kind'];
  choice: TradewaysChoice;
  view: TradewaysView;
  /** Its place in a line of moves that follow on from one another, from 1. */
  step: number;
}

const WIDTH = 4.5;
/** Leaves room for the arrowhead before the space. */
const HEAD_GAP = 23;

/** Each mark is a move of the seat to move, or else follows on from the mark before. Any other is left out. */
export async function findArrows(engine: Engine, start: TradewaysView, marks: readonly Mark[]): Promise<Arrow[]> {
  const arrows: Arrow[] = [];
  for (const { move, kind } of marks) {
    const playedIn = async (view: TradewaysView, step: number): Promise<Arrow | undefined> => {
      const { moves } = await engine.choices<TradewaysChoices>(view);
      const choice = moves.find((each) => each.move === move.trim().toLowerCase());
      return choice && { kind, choice, view, step };
    };
    const last = arrows.at(-1);
    const arrow =
      (await playedIn(start, 1)) ??
      (last && (await playedIn((await engine.preview(last.view, last.choice.move)).view, last.step + 1)));
    if (arrow) arrows.push(arrow);
  }
  return arrows;
}

/** A disc of radius 10 that stands for an arrow which is off screen. */
export const arrowSign = (kind: Mark['kind']): unknown =>
  kind === 'arrow'
    ? [disc(10, markColour(kind), 'var(--_surface)'), line('M-5 0H5M1-4 5 0 1 4', 'var(--_surface)', 2)]
    : scaled(1.25, markBadge(kind));

/** The cards that the arrows' moves lay. They belong under the pawns and rings. */
export const drawArrowCards = (layout: Layout, arrows: Arrow[]): unknown =>
  arrows.map(({ view: { faceUp }, choice: { column, lays } }) =>
    faceUp && lays !== null ? drawWaitingCard(layout, faceUp, column, lays) : nothing,
  );

export function drawArrows(layout: Layout, arrows: Arrow[]): unknown {
  const isLine = arrows.some(({ step }) => step > 1);
  const shafts = arrows.map(({ kind, choice, view }) => {
    const points = stopShort(route(layout, view, choice), HEAD_GAP);
    const [x, y] = points[points.length - 1];
    const [endX, endY] = spot(layout, choice);
    return svg`<g class="mark ${kind}" stroke-linecap="butt">
      ${markLine(kind, `M${points.join(' ')}`, WIDTH)}${markHead(kind, x, y, Math.atan2(endY - y, endX - x), WIDTH)}
    </g>`;
  });
  const badges = arrows.map(({ kind, choice, step }) => {
    const number = [disc(10, markColour(kind), 'var(--_surface)'), label(step, 17, 'var(--_surface)')];
    const badge = kind === 'arrow' && isLine ? number : scaled(1.2, markBadge(kind));
    const [x, y] = spot(layout, choice);
    return at([x + 19, y + (kind === 'played' ? 8 : -8)], badge);
  });
  return [shafts, badges];
}
