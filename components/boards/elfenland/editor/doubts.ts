// What a position of Elfenland lacks for a hint, and what no game leads to. A table may leave out what nobody needs,
// such as the cards that a rival has paid, so too little of those is never doubted.

import { ROUTES, TOWN_IDS } from '../../../../src/games/elfenland/map.js';
import { CARDS_DEALT, DRAWS, LAST_ROUND } from '../../../../src/games/elfenland/pieces.js';
import type { ElfenlandSeat, ElfenlandTown, ElfenlandView } from '../../../../src/games/elfenland/types.js';
import { doubter, type Doubt } from '../../editing/concern.js';
import { cardCount, spread } from '../words.js';
import { markersOf, obstaclesLaid, pileOf } from './edits.js';

const doubt = doubter('elfenland.edit.doubt');
const ask = doubter('elfenland.edit.ask');

const countersHeld = ({ openCounters, secretCounters }: ElfenlandSeat): number =>
  openCounters.length + secretCounters.length;
const countersInPlay = ({ seats, counters }: ElfenlandView): number =>
  seats.reduce((count, seat) => count + countersHeld(seat), Object.keys(counters).length);
const isEarly = ({ phase }: ElfenlandView): boolean => phase === 'draw' || phase === 'plan';

/** Whether the seat's journey of this round has begun, or lies behind it. */
function hasSetOut({ phase, turn, round, players }: ElfenlandView, seat: number): boolean {
  const placeOf = (each: number): number => (each + 2 * players - (round - 1)) % players;
  if (phase === 'travel' || phase === 'discard') return placeOf(seat) <= placeOf(turn!);
  return phase === 'keep' || phase === 'over';
}

/** What the seat to move knows, and a hint for it would have to guess. */
function* gaps(view: ElfenlandView): Generator<Doubt> {
  const { turn: seat, phase, round, options, row } = view;
  if (seat === null) return;
  const own = view.seats[seat];
  const field = (key: string): string => `seats[${seat}].${key}`;
  const isBlank = phase !== 'keep' && !cardCount(own) && !spread(own.paid).length;
  if (own.hiddenCards > 0 || isBlank) yield ask('hand', field('hand'), { seat });
  for (const pile of ['openCounters', 'secretCounters'] as const)
    if (own[pile].includes(null)) yield ask('counter', field(pile), { seat });
  const slots = [...row.keys()].filter((slot) => !row[slot]).map((slot) => `row[${slot}]`);
  if (phase === 'draw' && slots.length > 0) yield ask('row', slots);
  if (round === LAST_ROUND && options.townCards && !own.townCard) yield ask('town-card', field('townCard'), { seat });
}

/** What is too much for that many players. */
export function* supplyDoubts(view: ElfenlandView): Generator<Doubt> {
  const { players, round, seats, counters, obstacles } = view;
  const fields = (key: string, roads: object): string[] => Object.keys(roads).map((road) => `${key}.${road}`);
  const holders = [...seats.keys()].filter((seat) => seats[seat].obstacle).map((seat) => `seats[${seat}].obstacle`);
  const laid = obstaclesLaid(view);
  if (laid + holders.length > players)
    yield doubt('obstacles', laid > players ? fields('obstacles', obstacles) : holders, { players });
  // Each has a secret counter and its draws, and after round 1 the one that it kept.
  const max = players * (1 + DRAWS + Number(round > 1));
  if (countersInPlay(view) > max) yield doubt('counters', fields('counters', counters), { players, max });
}

/** The towns among these that no journey through the others links to the capital. */
function cutOff(towns: ElfenlandTown[]): ElfenlandTown[] {
  const reached = new Set([TOWN_IDS[0]]);
  for (const town of reached) {
    for (const { a, b } of ROUTES) {
      const next = town === a ? b : town === b ? a : undefined;
      if (next && towns.includes(next)) reached.add(next);
    }
  }
  return towns.filter((town) => !reached.has(town));
}

function* seatDoubts(view: ElfenlandView, seat: number): Generator<Doubt> {
  const { round, options } = view;
  const own = view.seats[seat];
  const field = (key: string): string => `seats[${seat}].${key}`;
  const kept = Number(round > 1);
  const spent = (['paid', 'discarded'] as const).filter((pile) => pileOf(own, pile).length > 0);
  const cards = spent.reduce((count, pile) => count + pileOf(own, pile).length, cardCount(own));
  if ((round === 1 || options.rules === 'amigo') && cards > CARDS_DEALT)
    yield doubt('cards', field('hand'), { seat, max: CARDS_DEALT });
  if (spent.length > 0 && !hasSetOut(view, seat)) yield doubt('spent', spent.map(field), { seat });
  const piles = { openCounters: DRAWS + kept, secretCounters: 1 + kept };
  for (const [pile, max] of Object.entries(piles) as [keyof typeof piles, number][])
    if (own[pile].length > max) yield doubt('held', field(pile), { seat, max });

  // Each leg costs a card.
  const max = CARDS_DEALT * (round - 1 + Number(hasSetOut(view, seat)));
  const markers = markersOf(own);
  const at = (towns: ElfenlandTown[]): string[] => towns.map((town) => field(`markers.${town}`));
  if (markers.length > max) yield doubt(max ? 'markers' : 'set-out', ['round', ...at(markers)], { seat, max, round });
  const strays = cutOff(markers);
  if (strays.length > 0) yield doubt('cut-off', at(strays), { seat, town: strays[0] });
  if (isEarly(view) && cards < CARDS_DEALT)
    yield doubt('few-cards', field('hand'), { seat, count: cards, min: CARDS_DEALT });
  const isToPlace = view.phase === 'plan' && seat === view.turn;
  if (isToPlace && !countersHeld(own) && countersInPlay(view) < view.players * (1 + DRAWS))
    yield doubt('no-counters', field('openCounters'), { seat });
}

export const doubtsAbout = (view: ElfenlandView): Doubt[] => [
  ...Array.from(gaps(view), (gap) => ({ ...gap, isNeeded: true })),
  ...supplyDoubts(view),
  ...view.seats.flatMap((_, seat) => [...seatDoubts(view, seat)]),
];
