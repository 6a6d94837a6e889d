// A game's network in floating point, and how it learns. The sums are in `assembly/training/descent.ts`.

import type { SeededRandom } from '../bench/random.js';
import { compile } from './compile.js';
import { countOf, type Examples } from './examples.js';
import type { Loss } from './losses.js';

const BATCH = 128;
const DECAY = 0.005;
/** The rate rises over this many batches, and then falls to 0. */
const WARM_UP = 20;

/** One hidden layer of rectified units, with no biases: a constant input serves as one. */
export interface Shape {
  inputs: number;
  /** A multiple of 16. */
  units: number;
  /** How many outputs share the hidden layer. Default: 1. */
  outputs?: number;
  /** What an input of 1 stands for. */
  inputStep: number;
  /** The core stores each weight as a byte, in steps of this. */
  weightStep: number;
  loss: Loss;
}

interface Descent {
  memory: WebAssembly.Memory;
  setUp(inputs: number, units: number, outputs: number, inputStep: number): void;
  weightsAddress(): number;
  inputsAddress(): number;
  mostRows(): number;
  forward(row: number, output: number): number;
  backward(row: number, output: number, error: number): void;
  descend(rate: number, decay: number, largest: number): void;
}

export class Network {
  /** A row of `units` weights for each input, and then one for each output. They start at 0. */
  readonly weights: Float32Array;
  private readonly inputs: Int8Array;
  private readonly outputs: Float64Array;

  static async create(shape: Shape): Promise<Network> {
    const { exports } = await WebAssembly.instantiate(await compile('assembly/training/descent.ts'));
    return new Network(shape, exports as unknown as Descent);
  }

  private constructor(
    readonly shape: Shape,
    private readonly descent: Descent,
  ) {
    const { inputs, units, outputs = 1, inputStep } = shape;
    if (units % 16 !== 0) throw new Error(`A network's units must be a multiple of 16, not ${units}.`);
    descent.setUp(inputs, units, outputs, inputStep);
    const { buffer } = descent.memory;
    this.weights = new Float32Array(buffer, descent.weightsAddress(), (inputs + outputs) * units);
    this.inputs = new Int8Array(buffer, descent.inputsAddress(), descent.mostRows() * inputs);
    this.outputs = new Float64Array(descent.mostRows());
  }

  /** Makes every weight random, within a range of that width about 0. */
  randomise(random: SeededRandom, width: number): void {
    this.weights.set(this.weights.map(() => (random.next() - 0.5) * width));
  }

  /** The weights as the core stores them. */
  bytes(): Int8Array {
    return Int8Array.from(this.weights, (weight) => Math.round(weight / this.shape.weightStep));
  }

  /** Learns from that many examples, drawn at random. Gives the mean loss over the last quarter of them. */
  fit(lists: readonly Examples[], draws: number, rate: number, random: SeededRandom): number {
    const total = countOf(lists);
    const sizes = lists.map(({ outputs }) => outputs.length);
    const batches = total === 0 ? 0 : Math.ceil(draws / BATCH);
    const firstCounted = Math.floor(0.75 * batches);
    let loss = 0;
    for (let batch = 0; batch < batches; batch++) {
      if (batch === firstCounted) loss = 0;
      for (let draw = 0; draw < BATCH; draw++) {
        let index = random.below(total);
        let list = 0;
        while (index >= sizes[list]) index -= sizes[list++];
        loss += this.learn(lists[list], index);
      }
      const stride = rate * Math.min((batch + 1) / WARM_UP, 1 - batch / batches);
      this.descent.descend(stride, DECAY, 127 * this.shape.weightStep);
    }
    return loss / (BATCH * (batches - firstCounted));
  }

  /** Adds one example to the gradient, and gives its loss. */
  private learn(examples: Examples, index: number): number {
    const { descent, outputs, shape } = this;
    const first = examples.starts[index];
    const rows = examples.starts[index + 1] - first;
    const output = examples.outputs[index];
    this.inputs.set(examples.inputs.subarray(first * shape.inputs, (first + rows) * shape.inputs));
    for (let row = 0; row < rows; row++) outputs[row] = examples.bases[first + row] + descent.forward(row, output);
    const loss = shape.loss(outputs, rows, examples.targets, first);
    for (let row = 0; row < rows; row++) descent.backward(row, output, outputs[row]);
    return loss;
  }
}
