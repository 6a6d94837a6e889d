// The marks that the others' last moves leave on the table.

import { svg } from 'lit';
import type { HighwayView } from '../../../src/games/highway/types.js';
import { bySeat } from '../../../src/referee/recap.js';
import type { LogEntry } from '../../../src/types.js';
import { seatDisc } from '../seats.js';
import { latestWork } from './naming.js';
import { postAt } from './proposal.js';
import { between, clamp, minBy, onGround, pixelsFrom, times, TURN, type Point } from './scene/geometry.js';
import { topOf } from './scene/highways.js';
import { seatPaint } from './scene/solids.js';
import { at, line, ring, type Shapes } from './shapes.js';
import type { Viewport } from './viewport.js';

/** In pixels: how far a tag may lie from its road, and half of its size. */
const TAG_REACHES = [32, 46, 62, 80];
const TAG_WIDTH = 23;
const TAG_HEIGHT = 11;
const ENOUGH_ROOM = 26;

/** A line round a road from `start` to `end`, pointed at its end. */
function outlineOf(start: Point, end: Point, radius: number): string {
  const length = pixelsFrom(start, end) || 1;
  const [dx, dy] = [0, 1].map((axis) => ((end[axis] - start[axis]) / length) * radius);
  const [[x, y], [endX, endY]] = [start, end];
  return `M${x - dy} ${y + dx}A${radius} ${radius} 0 0 1 ${x + dy} ${y - dx}L${endX + dy} ${endY - dx}l${1.5 * dx - dy} ${1.5 * dy + dx}L${endX - dy} ${endY + dx}Z`;
}

/** Each rival's newest road or object in a bright outline, with a tag that has their emblem and what it earned. The tags keep off the pixels in `labels`. */
export function recentShapes(
  view: HighwayView,
  recent: readonly LogEntry[],
  viewport: Viewport,
  labels: readonly Point[],
): Shapes {
  const { project, size, camera } = viewport;
  const ends = view.roads.map(({ from, to }) => [from, to].map((post) => project(topOf(view.posts[post]))));
  const taken = [...labels, ...ends.flatMap(([start, end]) => times(4, (step) => between(start, end, step / 3)))];

  /** The nearest place that is clear of the roads and the other tags, or else the clearest. */
  function placeTag([x, y]: Point): Point {
    const places = TAG_REACHES.flatMap((reach) =>
      times(12, (hour): Point => {
        const angle = (hour * TURN) / 12;
        return [
          clamp(x + reach * Math.sin(angle), TAG_WIDTH + 2, size.width - TAG_WIDTH - 2),
          clamp(y - reach * Math.cos(angle), TAG_HEIGHT + 2, size.height - TAG_HEIGHT - 2),
          0,
        ];
      }),
    );
    const roomAt = (spot: Point): number =>
      taken.reduce((least, other) => Math.min(least, pixelsFrom(spot, other)), Infinity);
    const place = places.find((each) => roomAt(each) >= ENOUGH_ROOM) ?? minBy(places, (each) => -roomAt(each))!;
    const corners = [-1, 1].flatMap((side) =>
      [-1, 1].map((end): Point => [place[0] + end * TAG_WIDTH, place[1] + side * TAG_HEIGHT, 0]),
    );
    taken.push(place, ...corners);
    return place;
  }

  const marks = bySeat(recent).flatMap((moves) => {
    const { proposal, gain } = latestWork(moves);
    if (!proposal) return [];
    const [{ seat }] = moves;
    const road = proposal.from && ends[view.roads.findIndex(({ to }) => to === postAt(view, proposal.to))];
    const object = view.city.find(({ x, y }) => x === proposal.to.x && y === proposal.to.y);
    const path = road
      ? outlineOf(road[0], road[1], Math.max(7, camera.scale * 2.4))
      : line(project, ring(proposal.to, (object?.radius ?? 3) + 2));
    const anchor = road ? road[1] : project(onGround(proposal.to));
    const place = placeTag(anchor);
    const half = gain ? TAG_WIDTH : TAG_HEIGHT;
    const stem = line((pixel) => pixel, [between(anchor, place, 8 / (pixelsFrom(anchor, place) || 8)), place]);
    return {
      outline: svg`<g class="recent" data-seat=${seat}>
        <path class="casing" d=${path} /><path class="glow" d=${path} />
        <path d=${stem} stroke="#fff" stroke-width="4" /><path d=${stem} stroke=${seatPaint(seat)} stroke-width="2" />
      </g>`,
      tag: svg`<g class="recent-tag" transform=${at(place)}>
        <rect stroke=${seatPaint(seat)} x=${-half} y=${-TAG_HEIGHT} width=${2 * half} height=${2 * TAG_HEIGHT} rx=${TAG_HEIGHT} />
        <g transform="translate(${TAG_HEIGHT - half} 0)">${seatDisc(seat)}</g><text x="9">${gain ? `+${gain}` : ''}</text>
      </g>`,
    };
  });
  return [...marks.map(({ outline }) => outline), ...marks.map(({ tag }) => tag)];
}
