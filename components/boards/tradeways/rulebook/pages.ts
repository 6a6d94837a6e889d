// The illustrated rules: one small game of two columns, a move at a time.

import { html, type TemplateResult } from 'lit';
import type { TradewaysLaidCard } from '../../../../src/games/tradeways/types.js';
import type { Options } from '../../../../src/types.js';
import { addCatalogue } from '../../../text/language.js';
import type { RulesPage, Translate } from '../../contract.js';
import { at, coin, cube, label, line, pawn, priceSign, ring, risingArrow, scaled, SEA, trail } from '../art.js';
import { layoutFor, spot, type Point } from '../geometry.js';
import { drawCards, drawPathEnds, drawWaitingCard, type Cards } from '../position.js';
import { RULEBOOK_MESSAGES } from './messages.js';

addCatalogue('tradeways-rulebook', RULEBOOK_MESSAGES);

const LAYOUT = layoutFor(380, 2);
const FIRST: TradewaysLaidCard = { id: 0, bottom: 0, exits: [1, 0, 3, 2], cubes: ['tea', 'gems', null, 'silk'] };
const SECOND: TradewaysLaidCard = { id: 1, bottom: 0, exits: [2, 0, 1, 3], cubes: ['silk', 'tea', 'gems', 'spice'] };

/** Each path is its rows, which end in an arrival number's if there are three. */
const cards = (second: TradewaysLaidCard, paths: number[][]): Cards => ({
  columns: [[FIRST], [second]],
  arrivalCards: second.bottom ? [0, 4] : [0],
  paths: paths.map((rows) => ({ rows, price: rows.length > 2 ? (rows[2] % 4) + 1 : 0 })),
});

export const BEFORE_SLIDE = cards(SECOND, [
  [0, 1, 0],
  [1, 0, 2],
  [2, 3, 3],
  [3, 2, 1],
]);
export const AFTER_SLIDE = cards({ ...SECOND, bottom: 1, cubes: ['silk', 'tea', 'gems', null] }, [
  [0, 1, 3],
  [1, 0],
  [2, 3, 2],
  [3, 2, 1],
]);

const place = (column: number, row: number): Point => spot(LAYOUT, { column, row });

/** `top` is the y of the picture's upper edge. */
const picture = (shown: Cards, top: number, marks?: unknown): TemplateResult =>
  html`<svg viewBox="-100 ${top} 420 250" stroke-linecap="round" stroke-linejoin="round">
    <rect x="-999" y="-999" width="1999" height="1999" fill=${SEA} />
    ${drawCards(LAYOUT, shown)}${drawPathEnds(LAYOUT, shown)}${marks}
  </svg>`;

export function rules(t: Translate, { target, push, travel }: Options): RulesPage[] {
  const page = (name: string, art: TemplateResult, variant?: unknown): RulesPage => ({
    title: t(`tradeways.rule.${name}`),
    text: t(`tradeways.rule.${name}.text`, { target }) + (variant ? ` ${t(`tradeways.rule.${variant}`)}` : ''),
    picture: art,
  });
  const red = (column: number, row: number): unknown => at(place(column, row), pawn(0));
  const rings = (...places: Point[]): unknown => places.map((point) => at(point, ring()));
  const reachable = rings(place(0, 0), place(0, 1), place(0, 3), place(1, 3), place(2, 3));
  const sale = [
    [0, 1, 2].map((index) => at([index * 20, 0], cube('spice'))),
    at([80, 0], label('× 4 =', 18)),
    at([122, 0], coin(12)),
  ];
  const unsold = [
    line('M0-14V-28', '#fff', 2),
    at([-34, 0], scaled(1.3, cube('silk'))),
    label('=', 20),
    at([34, 0], priceSign(0)),
  ];
  return [
    page('paths', picture(BEFORE_SLIDE, -173)),
    page('move', picture(BEFORE_SLIDE, -173, [reachable, red(0, 2)]), travel),
    page(
      'take',
      picture(AFTER_SLIDE, -190, [
        red(1, 4),
        at([LAYOUT.card * 1.5, -160], risingArrow()),
        at(place(1, 5), cube('spice')),
      ]),
      push,
    ),
    page('break', picture(AFTER_SLIDE, -180, [red(1, 4), at([LAYOUT.card - 8, 44], unsold)])),
    page(
      'lay',
      picture(AFTER_SLIDE, -150, [
        drawWaitingCard(LAYOUT, SECOND, 1, -3),
        rings(...[0, -1, -2, -3].map((row) => place(1, row))),
        red(1, 4),
      ]),
    ),
    page(
      'sell',
      picture(AFTER_SLIDE, -190, [
        trail([place(2, 4), [LAYOUT.card * 2 - 6, -112], place(2, 3)], 'var(--_seat-0)'),
        rings(place(2, 3)),
        red(2, 4),
        at([50, -166], sale),
      ]),
    ),
  ];
}
