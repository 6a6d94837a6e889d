// The evaluation: one hidden layer of rectified units, in integers, so that every build gives the same scores.
//
// A search meets like positions one after another. So the sums of the last evaluation are kept, and only the inputs that
// have changed are added in.

import { MAX_SEATS } from '../board';
import { WEIGHTS as CROWD_WEIGHTS } from './crowd-weights';
import { WEIGHTS as DUEL_WEIGHTS } from './duel-weights';
import { INPUT_COUNT, INPUTS } from './inputs';

export const UNITS: i32 = 32;
/** For each pair of inputs, each unit's two weights side by side; then each unit's weight in the output. */
const PAIR_BYTES: i32 = UNITS * 4;
const INPUT_BYTES: i32 = INPUT_COUNT * 2;
const OUTPUT_OFFSET: i32 = INPUT_COUNT * UNITS * 2;
const NETWORK_BYTES: i32 = OUTPUT_OFFSET + UNITS * 2;
const OUTPUT_SHIFT: i32 = 8;

/** One network for two seats, and one for more. */
const NETWORKS: usize = memory.data(2 * NETWORK_BYTES, 16);
/** For each network and seat, the last inputs and then their sums. */
const MEMO_BYTES: i32 = INPUT_BYTES + UNITS * 4;
const MEMOS: usize = memory.data(2 * MAX_SEATS * MEMO_BYTES, 16);
const CHANGES: usize = memory.data(INPUT_BYTES, 16);

@inline
function networkFor(players: i32): usize {
  return NETWORKS + <usize>(i32(players > 2) * NETWORK_BYTES);
}

/** Takes bytes as a weights file has them: a row of `UNITS` for each input, and then one for the output. */
export function loadWeights(players: i32, bytes: usize): void {
  memory.fill(MEMOS, 0, 2 * MAX_SEATS * MEMO_BYTES);
  for (let row = 0; row <= INPUT_COUNT; row++) {
    const first = networkFor(players) + <usize>((row >> 1) * PAIR_BYTES + (row & 1) * 2);
    const stride = row < INPUT_COUNT ? 4 : 2;
    for (let unit = 0; unit < UNITS; unit++) {
      store<i16>(first + <usize>(unit * stride), load<i8>(bytes + <usize>(row * UNITS + unit)));
    }
  }
}
loadWeights(2, DUEL_WEIGHTS);
loadWeights(3, CROWD_WEIGHTS);

@inline
function addPair(sums: v128, pair: v128, weights: v128): v128 {
  return i32x4.add(sums, i32x4.dot_i16x8_s(pair, weights));
}

/** The share of eight units in the output. Narrowing caps them at 16 bits, and the maximum rectifies them. */
@inline
function output(low: v128, high: v128, weights: usize): v128 {
  const units = i16x8.max_s(i16x8.narrow_i32x4_s(low, high), i16x8.splat(0));
  return i32x4.dot_i16x8_s(units, v128.load(weights, OUTPUT_OFFSET));
}

/** The score of the seat that `describe` last described. */
export function evaluateInputs(players: i32, seat: i32): i32 {
  const network = networkFor(players);
  const memo = MEMOS + <usize>((seat + i32(players > 2) * MAX_SEATS) * MEMO_BYTES);
  return (ASC_FEATURE_SIMD ? sumAtOnce(network, memo) : sumOneByOne(network, memo)) >> OUTPUT_SHIFT;
}

/** Notes how eight inputs have changed, and gives all ones for each pair that has not. */
@inline
function noteChanges(memo: usize, at: usize): v128 {
  const inputs = v128.load(INPUTS + at);
  const changes = i16x8.sub(inputs, v128.load(memo + at));
  v128.store(memo + at, inputs);
  v128.store(CHANGES + at, changes);
  return i32x4.eq(changes, i32x4.splat(0));
}

/** One bit for each of sixteen pairs that has changed. */
@inline
function changedPairs(memo: usize, at: usize): u64 {
  const low = i16x8.narrow_i32x4_s(noteChanges(memo, at), noteChanges(memo, at + 16));
  const high = i16x8.narrow_i32x4_s(noteChanges(memo, at + 32), noteChanges(memo, at + 48));
  return (<u64>(i8x16.bitmask(i8x16.narrow_i16x8_s(low, high)) ^ 0xffff)) << (at >> 2);
}

@inline
function sumAtOnce(network: usize, memo: usize): i32 {
  let changed = changedPairs(memo, 0) | changedPairs(memo, 64) | changedPairs(memo, 128);
  let a = v128.load(memo, INPUT_BYTES);
  let b = v128.load(memo, INPUT_BYTES + 16);
  let c = v128.load(memo, INPUT_BYTES + 32);
  let d = v128.load(memo, INPUT_BYTES + 48);
  let e = v128.load(memo, INPUT_BYTES + 64);
  let f = v128.load(memo, INPUT_BYTES + 80);
  let g = v128.load(memo, INPUT_BYTES + 96);
  let h = v128.load(memo, INPUT_BYTES + 112);
  for (; changed; changed &= changed - 1) {
    const pair = v128.load32_splat((<usize>ctz(changed)) << 2, CHANGES);
    const weights = network + <usize>ctz(changed) * PAIR_BYTES;
    a = addPair(a, pair, v128.load(weights));
    b = addPair(b, pair, v128.load(weights, 16));
    c = addPair(c, pair, v128.load(weights, 32));
    d = addPair(d, pair, v128.load(weights, 48));
    e = addPair(e, pair, v128.load(weights, 64));
    f = addPair(f, pair, v128.load(weights, 80));
    g = addPair(g, pair, v128.load(weights, 96));
    h = addPair(h, pair, v128.load(weights, 112));
  }
  v128.store(memo, a, INPUT_BYTES);
  v128.store(memo, b, INPUT_BYTES + 16);
  v128.store(memo, c, INPUT_BYTES + 32);
  v128.store(memo, d, INPUT_BYTES + 48);
  v128.store(memo, e, INPUT_BYTES + 64);
  v128.store(memo, f, INPUT_BYTES + 80);
  v128.store(memo, g, INPUT_BYTES + 96);
  v128.store(memo, h, INPUT_BYTES + 112);
  let sums = i32x4.add(output(a, b, network), output(c, d, network + 16));
  sums = i32x4.add(sums, i32x4.add(output(e, f, network + 32), output(g, h, network + 48)));
  sums = i32x4.add(sums, i32x4.shuffle(sums, sums, 2, 3, 0, 1));
  return i32x4.extract_lane(sums, 0) + i32x4.extract_lane(sums, 1);
}

function sumOneByOne(network: usize, memo: usize): i32 {
  for (let input = 0; input < INPUT_COUNT; input++) {
    const value = <i32>load<i16>(input << 1, INPUTS);
    const change = value - load<i16>(memo + <usize>(input << 1));
    if (change == 0) continue;
    store<i16>(memo + <usize>(input << 1), value);
    const weights = network + <usize>((input >> 1) * PAIR_BYTES + (input & 1) * 2);
    for (let at: usize = 0; at < <usize>PAIR_BYTES; at += 4) {
      store<i32>(memo + at, load<i32>(memo + at, INPUT_BYTES) + change * load<i16>(weights + at), INPUT_BYTES);
    }
  }
  let total = 0;
  for (let unit = 0; unit < UNITS; unit++) {
    const sum = min(max(load<i32>(memo + <usize>(unit << 2), INPUT_BYTES), 0), <i32>i16.MAX_VALUE);
    total += sum * load<i16>(network + <usize>(unit << 1), OUTPUT_OFFSET);
  }
  return total;
}
