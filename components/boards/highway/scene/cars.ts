import type { HighwayCarType } from '../../../../src/games/highway/types.js';
import { outline, type Frame } from './geometry.js';
import { fine, flat, INK, stack, WHITE, YELLOW, type Layer, type Solid } from './solids.js';

/** How far forward the middle of a cab or a body is, and its layers. */
type Section = [number, ...Layer[]];

const WIDTH = 1.9;
const CLEARANCE = 0.3;
const GLASS = '#2c4660';
const RED = '#e8402f';
const BLUE = '#2f8cff';
const STEEL = '#ccd5dd';
const ORANGE = '#ff9426';
const MINT = '#7fe0c3';
const CREAM = '#fbeecb';

const slab = (length: number, height: number, paint: string): Layer => [length, WIDTH, height, paint];

const cabin = (length: number, roof: string, rake = 0.8, height = 0.6): Layer[] => [
  [length, 1.8, height, GLASS, length - rake, 1.5],
  [length - rake, 1.5, 0.12, roof],
];

const saloon = (body: string, roof: string, ...extras: Layer[]): Section[] => [
  [0, slab(3.8, 0.7, body), ...cabin(2.4, roof), ...extras],
];

const cab = (paint: string): Section => [1.5, slab(1.3, 0.8, paint), ...cabin(1.3, paint, 0.3)];

const MODELS: Record<HighwayCarType, Section[]> = {
  sedan: saloon('#a9d8ff', '#a9d8ff'),
  taxi: saloon(YELLOW, YELLOW, [0.5, 1, 0.35, WHITE]),
  bus: [[0, slab(4.5, 0.8, '#9bdc4a'), slab(4.5, 0.65, GLASS), slab(4.5, 0.25, '#9bdc4a'), [3, 1.2, 0.15, WHITE]]],
  truck: [cab(ORANGE), [-0.7, slab(2.9, 0.3, INK), slab(2.9, 1.7, CREAM)]],
  van: [[0, slab(3.5, 0.9, MINT), ...cabin(3.4, MINT, 0.6, 0.7)]],
  coupe: [[0, [3.9, WIDTH, 0.5, '#ff8fc0', 3.4], ...cabin(2.3, '#ff8fc0', 1.5, 0.45)]],
  police: saloon(INK, WHITE, [0.45, 1.4, 0.15, BLUE], [0.45, 0.8, 0.2, RED]),
  ambulance: [
    cab(WHITE),
    [-0.5, slab(2.7, 0.5, WHITE), slab(2.7, 0.35, RED), slab(2.7, 0.9, WHITE), [1.5, 0.5, 0, RED], [0.5, 1.5, 0, RED]],
  ],
  tanker: [
    cab(BLUE),
    [
      -0.7,
      slab(2.9, 0.25, INK),
      [2.7, 1, 0.4, STEEL, 2.9, WIDTH],
      slab(2.9, 0.5, STEEL),
      [2.9, WIDTH, 0.45, STEEL, 2.6, 0.8],
      [0.5, 0.5, 0.2, ORANGE],
    ],
  ],
  camper: [
    [0, slab(4, 0.8, '#c9793f'), slab(4, 0.25, CREAM), ...cabin(3.9, CREAM, 0.3), [2.4, 1.4, 0.9, ORANGE, 2.4, 0.1]],
  ],
};

export const CAR_TYPES = Object.keys(MODELS) as HighwayCarType[];

/** A car whose type is still to be picked is plain white. */
export function car(type: HighwayCarType | undefined, frame: Frame, rides?: number): Solid[] {
  return (type ? MODELS[type] : saloon(WHITE, WHITE)).map(([middle, ...layers]) => {
    const solid = stack((forward, sideways, up) => frame(forward + middle, sideways, up + CLEARANCE), layers);
    for (const axle of middle ? [Math.sign(middle) * 1.4] : [-1.2, 1.2]) {
      for (const side of [-1, 1]) {
        const wheel: Frame = (along, up) => frame(axle - along * side, (side * WIDTH) / 2, 0.42 + up);
        solid.faces.push(
          fine(flat(outline(wheel, 0.9, 0.9, 0, 8), INK)),
          fine(flat(outline(wheel, 0.35, 0.35, 0), STEEL)),
        );
      }
    }
    return { ...solid, rides };
  });
}
