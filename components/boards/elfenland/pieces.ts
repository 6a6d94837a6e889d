// The pieces, drawn about the origin and styled by attributes alone, so that they look the same in any element.

import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import type {
  ElfenlandCounter,
  ElfenlandKind as Kind,
  ElfenlandTerrain as Terrain,
} from '../../../src/games/elfenland/types.js';
import type { Mark } from '../contract.js';
import { markBadge, markColour } from '../mark-styles.js';
import { SEAT_EMBLEMS, seatDisc } from '../seats.js';

export const INK = '#33261c';
export const PAPER = '#fdf5df';
/** Hints lie on the map, which is light in both themes, and carry white numbers. */
export const HINT = '#0b7a3b';
export const ALARM = '#c4161c';
export const MEADOW = '#cfe295';
export const WATER = '#2f7fb5';
const GOLD = '#f7cb4d';
const WOOD = '#c98f4e';

/** What can be put on a road. */
export type Piece = ElfenlandCounter | 'obstacle';

/** A shape and its fill. Without a fill it is a line. */
type Layer = [path: string, fill?: string];

const paint = (layers: Layer[]): SVGTemplateResult[] =>
  layers.map(([path, fill = 'none']) => svg`<path d=${path} fill=${fill} />`);

/** Each kind's ground colour and its picture, on a grid of 40. */
const TRANSPORTS: Record<Kind, [ground: string, ...layers: Layer[]]> = {
  pig: [
    '#c4507a',
    ['M9 18Q2 11 5 6q8 0 11 5h8q3-5 11-5 3 5-4 12', '#f08fa6'],
    ['M20 9c9 0 14 7 14 14s-6 12-14 12S6 30 6 23 11 9 20 9', '#ffcdd2'],
    ['M20 21c10 0 10 10 0 10s-10-10 0-10', '#f08fa6'],
    ['M17 25v2m6-2v2M14 17v2m12-2v2'],
  ],
  cycle: [
    '#f0c63c',
    ['M15 14a10 10 0 1 0 .1 0M32 26a4 4 0 1 0 .1 0', PAPER],
    ['M5 24h20M8 17l14 14M8 31l14-14M15 34V24l2-18h-6q-2 0-2 3m8 1q14 2 15 20'],
    ['M21 7q5 1 9 0-1 6-9 0', '#3d8b40'],
  ],
  cloud: [
    '#58aee6',
    ['M10 31a6 6 0 0 1-1-12 8 8 0 0 1 15-4q6-1 7 5c8 1 7 11 0 11Z', '#fff'],
    ['M13 26h9c5 0 4-6 0-4'],
    ['m31 4 1 4 4 1-4 1-1 4-1-4-4-1 4-1Z', GOLD],
  ],
  unicorn: [
    '#7757c2',
    ['M21 10q13-1 12 9 5 4 2 9 2 4 0 7H22Z', '#ffa9d4'],
    ['M14 15 7 3l12 9', GOLD],
    ['M15 13 6 25q0 5 5 4l8-4q0 5-4 10h15q1-16-6-22V6l-5 6Z', '#fff'],
    ['M17 17v2'],
  ],
  troll: [
    '#8a5a35',
    ['M19 20q-1-12 9-12t8 12', PAPER],
    ['M18 19h19l-1 9H19Z', WOOD],
    ['M28 24a5 5 0 1 0 .1 0', GOLD],
    ['M6 13q0-5 5-5t5 8l2 9-1 10h-4l-2-6-2 6H4l3-15q-6 0-4-5Z', '#9bc56a'],
    ['M9 12v1m2 8 3 4h5m6 4h6m-3-3v6M25 9v10m6-10v10'],
  ],
  dragon: [
    '#d9532c',
    ['M18 24 21 4q9 2 16 10-6 0-6 5-4-1-5 6', GOLD],
    ['m3 13 6-4 6-4-1 5q4 4 2 11 7-1 12 4 6 3 9-3 0 11-10 10l1 4h-5l-1-4h-4l-1 4h-5l1-6q-5-5-2-13H4Z', '#5cc47a'],
    ['M10 12v1M21 4l5 16'],
  ],
  raft: [
    '#1c7f92',
    ['M18 5q13 6 14 17H18Z', PAPER],
    ['M18 4v22'],
    ['M9 25h24q4 2 0 4H9q-4-2 0-4M7 29h24q4 2 0 4H7q-4-2 0-4', WOOD],
    ['M18 5 10 7l8 3', '#ee6a50'],
  ],
};

const outlined = (content: unknown, transform = ''): SVGTemplateResult =>
  svg`<g stroke=${INK} stroke-width="1.3" stroke-linejoin="round" stroke-linecap="round" transform=${transform}>${content}</g>`;

/** Moves and scales a drawing. */
export const at = (x: number, y: number, content: unknown, scale = 1): SVGTemplateResult =>
  svg`<g transform="translate(${x} ${y}) scale(${scale})">${content}</g>`;

export const caption = (text: unknown, size: number, fill = INK): SVGTemplateResult =>
  svg`<text y=${size * 0.35} font-size=${size} font-weight="700" text-anchor="middle" fill=${fill} stroke="none">${text}</text>`;

/** A number on a coloured lozenge. */
export function tag(text: string | number, fill = INK): SVGTemplateResult {
  const half = 5 + 4 * String(text).length;
  return svg`<rect x=${-half} y="-9" width=${2 * half} height="18" rx="9" fill=${fill} stroke="#fff" />${caption(text, 14, '#fff')}`;
}

const questionMark = (): SVGTemplateResult =>
  svg`<path d="M-5-5c0-7 10-7 10 0 0 4-5 3-5 8m0 6v.1" fill="none" stroke=${PAPER} stroke-width="3.4" stroke-linecap="round" />`;

/** A counter (36 by 36) or, taller, a card. With no kind it lies face down. */
function face(kind: Kind | null, height: number): SVGTemplateResult {
  const [ground, ...layers] = kind ? TRANSPORTS[kind] : ['#4d5f58'];
  return svg`<rect x="-18" y=${2 - height / 2} width="36" height=${height} rx="7" fill="#0005" />
    <rect x="-17.5" y=${-height / 2} width="35" height=${height - 1} rx="6" fill=${ground} stroke=${PAPER} stroke-width="2" />
    ${kind ? outlined(paint(layers), 'scale(.83) translate(-20 -20)') : questionMark()}`;
}

export const counter = (kind: Kind | null): SVGTemplateResult => face(kind, 36);
export const card = (kind: Kind | null): SVGTemplateResult => face(kind, 50);

/** A counter that only its owner can see has a question mark in its corner. */
export const secretCounter = (kind: Kind | null): unknown => [
  counter(kind),
  kind
    ? at(12, -12, [svg`<circle r="14" fill="#4d5f58" stroke=${PAPER} stroke-width="2" />`, questionMark()], 0.55)
    : nothing,
];

export const obstacle = (): SVGTemplateResult =>
  outlined(
    paint([
      ['M-13-6h13l3-6 5 2-2 4h8c5 0 5 12 0 12h-27Z', '#7a4a26'],
      ['M-13-6c6 0 6 12 0 12s-6-12 0-12', '#f3d39b'],
      ['M-13-1v2M-4-2h9M2 2h10'],
    ]),
    'rotate(-12)',
  );

export const piece = (kind: Piece): SVGTemplateResult => (kind === 'obstacle' ? obstacle() : counter(kind));

/** For a move that has no line to draw: the mark's badge, or for an author's arrow a disc with one. */
export const markSign = (kind: Mark['kind']): SVGTemplateResult =>
  kind === 'arrow'
    ? svg`<circle r="10" fill=${markColour(kind)} stroke="var(--_surface)" stroke-width="1.8" /><path d="M-6-2h6v-4l7 6-7 6V2h-6Z" fill="var(--_surface)" />`
    : at(0, 0, markBadge(kind), 1.25);

const BOOT = 'M-10-34H4L3-15Q11-6 17-12q-2-5 2-5 6 5 0 13Q15 0 6 0h-17q-2-6 2-14Z';

/** A seat's boot, standing on the origin. */
export const boot = (seat: number): SVGTemplateResult =>
  svg`<path d=${BOOT} stroke="#0008" stroke-width="7" stroke-linejoin="round" transform="translate(0 .7)" />
    <path d=${BOOT} fill="var(--_seat-${seat})"
      stroke="#fff" stroke-width="4" stroke-linejoin="round" paint-order="stroke" />
    ${outlined(paint([['M-11-35H5l2 9-10-3-10 3Z', GOLD]]))}
    <path d=${SEAT_EMBLEMS[seat]} fill="#fff" transform="translate(-3 -12)" />`;

/** Marks the town of a seat's town card. */
export const flag = (seat: number): SVGTemplateResult =>
  outlined(paint([['M0 0v-28'], ['M0-28h21l-5 6 5 6H0Z', `var(--_seat-${seat})`]]));

const ROOFS = ['#c8503c', '#3f74a8', '#d9962e', '#5b8c4a', '#8a5aa5'];

/** Three towers, whose heights and roofs follow from `variety`. */
function towers(variety: number): SVGTemplateResult {
  const tower = (x: number, height: number, index: number): Layer[] => [
    [`M${x - 5} ${index === 2 ? 11 : 8}V${-height}h10V${index === 2 ? 11 : 8}Z`, '#fff'],
    [`M${x - 7} ${-height}${variety % 3 ? 'q5-4 7-12 2 8 7 12' : 'q-2-6 7-11 9 5 7 11'}Z`, ROOFS[variety % 5]],
    [`M${x} ${4 - height}v2`],
  ];
  const heights = [1 + (variety % 4) * 2, 7 - (variety % 3) * 3, 7 + (variety % 2) * 4];
  return outlined(paint([-9, 9, 0].flatMap((x, index) => tower(x, heights[index], index))));
}

/** A town on its square. Town 0, the capital, is the grandest. */
export const town = (variety: number): SVGTemplateResult =>
  svg`<circle r="19" cy="2" fill="#0004" /><circle r="18" fill=${PAPER} stroke="#5d4630" stroke-width="1.5" />
    ${at(0, 0, towers(variety), variety ? 0.95 : 1.25)}`;

export const marker = (seat: number): SVGTemplateResult => svg`<circle r="9.5" fill="#fff" />${seatDisc(seat)}`;

/** Each terrain's colour, and the sign that marks both its country and its roads. */
export const TERRAINS: Record<Terrain, [colour: string, ...layers: Layer[]]> = {
  plains: ['#e4edaa', ['M-2 7Q-3 0-9-3-2-3-1 2q-2-6 1-11 3 5 1 11 2-5 8-5Q3 0 2 7Z', '#7fa63e']],
  woods: [
    '#a3d088',
    ['M-1 4h3v6h-3', '#5d4024'],
    ['M0-11 6-3H4l5 9H-9l5-9h-2Z', '#58a257'],
    ['M0-11 6-3H4l5 9H0Z', '#377c47'],
  ],
  desert: [
    '#f8d487',
    ['M-10 8Q0 2 10 8Z', '#d99a42'],
    ['M-2 6V2q-5 0-5-6 1-2 3 0 0 3 2 3v-7q2-3 4 0v5q2 0 2-3 2-2 3 0 0 6-5 6v6Z', '#a8691f'],
  ],
  mountains: [
    '#d3cfd6',
    ['M-11 7 0-10 11 7Q0 9-11 7', '#aba6b5'],
    ['M0-10 11 7 3 8l-2-6 1-4Z', '#7f7990'],
    ['M0-10 4-4 2-5 0-2l-1-3-3 1Z', '#fff'],
  ],
};

export const LANDS = Object.keys(TERRAINS) as Terrain[];

export const terrainSign = (terrain: Terrain): SVGTemplateResult[] => paint(TERRAINS[terrain].slice(1) as Layer[]);

/** The empty place for a counter on a road. */
export const terrainDisc = (terrain: Terrain): SVGTemplateResult =>
  svg`<circle r="12.5" fill=${TERRAINS[terrain][0]} stroke="#5d4630" stroke-width="1.5" />${at(0, 0, terrainSign(terrain), 0.85)}`;

/** A piece on its own, among text. It is read out only if it has a label. */
export const token = (content: unknown, label?: string, height = 40): TemplateResult =>
  html`<svg class="token" viewBox="-20 ${-height / 2} 40 ${height}" role=${label ? 'img' : 'none'}
    aria-label=${label ?? nothing} aria-hidden=${!label}>${label ? svg`<title>${label}</title>` : nothing}${content}</svg>`;
