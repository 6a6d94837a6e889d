import type { HighwayCarType, HighwayPost, HighwayView } from '../../../../src/games/highway/types.js';
import { car, CAR_TYPES } from './cars.js';
import { distance, between, clamp, frameAt, outline, times, TURN, type Point } from './geometry.js';
import {
  dayAndNight,
  fine,
  flat,
  INK,
  paler,
  rough,
  seatPaint,
  stack,
  WHITE,
  YELLOW,
  type Face,
  type Layer,
  type Solid,
} from './solids.js';

const PIECE_HEIGHT = 3.2;
const PILLAR_WIDTH = 3.3;
const JOINT = 0.22;
const HALF_ROAD = 1.1;
const DECK_DEPTH = 0.5;
const KERB = 0.22;
const STRETCHES = 6;
/** Stretches overlap by this many steps, so that no seam shows. */
const LAP = 0.2;
const BAYS = 4;
export const GREY = dayAndNight('#d4d6da', '#aab1bf');
/** The sides and heading of each seat's emblem: a disc, a square, a triangle and a diamond. */
const EMBLEMS = [
  [12, 0],
  [4, 0],
  [3, TURN / 4],
  [4, TURN / 8],
];

export const levelOf = (height: number): number => height * PIECE_HEIGHT + 0.3;
export const topOf = ({ x, y, height }: Pick<HighwayPost, 'x' | 'y' | 'height'>): Point => [x, y, levelOf(height)];

/** Half as many sides for a drum. */
const inPairs = (sides: Face[]): Face[] =>
  times(sides.length / 2, (pair) => {
    const [[left], [right]] = [sides[2 * pair].runs, sides[2 * pair + 1].runs];
    return { ...sides[2 * pair], runs: [[left[0], right[1], right[2], left[3]]] };
  });

/** A post's base and pieces, `risen` from 0 to 1 of the way out of the table. */
export function post({ x, y, height, kind, owner }: HighwayPost, risen: number, grey = GREY): Solid[] {
  const pieces = times(height + 1, (piece) => {
    const paint = kind === 'junction' && piece === height ? YELLOW : grey;
    const layer: Layer = piece
      ? [PILLAR_WIDTH, PILLAR_WIDTH, (PIECE_HEIGHT - JOINT) * risen, paint]
      : [PILLAR_WIDTH + 0.5, PILLAR_WIDTH + 0.5, levelOf(0), height ? seatPaint(owner) : grey];
    const frame = frameAt([x, y, piece && levelOf((piece - 1) * risen) + JOINT]);
    const { faces, spine } = stack(frame, [layer], 12);
    const top = faces.pop()!;
    // The next piece hides all of this one's top but a rim, which is the joint.
    if (piece && piece < height) Object.assign(top, { light: 0.5, detail: 'fine' });
    return {
      faces: [...faces.map(fine), ...(piece ? inPairs(faces).map(rough) : []), top],
      spine,
      radius: PILLAR_WIDTH / 2,
    };
  });
  const [sides, heading] = EMBLEMS[owner];
  const size = sides === 4 ? 1.5 : 1.6 + 2.4 / sides;
  const { faces, spine } = pieces[height];
  faces.push(flat(outline(frameAt(spine[1], heading), size, size, 0, sides), seatPaint(owner)));
  return pieces;
}

/** A road's middle line, from the rim of one post to the rim of the other. */
function course({ roads, posts }: HighwayView, road: number): [Point, Point] {
  const [from, to] = [topOf(posts[roads[road].from]), topOf(posts[roads[road].to])];
  const rim = (near: Point, far: Point): Point => {
    const [x, y] = between(near, far, 0.055);
    return [x, y, near[2]];
  };
  return [rim(from, to), rim(to, from)];
}

/** The places on a road for its cars and then its sign, those farthest from any crossing first. */
export function bays(view: HighwayView, road: number): Point[] {
  const count = Math.max(BAYS, view.roads[road].cars + 1);
  const crossings = view.crossings.filter(({ over, under }) => over === road || under === road);
  const room = ([x, y]: Point): number => Math.min(5, ...crossings.map((crossing) => distance(crossing, { x, y })));
  const line = course(view, road);
  // On a clear road the second bay comes first, since a car there looks best.
  return times(count, (bay) => between(...line, (((bay + 1) % count) + 0.5) / count)).sort((a, b) => room(b) - room(a));
}

/** Where types do not count, the traffic is simply varied. */
export const carTypeOn = ({ options, roads }: HighwayView, road: number, place: number): HighwayCarType | undefined =>
  options.mode === 'missions' ? roads[road].carTypes[place] : CAR_TYPES[(road * 3 + place + 1) % CAR_TYPES.length];

/** An arrowhead up (-1) while the way over a road is free, or down (1) while the way under it is. */
function arrowhead(anchor: Point, way: number): Face[] {
  const corners = [
    [0, 1.25],
    [-0.75, 0.22],
    [0.75, 0.22],
    [0, 1.25],
  ].map(([x, y]): Point => [x * way, y * way, 0]);
  return [fine({ runs: [corners], paint: INK, width: 0.4, anchor }), { ...flat(corners, WHITE), anchor }];
}

/** A road in short stretches with its cars. As `progress` goes from 0 to 1 it is laid, and then they drive on. */
export function road(view: HighwayView, index: number, progress: number, paint: string): Solid[] {
  const [from, to] = course(view, index);
  const [dx, dy, dz] = to.map((value, axis) => value - from[axis]);
  const heading = Math.atan2(dy, dx);
  const climb = Math.atan2(dz, Math.hypot(dx, dy));
  const frame = frameAt(from, heading, climb);
  const length = (Math.hypot(dx, dy, dz) * clamp(progress * 2, 0.01, 1)) / STRETCHES;

  const kerbPaint = paler(paint);
  const solids = times(STRETCHES, (stretch): Solid => {
    const [start, end] = [stretch * length, (stretch + 1) * length];
    const strip = (left: number, right: number, lap: number, leftUp = 0, rightUp = 0): Point[] => [
      frame(start - lap, left, leftUp),
      frame(end + lap, left, leftUp),
      frame(end + lap, right, rightUp),
      frame(start - lap, right, rightUp),
    ];
    const edge = HALF_ROAD + 0.22;
    return {
      faces: [
        // A soft rim of shade falls on whatever passes beneath.
        fine(flat(strip(-edge - 0.5, edge + 0.5, 0, -DECK_DEPTH, -DECK_DEPTH), INK, 1, 0.14)),
        fine(flat(strip(-edge, -HALF_ROAD, LAP / 2, -DECK_DEPTH), paint, 0.55)),
        fine(flat(strip(HALF_ROAD, edge, LAP / 2, 0, -DECK_DEPTH), paint, 0.55)),
        fine(flat(strip(-HALF_ROAD, HALF_ROAD, LAP), kerbPaint)),
        rough(flat(strip(-edge, edge, LAP), paint, 0.55)),
        flat(strip(KERB - HALF_ROAD, HALF_ROAD - KERB, LAP * 1.6), paint),
        fine(flat(strip(-0.1, 0.1, length * -0.28), WHITE)),
      ],
      spine: [frame(start, 0, 0), frame(end, 0, 0)],
      radius: edge,
      deck: index,
    };
  });

  const { cars, overFree, underFree } = view.roads[index];
  const driven = progress * 2 - 1;
  if (driven <= 0) return solids;
  const places = bays(view, index);
  if (view.turn !== null) {
    const anchor = places[cars];
    const faces = [...(overFree ? arrowhead(anchor, -1) : []), ...(underFree ? arrowhead(anchor, 1) : [])];
    solids.push({ faces, spine: [anchor, anchor], radius: 1.5, rides: index });
  }
  return solids.concat(
    places.slice(0, cars).flatMap((bay, place) => {
      return car(
        carTypeOn(view, index, place),
        frameAt(between(from, bay, driven), heading, climb, (0.92 * BAYS) / places.length),
        index,
      );
    }),
  );
}
