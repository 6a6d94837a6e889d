// The inputs that follow from a seat's cubes, their prices and its score. A search meets few such holdings, and each
// very often, so they are remembered.

import { byteOf } from '../../../kernels/path-grid';
import { GOODS } from '../board';
import { gap, SeatInputs } from './inputs';

const PER_CUBE: i32 = 4;
const MOST_CUBES: i32 = 16;

// An entry is its key, and then the inputs from `need` on. The seat's main good takes the place of the last.
const ENTRY_BITS: i32 = 12;
const ENTRY_BYTES: i32 = 32;
const ENTRIES: usize = memory.data(ENTRY_BYTES << ENTRY_BITS, 16);
const KEY_BYTES: usize = 8;
const NEED_AT: usize = offsetof<SeatInputs>('need');
const GOOD_AT: usize = KEY_BYTES + offsetof<SeatInputs>('mainMissingColumns') - NEED_AT;
if (GOOD_AT != <usize>(ENTRY_BYTES - 2)) ERROR('An entry does not fit the inputs');

@inline
function cubes(count: i32): i16 {
  return <i16>(min(count, MOST_CUBES) * PER_CUBE);
}

/** A key that orders a seat's goods by cubes held and then by price, and from which all three can be read back. */
@inline
function lot(hand: u32, prices: u32, good: i32): i32 {
  return (byteOf(hand, good) << 8) | (byteOf(prices, good) << 2) | good;
}

@inline
function lotCubes(lot: i32): i32 {
  return lot >> 8;
}

@inline
function lotPrice(lot: i32): i32 {
  return (lot >> 2) & 7;
}

function workOut(entry: usize, hand: u32, prices: u32, need: i32): void {
  let main = 0;
  let second = 0;
  let held = 0;
  let allWorth = 0;
  for (let good = 0; good < GOODS; good++) {
    second = max(second, min(main, lot(hand, prices, good)));
    main = max(main, lot(hand, prices, good));
    held += byteOf(hand, good);
    allWorth += byteOf(hand, good) * byteOf(prices, good);
  }
  const twoGoods = lotCubes(main) + lotCubes(second);
  const inputs = changetype<SeatInputs>(entry + KEY_BYTES - NEED_AT);
  inputs.need = <i16>need;
  inputs.gapWithMainAtFour = gap(need, 4 * lotCubes(main));
  inputs.gapWithMainAtThree = gap(need, 3 * lotCubes(main));
  inputs.gapWithMainAtTwo = gap(need, 2 * lotCubes(main));
  inputs.gapWithTwoGoodsAtFour = gap(need, 4 * twoGoods);
  inputs.gapWithAllAtThree = gap(need, 3 * held);
  inputs.gapWithAllSoldNow = gap(need, allWorth);
  inputs.mainCubes = cubes(lotCubes(main));
  inputs.secondCubes = cubes(lotCubes(second));
  inputs.otherCubes = cubes((held - twoGoods) >> 1);
  inputs.secondPrice = <i16>(lotPrice(second) * 8);
  store<u16>(entry, main & 3, GOOD_AT);
}

/** Sets the inputs from `need` to `secondPrice`, and spoils the next. Gives the seat's main good. */
@inline
export function describeHoldings(inputs: SeatInputs, hand: u32, prices: u32, need: i32): i32 {
  // A price has three bits, which leaves room for the need. That is never 0, so no key is.
  const key = (<u64>hand) | ((<u64>(prices | ((need & 15) << 4) | ((need >> 4) << 12))) << 32);
  const entry = ENTRIES + <usize>((key * 0x9e3779b97f4a7c15) >> (64 - ENTRY_BITS)) * ENTRY_BYTES;
  if (load<u64>(entry) != key) {
    store<u64>(entry, key);
    workOut(entry, hand, prices, need);
  }
  const to = changetype<usize>(inputs);
  store<u64>(to, load<u64>(entry, KEY_BYTES), NEED_AT);
  store<u64>(to, load<u64>(entry, KEY_BYTES + 8), NEED_AT + 8);
  store<u64>(to, load<u64>(entry, KEY_BYTES + 16), NEED_AT + 16);
  return load<u16>(entry, GOOD_AT);
}
