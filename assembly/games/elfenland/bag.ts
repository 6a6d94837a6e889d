import { Kind } from './codes';

export { MAX_HAND } from './codes';
/** Cards or counters: four bits for each of the seven kinds, and four for those of unknown kind. Bags add as numbers. */
export type Bag = u32;

/** The kinds below this one have counters. */
export const RAFT: i32 = Kind.Raft;
export const KIND_COUNT: i32 = RAFT + 1;
/** The kind of a thing that is not known, or not there. */
export const UNKNOWN: i32 = 7;

@inline
export function one(kind: i32): Bag {
  return (<Bag>1) << u32(kind << 2);
}

@inline
export function countOf(bag: Bag, kind: i32): i32 {
  return (<i32>(bag >> u32(kind << 2))) & 15;
}

/** The first kind in a bag that is not empty. */
@inline
export function firstKind(bag: Bag): i32 {
  return (<i32>ctz(bag)) >> 2;
}

@inline
export function withoutKind(bag: Bag, kind: i32): Bag {
  return bag & ~(one(kind) * 15);
}

@inline
export function known(bag: Bag): Bag {
  return withoutKind(bag, UNKNOWN);
}

export function sizeOf(bag: Bag): i32 {
  // The product gathers the sum of all four bytes in the top one.
  return <i32>((((bag & 0x0f0f0f0f) + ((bag >> 4) & 0x0f0f0f0f)) * 0x01010101) >> 24);
}

/** The bag as someone sees it who can only count it. */
export function faceDown(bag: Bag): Bag {
  return one(UNKNOWN) * <u32>sizeOf(bag);
}

/**
 * Cards on a journey: a byte for each kind, and a top byte for all that are left. A payment in any cards lowers only
 * the top byte, so which cards it takes is settled afterwards, from those that no ride needed.
 */
export type Purse = u64;

/** In the place of a kind: any cards will do. */
export const ANY: i32 = 7;

/** A purse of the known cards of a bag. */
@inline
export function toPurse(bag: Bag): Purse {
  let purse = <u64>known(bag);
  purse = (purse | (purse << 16)) & 0x0000ffff0000ffff;
  purse = (purse | (purse << 8)) & 0x00ff00ff00ff00ff;
  purse = (purse | (purse << 4)) & 0x0f0f0f0f0f0f0f0f;
  return purse | ((<u64>sumOfBytes(purse)) << 56);
}

/** The cards that no ride has taken. Payments in any cards are still to come out of them. */
export function toBag(purse: Purse): Bag {
  purse = (purse | (purse >> 4)) & 0x00ff00ff00ff00ff;
  purse = (purse | (purse >> 8)) & 0x0000ffff0000ffff;
  return known(<Bag>(purse | (purse >> 16)));
}

@inline
export function sumOfBytes(bytes: u64): i32 {
  return <i32>((bytes * 0x0101010101010101) >> 56);
}

@inline
export function cardsIn(purse: Purse): i32 {
  return <i32>(purse >> 56);
}

@inline
export function canPay(purse: Purse, kind: i32, price: i32): bool {
  return price <= min(cardsIn(purse), (<i32>(purse >> u64(kind << 3))) & 0xff);
}

@inline
export function afterPaying(purse: Purse, kind: i32, price: i32): Purse {
  return purse - (((<u64>price) << u64(kind << 3)) | ((<u64>price) << 56));
}
