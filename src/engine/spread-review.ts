// A review over several workers, each of which takes the next move that nobody has.

import type { ReviewedMove, ReviewProgress } from '../types.js';
import type { Connection } from './connection.js';

/** A worker takes longer to start than so few moves take to judge. */
const MOVES_A_WORKER = 4;

export interface SpreadReview {
  total: number;
  /** For the whole review. */
  timeMs?: number;
  /** Gives the moves of the turn that begins there, and none if no turn does. */
  judge(connection: Connection, index: number, timeMs: number | undefined): Promise<ReviewedMove[]>;
  onProgress?: (progress: ReviewProgress) => void;
}

/** How many of `workers` a review of that many moves can keep busy. */
export const workersFor = (total: number, workers: number): number =>
  Math.min(workers, Math.floor(total / MOVES_A_WORKER));

/** Reports the moves in order. The extra workers start here, and have stopped when it settles. */
export async function spreadReview(main: Connection, workers: number, review: SpreadReview): Promise<ReviewedMove[]> {
  const { total, timeMs, judge, onProgress } = review;
  const started = performance.now();
  const reviewed: ReviewedMove[] = [];
  let next = 0;
  let done = 0;
  let isOver = false;

  function timeForOne(): number | undefined {
    if (timeMs === undefined) return undefined;
    const left = timeMs - (performance.now() - started);
    return Math.max(left / Math.ceil((total - next + 1) / workers), Number.MIN_VALUE);
  }

  async function take(index: number, connection: Connection): Promise<void> {
    const time = timeForOne();
    const moves = await judge(connection, index, time).catch((error) => {
      // Whatever stopped an extra worker, the engine's own either does the work or fails for the true cause.
      if (connection === main || isOver) throw error;
      connection.dispose();
      return judge(main, index, time);
    });
    for (const move of moves) reviewed[move.index] = move;
    while (!isOver && reviewed[done]) {
      const move = reviewed[done++];
      onProgress?.({ done, total, move });
    }
  }

  const extras = Array.from({ length: workers - 1 }, () => main.extra());
  try {
    return await new Promise((resolve, reject) => {
      async function work(connection: Connection): Promise<void> {
        while (next < total && !isOver && (connection === main || !connection.isDisposed))
          await take(next++, connection);
        if (done === total) resolve(reviewed);
      }
      work(main).catch(reject);
      // The review does not wait for a worker that is slow to start, or cannot.
      for (const extra of extras)
        extra.open().then(
          () => work(extra).catch(reject),
          () => {},
        );
    });
  } finally {
    isOver = true;
    for (const extra of extras) extra.dispose();
  }
}
