// One of the arena's processes. It plays the games that it is sent, one at a time.

import { loadBuild } from '../../src/core/load.js';
import type { Core } from '../../src/methods.js';
import { hashText, viewSeed } from '../../src/seed.js';
import { quote } from '../../src/text/english.js';
import type { GameRecord, View } from '../../src/types.js';
import { createBot, describeThrown, type ArenaBot } from './bots.js';
import { challengerSeat, seedOf, type ArenaRecord, type Contest } from './contest.js';
import { watchLifeline } from './lifeline.js';

export interface GameOrder {
  contest: Contest;
  game: number;
}

/** One of these at a time. */
export interface GameNews {
  /** The player that the game waits for, so that the arena can say who hung. */
  loading?: string;
  thinking?: string;
  record?: ArenaRecord;
  fault?: string;
  /** What a bot threw outside its answer to a move. */
  uncaught?: string;
}

// The arena may have stopped listening, in which case this process is about to end.
const tell = (news: GameNews): void => void process.send?.(news, () => {});

/** Bots are seeded by their views. Where every seed gives the same start, that alone would make every game the same. */
function botSeeds(core: Core, record: GameRecord): (view: View) => string {
  const startOf = (seed: string): string => viewSeed(core.view({ ...record, seed }, 0));
  const isDealt = ['first', 'second'].some((seed) => startOf(seed) !== startOf(record.seed));
  return isDealt ? viewSeed : (view) => hashText(`${viewSeed(view)} ${record.seed}`).toString(36);
}

async function playGame(core: Core, bots: ArenaBot[], { contest, game }: GameOrder): Promise<ArenaRecord> {
  const { players, options } = contest;
  const sideOf = (seat: number): number => (seat === challengerSeat(contest, game) ? 0 : 1);
  const names = Array.from({ length: players }, (_, seat) => [contest.challenger, contest.defender][sideOf(seat)].name);
  const record = core.newGame({ game: contest.game, players, options, seed: seedOf(contest, game) });
  const match = core.match(record);
  const seedFor = botSeeds(core, record);
  const thinking = bots.map(() => ({ moves: 0, ms: 0 }));
  const { signal } = new AbortController();

  for (let seat = match.status().turn; seat !== null; seat = match.status().turn) {
    const view = match.view(seat);
    const context = { legalMoves: match.legalMoves(), seed: seedFor(view), signal };
    tell({ thinking: names[seat] });
    try {
      const started = performance.now();
      const move = await bots[sideOf(seat)].choose(view, context, record);
      thinking[sideOf(seat)].ms += performance.now() - started;
      thinking[sideOf(seat)].moves++;
      if (typeof move !== 'string')
        throw new Error(`it gave ${quote(move)}, and a move is one of the texts in legalMoves.`);
      match.play(move);
      record.moves.push(move);
    } catch (error) {
      const where = `move ${record.moves.length + 1} of the game with seed ${JSON.stringify(record.seed)}`;
      throw new Error(`${names[seat]} failed at ${where}: ${describeThrown(error)}`);
    }
  }
  for (const side of thinking) side.ms = Math.round(side.ms * 10) / 10;
  return { ...record, moves: canonicalMoves(core, record), meta: { names, thinking, core: contest.core } };
}

/** `play` respells every move, where `history` would hide some. */
function canonicalMoves(core: Core, record: GameRecord): string[] {
  return core.play({ ...record, moves: record.moves.slice(0, -1) }, record.moves.at(-1) as string).moves;
}

export async function serveGames(): Promise<void> {
  const loading = Promise.all([loadBuild(), watchLifeline()]);
  const bots: ArenaBot[] = [];
  process.on('uncaughtException', (error) => tell({ uncaught: describeThrown(error) }));
  process.on('disconnect', async () => {
    await Promise.all(bots.map((bot) => bot.close?.()));
    process.exit();
  });
  process.on('message', async (order: GameOrder) => {
    try {
      const [build] = await loading;
      const { challenger, defender, game } = order.contest;
      for (const player of [challenger, defender].slice(bots.length)) {
        tell({ loading: player.name });
        bots.push(await createBot(player, game, build));
      }
      tell({ record: await playGame(build.core, bots, order) });
    } catch (error) {
      tell({ fault: (error as Error).message });
    }
  });
}
