// Small networks with one hidden layer, in whole numbers, so that every build gives the same result. The first input
// also goes straight to the output, which leaves only a correction to a rule of thumb to be learnt.

import { Position } from '../position';
import { WEIGHTS as BOTH_WAYS_WEIGHTS } from './both-ways-weights';
import { WEIGHTS as ONE_WAY_WEIGHTS } from './one-way-weights';

const UNITS: i32 = 32;
export const VALUE_INPUTS: i32 = 78;
export const POLICY_INPUTS: i32 = 44;
/** An input of 8 stands for 1, and so does a weight of 64. */
const INPUT_ONE: i32 = 8;
const WEIGHT_ONE: i32 = 64;

// A network is one row of `UNITS` weights for each input, and one for the output. Each mode has a value network and
// then a policy network, and each value of `crossing` has a file with both modes.
const VALUE_WEIGHTS: i32 = (VALUE_INPUTS + 1) * UNITS;
const MODE_WEIGHTS: i32 = VALUE_WEIGHTS + (POLICY_INPUTS + 1) * UNITS;
export const WEIGHT_COUNT: i32 = 2 * MODE_WEIGHTS;

/** The weights in 16 bits, with those of two inputs side by side, as a dot product takes them. */
const PAIRED: usize = memory.data((2 * WEIGHT_COUNT) << 1, 16);
const PAIR_BYTES: i32 = UNITS << 2;
export const INPUTS: usize = memory.data(VALUE_INPUTS << 1, 16);

function loadNetwork(weights: usize, first: i32, inputs: i32): void {
  for (let index = 0; index < (inputs + 1) * UNITS; index++) {
    const input = index / UNITS;
    const place = input < inputs ? (input & ~1) * UNITS + 2 * (index % UNITS) + (input & 1) : index;
    store<i16>((first + place) << 1, load<i8>(weights + index), PAIRED);
  }
}

export function loadWeights(oneWay: bool, weights: usize): void {
  const first = i32(oneWay) * WEIGHT_COUNT;
  for (let mode = 0; mode < WEIGHT_COUNT; mode += MODE_WEIGHTS) {
    loadNetwork(weights + mode, first + mode, VALUE_INPUTS);
    loadNetwork(weights + mode + VALUE_WEIGHTS, first + mode + VALUE_WEIGHTS, POLICY_INPUTS);
  }
}

loadWeights(false, BOTH_WAYS_WEIGHTS);
loadWeights(true, ONE_WAY_WEIGHTS);

@inline
function networksFor(position: Position): i32 {
  return i32(position.oneWay) * WEIGHT_COUNT + i32(position.missions) * MODE_WEIGHTS;
}

@inline
export function setInput(index: i32, value: i32): void {
  store<i16>(index << 1, value, INPUTS);
}

@inline
export function flag(on: bool): i32 {
  return i32(on) * INPUT_ONE;
}

@inline
export function within(value: i32, limit: i32): i32 {
  const raised = select<i32>(value, -limit, value > -limit);
  return select<i32>(raised, limit, raised < limit);
}

/** An input for a count in which none is far from one, and many are much alike. */
@inline
export function magnitude(count: i32): i32 {
  return 2 * (32 - clz(count)) + 3 * i32(count > 0);
}

@inline
function addPair(sums: v128, pair: v128, weights: usize): v128 {
  return i32x4.add(sums, i32x4.dot_i16x8_s(pair, v128.load(weights)));
}

@inline
function outputOf(sums: v128, weights: usize): v128 {
  return i32x4.mul(i32x4.max_s(sums, i32x4.splat(0)), v128.load16x4_s(weights));
}

function run(first: i32, inputs: i32): f32 {
  const start = PAIRED + (first << 1);
  const end = start + (inputs >> 1) * PAIR_BYTES;
  let output = <i32>load<i16>(INPUTS) * WEIGHT_ONE * WEIGHT_ONE;
  if (ASC_FEATURE_SIMD) {
    let total = i32x4.splat(0);
    for (let unit = 0; unit < UNITS; unit += 16) {
      let a = i32x4.splat(0);
      let b = a;
      let c = a;
      let d = a;
      let input = INPUTS;
      let row = start + (unit << 2);
      do {
        const pair = v128.load32_splat(input);
        a = addPair(a, pair, row);
        b = addPair(b, pair, row + 16);
        c = addPair(c, pair, row + 32);
        d = addPair(d, pair, row + 48);
        input += 4;
      } while ((row += PAIR_BYTES) < end);
      const last = end + (unit << 1);
      total = i32x4.add(total, i32x4.add(outputOf(a, last), outputOf(b, last + 8)));
      total = i32x4.add(total, i32x4.add(outputOf(c, last + 16), outputOf(d, last + 24)));
    }
    output += i32x4.extract_lane(total, 0) + i32x4.extract_lane(total, 1);
    output += i32x4.extract_lane(total, 2) + i32x4.extract_lane(total, 3);
  } else {
    for (let unit = 0; unit < UNITS; unit++) {
      let sum = 0;
      for (let row = start + (unit << 2), input = INPUTS; row < end; row += PAIR_BYTES, input += 4) {
        sum += <i32>load<i16>(input) * load<i16>(row) + <i32>load<i16>(input, 2) * load<i16>(row, 2);
      }
      output += max(0, sum) * load<i16>(end + (unit << 1));
    }
  }
  return <f32>output / <f32>(INPUT_ONE * WEIGHT_ONE * WEIGHT_ONE);
}

/** A seat's strength: the log of its chance, but for a constant. */
export function runValue(position: Position): f32 {
  return run(networksFor(position), VALUE_INPUTS);
}

/** A move's promise: the log of its chance of being the best, but for a constant. */
export function runPolicy(position: Position): f32 {
  return run(networksFor(position) + VALUE_WEIGHTS, POLICY_INPUTS);
}
