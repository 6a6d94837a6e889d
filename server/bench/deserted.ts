// One run: how long a person waits for a quick bot and for a flag, while strong bots are due at tables that nobody watches.

import type { Core } from '../../src/methods.js';
import { peekTables, TableClient } from '../../src/online/client.js';
import type { TableSetup, TableSnapshot } from '../../src/online/types.js';
import { storeGames, type Game } from './games.js';
import { spawnServer } from './processes.js';

const CLOCK_MS = 300;
/** A wait is given up on after this long, and counts as that. */
const LONGEST_WAIT_MS = 10_000;

export interface Waits {
  /** From sending a move until the level 1 bot's answer shows. */
  replies: number[];
  /** From when a clock runs out until that shows. */
  flags: number[];
  desertedMoves: number;
}

function until(client: TableClient, holds: (snapshot: TableSnapshot) => unknown): Promise<unknown> {
  return new Promise((resolve) => {
    if (holds(client.snapshot)) return resolve(undefined);
    client.subscribe((snapshot) => holds(snapshot) && resolve(undefined));
    setTimeout(resolve, LONGEST_WAIT_MS).unref();
  });
}

export async function runDeserted(core: Core, database: string, games: Game[], seconds: number): Promise<Waits> {
  await storeGames(database, games);
  const child = await spawnServer(['--database', database]);
  const server = `${child.address}/`;
  const open = (setup: TableSetup): Promise<TableClient> => TableClient.open({ server }, setup, {});

  async function timeReply(game: string): Promise<number> {
    const client = await open({ game, seats: ['human', 'bot:1'] });
    const { view } = client.snapshot;
    const move = core.chooseMove(view!, { level: 1, seed: 0 });
    const start = performance.now();
    await client.play(move);
    await until(client, ({ log }) => log.some(({ seat }) => seat === 1));
    client.close();
    return performance.now() - start;
  }

  async function timeFlag(game: string): Promise<number> {
    const client = await open({ game, seats: ['human', 'bot:1'], clock: { minutes: CLOCK_MS / 60_000 } });
    const { receivedAt, seats } = client.snapshot;
    await until(client, ({ seats }) => seats[0].overdue);
    client.close();
    return performance.now() - receivedAt - seats[0].timeMs!;
  }

  try {
    const [replies, flags]: number[][] = [[], []];
    for (const end = performance.now() + seconds * 1000; performance.now() < end;) {
      const { game } = games[replies.length % games.length].record;
      replies.push(await timeReply(game));
      flags.push(await timeFlag(game));
    }
    const states = await peekTables(
      server,
      games.map(({ table }) => ({ table })),
    );
    return { replies, flags, desertedMoves: states.reduce((sum, state) => sum + state!.index, 0) };
  } finally {
    await child.stop('SIGKILL');
  }
}
