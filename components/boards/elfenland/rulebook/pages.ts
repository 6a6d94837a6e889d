// The illustrated rules.

import { html, svg, type TemplateResult } from 'lit';
import { COSTS, COUNTERS } from '../../../../src/games/elfenland/map.js';
import type { ElfenlandKind } from '../../../../src/games/elfenland/types.js';
import type { Options } from '../../../../src/types.js';
import { addCatalogue } from '../../../text/language.js';
import type { RulesPage, Translate } from '../../contract.js';
import { nebulaeRafts } from '../panels.js';
import {
  at,
  boot,
  caption,
  card,
  counter,
  flag,
  LANDS,
  marker,
  MEADOW,
  obstacle,
  tag,
  terrainDisc,
  terrainSign,
  town,
  WATER,
} from '../pieces.js';
import { RULEBOOK_MESSAGES } from './messages.js';

addCatalogue('elfenland-rulebook', RULEBOOK_MESSAGES);

const picture = (...content: unknown[]): TemplateResult =>
  html`<svg viewBox="0 0 320 160" aria-hidden="true"><rect width="320" height="160" rx="10" fill=${MEADOW} />${content}</svg>`;

const cards = (x: number, ...kinds: ElfenlandKind[]): unknown =>
  kinds.map((kind, index) => at(x + 24 * index - 12 * (kinds.length - 1), 122, card(kind), 0.9));

/** Three towns in a line, with something on each of the two routes between them. */
const journey = (left: unknown, right: unknown, isRiver = false): unknown => [
  [12, 72, 98, 128, 196, 222, 252, 306].map((x) => at(x, 18 + (x % 7), terrainSign('woods'), 1.2)),
  svg`<path d="M36 60H284" stroke=${isRiver ? WATER : '#8a6a48'} stroke-width=${isRiver ? 16 : 8} />`,
  [36, 160, 284].map((x, index) => at(x, 60, town(index + 1))),
  at(98, 60, left),
  at(222, 60, right),
];

const arrows = (): unknown =>
  svg`<path d="m-16-5 6 5-6 5M-2-5l6 5-6 5M12-5l6 5-6 5" fill="none" stroke="#fff" stroke-width="2.5" />`;

const chart = (): unknown => [
  COUNTERS.map((kind, column) => at(80 + 40 * column, 24, counter(kind), 0.9)),
  LANDS.map((terrain, row) =>
    at(36, 59 + 27 * row, [
      terrainDisc(terrain),
      COUNTERS.map((kind, column) => at(44 + 40 * column, 0, caption(COSTS[kind][terrain] ?? '·', 17))),
    ]),
  ),
];

export function rules(t: Translate, options: Options): RulesPage[] {
  const walker = (x: number): unknown => at(x, 80, boot(0), 1.4);
  const pages: [picture: TemplateResult, ...extras: unknown[]][] = [
    [
      picture(
        journey('', ''),
        walker(160),
        at(264, 66, marker(0)),
        at(304, 66, marker(1)),
        at(145, 122, marker(0), 1.8),
        at(185, 122, tag('+1'), 1.3),
      ),
    ],
    [
      picture(
        journey(counter('pig'), terrainDisc('desert')),
        walker(36),
        ([null, 'dragon', 'unicorn', 'troll'] as const).map((kind, index) => at(94 + 44 * index, 122, counter(kind))),
      ),
    ],
    [picture(chart())],
    [
      picture(journey(arrows(), arrows(), true), walker(160), cards(98, 'raft', 'raft'), cards(222, 'raft')),
      options.boatman && 'boatman',
    ],
    [
      picture(
        journey(counter('pig'), [counter('pig'), at(0, 16, obstacle())]),
        walker(36),
        cards(98, 'pig'),
        cards(222, 'pig', 'pig'),
      ),
      options.stackObstacles && 'stack',
    ],
    [
      picture(
        journey('', ''),
        walker(36),
        cards(125, 'cycle', 'cloud', 'dragon', 'raft'),
        at(225, 122, counter('unicorn')),
      ),
      options.rules,
    ],
    [
      picture(
        journey('', ''),
        walker(36),
        options.townCards ? [at(270, 50, flag(0)), [98, 222].map((x) => at(x, 60, tag('−1')))] : '',
        at(60, 122, marker(0), 1.8),
        at(98, 122, tag('+1'), 1.3),
        at(190, 122, caption('=', 30)),
        cards(244, 'cycle', 'dragon'),
      ),
      'end',
      options.townCards && 'goal',
      'tie',
    ],
  ];
  return pages.map(([drawing, ...extras], index) => ({
    title: t(`elfenland.learn.${index + 1}`),
    text: [...(index < pages.length - 1 ? [`${index + 1}.text`] : []), ...extras.filter(Boolean)]
      .map((code) => t(`elfenland.learn.${code}`, { count: nebulaeRafts(options) }))
      .join(' '),
    picture: drawing,
  }));
}
