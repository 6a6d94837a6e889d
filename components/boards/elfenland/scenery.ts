// The part of the map that never changes: the country, its waters, its roads and its towns.

import { svg, type SVGTemplateResult } from 'lit';
import { TOWN_IDS } from '../../../src/games/elfenland/map.js';
import type { ElfenlandTerrain as Terrain } from '../../../src/games/elfenland/types.js';
import { chevron, distance, halfway, isWater, line, spell, type MapLayout, type Point } from './layout.js';
import { at, LANDS, MEADOW, PAPER, terrainSign, TERRAINS, town, WATER } from './pieces.js';

/** Outlines as x and y in turn, in tens of the map's units. Later ones cover earlier ones. */
const REGIONS: [Terrain | 'lake', number[]][] = [
  ['woods', [-9, 15, 9, 16, 17, 17, 25, 22, 20, 29, -9, 33]],
  ['woods', [18, 36, 30, 35, 55, 33, 62, 20, 71, 21, 74, 28, 70, 38, 57, 49, 52, 57, 42, 62, 33, 61, 18, 50]],
  ['woods', [79, 12, 110, 2, 110, 42, 90, 40, 78, 40, 77, 28]],
  ['mountains', [25, -9, 27, 8, 34, 13, 44, 19, 57, 20, 65, 12, 78, 11, 92, 6, 99, -9]],
  ['mountains', [-9, 30, 8, 31, 12, 48, 22, 50, 31, 52, 34, 63, 30, 80, -9, 80]],
  ['mountains', [63, 65, 82, 61, 92, 66, 110, 64, 110, 80, 60, 80]],
  ['desert', [32, 11, 38, 17, 48, 20, 60, 20, 60, 29, 55, 37, 49, 44, 39, 46, 33, 39, 27, 31, 29, 21]],
  ['lake', [8, 31, 15, 27, 25, 24, 26, 31, 20, 38, 17, 46, 10, 49, 8, 40]],
  ['lake', [77, 41, 81, 49, 83, 60, 73, 63, 62, 66, 64, 56, 70, 49]],
];
/** How large each terrain's sign is drawn in the country, how far it keeps from a route, and how thickly it grows. */
const GROWTH: Record<Terrain, { scale: number; clearance: number; density: number }> = {
  plains: { scale: 0.55, clearance: 20, density: 0.3 },
  woods: { scale: 1.25, clearance: 17, density: 0.9 },
  desert: { scale: 0.85, clearance: 22, density: 0.3 },
  mountains: { scale: 2, clearance: 21, density: 0.55 },
};
/** The line down the middle of a road tells its terrain under any counter, and without colour. Plains have none. */
const PAVING = { woods: ['#2f7a42', '0 7'], desert: ['#e09a2b', '6 9'], mountains: ['#7d768f', 'none'] };
const SPACING = 19;
/** On a narrower map the country is paler, so that the pieces stand out. */
const CRAMPED_WIDTH = 720;

/** A fixed number from -0.5 to 0.5 for each seed, so that the country is the same every time. */
const noise = (seed: number): number => (Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1) - 0.5;

function outline(layout: MapLayout, numbers: number[]): Point[] {
  const corners: Point[] = [];
  for (let index = 0; index < numbers.length; index += 2) {
    corners.push(layout.project([numbers[index] * 10, numbers[index + 1] * 10]));
  }
  return corners.flatMap((corner, index) => {
    const [x, y] = halfway(corner, corners[(index + 1) % corners.length]);
    return [corner, [x + 20 * noise(index), y + 20 * noise(index + 9)]];
  });
}

function rounded(points: Point[]): string {
  const after = (index: number): string => spell(halfway(points[index], points[(index + 1) % points.length]));
  return `M${after(points.length - 1)}${points.map((point, index) => `Q${spell(point)} ${after(index)}`).join('')}Z`;
}

/** Where a level line enters and leaves a polygon. */
function stretchesIn(polygon: Point[], y: number): number[][] {
  const crossings: number[] = [];
  polygon.forEach((a, index) => {
    const b = polygon.at(index - 1)!;
    if (a[1] > y !== b[1] > y) crossings.push(a[0] + ((y - a[1]) / (b[1] - a[1])) * (b[0] - a[0]));
  });
  crossings.sort((one, other) => one - other);
  return crossings.flatMap((x, index) => (index % 2 ? [[crossings[index - 1], x]] : []));
}

/** Where trees, peaks, cacti and grass stand, from the back to the front. */
function scatter(layout: MapLayout, outlines: Point[][]): Record<string, Point[]> {
  const found: Record<string, Point[]> = { plains: [], woods: [], desert: [], mountains: [] };
  const routes = [...layout.courses.values()].flat();
  let seed = 0;
  for (let y = 0; y < layout.height + SPACING; y += SPACING) {
    const nearby = routes.filter((point) => Math.abs(point[1] - y) < 2 * SPACING);
    const stretches = outlines.flatMap((polygon, region) =>
      stretchesIn(polygon, y).map(([from, to]) => ({ from, to, terrain: REGIONS[region][0] })),
    );
    for (let x = y % 2 ? 0 : SPACING / 2; x < layout.width + SPACING; x += SPACING) {
      const point: Point = [x + 11 * noise(++seed), y + 9 * noise(seed + 0.5)];
      const terrain = stretches.findLast(({ from, to }) => from <= point[0] && point[0] < to)?.terrain ?? 'plains';
      if (terrain === 'lake') continue;
      const { clearance, density } = GROWTH[terrain];
      if (noise(seed + 0.25) + 0.5 > density) continue;
      const isInWay = (other: Point): boolean =>
        Math.abs(other[0] - point[0]) <= clearance && distance(other, point) <= clearance;
      if (!nearby.some(isInWay)) found[terrain].push(point);
    }
  }
  return found;
}

/** A marker repeats a drawing at every point of one path, which spares the page a thousand elements. */
function drawGrowth(layout: MapLayout, outlines: Point[][]): SVGTemplateResult[] {
  const growth = scatter(layout, outlines);
  return LANDS.map(
    (
      terrain,
    ) => svg`<marker id=${terrain} overflow="visible">${at(0, 0, terrainSign(terrain), GROWTH[terrain].scale)}</marker>
      <path d=${line([[0, 0], ...growth[terrain], [0, 0]])} marker-mid="url(#${terrain})" opacity=${layout.width < CRAMPED_WIDTH ? 0.4 : 0.9} />`,
  );
}

/** A `bare` country has no trees or peaks and takes on the page's colour, so it is light to draw and to print. */
export function scenery(layout: MapLayout, look: 'grown' | 'bare' = 'grown'): SVGTemplateResult {
  const outlines = REGIONS.map(([, numbers]) => outline(layout, numbers));
  const region = (kind: string): string[] => outlines.filter((_, index) => REGIONS[index][0] === kind).map(rounded);
  const courses = [...layout.courses];
  const routes = (terrain: string): Point[][] =>
    courses.filter(([route]) => route.terrain === terrain).map(([, course]) => course);
  const path = (...terrains: string[]): string => terrains.flatMap(routes).map(line).join('');
  const lakes = region('lake').join('');
  const roads = courses.filter(([route]) => !isWater(route)).map(([, course]) => line(course));
  const currents = routes('river').flatMap((course) => [2, 4, 6, 8, 10].map((index) => chevron(course, index, 4)));

  return svg`<rect width=${layout.width} height=${layout.height} fill=${MEADOW} />
    ${LANDS.slice(1).map(
      (terrain) => svg`<path d=${region(terrain).join('')} fill=${TERRAINS[terrain][0]} stroke=${TERRAINS[terrain][0]}
        stroke-width="22" stroke-opacity=".45" />`,
    )}
    <g fill="none">
      ${
        look === 'grown'
          ? svg`${drawGrowth(layout, outlines)}<rect class="dusk" width=${layout.width} height=${layout.height} />`
          : svg`<rect width=${layout.width} height=${layout.height} fill="var(--_surface)" opacity=".5" />`
      }
      <path d=${path('river') + lakes} stroke="#fdf5df77" stroke-width="19" />
      <path d=${path('river') + lakes} stroke=${WATER} stroke-width="13" />
      <path d=${path('river')} stroke="#62b4e0" stroke-width="9" />
      <path d=${lakes} fill=${WATER} stroke="#62b4e0" stroke-width="9" />
      <path d=${currents.join('')} stroke="#fff" stroke-width="2.2" />
      <path d=${path('magnum', 'nebulae')} stroke="#fff" stroke-width="3" stroke-dasharray="1 8" />
      <path d=${roads.join('')} stroke="#5d4630" stroke-width="10" />
      <path d=${roads.join('')} stroke=${PAPER} stroke-width="7" />
      ${Object.entries(PAVING).map(
        ([terrain, [colour, dashes]]) =>
          svg`<path d=${path(terrain)} stroke=${colour} stroke-width="3.2" stroke-dasharray=${dashes} />`,
      )}
    </g>`;
}

export const towns = (layout: MapLayout): SVGTemplateResult[] =>
  TOWN_IDS.map((id, index) => at(...layout.places[id], town(index)));
