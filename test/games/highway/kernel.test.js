import { describe, expect, it } from 'vitest';
import { indexScene, judgeWithLibraries } from '../../../bench/games/highway/peers.js';
import { angleOf, RING, sceneOf } from '../../../bench/games/highway/scene.js';
import { judgeWithTypedArrays } from '../../../bench/games/highway/typed-arrays.js';
import { seededRandom } from '../../../bench/random.js';
import { openView } from '../../../src/queries/views.js';
import { meet, placements } from './reference.js';
import { binding, core, crowdedView, offered, RECORDS, scalar, table, viewAt, whole } from './support.js';

const crowded = Array.from({ length: 12 }, (_, index) => {
  const options = { mode: index % 3 ? 'missions' : 'basic', city: index % 5 ? 'random' : 'none' };
  return crowdedView(`kernel ${index}`, 2 + (index % 3), options, 10 + 2 * index);
});

const ladder = '40,30,0 40,50,1 44,31,2 48,50,1 52,31,2 56,50,1 60,31,2';
const special = [
  // Five roads side by side.
  table(['17,40,0 37,40,1', ladder]),
  // Roads in line with the pillar, and a pillar in the table's corner.
  table(['22,2,0 2,2,1 2,22,2j 2,42,1', '2,88,0 2,66,1 2,46,2']),
  // The tallest pillar beside the steepest road.
  table(['20,60,0 40,60,1 60,60,10j', '70,30,0 70,50,1 70,70,10j 50,72,2j']),
  // Positions in which loops are made.
  ...[
    [48, 12],
    [49, 21],
    [50, 26],
    [53, 28],
    [56, 25],
    [57, 32],
  ].map(([game, count]) => viewAt(RECORDS[game], count)),
].map(whole);

describe('the crossing kernel', () => {
  it('judges every placement as big integers do, in both builds, borderline cases included', () => {
    const seen = new Set();
    for (const view of [...crowded, ...special]) {
      const expected = placements(view, seen).join('\n');
      expect(offered(view).join('\n')).toBe(expected);
      expect(offered(view, scalar).join('\n')).toBe(expected);
    }
    const clearances = ['post to post', 'road to post', 'post to road', 'post to solid', 'road to solid'];
    expect(seen).toEqual(new Set([...clearances, 'gap', 'four cars', 'loop', 'rainbow']));
  });

  it('agrees with the check and the play of single moves', () => {
    const random = seededRandom('single');
    for (const view of [...crowded, ...special]) {
      const rewards = new Map(offered(view).map((line) => line.split(': ')));
      const pillars = view.posts.filter((post) => post.open && post.owner === view.turn);
      for (let trial = 0; trial < 40; trial++) {
        const [{ x, y, height }, [dx, dy]] = [random.pick(pillars), random.pick(RING)];
        const [kind, end] = random.pick([
          ['road', height + 1],
          ['road', height - 1],
          ['junction', 2 + random.below(4)],
          ['exit'],
        ]);
        const move = `${kind} ${x},${y} ${x + dx},${y + dy} ${end ?? ''}`.trim();
        const { legal, view: after } = core.preview(view, move);
        const reward = `${after.roads.at(-1).cars} ${after.scores[view.turn] - view.scores[view.turn]}`;
        expect(legal ? reward : undefined, move).toBe(rewards.get(move));
      }
    }
  });

  it('gives the same tallies as the rivals of the benchmark', () => {
    for (const view of [...crowded, ...special]) {
      const position = openView(binding, view);
      const totals = position.request().highwayTally(position.address, view.turn);
      const [count, cars] = [totals >>> 0, Math.floor(totals / 2 ** 32)];
      const points = new Set(core.legalMoves(view).map((move) => move.replace(/^\w+/, '')));
      expect(count).toBe(points.size);
      expect(judgeWithTypedArrays(sceneOf(view))).toEqual({ placements: count, cars });
      expect(judgeWithLibraries(indexScene(sceneOf(view)))).toEqual({ placements: count, cars });
    }
  });

  it('has a ring as even as its margins assume', () => {
    const degrees = RING.map(([x, y]) => (angleOf(x, y) * 180) / Math.PI);
    const spans = (steps) => degrees.map((angle, index) => (degrees[(index + steps) % 512] - angle + 360) % 360);
    const subtended = (distance) => (Math.asin(distance / 18) * 180) / Math.PI;
    expect(RING).toHaveLength(512);
    // Whatever a road's end, the directions more than two blocks off it are at least 3 from its line of sight.
    for (let cell = 0; cell < 95 * 95; cell++) {
      const [x, y] = [(cell % 95) - 47, Math.floor(cell / 95) - 47];
      const block = degrees.findLastIndex((angle) => angle <= (angleOf(x, y) * 180) / Math.PI) >> 3;
      const leftOut = [8 * block - 17, 8 * block + 24].map((direction) => RING[(direction + 512) % 512]);
      if (leftOut.some(([dx, dy]) => (x * dy - y * dx) ** 2 < 9 * (x * x + y * y))) expect.fail(`too near ${x},${y}`);
    }
    expect(Math.min(...spans(17))).toBeGreaterThan(subtended(3));
    expect(Math.min(...spans(48))).toBeGreaterThan(subtended(8));
    expect(Math.max(...spans(225))).toBeLessThan(180 - subtended(4));
  });
});

describe('findCrossings', () => {
  const road = { from: [0, 0, 1], to: [20, 0, 1] };
  const verdict = (from, to, roads = [road]) => core.findCrossings({ roads, candidates: [{ from, to }] })[0];

  it.each([6, 30, 8000])('agrees with big integers on segments within %i', (reach) => {
    const random = seededRandom(reach);
    const number = () => (random.below(8) ? random.below(2 * reach + 1) - reach : random.pick([reach, -reach]));
    const point = () => [number(), number(), random.below(reach > 100 ? 1001 : 4)];
    const segments = (count) =>
      Array.from({ length: count }, () => ({ from: point(), to: point() })).filter(
        ({ from, to }) => from[0] !== to[0] || from[1] !== to[1],
      );
    const input = { roads: segments(139), candidates: segments(50) };
    const found = core.findCrossings(input);
    const plain = found.map(({ crossings, tooClose }) => ({
      crossings: crossings.map(({ road: index, side }) => ({ road: index, side })),
      tooClose,
    }));
    expect(plain).toEqual(input.candidates.map((candidate) => meet(input.roads, candidate)));
    expect(scalar.findCrossings(input)).toEqual(found);
  });

  it('allows a gap of exactly 1/4, and no less', () => {
    expect(verdict([10, -5, 1], [10, 15, 2]).crossings).toEqual([{ road: 0, side: 'over', x: 10, y: 0 }]);
    expect(verdict([10, -5, 1], [10, 15, 0]).crossings[0].side).toBe('under');
    expect(verdict([10, -5, 1], [10, 16, 2]).crossings[0].side).toBe('level');
  });

  it('allows a distance of exactly 3, and no less', () => {
    expect(verdict([23, -9, 1], [23, 9, 1]).tooClose).toEqual([]);
    expect(verdict([22, -9, 1], [23, 9, 1]).tooClose).toEqual([0]);
    expect(verdict([10, 20, 1], [10, 3, 1]).tooClose).toEqual([]);
    expect(verdict([10, 20, 1], [10, 2, 1]).tooClose).toEqual([0]);
  });

  it('sees no crossing in a shared pillar or in collinear roads', () => {
    expect(verdict([20, 0, 1], [40, 0, 2])).toEqual({ crossings: [], tooClose: [] });
    expect(verdict([20, 0, 1], [2, 0, 2])).toEqual({ crossings: [], tooClose: [0] });
    expect(verdict([0, 0, 1], [9, 9, 1], [])).toEqual({ crossings: [], tooClose: [] });
  });

  it.each([
    [undefined, /The input is missing/],
    [{ roads: [road] }, /candidates is missing/],
    [{ roads: [{ ...road, to: [8001, 0, 1] }], candidates: [] }, /roads\[0\]\.to\[0\] must be a whole number/],
    [{ roads: [], candidates: [{ ...road, to: [0, 0, 5] }] }, /candidates\[0\] cannot be right/],
  ])('refuses bad input, naming the field (%#)', (input, message) => {
    expect(() => core.findCrossings(input)).toThrow(message);
  });
});
