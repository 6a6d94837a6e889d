import { createQueries } from '../../src/queries/queries.js';
import { Replays } from '../../src/queries/replays.js';
import type { GameRecord } from '../../src/types.js';
import type { Build, Growth } from '../contract.js';
import { seededRandom } from '../random.js';
import { sayInEnglish } from '../say.js';
import type { Spread } from '../statistics.js';
import { ratioOf, timeSides, type Breathe } from './timing.js';

/** Enough that one lasts more than ten moves. */
const GAMES_TRIED = 16;

export interface GrowthResult {
  game: string;
  id: string;
  title: string;
  /** The cost at ten times the size, as a multiple. In proportion is 10. */
  ratio: Spread;
}

/** The longest of a few random games with the same set-up. */
function longRecord({ core }: Build, { game, players, options }: GameRecord): GameRecord {
  const records = Array.from({ length: GAMES_TRIED }, (_, seed) => {
    const random = seededRandom(seed);
    const record = core.newGame({ game, players, options, seed });
    const match = core.match(record);
    while (match.status().turn !== null) {
      record.moves.push(random.pick(match.legalMoves()));
      match.play(record.moves.at(-1) as string);
    }
    return record;
  });
  return records.reduce((longest, record) => (record.moves.length > longest.moves.length ? record : longest));
}

/** `status` and `play` on a record that the engine has not seen, which is their slowest case. */
export function recordGrowth(example: GameRecord): Growth {
  let whole: GameRecord | undefined;
  return {
    id: 'record',
    prepare(build, scale) {
      const { moves } = (whole ??= longRecord(build, example));
      const length = Math.max(1, Math.floor((moves.length - 1) / 10)) * scale;
      const record = { ...whole, moves: moves.slice(0, length) };
      return () => {
        const queries = createQueries(build.binding, new Replays(build.binding));
        return (queries.status(record).turn ?? 0) + queries.play(record, moves[length]).moves.length;
      };
    },
  };
}

export async function measureGrowth(
  game: string,
  growth: Growth,
  build: Build,
  msASide: number,
  breathe: Breathe,
): Promise<GrowthResult> {
  const [usual, tenfold] = await timeSides([growth.prepare(build, 1), growth.prepare(build, 10)], msASide, breathe);
  return { game, id: growth.id, title: sayInEnglish(`growth.${growth.id}`), ratio: ratioOf(tenfold, usual) };
}
