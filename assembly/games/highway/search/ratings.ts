// A quick summary of a pillar's placements: one byte for each direction, read 32 directions (a *sector*) at a time.

import { COUNTS, LEGAL, TAG } from '../../../kernels/fan';
import { bitsIn, splat } from '../../../kernels/lanes';
import { DIRECTIONS, LANE_BYTES } from '../../../kernels/ring';
import { ROAD_MARKS, RUN_POINTS, streakAt } from '../missions';
import { Placements } from '../placements';
import { Position } from '../position';

export const SECTOR_SIZE: i32 = 32;
export const SECTORS: i32 = DIRECTIONS / SECTOR_SIZE;
/** More cars than this on one road are too rare to tell apart. */
const MOST_CARS: i32 = 3;

const TAG_BIT: i32 = 1 << TAG;
const RATINGS: usize = memory.data(DIRECTIONS, 16);

@inline
function oneIfAny(lanes: v128, bits: v128): v128 {
  return i16x8.min_u(v128.and(lanes, bits), splat(1));
}

/**
 * Rates each direction by its best placement among those heights: 0 if there is none, otherwise 1 more than its points,
 * with one for a match. Gives the highest rating.
 */
export function rate(position: Position, placements: Placements, heights: i32): i32 {
  const pillar = position.post(placements.pillar);
  const mostCars = min(MOST_CARS, position.seat(pillar.owner).cars);
  const run = position.missions && streakAt(position, pillar) == 2 ? RUN_POINTS : 0;
  const counted = heights == 1 ? -1 : ROAD_MARKS;
  const missions = position.missions;
  memory.fill(RATINGS, 0, DIRECTIONS);
  if (!heights || !placements.live) return 0;
  if (ASC_FEATURE_SIMD) {
    let best = splat(0);
    let blocks = placements.live;
    // A plane that is not in use holds anything.
    const third = -i32(placements.planes > 2);
    const fourth = -i32(placements.planes > 3);
    do {
      const block = <i32>ctz(blocks);
      const lanes = placements.lanes(block);
      const legal = v128.and(v128.load(lanes, LEGAL), splat(heights));
      const ones = v128.load(lanes, COUNTS);
      const twos = v128.load(lanes, COUNTS + LANE_BYTES);
      const fours = v128.and(v128.load(lanes, COUNTS + 2 * LANE_BYTES), splat(third));
      const fourUp = v128.or(fours, v128.and(v128.load(lanes, COUNTS + 3 * LANE_BYTES), splat(fourth)));
      const twoUp = v128.or(twos, fourUp);
      const oneUp = v128.or(ones, twoUp);
      const scores = oneIfAny(oneUp, legal);
      const more = i16x8.add(oneIfAny(twoUp, legal), oneIfAny(v128.or(v128.and(ones, twos), fourUp), legal));
      let points = i16x8.min_u(i16x8.add(scores, more), splat(mostCars));
      if (missions) {
        const withCar = i16x8.add(oneIfAny(oneUp, splat(TAG_BIT)), splat(run));
        const marks = v128.and(v128.load(placements.marks + (block << 4)), splat(counted));
        points = i16x8.add(i16x8.add(points, i16x8.mul(withCar, scores)), bitsIn(marks));
      }
      const ratings = v128.andnot(i16x8.add(points, splat(1)), i16x8.eq(legal, splat(0)));
      best = i16x8.max_u(best, ratings);
      v128.store64_lane(RATINGS + (block << 3), i8x16.narrow_i16x8_u(ratings, ratings), 0);
    } while ((blocks &= blocks - 1));
    best = i16x8.max_u(best, i64x2.shr_u(best, 32));
    best = i16x8.max_u(best, i64x2.shr_u(best, 16));
    return max<i32>(i16x8.extract_lane_u(best, 0), i16x8.extract_lane_u(best, 4));
  } else {
    let best = 0;
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const legal = placements.legal(direction) & heights;
      if (!legal) continue;
      const cars = placements.most(direction, legal);
      let rating = 1 + min(cars, mostCars);
      if (missions) {
        if (cars) rating += run + i32(placements.most(direction, TAG_BIT) > 0);
        rating += popcnt((<i32>load<u16>(placements.marks + (direction << 1))) & counted);
      }
      best = max(best, rating);
      store<u8>(direction, rating, RATINGS);
    }
    return best;
  }
}

/** One bit for each direction of the sector that was rated above `rating`. */
@inline
export function ratedAbove(sector: i32, rating: i32): u32 {
  const ratings = RATINGS + sector * SECTOR_SIZE;
  if (ASC_FEATURE_SIMD) {
    const bar = i8x16.splat(<i8>rating);
    const low = i8x16.bitmask(i8x16.gt_s(v128.load(ratings), bar));
    return low | (i8x16.bitmask(i8x16.gt_s(v128.load(ratings, 16), bar)) << 16);
  } else {
    let bits = 0;
    for (let index = 0; index < SECTOR_SIZE; index++) bits |= i32(<i32>load<u8>(ratings + index) > rating) << index;
    return bits;
  }
}

export function countAbove(rating: i32): i32 {
  let count = 0;
  for (let sector = 0; sector < SECTORS; sector++) count += popcnt(ratedAbove(sector, rating));
  return count;
}
