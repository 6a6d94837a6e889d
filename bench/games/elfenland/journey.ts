// The core's search for the best journey in typed-array JavaScript: the same order, bounds and dominated moves.

import { ANY, type Problem } from './problem.js';

const TOWNS = 21;
const RAFT = ANY - 1;
/** A way is its town, kind, price, and the kind of the one-card ride that would make it pointless. */
const WAY_BYTES = 4;
const NO_RIDE = ANY + 1;

/** What the core too keeps ready between searches: prices that suit any hand. */
export interface Network {
  ways: Uint8Array;
  /** Two for each town, and a last: where its rides and rafts start, and where its ways in any cards start. */
  starts: Uint16Array;
  /** By kind: how many routes take just one card. */
  bargains: Uint8Array;
  /** The towns that have an open route. */
  served: number;
  penalties: Uint8Array;
}

export function networkOf({ ways, penalties }: Problem): Network {
  const bytes: number[] = [];
  const starts: number[] = [];
  for (let list = 0; list < 2 * TOWNS; list++) {
    starts.push(bytes.length);
    for (const { from, to, kind, price, isRoad } of ways) {
      if (2 * from + Number(kind === ANY) !== list) continue;
      const ride = ways.find((way) => way.from === from && way.to === to && way.isRoad && way.price === 1);
      bytes.push(to, kind, price, kind === ANY && isRoad && ride ? ride.kind : NO_RIDE);
    }
  }
  const bargains = new Uint8Array(ANY + 1);
  const counted = new Set<string>();
  for (const { from, to, kind, price } of ways) {
    if (price === 1 && !counted.has(`${to} ${from} ${kind}`)) bargains[kind]++;
    if (price === 1) counted.add(`${from} ${to} ${kind}`);
  }
  return {
    ways: Uint8Array.from(bytes),
    starts: Uint16Array.from([...starts, bytes.length]),
    bargains,
    served: ways.reduce((towns, way) => towns | (1 << way.to), 0),
    penalties: Uint8Array.from(penalties),
  };
}

export function countBits(bits: number): number {
  bits -= (bits >> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >> 2) & 0x33333333);
  return Math.imul((bits + (bits >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

// Constant arrays let the compiler drop most of the work of reading them.
/** By kind. The place for `ANY` never runs out, and that for `NO_RIDE` stays empty. */
const hand = new Int8Array(NO_RIDE + 1);
const legs = new Uint16Array(12);
/** The best score, and how many legs it takes. */
const best = new Int32Array(2);
/** The best journey, as places in `ways`. */
export const bestLegs = new Uint16Array(12);

/** The most value that these cards can add, on top of a leg that takes `fresh` markers. */
function mostGain(cards: number, bargains: number, fresh: number, inReach: number, toCard: number): number {
  const routes = Math.min(cards, (cards + bargains) >> 1);
  return Math.min(routes + fresh, inReach) - Math.max(toCard - routes, 0);
}

function extend(
  network: Network,
  town: number,
  cards: number,
  bargains: number,
  wanted: number,
  trail: number,
  markers: number,
  inReach: number,
  depth: number,
): void {
  const { ways, starts, penalties } = network;
  const score = (markers - penalties[town]) * 16 + cards;
  if (score > best[0]) {
    best[0] = score;
    best[1] = depth;
    for (let leg = 0; leg < depth; leg++) bestLegs[leg] = legs[leg];
  }
  // Bits 0 to 15 are the rides and rafts to a marker, which go first, and the higher bits are the other ways.
  let promising = 0;
  const start = starts[2 * town];
  const anyStart = starts[2 * town + 1];
  const end = cards === 0 ? start : cards < 3 ? anyStart : starts[2 * town + 2];
  const toMatch = (best[0] >> 4) - markers;
  const cardsToBeat = best[0] & 15;
  for (let way = start, bit = 1; way < end; way += WAY_BYTES, bit <<= 1) {
    const price = ways[way + 2];
    const next = ways[way];
    const left = cards - price;
    if (hand[ways[way + 1]] < price || left < 0 || (trail >> next) & 1) continue;
    const fresh = (wanted >> next) & 1;
    const gain = mostGain(left, bargains, fresh, inReach, penalties[next]);
    if (gain < toMatch || hand[ways[way + 3]] > 0) continue;
    const spare = left - cardsToBeat - 1;
    if (gain > toMatch || (spare >= 0 && mostGain(spare, bargains, fresh, inReach, penalties[next]) >= toMatch)) {
      promising |= fresh && way < anyStart ? bit : bit << 16;
    }
  }

  for (; promising !== 0; promising &= promising - 1) {
    const way = start + WAY_BYTES * ((31 - Math.clz32(promising & -promising)) & 15);
    const next = ways[way];
    const kind = ways[way + 1];
    const price = ways[way + 2];
    const held = hand[kind];
    const limit = network.bargains[kind];
    const bargainsLeft = bargains - Math.min(held, limit) + Math.min(held - price, limit);
    const fresh = (wanted >> next) & 1;
    const bit = 1 << next;
    const nextTrail = fresh ? bit : trail | bit;
    hand[kind] = held - price;
    legs[depth] = way;
    extend(
      network,
      next,
      cards - price,
      bargainsLeft,
      wanted & ~bit,
      nextTrail,
      markers + fresh,
      inReach - fresh,
      depth + 1,
    );
    hand[kind] = held;
  }
}

/** 16 times the best journey's value, plus the cards that it leaves. */
export function bestScore(network: Network, { town, hand: cards, wanted }: Problem): number {
  let total = 0;
  let bargains = 0;
  for (let kind = 0; kind <= RAFT; kind++) {
    hand[kind] = cards[kind];
    total += cards[kind];
    bargains += Math.min(cards[kind], network.bargains[kind]);
  }
  hand[ANY] = total;
  best[0] = -1000;
  const markers = TOWNS - 1 - countBits(wanted);
  extend(network, town, total, bargains, wanted, 1 << town, markers, countBits(wanted & network.served), 0);
  return best[0];
}
