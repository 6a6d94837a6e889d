// The sums of training, for `train/network.ts`: one hidden layer of rectified units, its gradient, and Adam's step.
// It is a build of its own, with one instance for each network.

/** The most rows of inputs in one example. */
const MOST_ROWS: i32 = 64;
/** A unit that is off still learns this much, so that none dies for good. */
const LEAK: f32 = 0.01;

let inputCount: i32 = 0;
let inputStep: f32 = 1;
let rowBytes: usize = 0;
let weightBytes: usize = 0;
let weights: usize = 0;
let gradient: usize = 0;
let momentum: usize = 0;
let secondMoment: usize = 0;
let inputs: usize = 0;
let sums: usize = 0;
let errors: usize = 0;
let terms: usize = 0;

/** An input that is not 0. */
@unmanaged
class Term {
  /** Where its row starts among the weights. */
  offset: usize;
  value: f32;
}

/** `units` is a multiple of 16. */
export function setUp(inputsInRow: i32, units: i32, outputs: i32, step: f32): void {
  inputCount = inputsInRow;
  inputStep = step;
  rowBytes = <usize>(units << 2);
  weightBytes = <usize>(inputCount + outputs) * rowBytes;
  weights = heap.alloc(weightBytes);
  gradient = heap.alloc(weightBytes);
  momentum = heap.alloc(weightBytes);
  secondMoment = heap.alloc(weightBytes);
  inputs = heap.alloc(MOST_ROWS * inputCount);
  sums = heap.alloc(MOST_ROWS * rowBytes);
  errors = heap.alloc(rowBytes);
  terms = heap.alloc(inputCount * offsetof<Term>());
}

export function weightsAddress(): usize {
  return weights;
}

export function inputsAddress(): usize {
  return inputs;
}

export function mostRows(): i32 {
  return MOST_ROWS;
}

/** Lists the terms of a row of inputs, and gives the address after the last. */
function listTerms(row: i32): usize {
  let end = terms;
  for (let input = 0; input < inputCount; input++) {
    const value = <i32>load<i8>(inputs + <usize>(row * inputCount + input));
    changetype<Term>(end).offset = <usize>input * rowBytes;
    changetype<Term>(end).value = <f32>value * inputStep;
    end += <usize>(value != 0) * offsetof<Term>();
  }
  return end;
}

@inline
function addScaled(sum: v128, scale: v128, value: v128): v128 {
  return f32x4.add(sum, f32x4.mul(scale, value));
}

@inline
function addTo(address: usize, scale: v128, value: v128): void {
  v128.store(address, addScaled(v128.load(address), scale, value));
}

/** The output for one row of inputs. Its hidden units are kept for `backward`. */
export function forward(row: i32, output: i32): f32 {
  const end = listTerms(row);
  const hidden = sums + <usize>row * rowBytes;
  const zero = f32x4.splat(0);
  for (let at: usize = 0; at < rowBytes; at += 64) {
    let a = zero;
    let b = zero;
    let c = zero;
    let d = zero;
    for (let term = terms; term < end; term += offsetof<Term>()) {
      const value = f32x4.splat(changetype<Term>(term).value);
      const block = weights + changetype<Term>(term).offset + at;
      a = addScaled(a, value, v128.load(block));
      b = addScaled(b, value, v128.load(block, 16));
      c = addScaled(c, value, v128.load(block, 32));
      d = addScaled(d, value, v128.load(block, 48));
    }
    v128.store(hidden + at, f32x4.pmax(a, zero));
    v128.store(hidden + at, f32x4.pmax(b, zero), 16);
    v128.store(hidden + at, f32x4.pmax(c, zero), 32);
    v128.store(hidden + at, f32x4.pmax(d, zero), 48);
  }
  const outputRow = weights + <usize>(inputCount + output) * rowBytes;
  let total = zero;
  for (let at: usize = 0; at < rowBytes; at += 16) {
    total = addScaled(total, v128.load(hidden + at), v128.load(outputRow + at));
  }
  total = f32x4.add(total, f32x4.shuffle(total, total, 2, 3, 0, 1));
  return f32x4.extract_lane(total, 0) + f32x4.extract_lane(total, 1);
}

/** Adds to the gradient, given how the loss changes with that row's output. */
export function backward(row: i32, output: i32, error: f32): void {
  const hidden = sums + <usize>row * rowBytes;
  const outputRow = <usize>(inputCount + output) * rowBytes;
  for (let at: usize = 0; at < rowBytes; at += 16) {
    const units = v128.load(hidden + at);
    const passed = v128.bitselect(f32x4.splat(error), f32x4.splat(error * LEAK), f32x4.gt(units, f32x4.splat(0)));
    addTo(gradient + outputRow + at, f32x4.splat(error), units);
    v128.store(errors + at, f32x4.mul(passed, v128.load(weights + outputRow + at)));
  }
  const end = listTerms(row);
  for (let at: usize = 0; at < rowBytes; at += 64) {
    const a = v128.load(errors + at);
    const b = v128.load(errors + at, 16);
    const c = v128.load(errors + at, 32);
    const d = v128.load(errors + at, 48);
    for (let term = terms; term < end; term += offsetof<Term>()) {
      const value = f32x4.splat(changetype<Term>(term).value);
      const block = gradient + changetype<Term>(term).offset + at;
      addTo(block, value, a);
      addTo(block + 16, value, b);
      addTo(block + 32, value, c);
      addTo(block + 48, value, d);
    }
  }
}

let biasCorrection: f32 = 0;

/** Takes one step of Adam with weight decay, keeps the weights within `largest`, and clears the gradient. */
export function descend(rate: f32, decay: f32, largest: f32): void {
  // The mean of squares starts from 0, and is scaled up by as much as it still lacks.
  biasCorrection += 0.005 * (1 - biasCorrection);
  // Added to the gradient, so that the means of an input that is never set do not sink into slow subnormal numbers.
  const tiny = f32x4.splat(1e-12);
  for (let at: usize = 0; at < weightBytes; at += 16) {
    const slope = f32x4.add(v128.load(gradient + at), tiny);
    addTo(momentum + at, f32x4.splat(0.1), f32x4.sub(slope, v128.load(momentum + at)));
    addTo(secondMoment + at, f32x4.splat(0.005), f32x4.sub(f32x4.mul(slope, slope), v128.load(secondMoment + at)));
    const scale = f32x4.add(
      f32x4.sqrt(f32x4.mul(v128.load(secondMoment + at), f32x4.splat(1 / biasCorrection))),
      f32x4.splat(1e-6),
    );
    const step = addScaled(f32x4.div(v128.load(momentum + at), scale), f32x4.splat(decay), v128.load(weights + at));
    const moved = addScaled(v128.load(weights + at), f32x4.splat(-rate), step);
    v128.store(weights + at, f32x4.pmin(f32x4.pmax(moved, f32x4.splat(-largest)), f32x4.splat(largest)));
    v128.store(gradient + at, f32x4.splat(0));
  }
}
