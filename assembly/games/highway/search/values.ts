// How a node chooses among its children, and what it makes of their values.

import { Node } from './node';

// These three are in chances near an even game, and shrink towards a decided one.
/** How much better than it looks an untested move may be. */
const EXPLORATION: f32 = 0.06;
/** How much worse it is taken to be, when the best move is named. */
const CAUTION: f32 = 0.26;
/** A child this far below the best has no say in its parent's value. */
const WINDOW: f32 = 0.3;
/** The share of a move's surprise that is expected of the rest of its family. */
const KINSHIP: f32 = 0.7;
/** A node's value so far counts as this many visits beside its children's. */
const INERTIA: f32 = 2;

/** How far values near a node's own can be trusted to differ: 1 in an even game, and less in a decided one. */
@inline
function spread(node: Node): f32 {
  const value = node.value(node.turn);
  return 0.06 + 1.88 * sqrt<f32>(abs<f32>(value * (1 - value)));
}

@inline
function doubt(node: Node): f32 {
  return node.certain ? 0 : <f32>1 / sqrt<f32>(<f32>(node.visits + 1));
}

/** What a child is safely worth to its parent's mover. */
export function rank(parent: Node, child: Node): f32 {
  return child.worth(parent.turn) - CAUTION * spread(parent) * doubt(child);
}

export function mostUrgentChild(node: Node): Node {
  const urge = EXPLORATION * spread(node) * sqrt<f32>(sqrt<f32>(sqrt<f32>(<f32>node.visits)));
  let best = node.child!;
  let highest = f32.MIN_SAFE_INTEGER;
  for (let child = node.child; child; child = child!.sibling) {
    const urgency = child.worth(node.turn) + urge * doubt(child);
    // Of equals, the one tried first was the more promising.
    if (urgency < highest) continue;
    highest = urgency;
    best = child;
  }
  return best;
}

/** Moves of a family share their fate: once one is refuted, the less tested ones are not each believed anew. */
export function learnFrom(tested: Node, relative: Node, seat: i32): void {
  if (relative.certain || relative.visits >= tested.visits) return;
  const surprise = ((tested.value(seat) - tested.firstValue) * <f32>tested.visits) / <f32>(tested.visits + 1);
  const unshared = surprise - (relative.value(seat) - relative.firstValue);
  relative.shift = (KINSHIP * 3 * unshared) / <f32>(relative.visits + 3);
}

/** Names the node's best child, after that child was visited, if any was. */
export function chooseBest(node: Node, visited: Node | null): void {
  const caution = CAUTION * spread(node);
  const family = visited ? <i32>visited.family : -1;
  let highest = f32.MIN_SAFE_INTEGER;
  if (visited) visited.shift = visited.certain ? 0 : visited.shift * 0.7;
  for (let child = node.child; child; child = child!.sibling) {
    if (child.family == family) learnFrom(visited!, child, node.turn);
    // No guess outranks a proven win.
    const proven = child.certain && child.value(node.turn) == 1;
    const safeWorth = child.worth(node.turn) - caution * doubt(child) + f32(proven);
    if (safeWorth < highest) continue;
    highest = safeWorth;
    node.best = child;
  }
}

/**
 * Gives a node the mean of its good children's values, by their visits. A plain mean would count every bad move that
 * was tried, and so hide a refutation; the best value alone would count the luckiest error of the network.
 */
export function backUp(node: Node): void {
  const best = node.best!;
  const seat = node.turn;
  if (best.certain && best.value(seat) == 1) {
    memory.copy(changetype<usize>(node), changetype<usize>(best), 16);
    node.certain = true;
    return;
  }
  const window = WINDOW * spread(node);
  const floor = best.worth(seat) - window;
  let total = INERTIA;
  let sum0 = total * node.value0;
  let sum1 = total * node.value1;
  let sum2 = total * node.value2;
  let sum3 = total * node.value3;
  for (let child = node.child; child; child = child!.sibling) {
    const margin = child.worth(seat) - floor;
    if (margin <= 0) continue;
    const say = margin < window ? margin / window : <f32>1;
    const weight = say * say * <f32>(child.visits + 1);
    total += weight;
    sum0 += weight * child.value0;
    sum1 += weight * child.value1;
    sum2 += weight * child.value2;
    sum3 += weight * child.value3;
  }
  node.value0 = sum0 / total;
  node.value1 = sum1 / total;
  node.value2 = sum2 / total;
  node.value3 = sum3 / total;
}
