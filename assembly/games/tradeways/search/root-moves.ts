// What both searches ask of a move at the root.

import { columnOf, cubeOf } from '../../../kernels/path-grid';
import { placeOf } from '../../../kernels/path-slides';
import { Random } from '../../../random';
import { SearchRequest } from '../../../search/request';
import { KEEP, MoveList, nameOf, NO_GOOD, soldBy } from '../moves';
import { isIdle } from '../turn';

export function isWanted(request: SearchRequest, move: i32): bool {
  for (let index = 0; index < request.moveCount; index++) if (<i32>request.move(index) == nameOf(move)) return true;
  return request.moveCount == 0;
}

/** Equal for moves that take or sell the same, in the same column, and leave the same prices. */
export function kindOf(list: MoveList, index: i32): u32 {
  const move = list.move(index);
  const deed = columnOf(placeOf(move)) | (cubeOf(move) << 8) | ((soldBy(move) + 1) << 16) | ((move & KEEP) << 16);
  return list.pricesAfter(index) | (deed << 3);
}

/** The kind of a legal move, by its name. */
export function kindNamed(list: MoveList, name: i32): u32 {
  let index = 0;
  while (nameOf(list.move(index)) != name) index++;
  return kindOf(list, index);
}

/** What a beginner adds to a move's score. It errs at random, but is always eager to gather, and more so to sell. */
export function whimFor(move: i32, misjudgement: i32, random: Random): i32 {
  const reluctance = isIdle(move) ? misjudgement : soldBy(move) == NO_GOOD ? misjudgement / 2 : 0;
  return -random.below(misjudgement) - reluctance;
}
