// What a seat's place at the end of a round is worth: the final score that it can expect, by a small neural network.

import { Bag, countOf, firstKind, one, sizeOf, UNKNOWN, withoutKind } from '../bag';
import { distance, MARKER_COUNT, TOWN_CARD_COUNT, townOfCard, TOWN_COUNT } from '../map';
import { LAST_ROUND, Position, Seat } from '../position';
import {
  AMIGO_ROW,
  CARD_ROWS,
  COUNTER_ROWS,
  CROWD_ROW,
  INPUT_COUNT,
  MATCH_ROW,
  POINT,
  ROUND_ROWS,
  TOWN_CARD_ROWS,
  TOWN_ROWS,
  UNITS,
  USUAL_ROUND,
  WANTED_ROWS,
} from './codes';
import { WEIGHTS } from './weights';

export { POINT } from './codes';

/** A card left at the end only breaks ties: twelve are worth less than a point. */
export const TIE_CARD: i32 = 20;
/** Taking every marker in round 3 beats any score. */
export const EARLY_FINISH: i32 = 26 * POINT;
/** Between seats that finish early, a counter in hand outweighs any cards. */
export const FINISH_COUNTER: i32 = 2 * POINT;

const OUTPUT_ROWS: i32 = INPUT_COUNT;
const ROW_COUNT: i32 = OUTPUT_ROWS + LAST_ROUND - 1;
/** The capital has no marker, so its row is all zeros. */
const ZERO_ROW: i32 = WANTED_ROWS;
// Running sums are kept in rows after the weights.
const FRAME_ROW: i32 = ROW_COUNT;
const FOCUS_ROW: i32 = ROW_COUNT + 1;
const TRIAL_ROW: i32 = ROW_COUNT + 2;
/** The towns fall into three groups, and each set of towns within a group has a row with their sum. */
const GROUP_TOWNS: i32 = TOWN_COUNT / 3;
const GROUP_SETS: i32 = 1 << GROUP_TOWNS;
const SET_ROWS: i32 = TRIAL_ROW + 1;
const ROWS = memory.data((SET_ROWS + 3 * GROUP_SETS) * UNITS * 2, 16);

/** Widens the weights to the 16 bits that the sums need. */
export function loadWeights(): void {
  for (let at: usize = 0; at < <usize>(ROW_COUNT * UNITS); at++) store<i16>(ROWS + (at << 1), load<i8>(WEIGHTS + at));
  for (let index = 0; index < 3 * GROUP_SETS; index++) {
    const towns = index % GROUP_SETS;
    const lowest = (index / GROUP_SETS) * GROUP_TOWNS + ctz(towns);
    if (towns) addRow(SET_ROWS + index, SET_ROWS + index - (towns & -towns), WANTED_ROWS + lowest);
  }
}
loadWeights();

@inline
function rowAt(row: i32): usize {
  return ROWS + <usize>(row * UNITS * 2);
}

@inline
function addRow(target: i32, source: i32, row: i32, times: i32 = 1): void {
  for (let at: usize = 0; at < <usize>(UNITS * 2); at += ASC_FEATURE_SIMD ? 16 : 2) {
    if (ASC_FEATURE_SIMD) {
      const added = i16x8.mul(v128.load(rowAt(row) + at), i16x8.splat(<i16>times));
      v128.store(rowAt(target) + at, i16x8.add(v128.load(rowAt(source) + at), added));
    } else {
      store<i16>(rowAt(target) + at, load<i16>(rowAt(source) + at) + times * load<i16>(rowAt(row) + at));
    }
  }
}

export let round: i32 = 0;
/** The framed seat's town card. */
export let goal: i32 = 0;
/** Whether the frame is of the last round, and looks ahead. */
export let isLastPlanned: bool = false;
/** Whether the frame judges by the network. */
export let foresight: bool = false;
/** All of the frame that a prospect depends on. It is never 0. */
export let frameKey: i32 = 0;
let focusWanted: u32 = 0;

/** The network's output, in merit, for the hidden units `sum + plus - minus`. */
@inline
function output(sum: usize, plus: usize, minus: usize): i32 {
  const weights = rowAt(OUTPUT_ROWS + round - 1);
  let total = 0;
  if (ASC_FEATURE_SIMD) {
    let totals = i32x4.splat(0);
    for (let at: usize = 0; at < <usize>(UNITS * 2); at += 16) {
      const units = i16x8.sub(i16x8.add(v128.load(sum + at), v128.load(plus + at)), v128.load(minus + at));
      totals = i32x4.add(totals, i32x4.dot_i16x8_s(i16x8.max_s(units, i16x8.splat(0)), v128.load(weights + at)));
    }
    totals = i32x4.add(totals, i32x4.shuffle(totals, totals, 2, 3, 0, 1));
    total = i32x4.extract_lane(totals, 0) + i32x4.extract_lane(totals, 1);
  } else {
    for (let at: usize = 0; at < <usize>(UNITS * 2); at += 2) {
      const unit = <i32>load<i16>(sum + at) + load<i16>(plus + at) - load<i16>(minus + at);
      total += max(unit, 0) * load<i16>(weights + at);
    }
  }
  // Weights are in 64ths, so their products are in 4,096ths.
  return total >> 4;
}

/**
 * Chooses the seat and the round that the other functions judge. Without `looksAhead`, a place is worth only the
 * markers taken.
 */
export function frame(position: Position, seat: Seat, ending: i32, looksAhead: bool): void {
  round = ending;
  goal = seat.townCard;
  foresight = looksAhead && round < LAST_ROUND;
  frameKey = round | (goal << 3) | (position.players << 8) | (i32(position.amigo) << 11) | (i32(looksAhead) << 12);
  isLastPlanned = looksAhead && round == LAST_ROUND;
  if (!foresight) return;
  let card = 0;
  while (card < TOWN_CARD_COUNT && townOfCard(card) != goal) card++;
  addRow(FRAME_ROW, ROUND_ROWS + round - 1, TOWN_CARD_ROWS + card);
  addRow(FRAME_ROW, FRAME_ROW, CROWD_ROW, position.players - 2);
  addRow(FRAME_ROW, FRAME_ROW, AMIGO_ROW, <i32>position.amigo);
}

/** Supposes that the framed seat has taken all its markers but these. */
export function focus(wanted: u32): void {
  focusWanted = wanted;
  if (!foresight) return;
  const low = rowAt(SET_ROWS + (wanted % GROUP_SETS));
  const middle = rowAt(SET_ROWS + GROUP_SETS + ((wanted >> GROUP_TOWNS) % GROUP_SETS));
  const high = rowAt(SET_ROWS + 2 * GROUP_SETS + (wanted >> (2 * GROUP_TOWNS)));
  for (let at: usize = 0; at < <usize>(UNITS * 2); at += ASC_FEATURE_SIMD ? 16 : 2) {
    if (ASC_FEATURE_SIMD) {
      const towns = i16x8.add(i16x8.add(v128.load(low + at), v128.load(middle + at)), v128.load(high + at));
      v128.store(rowAt(FOCUS_ROW) + at, i16x8.add(v128.load(rowAt(FRAME_ROW) + at), towns));
    } else {
      const towns = <i32>load<i16>(low + at) + load<i16>(middle + at) + load<i16>(high + at);
      store<i16>(rowAt(FOCUS_ROW) + at, load<i16>(rowAt(FRAME_ROW) + at) + towns);
    }
  }
}

@inline
export function finishesEarly(wanted: u32): bool {
  return !wanted && round == LAST_ROUND - 1;
}

/** The merit of going on from the focus to end the round in this town, with no cards or counter kept. */
export function prospectAt(town: i32): i32 {
  const wanted = focusWanted & ~(1 << town);
  const markers = (MARKER_COUNT - <i32>popcnt(wanted)) * POINT;
  if (round == LAST_ROUND) return markers - distance(goal, town) * POINT;
  if (finishesEarly(wanted)) return EARLY_FINISH;
  const usual = markers + (LAST_ROUND - round) * USUAL_ROUND * POINT;
  if (!foresight) return usual;
  const taken = wanted == focusWanted ? ZERO_ROW : WANTED_ROWS + town;
  return usual + output(rowAt(FOCUS_ROW), rowAt(TOWN_ROWS + town), rowAt(taken));
}

/** The network's output with the best `count` of these cards added to the trial, one at a time. It sets `picked`. */
let picked: Bag = 0;
function pickCards(cards: Bag, count: i32, counter: i32): i32 {
  let best = count ? 0 : output(rowAt(TRIAL_ROW), rowAt(ZERO_ROW), rowAt(ZERO_ROW));
  for (picked = 0; count > 0; count--) {
    let choice = 0;
    best = i32.MIN_VALUE;
    for (let rest = cards - picked; rest; rest = withoutKind(rest, firstKind(rest))) {
      const kind = firstKind(rest);
      const merit = output(rowAt(TRIAL_ROW), rowAt(CARD_ROWS + kind), rowAt(kind == counter ? MATCH_ROW : ZERO_ROW));
      if (merit > best) choice = kind;
      best = max(best, merit);
    }
    picked += one(choice);
    if (count == 1) break;
    addRow(TRIAL_ROW, TRIAL_ROW, CARD_ROWS + choice);
    if (choice == counter) addRow(TRIAL_ROW, TRIAL_ROW, MATCH_ROW, -1);
  }
  return best;
}

/** What a seat takes into the next round, and the merit of ending this one so. */
@unmanaged
export class Kept {
  merit: i32;
  cards: Bag;
  counter: i32;
}

/** Chooses `count` of the cards and one of the counters, for ending a round before the last at the focus, in this town. */
export function chooseKept(town: i32, cards: Bag, count: i32, counters: Bag, kept: Kept): void {
  let best = i32.MIN_VALUE;
  for (let counter = 0; counter <= UNKNOWN; counter++) {
    if (counter == UNKNOWN ? counters != 0 : !countOf(counters, counter)) continue;
    addRow(TRIAL_ROW, FOCUS_ROW, TOWN_ROWS + town);
    if (counter != UNKNOWN) addRow(TRIAL_ROW, TRIAL_ROW, COUNTER_ROWS + counter);
    const merit = pickCards(cards, count, counter);
    if (merit <= best) continue;
    best = merit;
    kept.cards = picked;
    kept.counter = counter;
  }
  kept.merit = prospectAt(town);
  if (finishesEarly(focusWanted)) kept.merit += sizeOf(counters) * FINISH_COUNTER;
  else kept.merit += best - output(rowAt(FOCUS_ROW), rowAt(TOWN_ROWS + town), rowAt(ZERO_ROW));
}
