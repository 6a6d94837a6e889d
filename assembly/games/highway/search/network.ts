// Small networks with one hidden layer, in whole numbers, so that every build gives the same result. The first input
// also goes straight to the output, which leaves only a correction to a rule of thumb to be learnt.

import { Position } from '../position';
import { INPUT_ONE, POLICY_INPUTS, POLICY_UNITS, VALUE_INPUTS, VALUE_UNITS, WEIGHT_ONE } from './codes';
import { WEIGHTS } from './weights';

// A network is one row of weights for each input, and one for the output. Each mode has a value network and then a
// policy network.
const VALUE_WEIGHTS: i32 = (VALUE_INPUTS + 1) * VALUE_UNITS;
const MODE_WEIGHTS: i32 = VALUE_WEIGHTS + (POLICY_INPUTS + 1) * POLICY_UNITS;
export const WEIGHT_COUNT: i32 = 2 * MODE_WEIGHTS;
if ((VALUE_INPUTS | POLICY_INPUTS) & 3) ERROR('A network takes its inputs four at a time');

/** The weights in 16 bits, with those of two inputs side by side, as a dot product takes them. */
const PAIRED: usize = memory.data(WEIGHT_COUNT << 1, 16);
export const INPUTS: usize = memory.data(VALUE_INPUTS << 1, 16);

function loadNetwork(weights: usize, first: i32, inputs: i32, units: i32): void {
  for (let index = 0; index < (inputs + 1) * units; index++) {
    const input = index / units;
    const place = input < inputs ? (input & ~1) * units + 2 * (index % units) + (input & 1) : index;
    store<i16>((first + place) << 1, load<i8>(weights + first + index), PAIRED);
  }
}

export function loadWeights(weights: usize): void {
  for (let mode = 0; mode < WEIGHT_COUNT; mode += MODE_WEIGHTS) {
    loadNetwork(weights, mode, VALUE_INPUTS, VALUE_UNITS);
    loadNetwork(weights, mode + VALUE_WEIGHTS, POLICY_INPUTS, POLICY_UNITS);
  }
}

loadWeights(WEIGHTS);

@inline
function networksFor(position: Position): i32 {
  return i32(position.missions) * MODE_WEIGHTS;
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
function addPair(sums: v128, pair: v128, weights: v128): v128 {
  return i32x4.add(sums, i32x4.dot_i16x8_s(pair, weights));
}

/** The share of eight units in the output. Narrowing caps them at 16 bits, and the maximum rectifies them. */
@inline
function outputOf(low: v128, high: v128, weights: usize): v128 {
  return i32x4.dot_i16x8_s(i16x8.max_s(i16x8.narrow_i32x4_s(low, high), i16x8.splat(0)), v128.load(weights));
}

@inline
function run(first: i32, inputs: i32, units: i32): f32 {
  const pairBytes = units << 2;
  const start = PAIRED + (first << 1);
  const end = start + (inputs >> 1) * pairBytes;
  let output = <i32>load<i16>(INPUTS) * WEIGHT_ONE * WEIGHT_ONE;
  if (ASC_FEATURE_SIMD) {
    let total = i32x4.splat(0);
    // More sums at a time would not all stay in registers.
    for (let unit = 0; unit < units; unit += 16) {
      let a = i32x4.splat(0);
      let b = a;
      let c = a;
      let d = a;
      let input = INPUTS;
      let row = start + (unit << 2);
      do {
        const first = v128.load32_splat(input);
        const second = v128.load32_splat(input, 4);
        a = addPair(addPair(a, first, v128.load(row)), second, v128.load(row + pairBytes));
        b = addPair(addPair(b, first, v128.load(row, 16)), second, v128.load(row + pairBytes, 16));
        c = addPair(addPair(c, first, v128.load(row, 32)), second, v128.load(row + pairBytes, 32));
        d = addPair(addPair(d, first, v128.load(row, 48)), second, v128.load(row + pairBytes, 48));
        input += 8;
      } while ((row += 2 * pairBytes) < end);
      const last = end + (unit << 1);
      total = i32x4.add(total, i32x4.add(outputOf(a, b, last), outputOf(c, d, last + 16)));
    }
    output += i32x4.extract_lane(total, 0) + i32x4.extract_lane(total, 1);
    output += i32x4.extract_lane(total, 2) + i32x4.extract_lane(total, 3);
  } else {
    for (let unit = 0; unit < units; unit++) {
      let sum = 0;
      for (let row = start + (unit << 2), input = INPUTS; row < end; row += pairBytes, input += 4) {
        sum += <i32>load<i16>(input) * load<i16>(row) + <i32>load<i16>(input, 2) * load<i16>(row, 2);
      }
      output += min(max(0, sum), <i32>i16.MAX_VALUE) * load<i16>(end + (unit << 1));
    }
  }
  return <f32>output / <f32>(INPUT_ONE * WEIGHT_ONE * WEIGHT_ONE);
}

/** A seat's strength: the log of its chance, but for a constant. */
export function runValue(position: Position): f32 {
  return run(networksFor(position), VALUE_INPUTS, VALUE_UNITS);
}

/** A move's promise: the log of its chance of being the best, but for a constant. */
export function runPolicy(position: Position): f32 {
  return run(networksFor(position) + VALUE_WEIGHTS, POLICY_INPUTS, POLICY_UNITS);
}
