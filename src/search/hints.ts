// From a search's lines to hints.

import { spell } from '../binding/moves.js';
import type { Position } from '../binding/position.js';
import { gameOf } from '../queries/views.js';
import { inEnglish } from '../text/english.js';
import type { Fact } from '../text/format.js';
import type { Hint } from '../types.js';
import { Replayed } from './contrast.js';
import { con, forGoodMove, forMistake, ideaOf, isClearlyBetter, pro, type Claim } from './reasons.js';
import type { Line } from './slices.js';

/**
 * Gives the hints for lines that are best first, one at a time. The best is set beside the second, and every other
 * beside the best. Once `isLate` says so, a hint's only reasons are its move's effects, which cost next to nothing.
 */
export function* explain(
  position: Position,
  lines: Line[],
  isLate: (rank: number) => boolean = () => false,
): Generator<Hint> {
  const { commentary, messages } = gameOf(position);
  const replays: Replayed[] = [];
  const isMistake = (rank: number): boolean => isClearlyBetter(lines[0], lines[rank]);
  const replayed = (rank: number): Replayed => (replays[rank] ??= new Replayed(position, lines[rank], isMistake(rank)));

  function inBrief(rank: number): [Claim[], number[], Fact] {
    const { move, followers } = lines[rank];
    const effects = position.effectsOf(move).slice(0, 2);
    return [effects.map(isMistake(rank) ? con : pro), followers, commentary.idea([], move)];
  }

  function inFull(rank: number): [Claim[], number[], Fact] {
    const line = replayed(rank);
    const other = lines.length > 1 ? replayed(rank === 0 ? 1 : 0) : undefined;
    const claims = isMistake(rank) ? forMistake(line, other!) : forGoodMove(line, other);
    return [claims, line.turns.flatMap(({ moves }) => moves).slice(1), ideaOf(line)];
  }

  for (const [rank, { move, value, winsIn }] of lines.entries()) {
    const [claims, shown, idea] = (isLate(rank) ? inBrief : inFull)(rank);
    yield {
      move: spell(position, move),
      value,
      ...(winsIn && { winsIn }),
      line: shown.map((follower) => spell(position, follower)),
      reasons: claims.map((claim) => ({ ...inEnglish(claim, messages), tone: claim.tone })),
      idea: inEnglish(idea, messages),
    };
  }
}
