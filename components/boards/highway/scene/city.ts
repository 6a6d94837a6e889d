import type { HighwayObject, HighwayView } from '../../../../src/games/highway/types.js';
import { RAINBOW_SPAN } from '../../../../src/games/highway/names.js';
import { distance, frameAt, mix, outline, times, TURN, type Frame, type Point } from './geometry.js';
import { levelOf } from './highways.js';
import { dayAndNight, flat, stack, WHITE, YELLOW, type Face, type Layer, type Solid } from './solids.js';

const WALLS = ['#f2d3ae', '#bcd3e4', '#eab0a0'];
const FLOORS = [5, 7, 4];
const FLOOR_HEIGHT = 2;
const WINDOW = dayAndNight('#587c9c', '#ffe08a');
const DARK_WINDOW = dayAndNight('#86abc6', '#39445c');
const TOWER_RED = '#f0532d';
const BANDS = ['#9468dc', '#3d9cf0', '#4cc66a', YELLOW, '#ff8d2e', '#f04848'];
const ARCH_STRETCHES = 12;
const RUNWAY_HEADING = -0.5;

function building({ x, y }: HighwayObject, index: number): Solid[] {
  const wall = dayAndNight(WALLS[index], `color-mix(in srgb,${WALLS[index]} 50%,#2a3350)`);
  const solid = stack(frameAt([x, y, 0]), [
    [5.6, 5.6, FLOORS[index] * FLOOR_HEIGHT + 0.8, wall],
    [5.9, 5.9, 0.4, dayAndNight(WHITE, '#9aa3b8')],
    index === 2 ? [5.4, 5.4, 2.2, '#b5563f', 5.4, 0.1] : [3, 3, 1.2, wall],
  ]);
  for (let side = 0; side < 4; side++) {
    const frame = frameAt([x, y, 0], (side * TURN) / 4);
    const windows: Face[] = [WINDOW, DARK_WINDOW].map((paint) => ({ runs: [], paint }));
    for (let pane = 0; pane < FLOORS[index] * 3; pane++) {
      const left = (pane % 3) * 1.6 - 2.1;
      const sill = 0.925 + Math.floor(pane / 3) * FLOOR_HEIGHT;
      const glass = [
        frame(2.8, left + 1, sill + 1.15),
        frame(2.8, left, sill + 1.15),
        frame(2.8, left, sill),
        frame(2.8, left + 1, sill),
      ];
      windows[Number((pane * pane + side) % 5 === 1)].runs.push(glass);
    }
    solid.faces.push(...windows);
  }
  return [solid];
}

function tower({ x, y }: HighwayObject): Solid[] {
  const tier = (width: number, height: number, paint: string, top = width): Layer => [
    width,
    width,
    height,
    paint,
    top,
    top,
  ];
  return [
    stack(frameAt([x, y, 0]), [
      tier(4.6, 3.5, TOWER_RED, 3.1),
      tier(3.1, 1.4, WHITE, 2.7),
      tier(2.7, 4, TOWER_RED, 1.9),
      tier(3, 0.5, WHITE),
      tier(3, 0.8, WINDOW),
      tier(3, 0.4, WHITE),
      tier(1.7, 3.2, TOWER_RED, 1.2),
      tier(1.2, 2, WHITE, 1),
      tier(1.6, 0.9, TOWER_RED),
      tier(0.6, 5, TOWER_RED, 0.1),
    ]),
  ];
}

/** The arch stands tall enough for any road that may pass between its feet. */
function rainbow(object: HighwayObject, _index: number, { roads, posts }: HighwayView): Solid[] {
  const tops = roads
    .map(({ from, to }) => [posts[from], posts[to]])
    .filter(
      ([from, to]) => from.y >= object.y !== to.y >= object.y && distance(from, object) + distance(to, object) < 26,
    )
    .map(([from, to]) => levelOf(mix(from.height, to.height, distance(from, object) / distance(from, to))));
  const legs = Math.max(3, ...tops);
  const arch = (step: number, offset = 0): Point => {
    const angle = ((step - 1) * TURN) / 2 / (ARCH_STRETCHES - 2);
    const radius = RAINBOW_SPAN + offset;
    const [across, up] =
      step % ARCH_STRETCHES ? [Math.cos(angle), legs + Math.sin(angle) * radius] : [step ? -1 : 1, 0];
    return [object.x + across * radius, object.y - offset * 0.7, up];
  };
  return times(ARCH_STRETCHES, (step) => ({
    faces: BANDS.map((paint, band) => {
      const offset = (band - 2.5) * 0.4;
      return { runs: [[arch(step, offset), arch(step + 1, offset)]], paint, width: 0.55 };
    }),
    spine: [arch(step), arch(step + 1)],
    radius: 1.4,
  }));
}

/** Trees and the aeroplane are only scenery, so they make way for a highway. */
function isClear([x, y]: Point, { roads, posts }: HighwayView): boolean {
  return roads.every(({ from, to }) => {
    const detour = distance(posts[from], { x, y }) + distance(posts[to], { x, y }) - distance(posts[from], posts[to]);
    return detour > 2.5;
  });
}

function trees({ x, y }: HighwayObject, _index: number, view: HighwayView): Solid[] {
  const leaves = [dayAndNight('#3f9d56', '#2f7f57'), dayAndNight('#f7b6cf', '#b87fa3')];
  return outline(frameAt([x, y, 0]), 11.5, 11.5, 0, 7).flatMap((root, tree) => {
    const paint = leaves[tree % 2];
    const layers: Layer[] = [
      [0.6, 0.6, 0.9, '#8a6240'],
      [1.5, 1.5, 0.7, paint, 2.7, 2.7],
      [2.7, 2.7, tree % 2 ? 1.3 : 2.8, paint, (tree % 2) + 0.1, (tree % 2) + 0.1],
    ];
    return isClear(root, view) ? [stack(frameAt(root), layers, 6)] : [];
  });
}

function aeroplane({ x, y }: HighwayObject, _index: number, view: HighwayView): Solid[] {
  const frame = frameAt([x, y, 0.4], RUNWAY_HEADING, 0, 1.35);
  const wings = (nose: number, span: number): Face => {
    const tip = (side: number): Point => frame(nose - span * 0.7, side * span, 0.4);
    return flat([frame(nose, 0, 0.4), tip(1), frame(nose - span * 0.45, 0, 0.4), tip(-1)], '#dfe7ee');
  };
  const fin = [frame(-1.6, 0, 0.9), frame(-3.1, 0, 2.5), frame(-2.9, 0, 0.9)];
  const hull: Layer[] = [
    [6.4, 1.3, 0.6, '#3d9cf0'],
    [6.4, 1.3, 0.5, WHITE, 5.4, 0.9],
  ];
  const solid = stack(frame, hull, 10);
  solid.faces.unshift(wings(1.8, 3.8), wings(-2, 1.7));
  solid.faces.push(flat(fin, TOWER_RED), flat(fin.toReversed(), TOWER_RED));
  return isClear([x, y, 0], view) ? [solid] : [];
}

const MODELS = { building, tower, rainbow, green: trees, airport: aeroplane };

export function objectSolids(view: HighwayView, index: number): Solid[] {
  const object = view.city[index];
  const ordinal = view.city.slice(0, index).filter(({ kind }) => kind === object.kind).length;
  return MODELS[object.kind](object, ordinal, view);
}

export const citySolids = (view: HighwayView): Solid[] => view.city.flatMap((_, index) => objectSolids(view, index));

const disc = (frame: Frame, radius: number, paint: string): Face =>
  flat(outline(frame, radius * 2, radius * 2, 0, 32), paint);

/** What an object paints on the table. */
export function cityGround({ kind, x, y, radius }: HighwayObject): Face[] {
  const frame = frameAt([x, y, 0], RUNWAY_HEADING);
  const paving = dayAndNight('#ddd6c6', '#434b5e');
  if (kind === 'rainbow') return [-1, 1].map((side) => disc(frameAt([x + side * RAINBOW_SPAN, y, 0]), 1.7, WHITE));
  if (kind === 'green') {
    return [
      disc(frame, radius, dayAndNight('#a5d67f', '#35624a')),
      disc(frame, 3.7, dayAndNight('#efe6c4', '#66705f')),
      disc(frame, 2.8, dayAndNight('#7cc7ec', '#3a79ad')),
    ];
  }
  if (kind !== 'airport') return [disc(frame, radius + 0.4, paving)];
  return [
    disc(frame, radius, dayAndNight('#c3cfd9', '#4c5a72')),
    flat(outline(frame, 15, 4, 0), dayAndNight('#5d6775', '#222834')),
    { runs: times(7, (dash) => [frame(dash * 2 - 6.5, 0, 0), frame(dash * 2 - 5.5, 0, 0)]), paint: YELLOW, width: 0.3 },
  ];
}
