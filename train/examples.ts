/** What a network should say of one or more rows of inputs. */
export interface Example {
  /** The rows, one after another: whole numbers from -128 to 127. */
  inputs: ArrayLike<number>;
  /** For each row. */
  targets: readonly number[];
  /** For each row, what the core adds to the network's output. Default: 0. */
  bases?: readonly number[];
  /** Which of the network's outputs applies. Default: 0. */
  output?: number;
}

/** The examples of one generation, end to end. As objects, they would take several times the memory. */
export class Examples {
  /** The first row of each example, and then the number of rows. */
  readonly starts = [0];
  readonly outputs: number[] = [];
  readonly targets: number[] = [];
  readonly bases: number[] = [];
  inputs = new Int8Array(1 << 16);
  private inputCount = 0;

  get count(): number {
    return this.outputs.length;
  }

  /** Copies the example, so its inputs may be a view of the core's memory. */
  add({ inputs, targets, bases, output = 0 }: Example): void {
    if (this.inputCount + inputs.length > this.inputs.length) {
      const larger = new Int8Array(2 * (this.inputCount + inputs.length));
      larger.set(this.inputs);
      this.inputs = larger;
    }
    this.inputs.set(inputs, this.inputCount);
    this.inputCount += inputs.length;
    for (const [row, target] of targets.entries()) {
      this.targets.push(target);
      this.bases.push(bases?.[row] ?? 0);
    }
    this.starts.push(this.targets.length);
    this.outputs.push(output);
  }
}
