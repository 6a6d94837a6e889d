// The public `findCrossings`, beside the loop that a caller would write in its place.

import type { HighwaySegment, HighwaySegmentVerdict } from '../../../src/games/highway/types.js';
import type { Workload } from '../../contract.js';
import { seededRandom } from '../../random.js';

const COUNT = 2000;
const CLEARANCE = 3;
const WORDS = 6;

export interface Segments {
  roads: HighwaySegment[];
  candidates: HighwaySegment[];
}

/** Whether a point is less than the clearance from the segment that goes `ex, ey` from the origin. */
function isNear(x: number, y: number, ex: number, ey: number): boolean {
  const length = ex * ex + ey * ey;
  const limit = length * CLEARANCE ** 2;
  const beside = x * ey - y * ex;
  if (beside * beside >= limit) return false;
  const along = x * ex + y * ey;
  const beyond = Math.max(0, -along, along - length);
  return beside * beside + beyond * beyond < limit;
}

/** Every pair, with a test of bounding boxes first. All that decides is exact in doubles. */
export function findCrossingsByLoop({ roads, candidates }: Segments): HighwaySegmentVerdict[] {
  const ends = new Int32Array(roads.length * WORDS);
  const boxes = new Int32Array(roads.length * 4);
  roads.forEach(({ from: [ax, ay, ah], to: [bx, by, bh] }, road) => {
    ends.set([ax, ay, ah, bx, by, bh], road * WORDS);
    boxes.set([Math.min(ax, bx), Math.max(ax, bx), Math.min(ay, by), Math.max(ay, by)], road * 4);
  });
  return candidates.map(({ from: [px, py, ph], to: [qx, qy, qh] }) => {
    const verdict: HighwaySegmentVerdict = { crossings: [], tooClose: [] };
    const [dx, dy] = [qx - px, qy - py];
    const [left, right] = [Math.min(px, qx) - CLEARANCE, Math.max(px, qx) + CLEARANCE];
    const [top, bottom] = [Math.min(py, qy) - CLEARANCE, Math.max(py, qy) + CLEARANCE];
    for (let road = 0, box = 0; box < boxes.length; road++, box += 4) {
      if (boxes[box] > right || boxes[box + 1] < left || boxes[box + 2] > bottom || boxes[box + 3] < top) continue;
      // The road's ends, from the candidate's start.
      const at = road * WORDS;
      const ax = ends[at] - px;
      const ay = ends[at + 1] - py;
      const bx = ends[at + 3] - px;
      const by = ends[at + 4] - py;
      const ex = bx - ax;
      const ey = by - ay;
      const isCrowded =
        ((ax !== 0 || ay !== 0) && isNear(ax, ay, dx, dy)) ||
        ((bx !== 0 || by !== 0) && isNear(bx, by, dx, dy)) ||
        isNear(dx - ax, dy - ay, ex, ey);
      if (isCrowded) verdict.tooClose.push(road);

      const turn = dx * ey - dy * ex;
      const sign = turn < 0 ? -1 : 1;
      const whole = turn * sign;
      const first = (ax * ey - ay * ex) * sign;
      if (first <= 0 || first >= whole) continue;
      const second = (ax * dy - ay * dx) * sign;
      if (second <= 0 || second >= whole) continue;
      const gap = (ph - ends[at + 2]) * whole + (qh - ph) * first - (ends[at + 5] - ends[at + 2]) * second;
      const side = 4 * Math.abs(gap) < whole ? 'level' : gap > 0 ? 'over' : 'under';
      const share = first / whole;
      verdict.crossings.push({ road, side, x: px + share * dx, y: py + share * dy });
    }
    return verdict;
  });
}

/** Each begins anywhere on a square table, and goes up to `reach` along each axis. */
export function randomSegments(count: number, table: number, reach: number): Segments {
  const random = seededRandom(`highway segments ${reach}`);
  function coordinates(): [number, number] {
    const start = random.below(table);
    const low = Math.max(0, start - reach);
    return [start, low + random.below(Math.min(table, start + reach + 1) - low)];
  }
  function segment(): HighwaySegment {
    const [[ax, bx], [ay, by]] = [coordinates(), coordinates()];
    return ax === bx && ay === by ? segment() : { from: [ax, ay, random.below(8)], to: [bx, by, random.below(8)] };
  }
  return { roads: Array.from({ length: count }, segment), candidates: Array.from({ length: count }, segment) };
}

function digest(verdicts: HighwaySegmentVerdict[]): number {
  let hash = 0;
  for (const { crossings, tooClose } of verdicts) {
    for (const { road, side, x, y } of crossings)
      hash = (Math.imul(hash, 31) + road + side.charCodeAt(0) + ((x * 1024 + y * 64) | 0)) | 0;
    for (const road of tooClose) hash = (Math.imul(hash, 37) + road) | 0;
    hash = Math.imul(hash, 41) + 1;
  }
  return hash;
}

const workload = (id: string, table: number, reach: number): Workload => ({
  id,
  unit: 'pairs',
  isForProgrammers: true,
  prepare({ core }) {
    const segments = randomSegments(COUNT, table, reach);
    return { pass: () => digest(core.findCrossings(segments)), operations: COUNT ** 2 };
  },
  rivals: [
    {
      name: 'a plain loop',
      note: 'It tries every pair, bounding boxes first. The core’s time includes checking the input, which the loop does not do, and both make an object for each crossing.',
      prepare() {
        const segments = randomSegments(COUNT, table, reach);
        return () => digest(findCrossingsByLoop(segments));
      },
    },
  ],
});

/** Nearly a quarter of the long pairs cross. The short ones are like the game's roads, and each meets a few. */
export const CROSSING_WORKLOADS = [workload('long-segments', 8000, 8000), workload('short-segments', 800, 22)];
