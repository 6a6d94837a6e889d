// The crossing kernel on plain segments.

import { LEVEL, MOST_SEGMENTS, OVER, TOO_CLOSE } from '../../../assembly/kernels/codes.js';
import type { Binding } from '../../binding/binding.js';
import { Field } from '../../field.js';
import { messages } from './messages.js';
import type { HighwaySegmentVerdict } from './types.js';

const FURTHEST = 8000;
const HIGHEST = 1000;

/** The x, y and height of a start, and then of an end. */
export type Ends = readonly number[];

export interface SegmentExports {
  highwayLayRoads(roads: number): void;
  highwayMeet(roads: number, candidate: number): number;
}

/** How far along the first of two roads that cross they do so, from 0 to 1. */
function crossingShare(one: Ends, other: Ends): number {
  const ex = other[3] - other[0];
  const ey = other[4] - other[1];
  return ((other[0] - one[0]) * ey - (other[1] - one[1]) * ex) / ((one[3] - one[0]) * ey - (one[4] - one[1]) * ex);
}

const along = (ends: Ends, axis: number, share: number): number => ends[axis] + share * (ends[axis + 3] - ends[axis]);

/** Where two roads that cross do so. */
export function crossingPoint(one: Ends, other: Ends): { x: number; y: number } {
  const share = crossingShare(one, other);
  return { x: along(one, 0, share), y: along(one, 1, share) };
}

/** Readies the core for `highwayMeet`. */
export function laySegments(binding: Binding, roads: Ends[], candidates: Ends[]): void {
  const words = new Int32Array(6 * (roads.length + candidates.length));
  [...roads, ...candidates].forEach((ends, index) => words.set(ends, 6 * index));
  binding.request<SegmentExports>(words).highwayLayRoads(roads.length);
}

function checkSegment(segment: Field): Ends {
  const ends: number[] = [];
  for (const end of ['from', 'to']) {
    const [x, y, height] = segment.get(end).list(3, 3);
    ends.push(x.int(-FURTHEST, FURTHEST), y.int(-FURTHEST, FURTHEST), height.int(0, HIGHEST));
  }
  if (ends[0] === ends[3] && ends[1] === ends[4]) segment.impossible('highway.problem.no-length');
  return ends;
}

export function findCrossings(binding: Binding, input: unknown): HighwaySegmentVerdict[] {
  const field = new Field(input, 'bad-option', 'data').wordedBy(messages);
  const [roads, candidates] = ['roads', 'candidates'].map((key) =>
    field.get(key).list(0, MOST_SEGMENTS).map(checkSegment),
  );
  laySegments(binding, roads, candidates);
  return candidates.map((candidate, index) => {
    const count = binding.request<SegmentExports>().highwayMeet(roads.length, index);
    // There may be a million crossings, so nothing is made for one but its own object, and no list has to grow.
    const { crossings, tooClose }: HighwaySegmentVerdict = { crossings: Array(count), tooClose: [] };
    for (let found = 0, output = binding.output(); !output.done;) {
      const road = output.int();
      const flags = output.int();
      if (flags === TOO_CLOSE) {
        tooClose.push(road);
        continue;
      }
      const side = flags & LEVEL ? 'level' : flags & OVER ? 'over' : 'under';
      const share = crossingShare(candidate, roads[road]);
      crossings[found++] = { road, side, x: along(candidate, 0, share), y: along(candidate, 1, share) };
    }
    return { crossings, tooClose };
  });
}
