import { CITY_FURTHEST, EDGE, LONGEST } from '../../../../src/games/highway/names.js';
import type { HighwayCrossing, HighwayView } from '../../../../src/games/highway/types.js';
import { projection, type Camera, type Projection, type Size } from './camera.js';
import { cityGround, citySolids } from './city.js';
import { CENTRE, clamp, frameAt, outline, times, type Point, type Spot } from './geometry.js';
import { post, road, topOf } from './highways.js';
import { paintingOrder } from './order.js';
import {
  dayAndNight,
  fine,
  flat,
  paler,
  rough,
  seatPaint,
  stack,
  type Detail,
  type Face,
  type Solid,
} from './solids.js';

export interface Scene {
  /** Painted first, in order. */
  ground: Face[];
  solids: Solid[];
  crossings: HighwayCrossing[];
}

/** A point where a move may end, with the points that it earns. */
export interface Destination extends Spot {
  points: number;
}

export interface SceneOptions {
  /** How far the newest road is built, from 0 to 1. */
  progress?: number;
  /** Draws the newest road as one that is only being tried. */
  ghost?: 'legal' | 'illegal';
  /** Places to mark on the table. */
  reach?: readonly Destination[];
  /** Places to mark more faintly: those of the player's other pillars. */
  otherReach?: readonly Destination[];
}

const MARGIN = 5;
const SMALLEST_SIGN_SCALE = 4.5;
const SHADE = dayAndNight('#3b3a58', '#000');
export const GROUND = dayAndNight('#f6f1e5', '#2d3444');
/** For places that earn nothing, 1 point, and more. */
const REACH_PAINTS = [dayAndNight('#3d9a96', '#6fd0bf'), '#f0a800', '#e0409a'];

function table(): Face[] {
  const width = EDGE + 2 * MARGIN;
  const frame = frameAt([EDGE / 2, EDGE / 2, -3]);
  const lines = times(13, (line): Point[][] => [
    [
      [line * 10, 0, 0],
      [line * 10, EDGE, 0],
    ],
    [
      [0, line * 10, 0],
      [EDGE, line * 10, 0],
    ],
  ]);
  return [
    ...stack(frame, [[width, width, 3, dayAndNight('#e0c9a2', '#454c60')]]).faces,
    flat(outline(frame, EDGE + 3, EDGE + 3, 3), GROUND),
    // One by one, since a canvas is much slower to paint lines that cross.
    ...lines.flat().map((line) => ({ runs: [line], paint: dayAndNight('#e9e2d1', '#363e50'), width: 0.2 })),
  ];
}

/** The shadows of posts, roads and parts of the city, as lines of two widths that make a soft edge. */
function shadows(things: Solid[][]): Face[] {
  const cast = ([x, y, z]: Point): Point => [x + z * 0.5, y - z * 0.22, 0];
  return [false, true].flatMap((broad) => {
    const runs = things
      .map((parts) => parts.filter(({ rides }) => rides === undefined))
      .filter(([{ radius }]) => radius > 3.5 === broad)
      .map((parts) => [cast(parts[0].spine[0]), cast(parts.at(-1)!.spine[1])]);
    const line = (blur: number, opacity: number): Face => ({
      runs,
      paint: SHADE,
      width: (broad ? 4.6 : 1.8) + blur,
      opacity,
    });
    return [fine(line(0, 0.08)), fine(line(0.6, 0.08)), rough(line(0.3, 0.15))];
  });
}

function reachMarks(reach: readonly Destination[], strength: number): Face[] {
  return REACH_PAINTS.flatMap((paint, points) => {
    const runs = reach
      .filter((place) => Math.min(place.points, 2) === points)
      .map(({ x, y }): Point[] => [
        [x - 0.01, y, 0],
        [x + 0.01, y, 0],
      ]);
    return [
      { runs, paint, width: 1.7, opacity: (points ? 0.5 : 0.26) * strength },
      fine({ runs, paint, width: points ? 0.5 : 0.28, opacity: strength }),
    ];
  });
}

export function buildScene(
  view: HighwayView,
  { progress = 1, ghost, reach = [], otherReach = [] }: SceneOptions = {},
): Scene {
  const things = citySolids(view).map((solid) => [solid]);
  const newest = view.roads.at(-1);
  const tint = (seat: number): string => (ghost === 'legal' ? paler(seatPaint(seat)) : '#9b9ba3');
  view.posts.forEach((item, index) => {
    const isNew = index === newest?.to;
    things.push(post(item, isNew ? Math.min(1, progress * 3) : 1, isNew && ghost ? tint(item.owner) : undefined));
  });
  view.roads.forEach((item, index) => {
    const isNew = item === newest;
    things.push(road(view, index, isNew ? progress : 1, (isNew && ghost ? tint : seatPaint)(item.owner)));
  });
  const ground = [
    ...table(),
    ...view.city.flatMap(cityGround),
    ...shadows(things),
    ...reachMarks(otherReach, 0.45),
    ...reachMarks(reach, 1),
  ];
  return { ground, solids: things.flat(), crossings: view.crossings };
}

/** A ring of points on the ground, kept on the table. */
export function around({ x, y }: Spot, radius: number): Point[] {
  const onTable = (value: number): number => clamp(value, -MARGIN, EDGE + MARGIN);
  return outline(frameAt([x, y, 0]), radius * 2, radius * 2, 0, 16).map(([x, y]) => [onTable(x), onTable(y), 0]);
}

/**
 * Points that outline what a player needs to see: the highways, the ground where they may go next, and the places of
 * missions. Only a `roomy` picture takes in the whole skyline.
 */
export function extentOf(view: HighwayView, roomy: boolean): Point[] {
  const skyline = roomy ? citySolids(view).map(({ spine }) => spine[1]) : [];
  return [
    ...around(CENTRE, view.phase === 'city' ? CITY_FURTHEST + 9 : EDGE / 4),
    ...skyline.flatMap(([x, y, z]): Point[] => [...around({ x, y }, 6), [x, y, z + 5]]),
    ...(view.options.mode === 'missions' ? view.city.flatMap((object) => around(object, 3)) : []),
    ...view.posts.flatMap((item) => [
      topOf({ ...item, height: item.height + 3 }),
      ...around(item, item.open && view.turn !== null ? LONGEST + 2 : 4),
    ]),
  ];
}

const facingEye =
  ([left, top]: Point, scale: number): Projection =>
  ([x, y]) => {
    const size = Math.max(scale, SMALLEST_SIGN_SCALE);
    return [left + x * size, top + y * size, 0];
  };

/** In square pixels. It is negative for a polygon that is seen from behind. */
function areaOf(points: Point[]): number {
  let twice = 0;
  let last = points[points.length - 1];
  for (const point of points) {
    twice += last[0] * point[1] - last[1] * point[0];
    last = point;
  }
  return twice / 2;
}

/** The faces that the camera sees, in pixels, from back to front. It leaves out polygons of less than `leastArea`. */
export function photograph(
  { ground, solids, crossings }: Scene,
  camera: Camera,
  size: Size,
  leastArea = 0.005,
  detail: Detail = 'fine',
): Face[] {
  const project = projection(camera, size);
  const seen: Face[] = [];
  function add(face: Face): void {
    if ((face.detail ?? detail) !== detail || !face.runs.length) return;
    const { runs, paint, light, opacity, width, anchor } = face;
    const place = anchor ? facingEye(project(anchor), camera.scale) : project;
    const shown = [runs[0].map(place)];
    if (!width && areaOf(shown[0]) <= leastArea) return;
    for (let run = 1; run < runs.length; run++) shown.push(runs[run].map(place));
    seen.push({ runs: shown, paint, light, opacity, width: width && width * camera.scale });
  }
  ground.forEach(add);
  for (const { faces } of paintingOrder(solids, crossings, project, camera.scale)) faces.forEach(add);
  return seen;
}
