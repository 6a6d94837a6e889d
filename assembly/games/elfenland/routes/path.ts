/** A journey from a known town: a leading 1, and then the lane of each leg in four bits. */
export type Path = u64;

export const STAY: Path = 1;

@inline
export function withLeg(path: Path, lane: i32): Path {
  return (path << 4) | (<u64>lane);
}

@inline
export function legCount(path: Path): i32 {
  return (63 - <i32>clz(path)) >> 2;
}

export function laneOf(path: Path, leg: i32): i32 {
  return (<i32>(path >> (<u64>((legCount(path) - 1 - leg) << 2)))) & 15;
}

/** The rest of a path that has a leg. */
export function withoutFirstLeg(path: Path): Path {
  const lead = STAY << (4 * legCount(path) - 4);
  return lead | (path & (lead - 1));
}
