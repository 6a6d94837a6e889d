// Everything that is shuffled: a new game, a new round, and the secrets of a view.

import { Bag, countOf, firstKind, known, one, sizeOf, UNKNOWN } from './bag';
import { ALL_CARDS, ALL_COUNTERS, CARDS_DEALT, DRAWS } from './codes';
import { ALL_MARKERS, NO_TOWN, ROAD_COUNT, TOWN_CARD_COUNT, townOfCard } from './map';
import { Phase, Position, ROW_LENGTH } from './position';

function shufflePile(position: Position, size: i32): void {
  position.pileTaken = 0;
  position.pileSize = position.whole ? size : 0;
  position.random.shuffle(position.pile, position.pileSize);
}

function makePile(position: Position, things: Bag): void {
  let size = 0;
  for (; things; things -= one(firstKind(things))) position.setPile(size++, firstKind(things));
  shufflePile(position, size);
}

/** Swaps each unknown thing in a bag for the pile's next. */
function reveal(position: Position, bag: Bag): Bag {
  let revealed = known(bag);
  for (let count = countOf(bag, UNKNOWN); count > 0; count--) revealed += one(position.takeFromPile());
  return revealed;
}

function dealTownCards(position: Position): void {
  let dealt = 0;
  let size = 0;
  for (let index = 0; index < position.players; index++) dealt |= 1 << position.seat(index).townCard;
  for (let card = 0; card < TOWN_CARD_COUNT; card++) {
    const town = townOfCard(card);
    if (!((dealt >> town) & 1)) position.setPile(size++, town);
  }
  shufflePile(position, size);
  for (let index = 0; index < position.players; index++) {
    const seat = position.seat(index);
    if (position.townCards && seat.townCard == NO_TOWN) seat.townCard = position.takeFromPile();
  }
}

/** The cards that the position does not show. */
export function unseenCards(position: Position): Bag {
  let cards: Bag = ALL_CARDS;
  for (let index = 0; index < position.players; index++) {
    const seat = position.seat(index);
    cards -= known(seat.hand + seat.paid + seat.discarded);
  }
  return cards;
}

/** Deals the unknown cards and counters from those that are nowhere to be seen, in the order of a round's deal. */
function dealUnknown(position: Position): void {
  const players = position.players;
  let counters: Bag = ALL_COUNTERS;
  for (let index = 0; index < players; index++) counters -= known(position.seat(index).counters);
  for (let road = 0; road < ROAD_COUNT; road++) counters -= known(one(position.graph.counterOn(road)));
  for (let slot = 0; slot < ROW_LENGTH; slot++) counters -= known(one(position.row(slot)));

  makePile(position, unseenCards(position));
  for (let index = 0; index < players; index++) {
    const seat = position.seat((position.firstSeat + index) % players);
    seat.hand = reveal(position, seat.hand);
    seat.discarded = reveal(position, seat.discarded);
  }
  makePile(position, counters);
  for (let index = 0; index < players; index++) {
    const seat = position.seat((position.firstSeat + index) % players);
    seat.secretCounters = reveal(position, seat.secretCounters);
    seat.openCounters = reveal(position, seat.openCounters);
  }
  for (let slot = 0; slot < ROW_LENGTH; slot++) {
    if (position.row(slot) == UNKNOWN) position.setRow(slot, position.takeFromPile());
  }
}

export function beginRound(position: Position): void {
  position.round++;
  position.phase = Phase.Draw;
  position.turn = position.firstSeat;
  position.drawsLeft = DRAWS;
  position.clearRoads();
  for (let slot = 0; slot < ROW_LENGTH; slot++) position.setRow(slot, UNKNOWN);
  for (let index = 0; index < position.players; index++) {
    const seat = position.seat(index);
    seat.hand += one(UNKNOWN) * <u32>(CARDS_DEALT - (position.amigo ? sizeOf(seat.hand) : 0));
    seat.secretCounters += one(UNKNOWN);
    seat.paid = 0;
    seat.discarded = 0;
    position.history(index).beginRound();
  }
  dealUnknown(position);
}

/** Starts a game in a zeroed position that has its options and its generator. */
export function beginGame(position: Position): void {
  position.whole = position.hasHistory = true;
  for (let index = 0; index < position.players; index++) {
    const seat = position.seat(index);
    seat.wanted = ALL_MARKERS;
    seat.obstacles = 1;
    seat.townCard = NO_TOWN;
  }
  dealTownCards(position);
  beginRound(position);
}

/** Makes a view's position whole, with its own generator. */
export function dealSecrets(position: Position): void {
  position.whole = true;
  dealTownCards(position);
  dealUnknown(position);
}
