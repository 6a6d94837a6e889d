// Moves that the rest of the tree has found good. Thousands of moves differ by a step or two, and what refutes one of
// them refutes most, so a node tries its siblings' best replies before it looks for its own.

import { Random } from '../../../random';
import { kindOf, PLACE } from '../move';
import { Position } from '../position';
import { offerLike } from './candidates';
import { alike } from './likeness';
import { Node } from './node';

// What is added to the promise of a move that was best in a like position, or in an unlike one.
const LIKE_BONUS: f32 = 4;
const UNLIKE_BONUS: f32 = 2;
/** And to that of a move beside the node's own best. */
const NEIGHBOUR_BONUS: f32 = 0.4;
const NEIGHBOURS: i32 = 4;
/** A neighbour is at most this many directions away. */
const NEIGHBOURHOOD: i32 = 24;

function suggest(position: Position, model: Node | null, turn: i32, bonus: f32): void {
  if (!model || kindOf(model.move) >= PLACE) return;
  const suggestion = offerLike(position, model.move, turn);
  if (!suggestion) return;
  suggestion.promise += bonus;
  suggestion.guide = model;
}

/** Of the siblings that are like the node, or of the others, a well searched one whose best move is new to it. */
function mentorOf(node: Node, parent: Node, like: bool, random: Random): Node | null {
  let mentor: Node | null = null;
  let most = 0;
  for (let other = parent.child; other; other = other!.sibling) {
    if (!other.best || other == node || 4 * other.visits <= most || alike(other.move, node.move) != like) continue;
    const weight = other.visits * (1 + random.below(4));
    if (weight <= most || node.hasChild(other.best!.move)) continue;
    most = weight;
    mentor = other;
  }
  return mentor;
}

/** Adds to the candidates for a node's next building moves. */
export function addSuggestions(position: Position, node: Node, parent: Node | null, random: Random): void {
  if (node.guide) suggest(position, node.guide!.best, 0, LIKE_BONUS);
  for (let like = 0; parent && like < 2; like++) {
    const mentor = mentorOf(node, parent, like == 1, random);
    if (mentor) suggest(position, mentor.best, 0, like ? LIKE_BONUS : UNLIKE_BONUS);
  }
  for (let count = 0; node.best && count < NEIGHBOURS; count++) {
    suggest(position, node.best, random.below(2 * NEIGHBOURHOOD + 1) - NEIGHBOURHOOD, NEIGHBOUR_BONUS);
  }
}
