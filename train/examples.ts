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

/** Many examples, end to end. As objects, they would take several times the memory. */
export interface Examples {
  /** The first row of each example, and then the number of rows. */
  starts: Int32Array;
  outputs: Uint8Array;
  targets: Float32Array;
  bases: Float32Array;
  inputs: Int8Array;
}

export class ExampleWriter {
  private readonly starts = [0];
  private readonly outputs: number[] = [];
  private readonly targets: number[] = [];
  private readonly bases: number[] = [];
  private readonly inputs: Int8Array[] = [];

  /** Copies the example, so its inputs may be a view of the core's memory. */
  add({ inputs, targets, bases, output = 0 }: Example): void {
    this.inputs.push(new Int8Array(inputs));
    for (const [row, target] of targets.entries()) {
      this.targets.push(target);
      this.bases.push(bases?.[row] ?? 0);
    }
    this.starts.push(this.targets.length);
    this.outputs.push(output);
  }

  finish(): Examples {
    return {
      starts: Int32Array.from(this.starts),
      outputs: Uint8Array.from(this.outputs),
      targets: Float32Array.from(this.targets),
      bases: Float32Array.from(this.bases),
      inputs: new Int8Array(Buffer.concat(this.inputs.map(({ buffer }) => Buffer.from(buffer)))),
    };
  }
}

export const countOf = (lists: readonly Examples[]): number =>
  lists.reduce((sum, { outputs }) => sum + outputs.length, 0);
