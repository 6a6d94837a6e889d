// The crossing kernel's work done with general libraries: flatbush finds what lies in reach of each pillar, and
// robust-predicates decides the crossings. Each position's index is built before the clock starts. One search a pillar
// is several times quicker than one for each new road.

import Flatbush from 'flatbush';
import { orient2d } from 'robust-predicates';
import type { Peers } from '../../contract.js';
import {
  ALL_HEIGHTS,
  BIT_COUNTS,
  DISC_WORDS,
  EDGE,
  HEIGHTS,
  judging,
  nearSegment,
  RING,
  ROAD_WORDS,
  sceneOf,
} from './scene.js';
import type { Pillar, Scene, Tally } from './scene.js';
import { midGameViews } from './suite.js';

interface IndexedScene extends Scene {
  /** The discs come first, and then the roads. Each box takes in the clearance round its piece. */
  index: Flatbush;
}

export function indexScene(scene: Scene): IndexedScene {
  const { discs, roads } = scene;
  const index = new Flatbush(discs.length / DISC_WORDS + roads.length / ROAD_WORDS, 8, Int16Array);
  for (let at = 0; at < discs.length; at += DISC_WORDS) {
    const [x, y, radius] = discs.subarray(at);
    index.add(x - radius - 1, y - radius - 1, x + radius + 1, y + radius + 1);
  }
  for (let at = 0; at < roads.length; at += ROAD_WORDS) {
    const [ax, ay, , bx, by] = roads.subarray(at);
    index.add(Math.min(ax, bx) - 2, Math.min(ay, by) - 2, Math.max(ax, bx) + 2, Math.max(ay, by) + 2);
  }
  index.finish();
  return { ...scene, index };
}

const lowHeights = (count: number): number => (1 << Math.max(0, Math.min(HEIGHTS, count))) - 1;
/** For each road crossed, the heights at which that earns a car. */
const earning = new Int32Array(64);

function judgeEnd({ discs, roads }: Scene, nearby: number[], pillar: Pillar, x: number, y: number, tally: Tally): void {
  const { x: px, y: py, height } = pillar;
  const discCount = discs.length / DISC_WORDS;
  let legal = pillar.heights;
  let crossed = 0;
  for (const item of nearby) {
    if (item < discCount) {
      const dx = discs[item * DISC_WORDS] - px;
      const dy = discs[item * DISC_WORDS + 1] - py;
      const radius = discs[item * DISC_WORDS + 2];
      if (dx === 0 && dy === 0) continue;
      if ((px + dx - x) ** 2 + (py + dy - y) ** 2 < (radius + 2) ** 2) return;
      if (nearSegment(dx, dy, x - px, y - py, radius + 1)) return;
      continue;
    }
    const at = (item - discCount) * ROAD_WORDS;
    const ax = roads[at];
    const ay = roads[at + 1];
    const bx = roads[at + 3];
    const by = roads[at + 4];
    if (nearSegment(x - ax, y - ay, bx - ax, by - ay, 3)) return;
    const sideA = orient2d(px, py, x, y, ax, ay);
    const sideB = orient2d(px, py, x, y, bx, by);
    if (sideA * sideB >= 0) continue;
    const sideP = orient2d(ax, ay, bx, by, px, py);
    if (sideP * orient2d(ax, ay, bx, by, x, y) >= 0) continue;
    const whole = Math.abs(sideA - sideB);
    const tie = 4 * (Math.abs(sideA) * (roads[at + 5] - height) + Math.abs(sideB) * (roads[at + 2] - height));
    const step = 4 * Math.abs(sideP);
    const under = lowHeights(height + Math.floor((tie - whole) / step) + 1);
    const over = ALL_HEIGHTS ^ lowHeights(height + Math.ceil((tie + whole) / step));
    legal &= over | under;
    earning[crossed++] = (over & roads[at + 6]) | (under & roads[at + 7]);
  }
  tally.placements += BIT_COUNTS[legal];
  tally.cars += legal & 1;
  for (let road = 0; road < crossed; road++) tally.cars += BIT_COUNTS[earning[road] & legal];
}

export function judgeWithLibraries(scene: IndexedScene): Tally {
  const tally = { placements: 0, cars: 0 };
  for (const pillar of scene.pillars) {
    // The discs come first, since they rule a direction out most cheaply.
    const nearby = scene.index
      .search(pillar.x - 22, pillar.y - 22, pillar.x + 22, pillar.y + 22)
      .toSorted((a, b) => a - b);
    for (const offset of RING) {
      const x = pillar.x + offset[0];
      const y = pillar.y + offset[1];
      if (x >= 0 && y >= 0 && x <= EDGE && y <= EDGE) judgeEnd(scene, nearby, pillar, x, y, tally);
    }
  }
  return tally;
}

const peers: Peers = {
  'highway-placements': [
    {
      name: 'flatbush with robust-predicates',
      note: 'These are general libraries, so most of this gap comes from the algorithm, and not from WebAssembly.',
      prepare: ({ core }) => judging(midGameViews(core).map(sceneOf).map(indexScene), judgeWithLibraries),
    },
  ],
};
export default peers;
