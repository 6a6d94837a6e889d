// Checks a view, or one traveller on plain data, and gives the words for the core's `readView`.

import { NOBODY } from '../../../assembly/codes.js';
import {
  ALL_CARDS,
  ALL_COUNTERS,
  CARDS_DEALT,
  DRAWS,
  HAND_LIMIT,
  ROW_LENGTH,
} from '../../../assembly/games/elfenland/codes.js';
import type { Field } from '../../field.js';
import type { Setup } from '../contract.js';
import { encodeHistory } from './history.js';
import { COSTS, COUNTERS, KINDS, ROADS, TOWN_CARDS, TOWN_IDS } from './map.js';
import {
  ALL_MARKERS,
  bagOf,
  checkCards,
  checkRoad,
  countOf,
  LAST_ROUND,
  MAX_COUNTERS,
  MAX_HAND,
  MAX_SECRET_COUNTERS,
  NO_TOWN,
  one,
  PHASES,
  sizeOf,
  UNKNOWN,
} from './pieces.js';
import type { ElfenlandTerrain } from './types.js';

const MAX_OBSTACLES = 6;

const SEAT_FIELDS = [
  'town',
  'markers',
  'hand',
  'hiddenCards',
  'paid',
  'discarded',
  'hiddenDiscards',
  'openCounters',
  'secretCounters',
  'obstacle',
  'townCard',
];
const TRAVELLER_FIELDS = ['town', 'hand', 'counters', 'obstacles', 'markers', 'townCard', 'held', 'options'];

/** Its fields are in the order of the core's. */
interface SeatWords {
  town: number;
  wanted: number;
  hand: number;
  paid: number;
  discarded: number;
  open: number;
  secret: number;
  obstacles: number;
  townCard: number;
}

const checkCounters = (field: Field, most: number): number[] =>
  field
    .or([])
    .list(0, most)
    .map((item) => (item.value === null ? UNKNOWN : item.indexIn(COUNTERS)));

/** The entries of an object whose keys are roads. */
function roadFields(source: Field, key: string): [road: number, field: Field][] {
  const byRoad = source.get(key).or({});
  return Object.keys(byRoad.object()).map((name) => [checkRoad(byRoad.get(name), name), byRoad.get(name)]);
}

/** Each road's counter, and its obstacles. */
function checkRoads(source: Field, mostObstacles: number): [number, number][] {
  const roads = ROADS.map((): [number, number] => [UNKNOWN, 0]);
  for (const [road, field] of roadFields(source, 'counters')) {
    const { terrain } = ROADS[road];
    if (roads[road][0] !== UNKNOWN) field.impossible('problem.twice');
    const kind = (roads[road][0] = field.indexIn(COUNTERS));
    const counter = COUNTERS[kind];
    if (!COSTS[counter][terrain as ElfenlandTerrain]) field.impossible('elfenland.wrong-terrain', { counter, terrain });
  }
  for (const [road, field] of roadFields(source, 'obstacles')) {
    roads[road][1] = field.int(0, mostObstacles);
    if (roads[road][1] > 0 && roads[road][0] === UNKNOWN) field.impossible('elfenland.problem.no-counter');
  }
  return roads;
}

/** The fields that a seat shares with a traveller. */
function checkTraveller(field: Field, townField: Field): SeatWords {
  const town = townField.indexIn(TOWN_IDS);
  const markers = field.get('markers').or([]).list(0, NO_TOWN);
  const taken = markers.reduce((towns, marker) => towns | (1 << marker.indexIn(TOWN_IDS)), 1 << town);
  const card = field.get('townCard');
  const townCard = card.isMissing ? NO_TOWN : TOWN_IDS.indexOf(TOWN_CARDS[card.indexIn(TOWN_CARDS)]);
  const hand = checkCards(field.get('hand'));
  return {
    town,
    wanted: ALL_MARKERS & ~taken,
    hand,
    paid: 0,
    discarded: 0,
    open: 0,
    secret: 0,
    obstacles: 0,
    townCard,
  };
}

function checkSeat(field: Field, mostCards: number, mostCounters: number): SeatWords {
  const seat = checkTraveller(field.only(SEAT_FIELDS), field.get('town').or(TOWN_IDS[0]));
  seat.paid = checkCards(field.get('paid'));
  seat.discarded =
    checkCards(field.get('discarded')) + one(UNKNOWN) * field.get('hiddenDiscards').or(0).int(0, MAX_HAND);
  const spent = sizeOf(seat.paid) + sizeOf(seat.discarded);
  const usual = field.get('hand').isMissing ? Math.min(Math.max(CARDS_DEALT - spent, 0), mostCards) : 0;
  seat.hand += one(UNKNOWN) * field.get('hiddenCards').or(usual).int(0, MAX_HAND);
  const room = Math.min(mostCards, MAX_HAND - spent);
  if (sizeOf(seat.hand) > room) field.impossible('elfenland.problem.cards', { max: Math.max(room, 0) });
  seat.open = bagOf(checkCounters(field.get('openCounters'), MAX_COUNTERS));
  seat.secret = bagOf(checkCounters(field.get('secretCounters'), MAX_SECRET_COUNTERS));
  if (sizeOf(seat.open + seat.secret) > mostCounters)
    field.impossible('elfenland.problem.counters', { max: mostCounters });
  seat.obstacles = Number(field.get('obstacle').or(true).bool());
  return seat;
}

/** Some cards or counters, and where the view has them. */
type Holding = [field: Field, bag: number];

/** Throws at the holding that shows more of a kind than the game has. */
function checkSupply(holdings: Holding[], problem: string, supply: number): void {
  for (const [kind, name] of KINDS.entries()) {
    let left = countOf(supply, kind);
    for (const [field, bag] of holdings) {
      if ((left -= countOf(bag, kind)) < 0) field.impossible(problem, { kind: name, count: countOf(supply, kind) });
    }
  }
}

/** Throws if the view shows more of anything than the game has. */
function checkSupplies(view: Field, seats: SeatWords[], laid: Holding[], drawsToCome: number): void {
  const fields = view.get('seats').list(seats.length, seats.length);
  const held = (key: string, part: keyof SeatWords): Holding[] =>
    seats.map((seat, index) => [fields[index].get(key), seat[part]]);
  const cards = [...held('paid', 'paid'), ...held('discarded', 'discarded'), ...held('hand', 'hand')];
  const counters = [...laid, ...held('openCounters', 'open'), ...held('secretCounters', 'secret')];
  checkSupply(cards, 'elfenland.problem.card-supply', ALL_CARDS);
  checkSupply(counters, 'elfenland.problem.counter-supply', ALL_COUNTERS);
  const count = sizeOf(ALL_COUNTERS);
  if (counters.reduce((sum, [, bag]) => sum + sizeOf(bag), drawsToCome) > count) {
    view.get('counters').impossible('elfenland.problem.all-counters', { count });
  }
  for (const [index, { townCard }] of seats.entries()) {
    if (townCard !== NO_TOWN && seats.findIndex((seat) => seat.townCard === townCard) < index) {
      fields[index].get('townCard').impossible('elfenland.problem.town-card');
    }
  }
}

export function encodeView(view: Field, { players, options }: Setup, viewer: number | null): number[] {
  const phaseField = view.get('phase');
  const phaseIndex = phaseField.indexIn(PHASES);
  const phase = PHASES[phaseIndex];
  const endsRound = phase === 'discard' || phase === 'keep';
  const round = view.get('round').int(phase === 'over' ? LAST_ROUND - 1 : 1, LAST_ROUND - Number(endsRound));
  const turn = phase === 'over' ? NOBODY : view.get('turn').int(0, players - 1);
  const seatFields = view.get('seats').list(players, players);
  const placeOf = (seat: number): number => (seat + 2 * players - (round - 1)) % players;

  const drawn = phase === 'draw' ? checkCounters(seatFields[turn].get('openCounters'), MAX_COUNTERS).length : 0;
  const drawsLeft =
    phase === 'draw'
      ? view
          .get('drawsLeft')
          .or(Math.max(DRAWS - drawn, 1))
          .int(1, DRAWS)
      : 0;
  const passes =
    phase === 'plan'
      ? view
          .get('passes')
          .or(0)
          .int(0, players - 1)
      : 0;
  let drawsToCome = 0;
  const seats = seatFields.map((field, index) => {
    const hasMoved = placeOf(index) < placeOf(turn);
    const hasTravelled = phase === 'keep' || (hasMoved && (phase === 'travel' || phase === 'discard'));
    const draws = Math.max(drawsLeft - Number(hasMoved), 0);
    const mostCards = hasTravelled && round < LAST_ROUND ? HAND_LIMIT : MAX_HAND;
    const seat = checkSeat(field, mostCards, phase === 'keep' && hasMoved ? 1 : MAX_COUNTERS - draws);
    drawsToCome += draws;
    return options.townCards ? seat : { ...seat, townCard: NO_TOWN };
  });

  if (endsRound) {
    const choices = phase === 'keep' ? seats[turn].open + seats[turn].secret : seats[turn].hand;
    const isLeftOut = turn === viewer && phase === 'discard' && seatFields[turn].get('hand').isMissing;
    if (isLeftOut || sizeOf(choices) <= (phase === 'keep' ? 1 : HAND_LIMIT)) {
      phaseField.impossible(`elfenland.problem.no-${phase}`);
    }
  }
  if (phase === 'over' && round < LAST_ROUND && seats.every((seat) => seat.wanted)) {
    phaseField.impossible('elfenland.problem.not-over');
  }
  const shown = checkCounters(view.get('row'), ROW_LENGTH);
  const row = Array.from({ length: ROW_LENGTH }, (_, slot) => shown[slot] ?? UNKNOWN);
  // A view written by hand may leave each seat its obstacle, and yet show them all on one road.
  const mostStacked = 2 * players - seats.filter((seat) => seat.obstacles).length;
  const roads = checkRoads(view, options.stackObstacles ? mostStacked : 1);
  const laid = roadFields(view, 'counters').map(([road, field]): Holding => [field, one(roads[road][0])]);
  if (phase === 'draw' && laid.length > 0) view.get('counters').impossible('elfenland.problem.drawing');
  const inRow = bagOf(row.filter((kind) => kind !== UNKNOWN || phase === 'draw'));
  checkSupplies(view, seats, [...laid, [view.get('row'), inRow]], drawsToCome);
  const past = view.get('history');
  const history = past.isMissing ? [0] : [1, ...past.list(players, players).flatMap(encodeHistory)];
  const pieces = [...row, ...roads.flat(), ...seats.flatMap(Object.values)];
  return [turn, round, phaseIndex, drawsLeft, passes, ...pieces, ...history];
}

/** The words of a two-seat view that is planning, with the traveller in both seats. No supply limits it. */
export function encodeTraveller(data: Field): number[] {
  const seat = checkTraveller(data.only(TRAVELLER_FIELDS), data.get('town'));
  data.get('hand').object();
  seat.open = bagOf(
    data
      .get('held')
      .or([])
      .list(0, MAX_HAND)
      .map((item) => item.indexIn(COUNTERS)),
  );
  // Only the last round has no discards, and counts the town card.
  const round = seat.townCard === NO_TOWN ? 2 : LAST_ROUND;
  const row = Array<number>(ROW_LENGTH).fill(UNKNOWN);
  const roads = checkRoads(data, MAX_OBSTACLES).flat();
  return [0, round, PHASES.indexOf('plan'), 0, 0, ...row, ...roads, ...[seat, seat].flatMap(Object.values), 0];
}
