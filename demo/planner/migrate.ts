// Turns a table that the first release saved into a view.

import { supplyDoubts } from '../../components/boards/elfenland/editor/doubts.js';
import { freshView, obstaclesLaid, settled, withSeat } from '../../components/boards/elfenland/editor/edits.js';
import { spread } from '../../components/boards/elfenland/words.js';
import { elfenlandInfo } from '../../src/games/elfenland/info.js';
import { COUNTERS, KINDS, ROADS, TOWN_CARDS, TOWN_IDS } from '../../src/games/elfenland/map.js';
import { LAST_ROUND, MAX_HAND } from '../../src/games/elfenland/pieces.js';
import type {
  ElfenlandCards,
  ElfenlandCounter,
  ElfenlandKind,
  ElfenlandTown,
  ElfenlandView,
} from '../../src/games/elfenland/types.js';

interface SavedTable {
  town?: ElfenlandTown;
  hand?: ElfenlandCards;
  /** The counters in hand, by kind. */
  held?: ElfenlandCards;
  markers?: ElfenlandTown[];
  townCard?: ElfenlandTown | null;
  lastRound?: boolean;
  counters?: Record<string, ElfenlandCounter>;
  obstacles?: Record<string, number>;
  amigo?: boolean;
  boatman?: boolean;
}

/** The whole, positive counts under these keys. */
const countsOf = (
  saved: Partial<Record<string, number>> | undefined,
  keys: readonly string[],
): Record<string, number> =>
  Object.fromEntries(
    keys.flatMap((key) => {
      const count = saved?.[key] ?? 0;
      return Number.isInteger(count) && count > 0 ? [[key, Math.min(count, MAX_HAND)]] : [];
    }),
  );

function viewOf(saved: SavedTable, players: number): ElfenlandView {
  const counters = Object.fromEntries(
    ROADS.flatMap(({ id }) => COUNTERS.filter((kind) => kind === saved.counters?.[id]).map((kind) => [id, kind])),
  );
  const obstacles = countsOf(saved.obstacles, Object.keys(counters));
  const hand: Partial<Record<ElfenlandKind, number>> = countsOf(saved.hand, KINDS);
  const markers = TOWN_IDS.slice(1).filter((town) => Array.isArray(saved.markers) && saved.markers.includes(town));
  const isAmigo = saved.amigo === true;
  const options = {
    rules: isAmigo ? 'amigo' : 'classic',
    // The boatman was on by default, and stayed on under Amigo's rules, which have none.
    boatman: !isAmigo && saved.boatman !== false,
    stackObstacles: !isAmigo || Object.values(obstacles).some((count) => count > 1),
    townCards: true,
  };
  const fresh = freshView({ players, options, turn: 0 });
  const isUnderWay = markers.length > 0 || spread(hand).length > fresh.seats[1].hiddenCards;
  const round = saved.lastRound === true ? LAST_ROUND : isUnderWay ? 2 : 1;
  const inHand = players - obstaclesLaid({ ...fresh, obstacles });
  const seats = fresh.seats.map((pieces, seat) => ({ ...pieces, obstacle: seat < inHand }));
  return withSeat({ ...fresh, round, counters, obstacles, seats }, 0, {
    town: TOWN_IDS.find((town) => town === saved.town) ?? TOWN_IDS[0],
    markers,
    hand,
    openCounters: spread(countsOf(saved.held, COUNTERS)) as ElfenlandCounter[],
    townCard: TOWN_CARDS.find((town) => town === saved.townCard) ?? null,
  });
}

/** It keeps whatever makes sense. The table knew nothing of rivals, so it gets as few as its roads call for. */
export function migrate(saved: SavedTable): ElfenlandView {
  let view = viewOf(saved, 2);
  while (view.players < elfenlandInfo.maxPlayers && !supplyDoubts(view).next().done)
    view = viewOf(saved, view.players + 1);
  return settled(view);
}
