/**
 * The marks with the arrow of these moves added, or taken away if it is there. An arrow may be several marks, such as a
 * journey, and shares none with another. `arrowAt` gives the one with which some marks begin.
 */
export function toggleArrow(
  marks: string[],
  moves: readonly string[],
  arrowAt: (marks: string[]) => string[],
): string[] {
  for (let start = 0; start < marks.length; start += arrowAt(marks.slice(start)).length) {
    if (moves.every((move, place) => move === marks[start + place])) return marks.toSpliced(start, moves.length);
  }
  return [...marks, ...moves];
}
