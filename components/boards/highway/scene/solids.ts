import { outline, type Frame, type Point } from './geometry.js';

/** Polygons of one size and plane, which show from their clockwise side; or with a `width`, some lines. */
export interface Face {
  runs: Point[][];
  /** Any CSS colour, theme tokens included. */
  paint: string;
  /** How much light falls on it, up to 1. Default: 1. */
  light?: number;
  opacity?: number;
  width?: number;
  /** If given, it stands at this point and always faces the eye, and its own points are across and down. */
  anchor?: Point;
  /** The one level of detail that has it. Default: both. */
  detail?: Detail;
}

/** A small picture that moves is rough: it does without trim, and has fewer sides to what is round. */
export type Detail = 'fine' | 'rough';

/** Something small enough to be painted in one go. It lies within `radius` of its spine. */
export interface Solid {
  /** In painting order. */
  faces: Face[];
  spine: [Point, Point];
  radius: number;
  /** The road that it is a stretch of. */
  deck?: number;
  /** The road that it stands on. */
  rides?: number;
}

/** Length, width, height and paint, and then the length and width at the top if it tapers. */
export type Layer = [number, number, number, string, number?, number?];

export const WHITE = '#fbfaf6';
export const INK = '#232833';
export const YELLOW = '#ffc61a';

export const dayAndNight = (day: string, night: string): string => `light-dark(${day},${night})`;
export const seatPaint = (seat: number): string => `var(--_seat-${seat})`;
export const paler = (paint: string): string => `color-mix(in srgb,${paint},#fff)`;
export const flat = (points: Point[], paint: string, light = 1, opacity = 1): Face => ({
  runs: [points],
  paint,
  light,
  opacity,
});

export const fine = (face: Face): Face => ({ ...face, detail: 'fine' });
export const rough = (face: Face): Face => ({ ...face, detail: 'rough' });

const offset = (from: Point, to: Point): Point => [to[0] - from[0], to[1] - from[1], to[2] - from[2]];

/** A polygon in the light of a sun that stands high in the south-west. */
export function lit(points: Point[], paint: string): Face {
  const one = offset(points[0], points[1]);
  const other = offset(points[0], points[2]);
  const x = one[1] * other[2] - one[2] * other[1];
  const y = one[2] * other[0] - one[0] * other[2];
  const z = one[0] * other[1] - one[1] * other[0];
  const sun = (-0.5 * x + 0.3 * y + 0.8 * z) / (Math.sqrt(x * x + y * y + z * z) || 1);
  return flat(points, paint, Math.min(1, 0.8 + 0.25 * sun));
}

/** Blocks, or with more sides drums, one on top of another. */
export function stack(frame: Frame, layers: Layer[], sides = 4): Solid {
  const faces: Face[] = [];
  let up = 0;
  layers.forEach(([length, width, height, paint, topLength = length, topWidth = width], place) => {
    const bottom = outline(frame, length, width, up, sides);
    up += height;
    const top = outline(frame, topLength, topWidth, up, sides);
    bottom.forEach((corner, side) => {
      const next = (side + 1) % sides;
      faces.push(lit([corner, bottom[next], top[next], top[side]], paint));
    });
    const above = layers[place + 1];
    const isCovered = above && above[0] >= topLength && above[1] >= topWidth;
    if (!isCovered) faces.push(lit(top, paint));
  });
  const [length, width] = layers[0];
  return { faces, spine: [frame(0, 0, 0), frame(0, 0, up)], radius: Math.hypot(length, width) / 2 };
}
