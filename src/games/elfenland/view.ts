// A view from the core's words. `assembly/games/elfenland/view.ts` is the other end.

import { ROW_LENGTH } from '../../../assembly/games/elfenland/codes.js';
import type { Reader } from '../../binding/binding.js';
import type { View } from '../../types.js';
import type { Setup } from '../contract.js';
import { readHistory } from './history.js';
import { COUNTERS, ROADS, TOWN_IDS } from './map.js';
import { cardsOf, countOf, listOf, markersOf, PHASES, UNKNOWN } from './pieces.js';
import type { ElfenlandSeat, ElfenlandView } from './types.js';

function readSeat(output: Reader): ElfenlandSeat {
  const [town, wanted, hand, paid, discarded, open, secret, obstacles, townCard] = output.ints(9);
  return {
    town: TOWN_IDS[town],
    markers: markersOf(wanted),
    hand: cardsOf(hand),
    hiddenCards: countOf(hand, UNKNOWN),
    paid: cardsOf(paid),
    discarded: cardsOf(discarded),
    hiddenDiscards: countOf(discarded, UNKNOWN),
    openCounters: listOf(open),
    secretCounters: listOf(secret),
    obstacle: obstacles > 0,
    townCard: TOWN_IDS[townCard] ?? null,
  };
}

export function readView(output: Reader, { players }: Setup): Omit<ElfenlandView, keyof View> {
  const [round, phase, first, drawsLeft, passes] = output.ints(5);
  const row = output.list(ROW_LENGTH, () => COUNTERS[output.int()] ?? null);
  const counters: ElfenlandView['counters'] = {};
  const obstacles: ElfenlandView['obstacles'] = {};
  for (const { id } of ROADS) {
    const [counter, count] = output.ints(2);
    if (counter !== UNKNOWN) counters[id] = COUNTERS[counter];
    if (count > 0) obstacles[id] = count;
  }
  const seats = output.list(players, () => readSeat(output));
  const history = output.int() ? { history: output.list(players, () => readHistory(output, round)) } : {};
  return { round, phase: PHASES[phase], first, drawsLeft, passes, row, counters, obstacles, seats, ...history };
}
