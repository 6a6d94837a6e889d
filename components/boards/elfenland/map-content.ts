// What lies on the map, as plain data, and how it is drawn. The board, the editor and the diagram all fill one in.
// It is styled by attributes, so that a diagram can stand alone.

import { nothing, svg, type SVGTemplateResult } from 'lit';
import { ROADS, TOWN_IDS, TOWNS } from '../../../src/games/elfenland/map.js';
import type { ElfenlandTerrain, ElfenlandTown, ElfenlandView } from '../../../src/games/elfenland/types.js';
import type { Mark } from '../contract.js';
import { markHead, markLine } from '../mark-styles.js';
import { drawJourneys, drawJourneySigns, recentRing, type Journey } from './journeys.js';
import { distance, line, type MapLayout, type Point, type Step } from './layout.js';
import type { Placement } from './moves.js';
import { ALARM, at, boot, counter, flag, HINT, INK, marker, obstacle, piece, terrainDisc } from './pieces.js';

/** A town or a road that can be picked. */
export interface Target {
  id: string;
  label: string;
  /** Whether it glows, to invite a tap. */
  lit?: boolean;
  price?: number;
  /** How much better the best journey would be. */
  gain?: number;
  pressed?: boolean;
  /** Whether picking it only says why it cannot be picked. The keyboard passes it by. */
  closed?: boolean;
}

/** A journey's line. */
export interface Trail {
  steps: Step[];
  /** A seat's own, a hint's or a mark's. */
  look: number | 'hint' | Mark['kind'];
  faint?: boolean;
  numbered?: boolean;
}

/** A move that is only suggested: a hint's, with its rank, or a mark's. A journey has its sign on its first step. */
export interface Suggestion {
  sign: number | Mark['kind'];
  move: Placement | Step;
}

export interface MapContent extends Pick<ElfenlandView, 'counters' | 'obstacles' | 'seats'> {
  /** Whether empty roads show the place for a counter. Without those, the open roads stand out. */
  showsEmptyRoads?: boolean;
  /** The towns whose names are written. Default: all. */
  labelled?: readonly ElfenlandTown[];
  /** The seat whose markers stand out. */
  focus: number | null;
  targets: Target[];
  trails: Trail[];
  suggestions: Suggestion[];
  /** A piece that is not placed yet. */
  ghost?: Placement;
  /** The others' last journeys. */
  journeys?: Journey[];
  /** The seat that lately played on each road. */
  recent?: Record<string, number>;
  /** The towns and roads that a reason speaks of. */
  named?: string[];
  /** The towns and roads where something is impossible. */
  faults?: string[];
}

const glow = (radius: number): SVGTemplateResult =>
  svg`<circle class="glow" r=${radius} fill="#ffe23d" stroke="#5d4630" />`;

function drawRoads(
  layout: MapLayout,
  { counters, obstacles, ghost, recent, showsEmptyRoads, targets }: MapContent,
): unknown {
  return ROADS.map(({ id, terrain }) => {
    const pending = ghost?.road === id ? ghost.piece : null;
    const kind = pending && pending !== 'obstacle' ? pending : counters[id];
    const logs = (obstacles[id] ?? 0) + Number(pending === 'obstacle');
    const player = recent?.[id];
    const isBare = !showsEmptyRoads || targets.some((target) => target.id === id && target.price);
    return at(...layout.places[id], [
      pending ? glow(29) : nothing,
      player === undefined ? nothing : recentRing(player, 26),
      kind ? svg`<g class="drop">${counter(kind)}</g>` : isBare ? nothing : terrainDisc(terrain as ElfenlandTerrain),
      logs ? svg`<g class="drop">${at(0, 15, obstacle())}</g>` : nothing,
      player === undefined ? nothing : at(-21, -21, marker(player), 1.2),
    ]);
  });
}

function drawTown(layout: MapLayout, { seats, focus }: MapContent, town: ElfenlandTown): SVGTemplateResult {
  const waits = (seat: number): boolean => ![TOWN_IDS[0], seats[seat].town, ...seats[seat].markers].includes(town);
  const others = [...seats.keys()].filter((seat) => seat !== focus);
  return at(...layout.places[town], [
    focus !== null && waits(focus)
      ? svg`<path d="M-14-13A19 19 0 1 0 14-13" fill="none" stroke="var(--_seat-${focus})" stroke-width="4" />
          ${at(-20, 6, marker(focus), 0.9)}`
      : nothing,
    others.map((seat, index) => {
      const angle = 0.5 - index * 0.52;
      return waits(seat) ? at(23 * Math.cos(angle), 23 * Math.sin(angle), marker(seat), 0.66) : nothing;
    }),
    seats.map(({ townCard }, seat) => (townCard === town ? at(3 * seat - 15, -10, flag(seat)) : nothing)),
  ]);
}

/** Where a seat's boot stands, beside any others in its town. */
function standing(layout: MapLayout, seats: MapContent['seats'], seat: number): Point {
  const { town } = seats[seat];
  const company = [...seats.keys()].filter((other) => seats[other].town === town);
  const [x, y] = layout.places[town];
  return [x + (company.indexOf(seat) - (company.length - 1) / 2) * (company.length > 3 ? 14 : 19), y + 15];
}

/** The colour of a seat's or a hint's trail, and of any trail's numbers. */
export const colourOf = (look: Trail['look']): string =>
  typeof look === 'number'
    ? `var(--_seat-${look})`
    : look === 'hint' || look === 'better'
      ? HINT
      : look === 'played'
        ? ALARM
        : INK;

function drawTrail(layout: MapLayout, { steps, look, faint }: Trail): unknown {
  if (!steps.length) return nothing;
  const courses = steps.map((step) => layout.follow(step));
  const path = courses.map(line).join('');
  if (typeof look === 'number' || look === 'hint') {
    return svg`<g class="trail ${look === 'hint' ? look : 'own'}" fill="none" opacity=${faint ? 0.7 : 1}>
      <path d=${path} stroke="#fff" stroke-width="13" />
      <path d=${path} stroke=${colourOf(look)} stroke-width="8" stroke-dasharray=${look === 'hint' ? '12 13' : nothing} />
    </g>`;
  }
  return svg`<g class="trail ${look}" stroke-linecap="butt">${markLine(look, path, 8)}</g>`;
}

/** Arrowheads go over the counters, just short of each town. */
function drawHeads(layout: MapLayout, { steps, look }: Trail): unknown {
  if (typeof look === 'number' || look === 'hint') return nothing;
  return steps.map((step) => {
    const course = layout.follow(step);
    const [x, y] = course.findLast((point) => distance(point, layout.places[step.to]) > 30) ?? course[0];
    const [toX, toY] = layout.places[step.to];
    return markHead(look, x, y, Math.atan2(toY - y, toX - x), 6.5);
  });
}

/** An obstacle goes on a counter, which must stay in sight. */
function drawSuggestedPiece(layout: MapLayout, { sign, move }: Suggestion): unknown {
  if (!('road' in move)) return nothing;
  const isObstacle = move.piece === 'obstacle';
  const ring =
    typeof sign === 'number'
      ? svg`<circle r="23" fill="none" stroke=${HINT} stroke-width="3" stroke-dasharray="6" />`
      : markLine(sign, 'M0-25a25 25 0 1 0 .01 0Z', 5);
  return at(
    ...layout.places[move.road],
    svg`<g class="suggestion ${typeof sign === 'number' ? 'hint' : sign}" stroke-linecap="butt">
      <circle r="23" fill=${isObstacle ? 'none' : '#fff'} />${ring}${at(0, isObstacle ? 15 : 0, piece(move.piece), 0.85)}
    </g>`,
  );
}

function drawRings(layout: MapLayout, places: string[] = [], look: 'named' | 'fault'): unknown {
  return places.map((place) =>
    at(
      ...layout.places[place],
      svg`<g class=${look} data-at=${place} fill="none">
        <circle r="31" stroke="#fff" stroke-width="10" />
        <circle r="31" stroke=${look === 'fault' ? ALARM : '#c2188f'} stroke-width="6" stroke-dasharray=${look === 'fault' ? '9 10' : 'none'} />
      </g>`,
    ),
  );
}

/** What lies beneath the towns and the pieces: journeys, and the glow of what can be picked. */
export const drawGround = (layout: MapLayout, { journeys, trails, targets, counters }: MapContent): unknown => [
  drawJourneys(layout, journeys),
  trails.map((trail) => drawTrail(layout, trail)),
  targets.map(({ id, lit }) =>
    lit ? at(...layout.places[id], glow(id in TOWNS || id in counters ? 28 : 18)) : nothing,
  ),
];

export const drawPieces = (layout: MapLayout, content: MapContent): unknown => [
  drawRoads(layout, content),
  TOWN_IDS.map((town) => drawTown(layout, content, town)),
  drawJourneySigns(layout, content.journeys),
  content.seats.map(
    (_, seat) =>
      svg`<g class="boot" transform="translate(${standing(layout, content.seats, seat).join(' ')})">${boot(seat)}</g>`,
  ),
  content.trails.map((trail) => drawHeads(layout, trail)),
  content.suggestions.toReversed().map((suggestion) => drawSuggestedPiece(layout, suggestion)),
  drawRings(layout, content.named, 'named'),
  drawRings(layout, content.faults, 'fault'),
];
