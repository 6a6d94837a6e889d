// The hands whose best journeys are timed, as plain data.

import { COSTS, COUNTERS, KINDS, ROADS, TOWN_CARDS, TOWN_IDS } from '../../../src/games/elfenland/map.js';
import type {
  ElfenlandCards,
  ElfenlandTerrain,
  ElfenlandTraveller,
  ElfenlandView,
} from '../../../src/games/elfenland/types.js';
import type { Core } from '../../../src/methods.js';
import { seededRandom } from '../../random.js';
import { GAMES } from './games.js';

const DEALS_A_BOARD = 12;
const WORST_HANDS = 120;

export function travellerOf({ seats, seat, round, counters, obstacles, options }: ElfenlandView): ElfenlandTraveller {
  const { town, hand, markers, townCard } = seats[seat as number];
  return { town, hand, markers, counters, obstacles, options, townCard: round === 4 ? townCard : null };
}

/** The spectator's view at the start of each round's travel in the fixed games, and each seat's hand there. */
function boards(core: Core): { board: ElfenlandView; hands: ElfenlandTraveller[] }[] {
  return GAMES.flatMap((record) => {
    const match = core.match({ ...record, moves: [] });
    return record.moves.flatMap((move) => {
      match.play(move);
      const board = match.view<ElfenlandView>(null);
      if (move !== 'pass' || board.phase !== 'travel') return [];
      return { board, hands: board.seats.map((_, seat) => travellerOf(match.view(seat))) };
    });
  });
}

/** The second seat's hand in each round of the two-player game. A solver needs seconds for some of the others. */
export const solverHands = (core: Core): ElfenlandTraveller[] =>
  boards(core).flatMap(({ hands }) => (hands.length === 2 ? hands[1] : []));

/** The hands of the fixed games, and the same boards dealt afresh, as a search meets them. There are too many for a processor to learn by heart. */
export const typicalHands = (core: Core): ElfenlandTraveller[] =>
  boards(core).flatMap(({ board, hands }) => {
    const deals = Array.from({ length: DEALS_A_BOARD }, (_, seed) => core.sample(board, seed));
    return [...hands, ...deals.flatMap((deal) => board.seats.map((_, seat) => travellerOf(deal.view(seat))))];
  });

/** The mover's view at each step of the last round's planning in the fixed games. */
export const lastPlans = (core: Core): ElfenlandView[] =>
  GAMES.flatMap((record) => {
    const match = core.match({ ...record, moves: [] });
    return record.moves.flatMap((move) => {
      const view = match.view<ElfenlandView>(match.status().turn);
      match.play(move);
      return view.round === 4 && view.phase === 'plan' && view.options.townCards ? view : [];
    });
  });

/** Twelve cards and a counter on every road, with anything from no markers to most of them taken. */
export function worstHands(): ElfenlandTraveller[] {
  const random = seededRandom('worst hands');
  return Array.from({ length: WORST_HANDS }, (_, index) => {
    const hand: ElfenlandCards = {};
    for (let card = 0; card < 12; card++) {
      const kind = random.pick(KINDS);
      hand[kind] = (hand[kind] ?? 0) + 1;
    }
    const counters = ROADS.map(({ id, terrain }) => [
      id,
      random.pick(COUNTERS.filter((kind) => COSTS[kind][terrain as ElfenlandTerrain])),
    ]);
    const roundsPlayed = index % 4;
    return {
      town: random.pick(TOWN_IDS),
      hand,
      counters: Object.fromEntries(counters),
      markers: TOWN_IDS.filter(() => random.next() < roundsPlayed / 4),
      townCard: roundsPlayed === 3 ? random.pick(TOWN_CARDS) : null,
    };
  });
}

/** Folds the score of one more journey, which is 16 times its value plus the cards left, into a digest. */
export const withScore = (digest: number, score: number): number => (Math.imul(digest, 31) + score) | 0;
