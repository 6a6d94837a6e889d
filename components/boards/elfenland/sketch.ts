// A journey in the making, as the engine prices it.

import { TOWN_IDS } from '../../../src/games/elfenland/map.js';
import type {
  ElfenlandCosts,
  ElfenlandJourney,
  ElfenlandKind,
  ElfenlandLeg,
  ElfenlandTown,
  ElfenlandView,
} from '../../../src/games/elfenland/types.js';
import type { Engine } from '../../../src/methods.js';
import { legsIn } from './moves.js';

/** A town of the sketch, and the cards for the route to it if they were chosen. */
export interface Waypoint {
  town: ElfenlandTown;
  pay: ElfenlandKind[] | null;
}

export interface Sketch extends Omit<ElfenlandJourney, 'legs'> {
  waypoints: Waypoint[];
  legs: Omit<ElfenlandLeg, 'move'>[];
  end: ElfenlandTown;
  /** From its end, with the cards left. */
  costs: ElfenlandCosts;
  /** The towns where the seat's marker would still wait. */
  waiting: ElfenlandTown[];
}

export const waypointsOf = (legs: ElfenlandLeg[]): Waypoint[] => legs.map(({ to }) => ({ town: to, pay: null }));

export async function sketchThrough(engine: Engine, view: ElfenlandView, waypoints: Waypoint[]): Promise<Sketch> {
  const { counters, obstacles, options } = view;
  const own = view.seats[view.seat!];
  const via = waypoints.map(({ town }) => town);
  const journey = await engine.planJourney(view, { via, pay: waypoints.map(({ pay }) => pay), exact: true });
  const end = journey.legs.at(-1)?.to ?? own.town;
  const costs = await engine.costRoutes({ town: end, hand: journey.hand, counters, obstacles, options });
  const waiting = TOWN_IDS.slice(1).filter((town) => ![own.town, ...own.markers, ...journey.markers].includes(town));
  return { ...journey, waypoints, end, costs, waiting };
}

/** The sketch of just these moves, if they are legal. */
export async function sketchOf(
  engine: Engine,
  view: ElfenlandView,
  moves: readonly string[],
): Promise<Sketch | undefined> {
  const preview = await engine.preview(view, [...moves]);
  if (!preview.legal) return undefined;
  const legs = legsIn(preview.effects);
  const waypoints = legs.map(({ to, cards }) => ({ town: to, pay: cards }));
  return { ...(await sketchThrough(engine, view, waypoints)), legs, moves: [...moves] };
}

/** How many towns with the seat's marker the cards left could reach, each by itself. */
export const markersInReach = ({ waiting, costs }: Sketch): number =>
  waiting.filter((town) => costs.towns[town]).length;
