// The trails that the others' last journeys leave on the map.

import { nothing, svg, type SVGTemplateResult } from 'lit';
import { distance, line, routeOf, type MapLayout, type Point, type Step } from './layout.js';
import { at, INK, marker } from './pieces.js';

export interface Journey {
  seat: number;
  steps: Step[];
}

const WIDTH = 9;
/** Between the middles of two trails on one route. */
const LANE = 12;
/** How far from the middle of a town an arrowhead or an emblem stands. */
const TOWN_GAP = 33;

/** Each journey's steps as lines. Those that share a route run side by side. */
function coursesOf(layout: MapLayout, journeys: Journey[]): Point[][][] {
  const all = journeys.flatMap(({ steps }) => steps);
  return journeys.map(({ steps }) =>
    steps.map((step) => {
      const route = routeOf(step)!;
      const sharers = all.filter((other) => routeOf(other) === route);
      const [[ax, ay], [bx, by]] = [layout.places[route.a], layout.places[route.b]];
      const lane = Math.min(LANE, (3 * LANE) / sharers.length);
      const shift = ((sharers.indexOf(step) - (sharers.length - 1) / 2) * lane) / Math.hypot(bx - ax, by - ay);
      return layout.follow(step).map(([x, y]): Point => [x - (by - ay) * shift, y + (bx - ax) * shift]);
    }),
  );
}

/** Lies under what a seat has just played, or the town that it has come to. */
export const recentRing = (seat: number, radius: number): SVGTemplateResult =>
  svg`<g class="recent" data-seat=${seat}>
    <circle r=${radius + 6} fill="#fff" stroke=${INK} stroke-width="2" />
    <circle r=${radius} fill="none" stroke="var(--_seat-${seat})" stroke-width="6" />
  </g>`;

export function drawJourneys(layout: MapLayout, journeys: Journey[] = []): unknown {
  if (journeys.length === 0) return nothing;
  const paths = coursesOf(layout, journeys).map((courses) => courses.map(line).join(''));
  const stroke = (path: string, colour: string, width: number): unknown =>
    svg`<path d=${path} fill="none" stroke=${colour} stroke-width=${width} />`;
  return [
    stroke(paths.join(''), INK, WIDTH + 11),
    stroke(paths.join(''), '#fff', WIDTH + 7),
    journeys.map(({ seat }, index) => stroke(paths[index], `var(--_seat-${seat})`, WIDTH)),
    journeys.map(({ seat, steps }) => at(...layout.places[steps.at(-1)!.to], recentRing(seat, 32))),
  ];
}

/** Over the counters: the traveller's emblem where a journey sets out, and an arrowhead before each town. */
export function drawJourneySigns(layout: MapLayout, journeys: Journey[] = []): unknown {
  const isClearOf = (end: Point) => (point: Point) => distance(point, end) > TOWN_GAP;
  const all = coursesOf(layout, journeys);
  const heads = all.map((courses, index) =>
    courses.map((course) => {
      const place = Math.max(0, course.findLastIndex(isClearOf(course.at(-1)!)));
      const [[x, y], [nextX, nextY]] = course.slice(place);
      const angle = (Math.atan2(nextY - y, nextX - x) * 180) / Math.PI;
      return svg`<path d="M-5-11 13 0-5 11Z" transform="translate(${x} ${y}) rotate(${angle})"
        fill="var(--_seat-${journeys[index].seat})" stroke="#fff" stroke-width="4" paint-order="stroke" />`;
    }),
  );
  const emblems = all.map(([first], index) =>
    at(...(first.find(isClearOf(first[0])) ?? first[0]), marker(journeys[index].seat), 1.4),
  );
  return [heads, emblems];
}
