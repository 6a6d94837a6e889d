import { PACKED_CORE } from '../build/simd.js';
import { Binding } from '../src/binding/binding.js';
import { compileCore } from '../src/core/compile.js';
import type { Engine } from '../src/methods.js';
import { createQueries } from '../src/queries/queries.js';
import { Replays } from '../src/queries/replays.js';

/** A table beyond these is replayed from its first move when it is next needed. */
const GAMES_KEPT = 2000;

/** A move and each seat's state after it all ask the same of one record, which nobody changes in place. */
function remembering<Subject extends object, Result>(
  query: (subject: Subject) => Result,
): (subject: Subject) => Result {
  const results = new WeakMap<Subject, Result>();
  return (subject) => {
    if (!results.has(subject)) results.set(subject, query(subject));
    return results.get(subject)!;
  };
}

/** The engine's queries on this thread, where they take less time than a message to a worker. It cannot search. */
export async function loadRulesEngine(): Promise<Engine> {
  const binding = new Binding(await WebAssembly.instantiate(await compileCore(PACKED_CORE)));
  const queries = createQueries(binding, new Replays(binding, GAMES_KEPT));
  Object.assign(queries, { status: remembering(queries.status), legalMoves: remembering(queries.legalMoves) });
  const promised = Object.entries(queries).map(([name, query]) => [name, async (...args: unknown[]) => query(...args)]);
  return Object.fromEntries(promised);
}
