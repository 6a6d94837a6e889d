// The pieces. They are styled by attributes alone, so that the rules and diagrams can use them too.

import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { GOODS } from '../../../src/games/tradeways/notation.js';
import type { TradewaysCard, TradewaysGood } from '../../../src/games/tradeways/types.js';
import { SEAT_EMBLEMS } from '../seats.js';
import { bend, range, ROW, shift, stopShort, type Layout, type Point } from './geometry.js';

/** A chilli, a spool, a leaf and a jewel. Each good's path also has a stitch of its own. */
const LOOKS: Record<TradewaysGood, { colour: string; outline: string; detail: string; stitch: string }> = {
  spice: {
    colour: '#f5821f',
    outline: 'M3-6Q3-10 7-10L5-6C11-3 7 9-3 9Q-8 9-10 6C-1 6-4-6 3-6Z',
    detail: 'M4-3Q5 3-1 6',
    stitch: '0 7',
  },
  silk: {
    colour: '#ec5fa4',
    outline: 'M-8-9H8v3H6V6H8V9H-8V6H-6V-6H-8Z',
    detail: 'M-4-2 4-4M-4 1 4-1M-4 4 4 2',
    stitch: '1 0',
  },
  tea: { colour: '#68b532', outline: 'M-7 7C-12-4-2-9 9-9 9 2 4 12-7 7Z', detail: 'M-6 6 4-4M-2-4V2H4', stitch: '6 6' },
  gems: { colour: '#22b1e0', outline: 'M-5-7H5L10-2 0 9-10-2Z', detail: 'M-7-2H7M0 6-3-2 0-6 3-2Z', stitch: '7 5 0 5' },
};

/** Mountains, palms and tents, faint behind the paths. */
const SCENERY = [
  'M-11 5-4-6 3 5M1 1 5-4 11 5M-6-2l2 2 2-2',
  'M0 7Q2 1 0-4M-8-1Q-5-7 0-4 5-7 8-1M-5-8Q-1-8 0-4 1-8 5-8M-6 7H7',
  'M-9 6Q-2 1 0-6 2 1 9 6ZM0 1V6M0-6V-9H4',
];

export const SEA = 'light-dark(#2b7773,#122e33)';
export const INK = '#3b2814';
export const GOLD = '#f7cd5c';
export const START = '#a8552f';
const PAPER = 'light-dark(#efdcb0,#45526b)';
const ROAD = 'light-dark(#fffaeb,#8d99b0)';
const KERB = 'light-dark(#a98a55,#222a3a)';
/** The order in which a card's paths are drawn, so that they weave over and under. */
const WEAVE = [1, 3, 0, 2];

/** Puts a piece at a point, with `name` as its class. */
export type Put = (point: Point, piece: unknown, name?: string) => SVGTemplateResult;

export const at: Put = ([x, y], piece, name) =>
  svg`<g class=${name ?? nothing} transform="translate(${x} ${y})">${piece}</g>`;

/** For a piece that eases from place to place. */
export const glidingTo: Put = (point, piece, name) =>
  svg`<g class=${name ?? nothing} .style=${`transform:${shift(point)}`}>${piece}</g>`;

export const scaled = (factor: number, piece: unknown): SVGTemplateResult =>
  svg`<g transform="scale(${factor})">${piece}</g>`;

export const label = (text: unknown, size: number, colour = '#fff'): SVGTemplateResult =>
  svg`<text dy=".35em" text-anchor="middle" font-size=${size} font-weight="700" fill=${colour}>${text}</text>`;

export const line = (path: string, colour: string, width: number, dashes = 'none'): SVGTemplateResult =>
  svg`<path d=${path} fill="none" stroke=${colour} stroke-width=${width} stroke-dasharray=${dashes} />`;

export const disc = (radius: number, fill: string, rim: string, width = 1.5): SVGTemplateResult =>
  svg`<circle r=${radius} fill=${fill} stroke=${rim} stroke-width=${width} />`;

export const colourOf = (good: TradewaysGood): string => LOOKS[good].colour;

export function cube(good: TradewaysGood): SVGTemplateResult {
  const { colour, outline, detail } = LOOKS[good];
  return svg`<path d=${outline} fill=${colour} stroke=${INK} stroke-width="1.2" />${line(detail, '#fffc', 1.1)}`;
}

export const goodIcon = (good: TradewaysGood): TemplateResult =>
  html`<svg class="good" viewBox="-11 -11 22 22" aria-hidden="true">${cube(good)}</svg>`;

export const coin = (worth: unknown): unknown => [
  disc(12.5, GOLD, '#8a5a12'),
  disc(10, 'none', '#fff8', 1),
  label(worth, 17, INK),
];

/** Stands where a path breaks off, and for the price of its good. */
export const breakSign = (): unknown => [
  disc(9, '#b3261e', '#fff'),
  line('M-3.5-3.5 3.5 3.5M-3.5 3.5 3.5-3.5', '#fff', 2.2),
];

export const priceSign = (price: number): unknown => (price ? coin(price) : scaled(1.3, breakSign()));

/** A stretch of path, in the colour of the good that travels it. */
export function road(path: string, good?: TradewaysGood): SVGTemplateResult {
  const look = good && LOOKS[good];
  return svg`<g class="road" data-good=${good ?? nothing}>
    <g stroke-linecap="butt">${line(path, KERB, 10.5)}${line(path, look?.colour ?? ROAD, 7.5)}</g>
    ${line(path, look ? '#fffd' : '#fff0', 1.6, look?.stitch)}
  </g>`;
}

/** A blank card, with the middle of its lowest lane at y = 0. */
function blank(width: number, fill: string, trim: string): SVGTemplateResult {
  const sheet = (margin: number, drop: number, colour: string, edge: string): SVGTemplateResult =>
    svg`<rect x=${margin} y=${margin + drop - 3.5 * ROW} width=${width - 2 * margin} height=${4 * ROW - 2 * margin}
      rx=${9 - margin} fill=${colour} stroke=${edge} />`;
  return svg`${sheet(1, 3, '#0004', '#0002')}${sheet(1, 0, fill, '#0005')}${sheet(4.5, 0, '#fff1', trim)}`;
}

/** `carries` gives the good whose path runs through a lane. */
export function pathCard(
  layout: Layout,
  { id, exits, cubes }: TradewaysCard,
  carries?: (lane: number) => TradewaysGood | undefined,
): unknown {
  const scenery = (index: number): unknown =>
    at(
      [layout.card * (index === 1 ? 0.8 : 0.45), -(index + 0.5) * ROW],
      line(SCENERY[((id ?? 0) + index) % 3], KERB, 0.7),
    );
  const paths = WEAVE.map((lane) => {
    const [start, ...curve] = bend(layout, lane, exits[lane]);
    return road(`M0 ${start[1]}L${start}C${curve.join(' ')}`, carries?.(lane));
  });
  const spaces = cubes.map((good, lane) =>
    at([layout.inset, -lane * ROW], [disc(good ? 12.5 : 8, good ? '#fffaeb' : ROAD, KERB), good && cube(good)]),
  );
  return [blank(layout.card, PAPER, '#a98a5566'), layout.card > 70 ? [0, 1, 2].map(scenery) : nothing, paths, spaces];
}

/** A warehouse with a gate for each good. */
export function startCard({ side, inset }: Layout): unknown {
  const gates = GOODS.map((good, lane) =>
    at(
      [side - inset, -lane * ROW],
      [
        road(`M0 0H${inset}`, good),
        svg`<path d="M-12 13V-2a12 12 0 0 1 24 0V13Z" fill="#fffaeb" stroke=${INK} />`,
        cube(good),
      ],
    ),
  );
  return at([-side, 0], [blank(side, START, '#f7cd5c88'), gates]);
}

/** A market, with a striped awning down its far side. */
export function arrivalCard({ side, inset }: Layout): unknown {
  const awning = `M${side - 8} 9.5V-105.5`;
  return [
    blank(side, '#5b3550', '#f7cd5c88'),
    svg`<g stroke-linecap="butt">${line(awning, '#fbeccb', 6)}${line(awning, '#cf4a3c', 6, '6.05')}</g>`,
    [0, 1, 2, 3].map((lane) => at([inset, -lane * ROW], [road(`M${-inset} 0H0`), coin(lane + 1)])),
  ];
}

export const pawn = (seat: number): SVGTemplateResult =>
  svg`<ellipse cy="12" rx="13" ry="4" fill="#0005" />
    <path d="M-4-6A6.5 6.5 0 1 1 4-6Q10 0 11 10 0 15-11 10-10 0-4-6Z" fill="var(--_seat-${seat})" stroke="#fff" stroke-width="1.8" />
    ${line('M-3-12Q-2-14 0-14', '#fff9', 1.5)}
    <path d=${SEAT_EMBLEMS[seat]} transform="translate(0 4)" fill="#fff" />`;

export const HINT = '#0b7a3b';

/** A hint's number, in a disc of radius 10. */
export const hintBadge = (number: number): unknown => [disc(10, HINT, '#fff'), label(number, 15)];

/** Marks a place where the pawn may land. */
export const ring = (): unknown => [disc(14.5, 'none', '#fff', 5.5), disc(14, 'none', '#0a7d78', 3)];

/** A dotted line for a pawn's way. It stops short of what lies at the end. */
export function trail(points: Point[], colour: string): unknown {
  const path = `M${stopShort(points, 16).join(' ')}`;
  return [line(path, '#fff', 7, '0 9'), line(path, colour, 4.5, '0 9')];
}

export const risingArrow = (): unknown => [disc(11, INK, '#fff'), line('M0 6V-6M-5-1 0-6 5-1', '#fff', 2.2)];

const ship = (): SVGTemplateResult =>
  svg`<path d="M-20 4H14L22-1Q17 13 9 13H-12ZM-4 1Q2-12-2-28 16-16 13 1ZM-18 1Q-16-12-7-20-4-8-7 1Z" fill=${GOLD} opacity=".4" />`;

/** The dashed outline of a card that is not there yet. */
export const cardOutline = (width: number, fill: string, colour: string): SVGTemplateResult =>
  svg`<rect x="1" y=${1 - 3.5 * ROW} width=${width - 2} height=${4 * ROW - 2} rx="8"
    fill=${fill} stroke=${colour} stroke-width="3" stroke-dasharray="4 7" />`;

/** A chart's waves and ships, and a groove for each column to slide in. */
export function sea({ card, side }: Layout, columns: number): SVGTemplateResult {
  const grooves = range(0, columns - 1).map((column) => `M${column * card + 3}-14000h${card - 6}V7000h${6 - card}Z`);
  return svg`<pattern id="waves" width="96" height="128" patternUnits="userSpaceOnUse">
      ${line('M6 20q5 5 10 0 5 5 10 0M52 84q5 5 10 0 5 5 10 0 5 5 10 0', '#ffffff1c', 1.5)}
    </pattern>
    <rect x="-6000" y="-14000" width="12000" height="21000" fill="url(#waves)" />
    <path d=${grooves.join('')} fill="#00000012" stroke="#ffffff14" />
    ${at([columns * card + side / 2, -6.5 * ROW], ship())}${at([card * 1.5, 4.5 * ROW], ship())}`;
}
