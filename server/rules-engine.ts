import { PACKED_CORE } from '../build/simd.js';
import { Binding } from '../src/binding/binding.js';
import { compileCore } from '../src/core/compile.js';
import type { Engine } from '../src/methods.js';
import { createQueries } from '../src/queries/queries.js';
import { Replays } from '../src/queries/replays.js';

/** A table beyond these is replayed from its first move when it is next needed. */
const GAMES_KEPT = 2000;

/** The engine's queries on this thread, where they take less time than a message to a worker. It cannot search. */
export async function loadRulesEngine(): Promise<Engine> {
  const binding = new Binding(await WebAssembly.instantiate(await compileCore(PACKED_CORE)));
  const queries = Object.entries(createQueries(binding, new Replays(binding, GAMES_KEPT)));
  return Object.fromEntries(
    queries.map(([name, query]) => [name, async (...args: unknown[]) => query(...args)]),
  ) as unknown as Engine;
}
