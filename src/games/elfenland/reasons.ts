// What a player could see in a turn of Elfenland. The rivals' replies rest on guesses at their secrets, so only the
// mover's own turn is told, and journeys are measured by the exact kernel.

import type { Fact } from '../../text/format.js';
import type { Figures } from '../../types.js';
import { effectsOf, type Observation, type Turn } from '../lines.js';
import { Kernel } from './kernel.js';
import { COUNTERS, KINDS, ROADS, ROUTES, TOWN_IDS } from './map.js';
import { splitMove } from './notation.js';
import { LAST_ROUND, UNKNOWN } from './pieces.js';
import type { ElfenlandCounter, ElfenlandKind, ElfenlandSeat, ElfenlandTown } from './types.js';

/** The worth of a marker, and of the rest beside it. */
const MARKER = 1.5;
const IN_REACH = 1;
const STRANDED = 1.1;
const NEXT_DOOR = 0.5;
const CARD = 0.5;
const COUNTER = 1;
const ALL_MARKERS = 20;
/** No more cards than these are carried into the next round. */
const CARDS_KEPT = 4;
/** A route that costs this many cards is dear. */
const DEAR = 3;

const why = (code: string, figures: Figures = {}): Fact => ({ code: `elfenland.why.${code}`, figures });

export const heldBy = (seat: ElfenlandSeat): (ElfenlandCounter | null)[] => [
  ...seat.openCounters,
  ...seat.secretCounters,
];

const neighbours = (town: ElfenlandTown): ElfenlandTown[] => [
  ...new Set(ROUTES.flatMap(({ a, b }) => (a === town ? b : b === town ? a : []))),
];

const discardsIn = ({ moves }: Turn): ElfenlandKind[] =>
  moves.map(splitMove).flatMap(({ verb, kind }) => (verb === 'discard' ? KINDS[kind] : []));

/** How many cards of a kind a seat holds once some are gone. */
const left = ({ hand }: ElfenlandSeat, kind: ElfenlandKind, gone: ElfenlandKind[]): number =>
  Math.max((hand[kind] ?? 0) - gone.filter((each) => each === kind).length, 0);

function* picking(start: Kernel, { moves, after }: Turn): Generator<Observation> {
  const { own, view } = start;
  const { verb, kind: code } = splitMove(moves[0]);
  if (code === UNKNOWN) {
    const suits = view.row.some((counter) => counter && own.hand[counter]);
    yield { topic: 'cards', worth: CARD, fact: suits ? undefined : why('pile') };
    return;
  }
  const kind = KINDS[code];
  const count = own.hand[kind] ?? 0;
  const spare = count - (verb === 'draw' ? heldBy(own).filter((held) => held === kind).length : 0);
  if (spare > 0) yield { topic: 'cards', worth: spare * COUNTER, fact: why('matches', { kind, count }) };
  else yield { topic: 'cards', worth: -CARD, fault: why(count > 0 ? 'no-spare-cards' : 'no-cards', { kind }) };
  if (verb !== 'draw') return;
  const { markers, roads } = new Kernel(after).tour();
  const more = markers - start.tour().markers;
  if (more > 0) yield { topic: 'towns', worth: more * MARKER, merit: why('allows', { count: markers, roads, kind }) };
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

/** The rival with most counters still to lay, if one more pass would end the planning. */
function waitingRival({ view, own }: Kernel): Figures | undefined {
  const counts = view.seats.map((seat) => (seat === own ? 0 : heldBy(seat).length));
  const count = Math.max(...counts);
  return view.passes + 1 === view.players && count > 0 ? { seat: counts.indexOf(count), count } : undefined;
}

function* placing(start: Kernel, { moves, after, effects }: Turn): Generator<Observation> {
  const { place, kind: code } = splitMove(moves[0]);
  const [kind, road] = [KINDS[code], ROADS[place].id];
  const end = new Kernel(after);
  const [was, now, tour] = [start.best(), end.best(), end.tour()];
  const count = now.markers.length;
  const more = count - was.markers.length;
  const isPlanned = tour.markers > count && tour.roads.includes(road);
  const plan = { count: tour.markers, roads: tour.roads.filter((each) => !end.view.counters[each]), road };
  yield {
    topic: 'towns',
    worth: Math.max(tour.markers, count) * MARKER,
    fact: isPlanned ? why('tour', plan) : undefined,
  };

  if (more > 0) {
    const figures = { count, was: was.markers.length, towns: now.markers };
    yield { topic: 'towns', worth: more * IN_REACH, fact: why('more-towns', figures) };
  } else if (now.value > was.value) {
    const figures = { count: now.value - was.value, town: start.own.townCard };
    yield { topic: 'towns', worth: figures.count * IN_REACH, fact: why('better-end', figures) };
  } else if (now.cardsLeft > was.cardsLeft) {
    const saved = now.cardsLeft - was.cardsLeft;
    yield { topic: 'cards', worth: saved * CARD, fact: why('saves', { count: saved, road }) };
  } else if (!isPlanned) yield { topic: 'towns', worth: -COUNTER, fault: why('no-gain', { kind, road }) };

  const priced = effects[0].figures.price === 2 && rivalOn(start, place, true);
  const helped = rivalOn(start, place, more > 0 || isPlanned);
  if (priced) yield { topic: 'rival', worth: CARD, fact: why('sets-price', { ...priced, kind, road }) };
  else if (helped) yield { topic: 'rival', worth: -COUNTER, fault: why('helps', { ...helped, road }) };
  const waiting = waitingRival(start);
  if (waiting) yield { topic: 'planning', worth: -COUNTER, fault: why('prolongs', waiting) };
  if (heldBy(end.own).length === 0 && start.view.round < LAST_ROUND) {
    yield { topic: 'counter', worth: -CARD, fault: why('last-counter', { kind }) };
  }
}

function* blocking(start: Kernel, { seat, moves, after }: Turn): Generator<Observation> {
  const { place } = splitMove(moves[0]);
  const road = ROADS[place].id;
  const end = new Kernel(after);
  const now = end.best();
  const count = start.best().value - now.value;
  const rival = rivalOn(start, place, false);
  yield { topic: 'towns', worth: Math.max(end.tour().markers, now.markers.length) * MARKER };
  if (count > 0) yield { topic: 'towns', worth: -count * MARKER, fact: why('hurts', { seat, count, road }) };
  if (rival) yield { topic: 'rival', worth: COUNTER, fact: why('hinders', { ...rival, road }) };
  const rounds = LAST_ROUND - start.view.round;
  if (rounds > 0) yield { topic: 'obstacle', worth: -COUNTER, fault: why('only-obstacle', { count: rounds, road }) };
}

function* passing(start: Kernel, { before }: Turn): Generator<Observation> {
  const towns = start.best().markers;
  const was = towns.length;
  const [best] = start.ratings().placements;
  const road = ROADS.findIndex(({ id }) => id === best?.road);
  const count = best ? new Kernel(before, [road, COUNTERS.indexOf(best.counter)]).best().markers.length : 0;
  yield {
    topic: 'towns',
    worth: was * MARKER,
    fact: was > 0 && count <= was ? why('enough', { count: was, towns }) : undefined,
    fault: count > was ? why('passes-early', { count, was, towns }) : undefined,
  };
  const waiting = waitingRival(start);
  if (waiting) yield { topic: 'planning', worth: 0, merit: why('ends-planning', waiting) };
  const [kind] = heldBy(start.own);
  if (kind && start.view.round < LAST_ROUND)
    yield { topic: 'counter', worth: CARD, fact: why('spare-counter', { kind }) };
}

/** Where a journey leaves the seat for the rounds to come. */
function* outlook(start: Kernel, taken: ElfenlandTown[], town: ElfenlandTown): Generator<Observation> {
  const isLeft = (other: ElfenlandTown): boolean => start.needs(other) && !taken.includes(other);
  const nextDoor = neighbours(town).filter(isLeft);
  const count = nextDoor.length;
  if (count === 0) yield { topic: 'end', worth: -NEXT_DOOR, fault: why('dead-end', { town }) };
  else yield { topic: 'end', worth: count * NEXT_DOOR, merit: why('well-placed', { town, count, towns: nextDoor }) };

  const lone = TOWN_IDS.filter(
    (other) => isLeft(other) && !nextDoor.includes(other) && !neighbours(other).some(isLeft),
  );
  const fresh = lone.filter((other) => neighbours(other).some((each) => taken.includes(each)));
  const worth = -lone.length * STRANDED;
  if (fresh.length > 0) yield { topic: 'strands', worth, fact: why('strands', { towns: fresh }) };
  else if (lone.length > 0) yield { topic: 'strands', worth, fault: why('strands', { towns: lone }) };
}

function* travelling(start: Kernel, turn: Turn): Generator<Observation> {
  const { view, own } = start;
  const all = (name: string): Figures[] => effectsOf([turn], turn.seat, `elfenland.${name}`);
  const legs = all('travelled') as { town: ElfenlandTown; cards: ElfenlandKind[] }[];
  const towns = all('marker').map(({ town }) => town as ElfenlandTown);
  const count = towns.length;
  const town = legs.at(-1)?.town ?? own.town;
  const spent = [...legs.flatMap((leg) => leg.cards), ...discardsIn(turn)];
  const cards = KINDS.flatMap((kind) => Array<ElfenlandKind>(left(own, kind, spent)).fill(kind));
  const best = start.best();
  const isLast = view.round === LAST_ROUND;
  const isComplete = own.markers.length + count === TOWN_IDS.length - 1;

  const missed = best.markers.filter((each) => !towns.includes(each));
  const isShort = count < best.markers.length;
  yield {
    topic: 'towns',
    worth: count * MARKER + Math.sign(count),
    fact: count > 0 ? why('towns', { count, towns }) : undefined,
    fault: isShort ? why(count > 0 ? 'stops-short' : 'gives-up', { count, towns: missed }) : undefined,
  };
  if (legs.length === 0 && best.legs.length === 0)
    yield { topic: 'stay', worth: CARD, fact: why('nothing-more', { town }) };
  if (isComplete && count > 0) yield { topic: 'set', worth: ALL_MARKERS, fact: why('all-markers', { towns }) };
  if (!isLast && !isComplete) yield* outlook(start, towns, town);
  const kept = { count: isLast ? cards.length : Math.min(cards.length, CARDS_KEPT), cards };
  const worth = kept.count * CARD;
  if (worth > 0 && isLast) yield { topic: 'cards', worth, merit: why('tie-break', kept) };
  else if (worth > 0 && !isComplete) yield { topic: 'cards', worth, fact: why('leaves', kept) };
  const dear = legs.find((leg) => leg.cards.length >= DEAR);
  if (dear) yield { topic: 'cards', worth: 0, fault: why('caravan', { town: dear.town, count: dear.cards.length }) };
  if (!isLast || !own.townCard) return;

  const away = routesBetween(town, own.townCard);
  const figures = { count: away, town: own.townCard };
  if (away === 0) yield { topic: 'card', worth: CARD, fact: why('home', { town }) };
  else yield { topic: 'card', worth: -away * MARKER, fact: why('away', figures), merit: why('nearer', figures) };
}

function routesBetween(from: ElfenlandTown, to: ElfenlandTown): number {
  let count = 0;
  for (let towns = [from]; !towns.includes(to); count++) towns = [...new Set(towns.flatMap(neighbours))];
  return count;
}

function* discarding({ own }: Kernel, turn: Turn): Generator<Observation> {
  for (const kind of new Set(heldBy(own))) {
    const count = kind ? left(own, kind, discardsIn(turn)) : 0;
    if (count > 0) yield { topic: 'cards', worth: count * CARD, fact: why('still-holds', { kind, count }) };
  }
}

export function observe([turn]: Turn[]): Observation[] {
  const start = new Kernel(turn.before);
  const { verb } = splitMove(turn.moves[0]);
  const byVerb = { draw: picking, keep: picking, place: placing, block: blocking, pass: passing, discard: discarding };
  return [...(byVerb[verb as keyof typeof byVerb] ?? travelling)(start, turn)];
}
