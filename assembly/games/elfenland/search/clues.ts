// The inputs of the networks in `belief.ts`: what a seat's public play says of its secrets.

import { countOf, RAFT, sizeOf, UNKNOWN } from '../bag';
import { ALL_MARKERS, distance, exitsOf, NO_TOWN, ridePrice, ROAD_COUNT, townAt } from '../map';
import { Position, Seat } from '../position';
import { CLUE_ONE as YES, CLUES, POINT } from './codes';
import { focus, frame, prospectAt } from './outlook';
import { hasTravelled } from './rollout';

/** A counter this few routes from a seat may well be one that it laid, or means to use. */
const NEARBY: i32 = 2;
const CAPITAL: i32 = 0;

export const INPUTS: usize = memory.data(CLUES, 16);

@inline
function add(index: i32, amount: i32): void {
  store<i8>(INPUTS + <usize>index, min(max(<i32>load<i8>(INPUTS + <usize>index) + amount, -100), 100));
}

function begin(position: Position): void {
  memory.fill(INPUTS, 0, CLUES);
  add(0, YES);
  add(1, YES * i32(position.hasHistory));
  add(2, 2 * (position.players - 2));
}

@inline
function distanceToRoad(town: i32, road: i32): i32 {
  return min(distance(town, townAt(road, 0)), distance(town, townAt(road, 1)));
}

/** How many water routes lead from that town to a marker of the seat. */
function waterFrom(seat: Seat, town: i32): i32 {
  const exits = exitsOf(town);
  let count = 0;
  for (let exit = 0; exit < exits.count; exit++) {
    count += i32(exits.route(exit) >= ROAD_COUNT) & (<i32>(seat.wanted >> exits.town(exit)));
  }
  return count;
}

/** For the guess that the seat holds `count` cards of that kind. The last class of count stands for all above it. */
export function describeCards(position: Position, index: i32, kind: i32, count: i32): void {
  const seat = position.seat(index);
  const history = position.history(index);
  const isRaft = i32(kind == RAFT);
  begin(position);
  add(3, YES * isRaft);
  add(4, 4 * count - 6);
  add(5 + count, YES);
  add(10, 2 * (sizeOf(seat.hand) - 8));
  add(11, YES * countOf(seat.openCounters, kind));
  add(12, 3 * <i32>history.laid.length);
  add(13, 3 * <i32>history.drawn.length);
  for (let draw = 0; draw < <i32>history.drawn.length; draw++) {
    const taken = history.drawn.at(draw);
    if (taken == kind) add(draw == 0 ? 14 : 15, YES);
    else if (countOf(history.row(draw), kind)) add(taken == UNKNOWN ? 16 : 17, 4);
    add(18, 4 * i32(taken == UNKNOWN));
  }
  add(19, 4 * isRaft * waterFrom(seat, seat.town));
  for (let place = 0; place < <i32>history.laid.length; place++) {
    const road = history.laid.at(place);
    add(19, 2 * isRaft * (waterFrom(seat, townAt(road, 0)) + waterFrom(seat, townAt(road, 1))));
    // A counter that lies beyond the reach of those before it needs a raft, or another's counter, to get there.
    add(20, 4 * max(0, distanceToRoad(seat.town, road) - place));
    if (position.graph.counterOn(road) != kind) continue;
    add(21, YES);
    add(22, YES * (ridePrice(kind, road) - 1));
  }
  for (let road = 0; road < ROAD_COUNT && !isRaft; road++) {
    const isWanted = (seat.wanted & ((1 << townAt(road, 0)) | (1 << townAt(road, 1)))) != 0;
    if (position.graph.counterOn(road) == kind && isWanted && distanceToRoad(seat.town, road) <= NEARBY) add(23, 4);
  }
}

/** The seat's prospect at the end of that round, in that town and with those markers to come, if it has that card. */
function prospectWith(position: Position, seat: Seat, card: i32, round: i32, town: i32, wanted: u32): i32 {
  const trueCard = seat.townCard;
  seat.townCard = card;
  frame(position, seat, round, true);
  seat.townCard = trueCard;
  focus(wanted);
  return prospectAt(town);
}

/** For the guess that the seat's town card is that town. */
export function describeTownCard(position: Position, index: i32, card: i32): void {
  const seat = position.seat(index);
  const history = position.history(index);
  const rounds = position.round - i32(!hasTravelled(position, index));
  begin(position);
  add(3 + min(rounds, 3), YES);
  add(7, 3 * distance(seat.town, card) - 8);
  add(8, 3 * distance(CAPITAL, card) - 8);
  add(9, YES * ((<i32>(seat.wanted >> card)) & 1));
  add(10, 2 * <i32>popcnt(seat.wanted) - 16);
  for (let rest = seat.wanted; rest; rest &= rest - 1) {
    const away = distance(<i32>ctz(rest), card);
    if (away == 1 || away == 2) add(10 + away, 3);
  }
  // A seat tends to have ended its journeys where its card suits it better than the same markers would another.
  if (rounds > 0) add(13, gainFromCard(position, seat, card, rounds, seat.town, seat.wanted));
  let wanted = ALL_MARKERS;
  let town = CAPITAL;
  for (let round = 1; round <= min(rounds, 3) && position.hasHistory; round++) {
    const journey = history.journey(round);
    let before = town;
    let isDetour = false;
    for (let leg = 0; leg < <i32>journey.length; leg++) {
      before = town;
      town = journey.at(leg);
      isDetour = ((wanted >> town) & 1) == 0;
      wanted &= ~(1 << town);
    }
    add(13 + round, gainFromCard(position, seat, card, round, town, wanted));
    // A last leg that takes no marker is made for the sake of the place alone.
    if (isDetour) add(round == 3 ? 17 : 18, 6 * (distance(before, card) - distance(town, card)));
  }
  const laid = history.laid;
  if (laid.length == 0 || hasTravelled(position, index)) return;
  let nearest = distance(seat.town, card);
  for (let place = 0; place < <i32>laid.length; place++) nearest = min(nearest, distanceToRoad(card, laid.at(place)));
  const first = rounds == 3 ? 19 : 21;
  add(first, 4 * nearest - 6);
  add(first + 1, 3 * distanceToRoad(card, laid.at(<i32>laid.length - 1)) - 6);
  add(23, 3 * <i32>laid.length);
}

function gainFromCard(position: Position, seat: Seat, card: i32, round: i32, town: i32, wanted: u32): i32 {
  const plain = prospectWith(position, seat, NO_TOWN, round, town, wanted);
  return (prospectWith(position, seat, card, round, town, wanted) - plain + POINT) >> 4;
}
