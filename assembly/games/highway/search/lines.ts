// The report of a search: its best moves that really differ, each with the play that it expects to follow.

import { writeMove } from '../../../exchange';
import { NOBODY } from '../../../game';
import { Random } from '../../../random';
import { writeLine } from '../../../search/request';
import { makeMoveOn } from '../play';
import { Position, POSITION_SIZE } from '../position';
import { Node, NODE_BYTES } from './node';
import { Search } from './search';
import { Tree } from './tree';
import { bestCar } from './turn';
import { chooseBest } from './values';

const MOST_TURNS: i32 = 6;
/** This many lines have a reply however short the search was. */
const MOST_GLANCES: i32 = 5;
/** The best of many moves owes part of its value to luck. Its true odds are this share of those that the search gives. */
const TRUE_ODDS: f32 = 0.77;

const GLANCE = changetype<Tree>(memory.data(offsetof<Tree>(), 4));
const GLANCE_RANDOM = changetype<Random>(memory.data(offsetof<Random>(), 4));
const GLANCE_BYTES: i32 = 64 * NODE_BYTES;
const GLANCE_NODES: usize = memory.data(GLANCE_BYTES, 16);

/** Each turn's road, and every car of every seat. */
const FOLLOWERS: usize = memory.data((MOST_TURNS + 40) << 3, 8);
let followerCount: i32 = 0;
const POSITION = changetype<Position>(memory.data(POSITION_SIZE, 16));

function follow(move: i64): void {
  store<i64>(FOLLOWERS + (followerCount++ << 3), move);
  makeMoveOn(POSITION, move);
}

/** A look at one batch of replies to a move that the search has not visited. It leaves the search as it is. */
function glance(): Node | null {
  GLANCE_RANDOM.seed(1, 2, 3, 4);
  GLANCE.plant(POSITION, GLANCE_RANDOM, GLANCE_NODES, GLANCE_NODES + GLANCE_BYTES);
  GLANCE.nominate(GLANCE.root, null, POSITION);
  GLANCE.addBatch(GLANCE.root, POSITION);
  chooseBest(GLANCE.root, null);
  return GLANCE.root.best;
}

/** Lists the moves expected after a move at the root. */
function listFollowers(search: Search, first: Node, rank: i32): void {
  followerCount = 0;
  makeMoveOn(POSITION.copyFrom(search.position), first.move);
  let node = first;
  for (let turns = 1; ; turns++) {
    while (POSITION.carsToPick > 0) follow(bestCar(POSITION));
    node.restore(POSITION);
    let next = node.best;
    if (!next && node == first && node.turn != NOBODY && rank < MOST_GLANCES) next = glance();
    if (!next || turns == MOST_TURNS) return;
    node = next;
    follow(node.move);
  }
}

function report(search: Search, node: Node, rank: i32, merit: f32): void {
  listFollowers(search, node, rank);
  const odds = search.request.moveCount > 0 ? <f32>1 : TRUE_ODDS;
  const value = node.value(search.position.turn);
  const chance = (value * odds) / (value * odds + 1 - value);
  writeLine(node.move, chance, followerCount, max(0, <i32>node.winsIn), merit);
  for (let index = 0; index < followerCount; index++) writeMove(load<i64>(FOLLOWERS + (index << 3)));
}

/** Requested moves are all reported, by their values alone. */
function writeRequested(search: Search): void {
  const root = search.tree.root;
  let last: Node | null = null;
  for (let count = 0; count < search.request.moveCount; count++) {
    let next: Node | null = null;
    for (let child = root.child; child; child = child!.sibling) {
      if ((!last || comesBefore(last, child, root.turn)) && (!next || comesBefore(child, next, root.turn)))
        next = child;
    }
    report(search, next!, count, next!.value(root.turn) + next!.bias);
    last = next;
  }
}

@inline
function comesBefore(one: Node, other: Node, seat: i32): bool {
  const lead = one.value(seat) + one.bias - (other.value(seat) + other.bias);
  return lead > 0 || (lead == 0 && changetype<usize>(one) < changetype<usize>(other));
}

export function writeLines(search: Search): void {
  if (search.request.moveCount > 0) {
    writeRequested(search);
    return;
  }
  for (let index = 0; index < search.request.lines; index++) {
    const node = search.line(index);
    if (!node) return;
    report(search, node, index, search.meritOf(node));
  }
}
