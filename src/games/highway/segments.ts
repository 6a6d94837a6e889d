// The crossing kernel on plain segments.

import { LEVEL, OVER, TOO_CLOSE, UNDER } from '../../../assembly/kernels/codes.js';
import type { Binding } from '../../binding/binding.js';
import { Field } from '../../field.js';
import { messages } from './messages.js';
import type { HighwaySegmentVerdict } from './types.js';

const FURTHEST = 8000;
const HIGHEST = 1000;
const MOST_SEGMENTS = 2000;

/** The x, y and height of a start, and then of an end. */
export type Ends = readonly number[];

export interface SegmentExports {
  highwayMeet(roads: number, candidate: number): void;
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

/** The input of `highwayMeet`. */
export function packSegments(roads: Ends[], candidates: Ends[]): Int32Array {
  const first = Math.ceil(roads.length / 4) * 8;
  const words = new Int32Array(first + 6 * (roads.length + candidates.length));
  roads.forEach(([ax, ay, , bx, by], index) => {
    const start = (index >> 2) * 8 + (index & 3);
    words[start] = (ax & 0xffff) | (ay << 16);
    words[start + 4] = (bx & 0xffff) | (by << 16);
  });
  [...roads, ...candidates].forEach((ends, index) => words.set(ends, first + 6 * index));
  return words;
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
  binding.request(packSegments(roads, candidates));
  return candidates.map((candidate, index) => {
    binding.request<SegmentExports>().highwayMeet(roads.length, index);
    const verdict: HighwaySegmentVerdict = { crossings: [], tooClose: [] };
    // There may be a million crossings, so nothing is made for one but its own object.
    for (const output = binding.output(); !output.done;) {
      const road = output.int();
      const flags = output.int();
      if (flags & TOO_CLOSE) verdict.tooClose.push(road);
      if (!(flags & (OVER | UNDER))) continue;
      const side = flags & LEVEL ? 'level' : flags & OVER ? 'over' : 'under';
      const share = crossingShare(candidate, roads[road]);
      verdict.crossings.push({ road, side, x: along(candidate, 0, share), y: along(candidate, 1, share) });
    }
    return verdict;
  });
}
