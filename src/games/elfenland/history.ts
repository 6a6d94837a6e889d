// A view's `history`, to and from the core's words. `assembly/games/elfenland/history.ts` is the other end.

import { DRAWS, ROW_LENGTH } from '../../../assembly/games/elfenland/codes.js';
import type { Reader } from '../../binding/binding.js';
import type { Field } from '../../field.js';
import { COUNTERS, ROADS, TOWN_IDS } from './map.js';
import { bagOf, checkRoad, LAST_ROUND, listOf, MAX_COUNTERS, MAX_HAND, UNKNOWN } from './pieces.js';
import type { ElfenlandHistory } from './types.js';

export function readHistory(output: Reader, round: number): ElfenlandHistory {
  const list = (): number[] => output.ints(output.int());
  const journeys = output.list(LAST_ROUND, () => list().map((town) => TOWN_IDS[town]));
  const [drawn, laid] = [list(), list()];
  return {
    journeys: journeys.slice(0, round),
    draws: drawn.map((kind) => ({ took: COUNTERS[kind] ?? 'pile', row: listOf(output.int()) })),
    laid: laid.map((road) => ROADS[road].id),
  };
}

export function encodeHistory(history: Field): number[] {
  history.only(['journeys', 'draws', 'laid']);
  const items = (field: Field, most: number): Field[] => field.or([]).list(0, most);
  const given = items(history.get('journeys'), LAST_ROUND);
  const journeys = Array.from({ length: LAST_ROUND }, (_, index) =>
    given[index] ? items(given[index], MAX_HAND).map((town) => town.indexIn(TOWN_IDS)) : [],
  );
  const draws = items(history.get('draws'), DRAWS).map((draw) => draw.only(['took', 'row']));
  const drawn = draws.map((draw) => (draw.get('took').value === 'pile' ? UNKNOWN : draw.get('took').indexIn(COUNTERS)));
  const rows = draws.map((draw) =>
    bagOf(items(draw.get('row'), ROW_LENGTH).map((item) => (item.value === null ? UNKNOWN : item.indexIn(COUNTERS)))),
  );
  const laid = items(history.get('laid'), MAX_COUNTERS).map((road) => checkRoad(road));
  return [...[...journeys, drawn, laid].flatMap((list) => [list.length, ...list]), ...rows];
}
