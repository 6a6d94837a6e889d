// Changes to the city of a position, which may be any part of the whole.

import { CITY, EDGE, RADII } from '../../../../src/games/highway/names.js';
import type { HighwayObject, HighwayObjectKind, HighwayView } from '../../../../src/games/highway/types.js';
import { CENTRE, distance, minBy, onGrid, times, TURN, type Spot } from '../scene/geometry.js';

/** The objects in the engine's order, with each seat's loops and the `city` option to match. */
export function withCity(view: HighwayView, objects: HighwayObject[]): HighwayView {
  const city = objects.toSorted((a, b) => CITY.indexOf(a.kind) - CITY.indexOf(b.kind));
  const missions = view.missions.map((sheet) => ({
    ...sheet,
    loops: sheet.loops.map((index) => city.indexOf(view.city[index])).filter((index) => index >= 0),
  }));
  const options = city.length && view.options.city === 'none' ? { ...view.options, city: 'random' } : view.options;
  return { ...view, city, missions, options };
}

export const canAdd = ({ city }: HighwayView, kind: HighwayObjectKind): boolean =>
  city.filter((object) => object.kind === kind).length < CITY.filter((each) => each === kind).length;

/** A new object, in a clearing on the outskirts. */
export function newObject({ city, posts }: HighwayView, kind: HighwayObjectKind): HighwayObject {
  const spots = times(12, (hour) => {
    const angle = (hour * TURN) / 12;
    return onGrid({ x: CENTRE.x + (Math.sin(angle) * EDGE) / 3, y: CENTRE.y - (Math.cos(angle) * EDGE) / 3 });
  });
  const spot = minBy(spots, (each) => -Math.min(...[...city, ...posts].map((piece) => distance(piece, each))))!;
  return { kind, ...spot, radius: RADII[CITY.indexOf(kind)] };
}

export const moveObject = (view: HighwayView, index: number, spot: Spot): HighwayView => ({
  ...view,
  city: view.city.with(index, { ...view.city[index], ...onGrid(spot) }),
});

export const removeObject = (view: HighwayView, index: number): HighwayView =>
  withCity(view, view.city.toSpliced(index, 1));
