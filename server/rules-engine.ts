import { PACKED_CORE } from '../build/simd.js';
import { Binding } from '../src/binding/binding.js';
import { spell } from '../src/binding/moves.js';
import { compileCore } from '../src/core/compile.js';
import type { Engine } from '../src/methods.js';
import { createQueries } from '../src/queries/queries.js';
import { Replays } from '../src/queries/replays.js';
import type { GameRecord } from '../src/types.js';

/** A table beyond these is replayed from its first move when it is next needed. */
const GAMES_KEPT = 2000;

/** A move and each seat's state after it all ask the same of one record, which nobody changes in place. */
function keepingLast<Result>(query: (record: GameRecord) => Result): (record: GameRecord) => Result {
  let last: { record: GameRecord; result: Result } | undefined;
  return (record) => {
    if (last?.record !== record) last = { record, result: query(record) };
    return last.result;
  };
}

/**
 * What the referee needs of an engine, on this thread, where it takes less time than a message to a worker. It cannot
 * search. It lists only two legal moves, which tell whether one is forced: spelling thousands would be most of a move's cost.
 */
export async function loadRulesEngine(): Promise<Engine> {
  const binding = new Binding(await WebAssembly.instantiate(await compileCore(PACKED_CORE)));
  const replays = new Replays(binding, GAMES_KEPT);
  const queries = createQueries(binding, replays);
  function firstMoves(record: GameRecord): string[] {
    const { position } = replays.replay(record);
    return Array.from(position.moves().slice(0, 2), (move) => spell(position, move));
  }
  Object.assign(queries, { status: keepingLast(queries.status), legalMoves: keepingLast(firstMoves) });
  const promised = Object.entries(queries).map(([name, query]) => [name, async (...args: unknown[]) => query(...args)]);
  return Object.fromEntries(promised);
}
