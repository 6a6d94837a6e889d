// The games of a benchmark: dealt and played ahead, so that neither choosing moves nor reaching mid-game is timed.

import { CATALOGUE } from '../../src/games/catalogue.js';
import type { Core } from '../../src/methods.js';
import { randomSecret } from '../../src/online/protocol.js';
import { upTo } from '../../src/referee/moves.js';
import { hashText } from '../../src/seed.js';
import type { GameRecord } from '../../src/types.js';
import { loadRulesEngine } from '../rules-engine.js';
import { dueOf } from '../rules/act.js';
import { hashOf } from '../rules/doc.js';
import { carryOn } from '../rules/play.js';
import { newTable } from '../rules/seating.js';
import { openStore } from '../store/open.js';

const LONGEST_GAME = 140;
/** How many of its moves a game keeps for the run itself. */
const MOVES_AHEAD = 8;
const MOST_TRIES = 12;

export interface Game {
  table: string;
  /** One a seat. None where bots play. */
  tokens: string[];
  record: GameRecord;
  /** How many of the record's moves are played before the run. */
  begun: number;
}

/** Random moves, though not one that ends the game if a few tries find another. */
function playOut(core: Core, blank: GameRecord): string[] {
  let match = core.match(blank);
  const moves: string[] = [];
  for (let legal; moves.length < LONGEST_GAME && (legal = match.legalMoves()).length > 0;) {
    for (let tries = 1; ; tries++) {
      const move = legal[hashText(`${tries} ${moves.length} ${blank.seed}`) % legal.length];
      const next = match.clone();
      next.play(move);
      if (next.status().turn === null && tries < MOST_TRIES) continue;
      moves.push(move);
      match = next;
      break;
    }
  }
  return moves;
}

/** Games for two of every kind in turn, each with a seed of its own, and anywhere from its start to its end. */
export function peoplesGames(core: Core, count: number): Game[] {
  const games: Game[] = [];
  for (let place = 0; place < count; place++) {
    const blank = core.newGame({ game: CATALOGUE[place % CATALOGUE.length].id, seed: `table ${place}` });
    const moves = playOut(core, blank);
    const begun = hashText(blank.seed) % Math.max(1, moves.length - MOVES_AHEAD);
    games.push({ table: randomSecret(), tokens: [randomSecret(), randomSecret()], record: { ...blank, moves }, begun });
  }
  return games;
}

/** The same deals between the strongest bots, which keep a server's threads for bots busy. */
export const botsGames = (games: Game[]): Game[] =>
  games.map((game) => ({ ...game, table: randomSecret(), tokens: [], begun: 0 }));

/** Writes the games into an empty database, as a server would have. */
export async function storeGames(database: string, games: Game[]): Promise<void> {
  const store = await openStore(database);
  const context = {
    engine: await loadRulesEngine(),
    ...(await store.moment()),
    absenceMs: 0,
    create: async () => {},
  };
  const writes = [];
  for (const { table, tokens, record, begun } of games) {
    const people = tokens.map((token) => ({ player: 'human', holder: hashOf('holder', token) }));
    const setup = { game: record.game, options: {}, clock: { minutes: 20 }, hints: false, takebacks: true };
    const doc = await newTable(setup, people.length > 0 ? people : [{ player: 'bot:5' }, { player: 'bot:5' }], context);
    doc.record = upTo(record, begun);
    await carryOn(doc, context);
    writes.push(store.save({ id: table, version: 1, doc: JSON.stringify(doc), ...dueOf(doc, context) }));
  }
  await Promise.all(writes);
  await store.close();
}
