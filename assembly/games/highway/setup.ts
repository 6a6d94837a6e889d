// New games, and views in both directions. `src/games/highway/view.ts` is the other end.

import { read, write } from '../../exchange';
import { prepareRing } from '../../kernels/ring';
import { OVER, passing } from '../../kernels/segments';
import { Random } from '../../random';
import { addObject, randomPlacement } from './city';
import { SUPPLIES } from './codes';
import { xOf, yOf } from './move';
import { continueSetUp, markCrossings, offerTurn, UNKNOWN } from './play';
import { ALL_TYPES, CAR_TYPES, FOOT, OBJECTS, Phase, PILLAR, Position } from './position';

enum City {
  Random,
  Players,
  None,
}

/** For `facing` and then `staggered`, for 2, 3 and 4 players, and for each seat: its foot, then its pillar. */
// prettier-ignore
const ENTRANCES: usize = memory.data<u8>([
  30, 60, 50, 60,   90, 60, 70, 60,
  60, 28, 60, 48,   87, 76, 70, 66,   33, 76, 50, 66,
  36, 36, 50, 50,   84, 36, 70, 50,   84, 84, 70, 70,   36, 84, 50, 70,

  46, 80, 46, 60,   74, 40, 74, 60,
  43, 32, 60, 42,   93, 59, 76, 69,   44, 89, 44, 69,
  50, 50, 36, 36,   63, 29, 77, 43,   90, 70, 70, 70,   39, 81, 53, 67,
]);
const SEATS_IN_LAYOUT: i32 = 2 + 3 + 4;

/** Reads the options, and gives each seat its full supply. */
function begin(position: Position, players: i32): City {
  prepareRing();
  position.players = players;
  position.missions = read() != 0;
  const city: City = read();
  position.countsCars = read() != 0 && !position.missions;
  position.oneWay = read() == 0;
  position.staggered = read() == 0;
  position.citySize = city == City.None ? 0 : OBJECTS;
  const supply = (players - 2) << 2;
  for (let index = 0; index < players; index++) {
    const seat = position.seat(index);
    seat.cars = position.missions ? CAR_TYPES : SUPPLIES[supply];
    seat.grey = SUPPLIES[supply + 1];
    seat.yellow = SUPPLIES[supply + 2];
    seat.roads = SUPPLIES[supply + 3];
    seat.types = position.missions ? ALL_TYPES : 0;
  }
  return city;
}

export function setUp(position: Position, players: i32, random: Random): void {
  const city = begin(position, players);
  const earlierSeats = i32(position.staggered) * SEATS_IN_LAYOUT + (players * (players - 1)) / 2 - 1;
  for (let seat = 0; seat < players; seat++) {
    const entrance = ENTRANCES + ((earlierSeats + seat) << 2);
    const foot = position.addPost(seat, FOOT, load<u8>(entrance), load<u8>(entrance, 1), 0);
    const pillar = position.addPost(seat, PILLAR, load<u8>(entrance, 2), load<u8>(entrance, 3), 1);
    position.addCars(position.addRoad(foot, pillar), 1);
  }
  if (city == City.Players) return;
  while (position.objectCount < position.citySize) {
    const move = randomPlacement(position, random);
    addObject(position, xOf(move), yOf(move));
  }
  continueSetUp(position, 0, UNKNOWN);
}

export function readView(position: Position, players: i32): void {
  begin(position, players);
  position.turn = read();
  position.out = read();
  position.carsToPick = read();
  for (let count = read(); count > 0; count--) addObject(position, read(), read());
  for (let count = read(); count > 0; count--) position.addPost(read(), read(), read(), read(), read());
  for (let count = read(); count > 0; count--) {
    const road = position.addRoad(read(), read());
    position.addCars(road, read());
    road.types = read();
    road.inRun = read();
    position.seat(road.owner).types &= ~road.types;
    markCrossings(position, road, 0);
  }
  for (let index = 0; index < players; index++) {
    const seat = position.seat(index);
    seat.score = read();
    seat.done = read();
    seat.matches = read();
  }
  // A view written by hand may give the turn to a seat that cannot build.
  if (position.phase == Phase.Build) offerTurn(position, position.turn, UNKNOWN);
}

/** Writes the first `count` fields of an object, which are all whole words. */
function writeFields(item: usize, count: i32): void {
  for (let field = 0; field < count; field++) write(load<i32>(item + (field << 2)));
}

export function writeView(position: Position): void {
  write(position.phase);
  write(position.out);
  write(position.carsToPick);
  write(position.objectCount);
  for (let index = 0; index < position.objectCount; index++) writeFields(changetype<usize>(position.object(index)), 4);
  write(position.postCount);
  for (let index = 0; index < position.postCount; index++) writeFields(changetype<usize>(position.post(index)), 6);
  write(position.roadCount);
  for (let index = 0; index < position.roadCount; index++) writeFields(changetype<usize>(position.road(index)), 7);
  for (let index = 0; index < position.players; index++) writeFields(changetype<usize>(position.seat(index)), 8);
  for (let later = 1; later < position.roadCount; later++) {
    const road = position.road(later);
    for (let earlier = 0; earlier < later; earlier++) {
      const other = position.road(earlier);
      const side = passing(
        position.post(road.from),
        position.post(road.to),
        position.post(other.from),
        position.post(other.to),
      );
      if (!side) continue;
      write(side & OVER ? later : earlier);
      write(side & OVER ? earlier : later);
    }
  }
}
