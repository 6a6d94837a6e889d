// The report of a search: its best moves that really differ, each with the play that it expects to follow.

import { writeMove } from '../../../exchange';
import { squared } from '../../../kernels/segments';
import { MAX_REQUESTED_MOVES, writeLine } from '../../../search/request';
import { CAR, detailOf, fromXOf, fromYOf, kindOf, xOf, yOf } from '../move';
import { makeMoveOn } from '../play';
import { Position, POSITION_SIZE } from '../position';
import { Node } from './node';
import { bestChild, rank, Search } from './tree';
import { bestCar } from './turn';

/** Two moves are the same idea if they end closer than this, or than half of it from another pillar or in another way. */
const APART: i32 = 12;
/** The search looks at more of the mover's moves than of the replies, and overstates the mover's odds by this share. */
const OPTIMISM: f32 = 0.31;
/** The share of two-seat games in which a lead that looks safe, but is not proven, is lost. */
const UPSETS: f32 = 0.02;
/** In `basic` with two seats, the odds of the seat to move prove this much better than the search's. */
const RACE_EDGE: f32 = 1.35;
/** With more seats they prove this much better, since the rivals hinder each other too. */
const TABLE_EDGE: f32 = 1.3;
const MOST_TURNS: i32 = 6;

const LINES: usize = memory.data(MAX_REQUESTED_MOVES << 2, 4);
/** Each turn's road, and every car of every seat. */
const FOLLOWERS: usize = memory.data((MOST_TURNS + 40) << 3, 8);
const POSITION = changetype<Position>(memory.data(POSITION_SIZE, 16));

function alike(one: i64, other: i64): bool {
  if (kindOf(one) == CAR) return one == other;
  const samePillar = fromXOf(one) == fromXOf(other) && fromYOf(one) == fromYOf(other);
  const apart = samePillar && kindOf(one) == kindOf(other) && detailOf(one) == detailOf(other) ? APART : APART >> 1;
  return squared(xOf(one) - xOf(other), yOf(one) - yOf(other)) < apart * apart;
}

/** The best move unlike the lines before it. Lines must be asked for in order, from 0. */
export function nextLine(search: Search, line: i32): Node | null {
  const seat = search.position.turn;
  let best: Node | null = null;
  let highest = f32.MIN_SAFE_INTEGER;
  for (let child = search.root.child; child; child = child!.sibling) {
    // Of equals, the one tried first was the more promising.
    const childRank = rank(child, seat);
    if (childRank < highest) continue;
    let earlier = 0;
    for (; earlier < line; earlier++) {
      const other = load<Node>(LINES + (earlier << 2));
      if (child == other || (search.request.moveCount == 0 && alike(child.move, other.move))) break;
    }
    if (earlier < line) continue;
    highest = childRank;
    best = child;
  }
  store<Node | null>(LINES + (line << 2), best);
  return best;
}

/** A seat's chance after a move at the root. Certainty stays as it is, and the chances still add up to 1. */
export function chanceAfter(node: Node, seat: i32, mover: i32): f32 {
  const excess = node.certain ? <f32>0 : OPTIMISM * node.value(mover);
  return (node.value(seat) - (seat == mover ? excess : 0)) / (1 - excess);
}

/** The chance to report. */
function calibrated(chance: f32, position: Position): f32 {
  if (chance <= 0 || chance >= 1) return chance;
  const odds = chance / (1 - chance);
  if (position.players > 2) return 1 - 1 / (1 + TABLE_EDGE * odds);
  // In a race between two seats, a long search holds a lead better than the quick ones that taught the network did.
  const trueOdds = position.missions ? odds : RACE_EDGE * odds * odds * sqrt(odds);
  return 1 - UPSETS - (1 - 2 * UPSETS) / (1 + trueOdds);
}

/** Lists the moves expected after a move at the root, and gives their number. */
function listFollowers(search: Search, first: Node): i32 {
  let count = 0;
  let node: Node | null = first;
  POSITION.copyFrom(search.position);
  for (let turns = 0; node && turns < MOST_TURNS; turns++) {
    if (turns > 0) store<i64>(FOLLOWERS + (count++ << 3), node.move);
    makeMoveOn(POSITION, node.move);
    while (POSITION.carsToPick > 0) {
      const pick = bestCar(POSITION);
      store<i64>(FOLLOWERS + (count++ << 3), pick);
      makeMoveOn(POSITION, pick);
    }
    node.restore(POSITION);
    node = bestChild(node, node.turn);
  }
  return count;
}

export function writeLines(search: Search): void {
  const request = search.request;
  let value: f32 = 1;
  for (let line = 0; line < min(MAX_REQUESTED_MOVES, request.moveCount ? request.moveCount : request.lines); line++) {
    const node = nextLine(search, line);
    if (!node) return;
    // A move that ranks lower only for being less tested is not shown as the better one.
    value = min(value, chanceAfter(node, search.position.turn, search.position.turn));
    const count = listFollowers(search, node);
    writeLine(node.move, calibrated(value, search.position), count);
    for (let index = 0; index < count; index++) writeMove(load<i64>(FOLLOWERS + (index << 3)));
  }
}
