import { availableParallelism, cpus } from 'node:os';
import { counted } from '../bench/figures.js';

export const processor = (): string => cpus()[0]?.model.trim() || process.arch;

/** `runtime` is what runs the code, with its version. */
export const describeMachine = (runtime: string): string =>
  `${processor()}, ${counted(availableParallelism(), 'core')}, ${runtime}`;
