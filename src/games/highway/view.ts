// A view, from the core's words. `assembly/games/highway/setup.ts` is the other end.

import type { Reader } from '../../binding/binding.js';
import type { View } from '../../types.js';
import type { Setup } from '../contract.js';
import { ABSENT, CAR_TYPES, CITY, cityOrder, itemsIn, MARKS, PHASES, POST_KINDS } from './names.js';
import { crossingPoint, type Ends } from './segments.js';
import type { HighwayMissions, HighwayPost, HighwayRoad, HighwaySupply, HighwayView } from './types.js';

const FOUR = [0, 1, 2, 3];

export function readView(output: Reader, { players }: Setup): Omit<HighwayView, keyof View> {
  const [phase, out, carsToPick] = output.ints(3);
  const objects = output.list(output.int(), (index) => {
    const [x, y, , radius] = output.ints(4);
    return { kind: CITY[index], x, y, radius };
  });
  const city = objects.filter(({ x }) => x !== ABSENT);
  const order = cityOrder(city.map((object) => objects.indexOf(object)));
  const posts = output.list(output.int(), (): HighwayPost => {
    const [x, y, height, owner, kind, open] = output.ints(6);
    return { owner, x, y, height, kind: POST_KINDS[kind], open };
  });
  const roads = output.list(output.int(), (): HighwayRoad => {
    const [from, to, owner, cars, types, free, inRun] = output.ints(7);
    const carTypes = itemsIn(types, CAR_TYPES);
    return { from, to, owner, cars, carTypes, inRun: inRun > 0, overFree: (free & 1) > 0, underFree: free > 1 };
  });
  const supplies: HighwaySupply[] = [];
  const missions = output.list(players, (seat): HighwayMissions => {
    const [, cars, grey, yellow, roadsLeft, types, done, matches] = output.ints(8);
    supplies.push({ cars, grey, yellow, roads: roadsLeft, carTypes: itemsIn(types, CAR_TYPES) });
    return {
      runs: roads.filter((road) => road.owner === seat && road.inRun).length / 3,
      loops: itemsIn(done, FOUR).map((solid) => order.indexOf(solid)),
      airport: (done & MARKS.airport) > 0,
      green: (done & MARKS.green) > 0,
      rainbow: (done & MARKS.rainbow) > 0,
      matches,
    };
  });
  const endsOf = (index: number): Ends =>
    [posts[roads[index].from], posts[roads[index].to]].flatMap(({ x, y, height }) => [x, y, height]);
  const crossings = output.rest(() => {
    const [over, under] = output.ints(2);
    return { over, under, ...crossingPoint(endsOf(over), endsOf(under)) };
  });
  return {
    phase: PHASES[phase],
    city,
    posts,
    roads,
    crossings,
    supplies,
    missions,
    out: itemsIn(out, FOUR),
    carsToPick,
  };
}
