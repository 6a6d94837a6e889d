import { openView } from '../../../src/queries/views.js';
import { laySegments, type Ends, type SegmentExports } from '../../../src/games/highway/segments.js';
import type { HighwayView } from '../../../src/games/highway/types.js';
import type { Core } from '../../../src/methods.js';
import type { GameRecord } from '../../../src/types.js';
import type { Build, GameSuite, Pass } from '../../contract.js';
import { seededRandom } from '../../random.js';
import { makeResident } from '../resident.js';
import { CROSSING_WORKLOADS } from './crossings.js';
import { GAMES } from './games.js';
import { judging, RING, sceneOf } from './scene.js';
import { judgeWithTypedArrays } from './typed-arrays.js';

/** A pass goes over the positions this often, to last long enough to time. */
const REPEATS = 4;
const USUAL_ROADS = 24;
const CANDIDATES = 2000;

/** The positions in which a road is to be laid, from 30% to 80% of the way through a game. */
function middleOf(game: GameRecord): GameRecord[] {
  const roads = [...game.moves.keys()].filter((index) => /^(road|junction|exit)/.test(game.moves[index]));
  const middle = roads.slice(Math.round(roads.length * 0.3), Math.round(roads.length * 0.8));
  return middle.map((count) => ({ ...game, moves: game.moves.slice(0, count) }));
}

const MID_GAME = GAMES.flatMap(middleOf);

export function midGameViews(core: Core): HighwayView[] {
  const views = MID_GAME.map((record) => core.view<HighwayView>(record, null));
  return Array.from({ length: REPEATS }, () => views).flat();
}

function judgeInCore({ core, binding }: Build): Pass {
  const views = midGameViews(core).slice(0, MID_GAME.length);
  const { addresses, load } = makeResident(
    binding,
    views.map((view) => openView(binding, view)),
  );
  const places = addresses.map((address, index) => ({ address, seat: views[index].turn as number }));
  const exports = binding.request<{ highwayTally(position: number, seat: number): number }>();
  const judgeAll = judging(Array.from({ length: REPEATS }, () => places).flat(), ({ address, seat }) => {
    const totals = exports.highwayTally(address, seat);
    return { placements: totals >>> 0, cars: Math.floor(totals / 2 ** 32) };
  });
  return () => {
    load();
    return judgeAll();
  };
}

/** Roads of the usual length, on a table whose area grows with their number. */
function meetSegments({ binding }: Build, scale: number): Pass {
  const random = seededRandom('highway growth');
  const side = Math.round(80 * Math.sqrt(scale));
  const segment = (): Ends => {
    const [x, y, [dx, dy]] = [random.below(side), random.below(side), random.pick(RING)];
    return [x, y, random.below(5), x + dx, y + dy, random.below(5)];
  };
  const roads = Array.from({ length: USUAL_ROADS * scale }, segment);
  const candidates = Array.from({ length: CANDIDATES }, segment);
  return () => {
    laySegments(binding, roads, candidates);
    const exports = binding.request<SegmentExports>();
    for (let candidate = 0; candidate < CANDIDATES; candidate++) exports.highwayMeet(roads.length, candidate);
    return exports.outputLength();
  };
}

const suite: GameSuite = {
  game: 'highway',
  positions: GAMES.map(middleOf).flatMap((middle) => [middle[0], middle[middle.length >> 1]]),
  workloads: [
    {
      id: 'highway-placements',
      unit: 'positions',
      prepare: (build) => ({ pass: judgeInCore(build), operations: REPEATS * MID_GAME.length }),
      rivals: [
        {
          name: 'typed-array JavaScript',
          prepare: ({ core }) => judging(midGameViews(core).map(sceneOf), judgeWithTypedArrays),
        },
      ],
    },
    ...CROSSING_WORKLOADS,
  ],
  growth: [{ id: 'crossings', prepare: meetSegments }],
};
export default suite;
