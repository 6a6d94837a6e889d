// Cuts a tree of variations into what an article shows: runs of moves, each up to a note or a fork.

import { lineFrom, type TreeNode } from '../../src/referee/variations.js';

export interface Passage {
  /** Each is one seat's moves in a row. The start of the game is a turn by itself. */
  turns: TreeNode[][];
  /** On the position after the last of them. */
  note: string;
  /** How many variations hold it. */
  depth: number;
  /** Whether it is the first of its variation. */
  begins: boolean;
}

/** The moves that could have been played instead of this one, if it is the one that its line goes on with. */
const alternativesTo = (node: TreeNode): TreeNode[] =>
  node.parent?.children[0] === node ? node.parent.children.slice(1) : [];

/** The line from `first`, with each variation after the passage that ends in the turn that it replaces. */
export function passagesOf(first: TreeNode, depth = 0, passages: Passage[] = []): Passage[] {
  const line = lineFrom(first);
  let turns: TreeNode[][] = [];
  let variations: TreeNode[] = [];
  let begins = depth > 0;
  let isTurnOver = true;
  for (const [place, node] of line.entries()) {
    const next = line[place + 1];
    if (isTurnOver) turns.push([]);
    turns.at(-1)!.push(node);
    variations.push(...alternativesTo(node));
    const isAnnotated = node.note !== '' || node.marks.length > 0;
    isTurnOver = !next || !node.parent || isAnnotated || node.seat === undefined || next.seat !== node.seat;
    if (next && !node.note && !(isTurnOver && variations.length > 0)) continue;
    passages.push({ turns, note: node.note, depth, begins });
    for (const other of variations) passagesOf(other, depth + 1, passages);
    [turns, variations, begins] = [[], [], false];
  }
  return passages;
}
