// Whether one move is legal, and if not, which rule it breaks.

import { inRing, POST_RADIUS } from '../../kernels/ring';
import { CLEARANCE, LEVEL, nearPoint, nearSegment, passing, Point } from '../../kernels/segments';
import { fitsCity, listedPlace, objectKind, tellOfRoad } from './city';
import { Fact, Part, Piece, tell } from './facts';
import { CAR, detailOf, fromXOf, fromYOf, kindOf, PLACE, xOf, yOf } from './move';
import { reachableHeights } from './placements';
import { greyFor, JUNCTION, NONE, Phase, RAINBOW, SOLIDS, Position } from './position';

const END = changetype<Point>(memory.data(offsetof<Point>(), 4));

/** Which part of a new road comes too close to a round obstacle, or `NONE`. */
export function partNear(obstacle: Point, radius: i32, from: Point, to: Point): Part {
  if (nearPoint(obstacle, to, radius + 2)) return Part.Post;
  return nearSegment(obstacle, from, to, radius + 1) ? Part.Road : NONE;
}

@inline
function leastFor(part: Part, radius: i32): i32 {
  return radius + (part == Part.Post ? 2 : 1);
}

function hasRoom(position: Position, pillar: i32, to: Point): bool {
  const from = position.post(pillar);
  for (let index = 0; index < position.postCount; index++) {
    const post = position.post(index);
    const part = partNear(post, POST_RADIUS, from, to);
    if (part == NONE || index == pillar) continue;
    return tell(Fact.NearPost, part, leastFor(part, POST_RADIUS), post.owner, post.kind, post.x, post.y, index);
  }
  for (let index = 0; index < position.solidCount; index++) {
    const solid = position.solid(index);
    const part = partNear(solid, solid.radius, from, to);
    if (part == NONE) continue;
    const object = index < SOLIDS ? index : RAINBOW;
    const place = listedPlace(position, object);
    return tell(Fact.NearObject, part, leastFor(part, solid.radius), objectKind(object), solid.x, solid.y, place);
  }
  // A road in the way outranks a gap, which another height might mend.
  let level = NONE;
  for (let index = 0; index < position.roadCount; index++) {
    const a = position.post(position.road(index).from);
    const b = position.post(position.road(index).to);
    if (nearSegment(to, a, b, CLEARANCE)) return tellOfRoad(position, Fact.NearRoad, index, Part.Post, CLEARANCE);
    if (level == NONE && passing(from, to, a, b) & LEVEL) level = index;
  }
  return level == NONE || tellOfRoad(position, Fact.Gap, level);
}

/** The move's points are on the table, as the notation ensures. */
export function isLegal(position: Position, move: i64): bool {
  const kind = kindOf(move);
  const detail = detailOf(move);
  const seat = position.seat(position.turn);
  const phase = kind == PLACE ? Phase.City : kind == CAR ? Phase.Car : Phase.Build;
  if (phase != position.phase) return tell(Fact.Phase, position.phase);
  if (kind == CAR) return ((seat.types >> detail) & 1) != 0 || tell(Fact.CarUsed, detail);
  if (kind == PLACE) {
    const next = objectKind(position.objectCount);
    return detail == next ? fitsCity(position, xOf(move), yOf(move)) : tell(Fact.NextObject, next);
  }

  const pillar = position.pillarAt(fromXOf(move), fromYOf(move));
  if (pillar == NONE) return tell(Fact.NotOpen, fromXOf(move), fromYOf(move));
  const from = position.post(pillar);
  if (!((reachableHeights(kind, from) >> detail) & 1)) return tell(Fact.Height, kind, from.height);
  if (seat.roads == 0) return tell(Fact.Supply, Piece.Roads, 1, 0);
  if (kind == JUNCTION && seat.yellow == 0) return tell(Fact.Supply, Piece.Yellow, 1, 0);
  if (greyFor(kind, detail) > seat.grey) return tell(Fact.Supply, Piece.Grey, greyFor(kind, detail), seat.grey);
  END.set(xOf(move), yOf(move), detail);
  return inRing(END.x - from.x, END.y - from.y) ? hasRoom(position, pillar, END) : tell(Fact.Length);
}
