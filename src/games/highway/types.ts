// Highway's public types. Fields marked "derived" are ignored in a view written by hand.

import type { View } from '../../types.js';

/** A grey pillar, a pillar topped with yellow, or the foot of a ramp. */
export type HighwayPostKind = 'pillar' | 'junction' | 'foot';
/** The first word of a building move. They end on a pillar, a junction and a foot. */
export type HighwayMoveKind = 'road' | 'junction' | 'exit';
export type HighwayObjectKind = 'building' | 'tower' | 'airport' | 'green' | 'rainbow';
export type HighwayCarType =
  'sedan' | 'taxi' | 'bus' | 'truck' | 'van' | 'coupe' | 'police' | 'ambulance' | 'tanker' | 'camper';
/** What the seat to move does: place a city object, pick a car's type, or lay a road. */
export type HighwayPhase = 'city' | 'car' | 'build' | 'over';

/** One object of the city. The rainbow's feet stand 5 to the left and right of its centre. */
export interface HighwayObject {
  kind: HighwayObjectKind;
  x: number;
  y: number;
  /** Derived. */
  radius: number;
}

export interface HighwayPost {
  owner: number;
  /** 0 to 120. */
  x: number;
  /** 0 to 120. */
  y: number;
  /** In pieces: 0 for a foot, up to 10. */
  height: number;
  /** Default: a foot at height 0, otherwise a pillar. */
  kind: HighwayPostKind;
  /** How many more roads may lead on from it: 0, 1 or 2. Derived. */
  open: number;
}

export interface HighwayRoad {
  /** The place in `posts` of the post that it leaves. */
  from: number;
  /** The place in `posts` of the post that was built with it. */
  to: number;
  /** Derived. */
  owner: number;
  /** How many cars stand on it. Default: 0. */
  cars: number;
  /** In `missions`, the types picked so far for those cars. Default: none. */
  carTypes: HighwayCarType[];
  /** Whether it has scored in a run. Default: false. */
  inRun: boolean;
  /** Whether no road passes over it yet, so that an opponent earns a car there. Derived. */
  overFree: boolean;
  /** Whether no road passes under it yet. Derived. */
  underFree: boolean;
}

/** Where two roads cross, by their places in `roads`. The point is for drawing, and need not be whole. */
export interface HighwayCrossing {
  over: number;
  under: number;
  x: number;
  y: number;
}

/** What a seat has left. */
export interface HighwaySupply {
  cars: number;
  grey: number;
  yellow: number;
  roads: number;
  /** In `missions`, its unused car types. */
  carTypes: HighwayCarType[];
}

/** The missions that a seat has done. Each field defaults to none. */
export interface HighwayMissions {
  /** 2 points each. Derived. */
  runs: number;
  /** The places in `city` of the objects that it has looped, 1 point each. */
  loops: number[];
  airport: boolean;
  green: boolean;
  rainbow: boolean;
  /** 1 point each. */
  matches: number;
}

/** Nothing is hidden, so every seat's view shows the same table. */
export interface HighwayView extends View {
  game: 'highway';
  /** Derived. */
  phase: HighwayPhase;
  /** The objects on the table, in the order building, building, building, tower, airport, green, rainbow. By hand, any of them. */
  city: HighwayObject[];
  /** Every post. The engine lists each seat's entrance (foot, then pillar), and then the rest as they were built. */
  posts: HighwayPost[];
  /** Every road, each after the road that leads to it. The engine lists the entrances first, by seat. */
  roads: HighwayRoad[];
  /** Derived. */
  crossings: HighwayCrossing[];
  /** One a seat. Derived. */
  supplies: HighwaySupply[];
  /** One a seat; all empty in `basic`. Default: none done. */
  missions: HighwayMissions[];
  /** The seats that are out, in rising order. Default: none. */
  out: number[];
  /** How many `car` moves the seat to move owes for its newest road. Default: 0. */
  carsToPick: number;
}

/** A square of points. The point `x,y` is `cells[(y - top) * size + (x - left)]`, and 0 there means not legal. */
export interface HighwayGrid {
  left: number;
  top: number;
  size: number;
  cells: number[];
}

/** One way to end a road. Its move is `<kind> <pillar> <point> <height>`, and an exit's has no height. */
export interface HighwayEnding {
  kind: HighwayMoveKind;
  height: number;
}

/** What a placement earns at once. `points` counts the cars and every mission but the match. */
export interface HighwayReward {
  cars: number;
  points: number;
}

/** All that can be built from one open pillar. */
export interface HighwayPillarChoices {
  /** Its place in the view's `posts`. */
  post: number;
  x: number;
  y: number;
  height: number;
  /** The endings that are legal at one point or more: roads (down, up), the exit, then junctions by height. */
  endings: HighwayEnding[];
  /** The 45 by 45 points around the pillar. Each cell is a place in `verdicts`. */
  grid: HighwayGrid;
  /** `verdicts[cell][i]` is what `endings[i]` earns at such a point, or null if it is not legal there. */
  verdicts: (HighwayReward | null)[][];
  /** Whether an exit from here leaves the seat with no open pillar. */
  lastOpen: boolean;
}

export interface HighwayChoices {
  phase: HighwayPhase;
  /** In the `build` phase, each open pillar of the seat to move that has a legal move. Otherwise empty. */
  pillars: HighwayPillarChoices[];
  /** In the `city` phase, the object for `place <kind> x,y`. A cell is 1 at each legal centre. */
  place: { kind: HighwayObjectKind; radius: number; grid: HighwayGrid } | null;
  /** In the `car` phase, the types for `car <type>`, and whether each scores a match. Otherwise empty. */
  cars: { type: HighwayCarType; match: boolean }[];
}

/** The figures of each effect, by code. A `road` is a place in the view's `roads`, and an `index` one in `city`. */
export interface HighwayEffects {
  'highway.placed': { object: HighwayObjectKind; x: number; y: number };
  /** The first effect of every building move. */
  'highway.built': { post: HighwayPostKind; x: number; y: number; height: number; road: number };
  /** A crossing that earns a car. */
  'highway.scores': { side: 'over' | 'under'; owner: number; road: number };
  /** A crossing that earns none. */
  'highway.crosses': { side: 'over' | 'under'; owner: number; road: number };
  /** An exit that earns a car. */
  'highway.exit': Record<string, never>;
  /** All the cars put on the new road, and how many the seat then has. */
  'highway.cars': { count: number; left: number };
  'highway.run': { points: number };
  'highway.loop': { object: HighwayObjectKind; index: number; points: number };
  'highway.area': { object: 'airport' | 'green'; points: number };
  'highway.rainbow': { points: number };
  'highway.car': { type: HighwayCarType };
  'highway.match': { type: HighwayCarType; points: number };
  /** An exit closed the mover's last open pillar, and the game goes on or is lost by it. */
  'highway.closed': Record<string, never>;
  'highway.out': { seat: number; why: 'roads' | 'pillars' | 'pieces' | 'room' };
}

/** The figures of each broken rule, by code. `post`, `road` and `index` are places in `posts`, `roads` and `city`. */
export interface HighwayBrokenRules {
  'highway.notation': Record<string, never>;
  /** The move is of another phase than this one. */
  'highway.phase': { phase: HighwayPhase };
  'highway.next-object': { object: HighwayObjectKind };
  'highway.off-centre': Record<string, never>;
  'highway.car-used': { type: HighwayCarType };
  'highway.not-open': { x: number; y: number };
  /** A height that this kind of move cannot reach from a pillar of that `height`. */
  'highway.height': { kind: HighwayMoveKind; height: number };
  'highway.supply': { piece: 'grey' | 'yellow' | 'roads'; need: number; left: number };
  'highway.off-table': Record<string, never>;
  'highway.length': Record<string, never>;
  /** The new `part` is less than `least` from a post, a road or a city object. */
  'highway.near-post': {
    part: 'post' | 'road';
    least: number;
    owner: number;
    kind: HighwayPostKind;
    x: number;
    y: number;
    post: number;
  };
  'highway.near-road': {
    part: 'post' | 'object';
    least: number;
    owner: number;
    from: string;
    to: string;
    road: number;
  };
  'highway.near-object': {
    part: 'post' | 'road' | 'object';
    least: number;
    object: HighwayObjectKind;
    x: number;
    y: number;
    index: number;
  };
  /** The new road would cross that one less than 1/4 of a piece above or below it. */
  'highway.gap': { owner: number; from: string; to: string; road: number };
}

/** A straight road between two points `[x, y, height]`: whole numbers, x and y within ±8000, heights 0 to 1000. */
export interface HighwaySegment {
  from: [number, number, number];
  to: [number, number, number];
}

/** How one candidate lies among the roads. Each `road` is a place in the input's `roads`. */
export interface HighwaySegmentVerdict {
  /** `level` means less than 1/4 apart in height. The point need not be whole. */
  crossings: { road: number; side: 'over' | 'under' | 'level'; x: number; y: number }[];
  /** The roads with an end less than 3 from the candidate, or less than 3 from its `to`. An end at its `from` is shared. */
  tooClose: number[];
}

export interface HighwayTools {
  /** The crossing kernel on plain segments: one verdict for each candidate, in exact integers. */
  findCrossings(input: { roads: HighwaySegment[]; candidates: HighwaySegment[] }): HighwaySegmentVerdict[];
}
