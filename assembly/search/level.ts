// A search gives each of its settings at even steps from the lowest level to the highest. Levels between are interpolated.

import { Random } from '../random';
import { HIGHEST_LEVEL, LOWEST_LEVEL } from './codes';

export { ANALYSIS } from './codes';

export function atLevel(values: StaticArray<f32>, level: i32): f32 {
  const place = <f32>((level - LOWEST_LEVEL) * (values.length - 1)) / <f32>(HIGHEST_LEVEL - LOWEST_LEVEL);
  const below = min(<i32>place, values.length - 2);
  return values[below] + (place - <f32>below) * (values[below + 1] - values[below]);
}

/** For a setting that must be whole: 1.25 gives 2 for one move in four, and otherwise 1. */
export function drawAtLevel(values: StaticArray<f32>, level: i32, random: Random): i32 {
  return (<i32>nearest<f32>(100 * atLevel(values, level)) + random.below(100)) / 100;
}
