// What speaks for and against a move. Journeys are compared by the exact kernel, on what the mover knows.

import type { Position } from '../../binding/position.js';
import type { Fact } from '../../text/format.js';
import type { Figures } from '../../types.js';
import { MOST_REASONS } from '../lines.js';
import { byOutcome, Kernel, type Journey } from './kernel.js';
import { COSTS, COUNTERS, KINDS, ROADS, TOWN_IDS } from './map.js';
import { splitMove, type Move } from './notation.js';
import { LAST_ROUND, sizeOf, UNKNOWN } from './pieces.js';
import type { ElfenlandCounter, ElfenlandKind, ElfenlandSeat, ElfenlandTerrain, ElfenlandTown } from './types.js';

/** False for a reason that does not apply. */
type Reason = Fact | false;
const why = (code: string, figures: Figures = {}): Fact => ({ code: `elfenland.why.${code}`, figures });

export const heldBy = (seat: ElfenlandSeat): (ElfenlandCounter | null)[] => [
  ...seat.openCounters,
  ...seat.secretCounters,
];

function compareTowns(count: number, other: number): Reason {
  if (count === other) return count > 0 && why('towns', { count });
  if (count === 0) return why('gives-up', { count: other });
  return why(count > other ? 'more-towns' : 'fewer-towns', { count, other });
}

/** Where a journey ends for the town card, in the round in which that counts. */
function ending({ view, own }: Kernel, { value, markers }: Journey): Reason {
  const count = own.markers.length + markers.length - value;
  return view.round === LAST_ROUND && own.townCard !== null && (count ? why('away', { count }) : why('home'));
}

function cardsFor({ own }: Kernel, kind: ElfenlandKind): Fact {
  return own.hand[kind] ? why('matches', { kind, count: own.hand[kind] }) : why('no-cards', { kind });
}

/** On how many roads to towns that the seat needs a ride of this kind takes one card. */
export const cheapRoads = (kernel: Kernel, kind: ElfenlandKind): number =>
  ROADS.filter(
    ({ a, b, terrain }) =>
      kind !== 'raft' && COSTS[kind][terrain as ElfenlandTerrain] === 1 && (kernel.needs(a) || kernel.needs(b)),
  ).length;

const usefulness = (kernel: Kernel, kind: ElfenlandKind): Reason =>
  kind !== 'raft' && why('cheap', { kind, count: cheapRoads(kernel, kind) });

function forPile({ view, own }: Kernel): Reason[] {
  const seen = [...view.row, ...view.seats.flatMap(heldBy)];
  const unseen = (kinds: readonly ElfenlandCounter[]): number =>
    8 * kinds.length - seen.filter((counter) => counter && kinds.includes(counter)).length;
  const matching = COUNTERS.filter((kind) => own.hand[kind]);
  return [why('pile', { count: unseen(matching), total: unseen(COUNTERS) })];
}

/** The best placed rival that still needs one end of a road, and with `atOtherEnd` stands at the other. */
function rivalOn(kernel: Kernel, road: number, atOtherEnd: boolean): { seat: number; town: ElfenlandTown } | undefined {
  const { seats, scores } = kernel.view;
  const { a, b } = ROADS[road];
  const standsAtEnd = ({ town }: ElfenlandSeat): boolean => town === a || town === b;
  return seats
    .flatMap((rival, seat) =>
      rival === kernel.own || (atOtherEnd && !standsAtEnd(rival))
        ? []
        : [a, b].filter((town) => kernel.needs(town, rival)).map((town) => ({ seat, town })),
    )
    .toSorted((one, other) => scores[other.seat] - scores[one.seat])[0];
}

function forPlacement(before: Kernel, after: Kernel, { place, kind }: Move): Reason[] {
  const [was, now] = [before.best(), after.best()];
  const planned = after.tour();
  const tour = planned.takes(place) ? planned.markers : 0;
  const rival = rivalOn(before, place, true);
  const gains = now.markers.length > was.markers.length;
  const isIdle = byOutcome(was, now) === 0 && tour <= now.markers.length;
  const saved = now.value === was.value ? now.cardsLeft - was.cardsLeft : 0;
  return [
    gains && compareTowns(now.markers.length, was.markers.length),
    tour > now.markers.length && why('tour', { count: tour }),
    !gains && now.value > was.value && ending(after, now),
    saved > 0 && why('saves', { count: saved }),
    rival !== undefined && why('sets-price', { ...rival, kind: KINDS[kind] }),
    isIdle ? why('no-gain') : cardsFor(before, KINDS[kind]),
  ];
}

function forBlock(before: Kernel, after: Kernel, { place }: Move): Reason[] {
  const rival = rivalOn(before, place, false);
  return [
    rival !== undefined && why('hinders', rival),
    why(byOutcome(before.best(), after.best()) ? 'hurts' : 'harmless'),
    before.view.round < LAST_ROUND && why('only-obstacle'),
  ];
}

function forPass(position: Position, kernel: Kernel): Reason[] {
  const { view, own } = kernel;
  const count = kernel.best().markers.length;
  const [best] = kernel.ratings().placements;
  const road = ROADS.findIndex(({ id }) => id === best?.road);
  const other = best ? new Kernel(position, [road, COUNTERS.indexOf(best.counter)]).best().markers.length : 0;
  return [
    other > count ? compareTowns(count, other) : why('enough', { count }),
    view.round < LAST_ROUND && heldBy(own).length > 0 && why('spare-counter'),
  ];
}

/** Where a line's journey stops. Without one, that is where the best journey does. */
function journeysEnd(position: Position, line: readonly number[]): [Kernel, Journey] {
  const stop = line.findIndex((move) => splitMove(move).verb === 'stop');
  const end = position.clone();
  for (const leg of line.slice(0, Math.max(stop, 0))) end.play(leg);
  const kernel = new Kernel(end);
  return [kernel, kernel.best([], stop >= 0)];
}

/** The search may stop short for the sake of later rounds, so these describe its journey and not the longest. */
function forLeg(before: Kernel, after: Kernel, { place, cards }: Move, [end, rest]: [Kernel, Journey]): Reason[] {
  const town = TOWN_IDS[place];
  const [other] = before
    .onward()
    .filter(({ legs }) => legs[0].to !== town)
    .toSorted(byOutcome);

  const total = end.own.markers.length + rest.markers.length;
  const count = total - before.own.markers.length;
  const forgone = after.own.markers.length + after.best().markers.length - total;
  const holdsBack = forgone > 0 && before.view.round < LAST_ROUND;
  return [
    total === TOWN_IDS.length - 1 && count > 0 && why('all-markers'),
    compareTowns(count, other?.markers.length || count),
    ending(end, rest),
    holdsBack ? why('later', { count: forgone }) : before.needs(town) && why('marker', { town }),
    cards > 0 && why('dear', { count: sizeOf(cards) }),
    why('leaves', { count: rest.cardsLeft }),
  ];
}

function forStop(kernel: Kernel): Reason[] {
  const [best, stay] = [kernel.best(), kernel.best([], true)];
  const count = best.markers.length;
  return [
    best.value === stay.value ? why('nothing-more') : count > 0 && why('gives-up', { count }),
    ending(kernel, stay),
    why('leaves', { count: stay.cardsLeft }),
  ];
}

function allReasons(position: Position, integer: number, line: readonly number[]): Reason[] {
  const before = new Kernel(position);
  const { own } = before;
  const move = splitMove(integer);
  const kind = KINDS[move.kind];
  switch (move.verb) {
    case 'draw':
    case 'keep':
      return move.kind === UNKNOWN ? forPile(before) : [cardsFor(before, kind), usefulness(before, kind)];
    case 'discard':
      return [why('still-holds', { kind, count: (own.hand[kind] as number) - 1 }), usefulness(before, kind)];
    case 'pass':
      return forPass(position, before);
    case 'stop':
      return forStop(before);
  }
  const played = position.clone();
  played.play(integer);
  const after = new Kernel(played);
  if (move.verb === 'place') return forPlacement(before, after, move);
  if (move.verb === 'block') return forBlock(before, after, move);
  return forLeg(before, after, move, journeysEnd(played, line));
}

export const reasons = (position: Position, move: number, line: readonly number[]): Fact[] =>
  allReasons(position, move, line)
    .filter((reason) => reason !== false)
    .slice(0, MOST_REASONS);
