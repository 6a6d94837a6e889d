// What Highway's core and `src/games/highway/` must agree on.

export const EDGE = 120;
export const MIDDLE = 60;
export const TALLEST = 10;
export const MAX_ROADS = 36;
/** For 2, 3 and 4 players: cars in `basic`, grey, yellow and roads. */
export const SUPPLIES = [10, 30, 3, 15, 8, 25, 2, 12, 7, 20, 2, 9];

/** How far from the middle a city object's centre may stand. */
export const CITY_NEAREST = 20;
export const CITY_FURTHEST = 45;
/** Of each object in the order of placing, and then of the rainbow's feet. */
export const RADII = [4, 4, 4, 3, 8, 8, 6, 1, 1];
/** The rainbow's feet stand this far to either side of its centre. */
export const RAINBOW_SPAN = 5;

// Places in the city. The solids come first.
export const SOLIDS = 4;
export const AIRPORT = 4;
export const GREEN = 5;
export const RAINBOW = 6;
export const OBJECTS = 7;
/** The x and y of an object that a view leaves out: so far off the table that it hinders and earns nothing. */
export const ABSENT = -64;

export const RUN_POINTS = 2;
export const MATCH_POINTS = 1;
// A mission that is done once is a mark, with a bit for each of its points. A loop's is that of its solid's place.
export const RAINBOW_MARK = 1 << SOLIDS;
/** An area's mark is this, shifted by twice its place. */
export const AREA_MARK = 3;

// From its low end a move holds its verb, a height or a kind, the point where it ends, and the point where it begins.
export const DETAIL_SHIFT = 4;
export const POINT_SHIFT = 8;
export const FROM_SHIFT = 24;

/** The first three build the kind of post with their number. */
export enum Verb {
  Road,
  Junction,
  Exit,
  Place,
  Car,
}

export enum PostKind {
  Pillar,
  Junction,
  Foot,
}

export enum ObjectKind {
  Building,
  Tower,
  Airport,
  Green,
  Rainbow,
}

export enum CarType {
  Sedan,
  Taxi,
  Bus,
  Truck,
  Van,
  Coupe,
  Police,
  Ambulance,
  Tanker,
  Camper,
}

export enum Phase {
  City,
  Car,
  Build,
  Over,
}

/** What would stand too close to something. */
export enum Part {
  Post,
  Road,
  Object,
}

export enum Piece {
  Grey,
  Yellow,
  Roads,
}

export enum WhyOut {
  Roads,
  Pillars,
  Pieces,
  Room,
}

/** Broken rules, and then effects. */
export enum Fact {
  Phase,
  NextObject,
  OffCentre,
  CarUsed,
  NotOpen,
  Height,
  Supply,
  Length,
  NearPost,
  NearRoad,
  NearObject,
  Gap,
  Placed,
  Built,
  Scores,
  Crosses,
  Exit,
  Cars,
  Run,
  Loop,
  Area,
  Rainbow,
  Car,
  Match,
  Closed,
  Out,
}
