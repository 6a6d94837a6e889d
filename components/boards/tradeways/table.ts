// The frame around the cards, for the board and the editor: the rows' numbers, the columns' letters, and signs of
// what lies out of sight. All of it is beside the window onto the cards, and covers none of them.

import { html, nothing, svg, type TemplateResult } from 'lit';
import type { TradewaysPlace, TradewaysView } from '../../../src/games/tradeways/types.js';
import { icon } from '../../icon.js';
import type { Translate } from '../contract.js';
import { seatDisc } from '../seats.js';
import { at, GOLD, label, line, scaled, sea } from './art.js';
import type { Camera } from './camera.js';
import { pawnSpot, range, ROW, shift, type Point } from './geometry.js';
import { columnLetter } from './words.js';

/** Something that is never off screen without a sign. */
export interface Landmark {
  point: Point;
  name: string;
  /** A disc of radius 10. */
  badge: unknown;
}

/** What the window onto the cards listens for. */
export interface TableListeners {
  click(event: MouseEvent): void;
  press?(event: PointerEvent): void;
  hover?(event: PointerEvent): void;
  focus?(event: FocusEvent): void;
  blur?(): void;
}

export interface TableContents {
  t: Translate;
  view: TradewaysView;
  camera: Camera;
  /** What lies on the sea, in the table's own units. */
  pieces: unknown;
  landmarks: Landmark[];
  listeners: TableListeners;
  /** The row of each move that may be made. */
  moveRows?: number[];
  /** The place whose letter and number stand out. */
  place?: TradewaysPlace;
}

const LABEL = '#d9f0ec';

export const pawnLandmarks = (t: Translate, camera: Camera, pawns: TradewaysView['pawns']): Landmark[] =>
  pawns.map((_, seat) => ({
    point: pawnSpot(camera.layout, pawns, seat),
    name: t(`seat.${seat}`),
    badge: svg`<circle r="10.5" fill="#fff" />${scaled(1.15, seatDisc(seat))}`,
  }));

const rowOf = ({ point }: Landmark): number => -point[1] / ROW;

/** A button along the top (1) or bottom (-1) edge that tells what lies beyond it, and goes there. */
function drawBeyond({ t, camera, landmarks, moveRows = [] }: TableContents, side: number): unknown {
  const isBeyond = (row: number): boolean => camera.sideOf(row) === side;
  if (!isBeyond(side > 0 ? camera.highest : camera.lowest)) return nothing;
  const moves = moveRows.filter(isBeyond);
  const hidden = landmarks.filter((landmark) => isBeyond(rowOf(landmark)));
  const way = side > 0 ? 'up' : 'down';
  return html`<button class="beyond ${way}" @click=${() => camera.page(side, [...moves, ...hidden.map(rowOf)])}>
    <span class="pill">
      ${icon(side > 0 ? 'M6 15l6-6 6 6' : 'M6 9l6 6 6-6')}
      <span class="unseen">${t(`tradeways.ui.${way}`)}</span>
      ${moves.length ? t('tradeways.ui.moves', { count: moves.length }) : nothing}
      ${hidden.map(({ name, badge }) => html`<svg class="sign" viewBox="-11 -11 22 22" role="img" aria-label=${name}>${badge}</svg>`)}
    </span>
  </button>`;
}

/** Signs at the window's sides, for what a zoom has put beyond them. */
function drawSideSigns({ camera, landmarks }: TableContents): unknown {
  return landmarks.map((landmark) => {
    const [x, y] = [camera.screenX(landmark.point[0]), camera.screenY(landmark.point[1])];
    const side = Number(x > camera.width) - Number(x < 0);
    if (!side || camera.sideOf(rowOf(landmark))) return nothing;
    const chevron = line(`M${13 * side} -5l${5 * side} 5 ${-5 * side} 5`, '#fff', 2.5);
    return at([side > 0 ? camera.width - 21 : 21, y], [landmark.badge, chevron], 'sign');
  });
}

/** What goes inside an element of the class `table`. The camera watches its `.window`. */
export function drawTable(contents: TableContents): TemplateResult {
  const { view, camera, pieces, place } = contents;
  const { click, press, hover, focus, blur } = contents.listeners;
  const { layout } = camera;
  const letters = range(0, view.columns.length).map((column) =>
    at(
      [camera.screenX(column * layout.card + layout.inset), 8],
      label(columnLetter(column), 12, column === place?.column ? GOLD : LABEL),
    ),
  );
  const numbers = camera.numberedRows.map((row) =>
    at([12, -row * ROW * camera.scale], label(row, 11, row === place?.row ? GOLD : LABEL)),
  );
  const eases = camera.eases ? 'eases' : '';
  return html`${drawBeyond(contents, 1)}
    <svg class="letters" aria-hidden="true">${letters}</svg>
    <svg class="numbers ${eases}" aria-hidden="true">
      <g class="world" .style=${`transform:${shift([0, camera.screenY(0)])}`}>${numbers}</g>
    </svg>
    <div class="window" @focusin=${focus} @focusout=${blur}>
      <svg class=${eases} @click=${click} @pointerdown=${press} @pointermove=${hover} @pointerleave=${hover}>
        <g class="world" .style=${camera.transform}>
          <g aria-hidden="true">${sea(layout, view.columns.length)}</g>
          ${pieces}
        </g>
        <g class="overlay" aria-hidden="true">${drawSideSigns(contents)}</g>
      </svg>
    </div>
    ${drawBeyond(contents, -1)}`;
}
