// A record's main line and `meta.variations`, as one tree. Every count of moves is from the start of the game.

import type { GameRecord, RecordMeta, Variation } from '../types.js';
import { asTexts, marksAt, noteAt, withMeta } from './meta.js';

/** A position of a study, with the move that led to it. */
export interface TreeNode {
  move: string;
  /** How many moves led here. */
  index: number;
  /** Who made the move. Undefined until its line has been replayed, and for good if the move is illegal. */
  seat?: number;
  parent?: TreeNode;
  /** The first goes on with the line; the others are variations. */
  children: TreeNode[];
  note: string;
  marks: string[];
}

type Annotations = Pick<RecordMeta, 'notes' | 'marks' | 'variations'>;

/** The position after that move, which becomes the node's last variation if it is new. */
export function childOf(parent: TreeNode, move: string): TreeNode {
  let child = parent.children.find((each) => each.move === move);
  if (!child)
    parent.children.push((child = { move, index: parent.index + 1, parent, children: [], note: '', marks: [] }));
  return child;
}

/** The positions from the start to this one. */
export function pathTo(node: TreeNode): TreeNode[] {
  const path: TreeNode[] = [];
  for (let each: TreeNode | undefined = node; each; each = each.parent) path.push(each);
  return path.reverse();
}

/** This position, and those that follow it in its line. */
export function lineFrom(node: TreeNode): TreeNode[] {
  const line: TreeNode[] = [];
  for (let each: TreeNode | undefined = node; each; each = each.children[0]) line.push(each);
  return line;
}

/** The whole line that this position is on. */
export const lineThrough = (node: TreeNode): TreeNode[] => [...pathTo(node).slice(0, -1), ...lineFrom(node)];

/** The last position of the tree that these moves pass through. */
export function furthestAlong(from: TreeNode, moves: readonly string[]): TreeNode {
  let node = from;
  for (const move of moves) {
    const child = node.children.find((each) => each.move === move);
    if (!child) break;
    node = child;
  }
  return node;
}

/** The first position of the innermost variation that holds this one. Undefined on the main line. */
export const variationStart = (node: TreeNode): TreeNode | undefined =>
  pathTo(node).findLast((each) => each.parent && each.parent.children[0] !== each);

const variationsOf = (annotations?: Annotations): Variation[] =>
  Array.isArray(annotations?.variations) ? annotations.variations : [];

function graft(from: TreeNode, moves: string[], annotations: Annotations | undefined, strays: unknown[]): void {
  let node = from;
  for (const move of moves) node = childOf(node, move);
  const path = pathTo(node);
  for (const each of path.slice(from.index)) {
    each.note ||= noteAt(annotations, each.index);
    if (each.marks.length === 0) each.marks = marksAt(annotations, each.index);
  }
  for (const variation of variationsOf(annotations)) {
    const fork = Number.isInteger(variation?.at) ? path[variation.at] : undefined;
    if (fork) graft(fork, asTexts(variation.moves), variation, strays);
    else strays.push(variation);
  }
}

/** The record's tree, and the variations that leave from no position of it. */
export function readTree(record: GameRecord): { root: TreeNode; strays: unknown[] } {
  const root: TreeNode = { move: '', index: 0, children: [], note: '', marks: [] };
  const strays: unknown[] = [];
  graft(root, record.moves, record.meta, strays);
  return { root, strays };
}

/** The notes and arrows of these positions. */
export function annotationsOf(line: TreeNode[]): Annotations {
  const notes = line.filter((node) => node.note).map((node) => [node.index, node.note]);
  const marks = line.filter((node) => node.marks.length).map((node) => [node.index, node.marks]);
  return {
    ...(notes.length > 0 && { notes: Object.fromEntries(notes) }),
    ...(marks.length > 0 && { marks: Object.fromEntries(marks) }),
  };
}

function writeLine(first: TreeNode, strays: unknown[] = []): Annotations & { moves: string[] } {
  const line = lineFrom(first);
  const own = line.flatMap((node) => node.children.slice(1).map((child) => ({ at: node.index, ...writeLine(child) })));
  const variations = [...own, ...(strays as Variation[])];
  return {
    moves: line.filter((node) => node.parent).map((node) => node.move),
    ...annotationsOf(line),
    ...(variations.length > 0 && { variations }),
  };
}

/** The record without its notes, arrows and variations. */
export function withoutAnnotations(record: GameRecord): GameRecord {
  const { notes: _notes, marks: _marks, variations: _variations, ...meta } = record.meta ?? {};
  return { ...record, meta };
}

/** The record with the tree in place of its own moves, notes, arrows and variations. */
export function writeTree(record: GameRecord, root: TreeNode, strays: unknown[]): GameRecord {
  const { moves, ...annotations } = writeLine(root, strays);
  return withMeta({ ...withoutAnnotations(record), moves }, annotations);
}

/** How deep the variations lie within one another. */
export const nestingOf = (annotations?: Annotations): number =>
  variationsOf(annotations).reduce((deepest, variation) => Math.max(deepest, 1 + nestingOf(variation)), 0);

/** Whether every move, note and arrow of one tree is in another. */
export function treeHolds(whole: TreeNode, part: TreeNode): boolean {
  const pairs: [TreeNode | undefined, TreeNode][] = [[whole, part]];
  for (const [mine, theirs] of pairs) {
    if (!mine?.note.includes(theirs.note) || !theirs.marks.every((mark) => mine.marks.includes(mark))) return false;
    for (const child of theirs.children) pairs.push([mine.children.find(({ move }) => move === child.move), child]);
  }
  return true;
}
