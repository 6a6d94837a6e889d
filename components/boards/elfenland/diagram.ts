// A still picture of a position: the part of the map that matters, over what the seat holds.

import { html, nothing, svg, type SVGTemplateResult } from 'lit';
import { KINDS, TOWN_IDS } from '../../../src/games/elfenland/map.js';
import type { ElfenlandView } from '../../../src/games/elfenland/types.js';
import { widthOf } from '../../text/width.js';
import type { DrawDiagram, Mark, Translate } from '../contract.js';
import { drawnMarks, marksOffMap } from './annotations.js';
import { bounds, MapLayout, type Point } from './layout.js';
import { drawGround, drawPieces, type MapContent } from './map-content.js';
import { drawText } from './map-text.js';
import { at, card, counter, marker, markSign, obstacle, secretCounter, tag } from './pieces.js';
import { scenery, towns } from './scenery.js';
import { describeMove, describeRound, listed } from './words.js';

const [WIDTH, HEIGHT] = [320, 260];
const STRIP_HEIGHT = 32;
const MAP_HEIGHT = HEIGHT - STRIP_HEIGHT;
const MOST_ZOOM = 1.9;
/** Room round what matters, for names and numbers. */
const MARGIN = 40;
const FONT_SIZE = 11.2;

/** The marked moves with the boot that is to move; with none, every boot and counter; on empty roads, everything. */
function pointsOfInterest(layout: MapLayout, view: ElfenlandView, { trails, suggestions }: MapContent): Point[] {
  const roads = suggestions.length
    ? suggestions.flatMap(({ move }) => ('road' in move ? move.road : []))
    : Object.keys(view.counters);
  if (!suggestions.length && !roads.length) return TOWN_IDS.map((town) => layout.places[town]);
  const boots = view.seats.filter((_, seat) => !suggestions.length || seat === view.turn).map(({ town }) => town);
  return [
    ...[...boots, ...roads.flatMap((road) => road.split('-'))].map((town) => layout.places[town]),
    ...trails.flatMap(({ steps }) => steps.flatMap((step) => layout.follow(step))),
  ];
}

/** The map at the size at which what matters fills the picture, and the corner of it that is shown, in pixels. */
function frame(view: ElfenlandView, content: MapContent): { layout: MapLayout; scale: number; corner: Point } {
  const layOut = (zoom: number): [MapLayout, number, Point, Point] => {
    const scale = 0.46 * Math.sqrt(zoom);
    const layout = new MapLayout((WIDTH * zoom) / scale, (MAP_HEIGHT * zoom) / scale);
    const points = pointsOfInterest(layout, view, content);
    return [layout, scale, ...bounds(points.map(([x, y]) => [x * scale, y * scale]))];
  };
  const [, , from, to] = layOut(1);
  const room = Math.min((WIDTH - 2 * MARGIN) / (to[0] - from[0]), (MAP_HEIGHT - 2 * MARGIN) / (to[1] - from[1]));
  const zoom = room < 1.15 ? 1 : Math.min(MOST_ZOOM, room);
  const [layout, scale, least, most] = layOut(zoom);
  const start = (axis: number, shown: number): number =>
    Math.max(0, Math.min(shown * (zoom - 1), (least[axis] + most[axis] - shown) / 2));
  return { layout, scale, corner: [start(0, WIDTH), start(1, MAP_HEIGHT)] };
}

/** The seat's cards, then the row to draw from or else its counters. Without a seat, the round, scores and turn. */
function drawStrip(view: ElfenlandView, marks: readonly Mark[], t: Translate): unknown {
  if (view.seat === null || view.phase === 'over') {
    const first = WIDTH - 32 * view.players;
    const round = view.players > 4 ? t('elfenland.ui.round-only', { round: view.round }) : describeRound(t, view);
    return [
      svg`<text x="6" y="4">${round}</text>`,
      view.scores.map((score, seat) =>
        at(first + 32 * seat + 6, 0, [
          view.turn === seat
            ? svg`<rect x="-8" y="-10" width="31" height="20" rx="10" fill="none" stroke="var(--_text)" />`
            : nothing,
          at(0, 0, marker(seat), 0.75),
          svg`<text x="8" y="4">${score}</text>`,
        ]),
      ),
    ];
  }
  const own = view.seats[view.seat];
  const sign = (move: string): unknown =>
    marks.filter((mark) => mark.move === move).map(({ kind }, index) => at(12 * index - 6, -8, markSign(kind), 0.7));
  const cards = KINDS.filter((kind) => own.hand[kind]).map((kind, index) =>
    at(33 + 23 * index, 0, [at(0, 0, card(kind), 0.55), at(6, 8, tag(own.hand[kind]!), 0.8), sign(`discard ${kind}`)]),
  );
  const counters: [drawing: unknown, move: string][] =
    view.phase === 'draw'
      ? [...view.row.filter(Boolean), null].map((kind) => [counter(kind), `draw ${kind ?? 'pile'}`])
      : [
          ...own.secretCounters.map((kind): [unknown, string] => [secretCounter(kind), `keep ${kind}`]),
          ...own.openCounters.map((kind): [unknown, string] => [counter(kind), `keep ${kind}`]),
          ...(own.obstacle ? [[obstacle(), ''] as [unknown, string]] : []),
        ];
  const first = WIDTH + 9 - 22 * counters.length;
  return [
    at(11, 0, marker(view.seat), 0.9),
    cards,
    counters.map(([drawing, move], index) => at(first + 22 * index, 0, [at(0, 0, drawing, 0.57), sign(move)])),
  ];
}

/** A marked pass or stop, which has no place on the map, in its empty corner. */
function drawNotes(marks: readonly Mark[], t: Translate): SVGTemplateResult[] {
  return marks
    .filter(({ move }) => move === 'pass' || move === 'stop')
    .map(({ move, kind }, index) => {
      const text = describeMove(t, move);
      const width = widthOf(text) * FONT_SIZE + 30;
      return at(
        WIDTH - width - 3,
        13 + 22 * index,
        svg`<rect y="-10" width=${width} height="20" rx="10" fill="var(--_surface)" stroke="var(--_muted)" />
          ${at(10, 0, markSign(kind), 0.8)}<text x="21" y="4">${text}</text>`,
      );
    });
}

export const drawDiagram: DrawDiagram<ElfenlandView> = async ({ view, marks, t }) => {
  const content: MapContent = { ...view, focus: view.seat ?? view.turn, targets: [], ...drawnMarks(view, marks) };
  const { layout, scale, corner } = frame(view, content);
  const steps = content.trails.flatMap((trail) => trail.steps);
  // A long journey fills the map. It is followed best with the other towns' names out of its way.
  if (steps.length > 3) content.labelled = [...new Set(steps.flatMap(({ from, to }) => [from, to]))];
  const veil = steps.length
    ? svg`<rect width=${layout.width} height=${layout.height} fill="var(--_surface)" opacity=".45" />`
    : nothing;
  const offMap = marksOffMap(marks);
  const label = listed(t('elfenland.title'), describeRound(t, view));
  return html`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${label}
    font-family="system-ui, sans-serif" stroke-linecap="round" stroke-linejoin="round" direction="ltr">
    <clipPath id="elfenland-frame"><rect width=${WIDTH} height=${HEIGHT} rx="6" /></clipPath>
    <g clip-path="url(#elfenland-frame)">
      ${at(
        -corner[0],
        -corner[1],
        [
          scenery(layout, 'bare'),
          veil,
          drawGround(layout, content),
          towns(layout),
          drawPieces(layout, content),
          drawText(layout, content, t, scale),
        ],
        scale,
      )}
      <rect y=${MAP_HEIGHT} width=${WIDTH} height=${STRIP_HEIGHT} fill="var(--_panel)" />
      <g class="strip" font-size=${FONT_SIZE} font-weight="600" fill="var(--_text)">
        ${at(0, MAP_HEIGHT + STRIP_HEIGHT / 2, drawStrip(view, offMap, t))}${offMap.length ? drawNotes(offMap, t) : nothing}
      </g>
    </g>
  </svg>`;
};
