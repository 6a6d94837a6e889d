// A move as an integer. `src/games/highway/notation.ts` is the other end.

import { ringX, ringY } from '../../kernels/ring';
import { Point } from '../../kernels/segments';
import { DETAIL_SHIFT, FROM_SHIFT, POINT_SHIFT, Verb } from './codes';

// After the kinds that build: `PILLAR`, `JUNCTION` and `FOOT`.
export const PLACE: i32 = Verb.Place;
export const CAR: i32 = Verb.Car;
export const NO_MOVE: i64 = -1;

/** `detail` is a height, a kind of city object or a type of car. */
@inline
export function makeMove(kind: i32, detail: i32, x: i32 = 0, y: i32 = 0): i64 {
  return <i64>(kind | (detail << DETAIL_SHIFT) | ((x | (y << 8)) << POINT_SHIFT));
}

export function buildingMove(kind: i32, pillar: Point, direction: i32, height: i32): i64 {
  const move = makeMove(kind, height, pillar.x + ringX(direction), pillar.y + ringY(direction));
  return move | ((<i64>(pillar.x | (pillar.y << 8))) << FROM_SHIFT);
}

@inline
export function kindOf(move: i64): i32 {
  return (<i32>move) & 15;
}

@inline
export function detailOf(move: i64): i32 {
  return ((<i32>move) >> DETAIL_SHIFT) & 15;
}

@inline
export function xOf(move: i64): i32 {
  return ((<i32>move) >> POINT_SHIFT) & 255;
}

@inline
export function yOf(move: i64): i32 {
  return ((<i32>move) >> (POINT_SHIFT + 8)) & 255;
}

@inline
export function fromXOf(move: i64): i32 {
  return (<i32>(move >> FROM_SHIFT)) & 255;
}

@inline
export function fromYOf(move: i64): i32 {
  return (<i32>(move >> (FROM_SHIFT + 8))) & 255;
}
