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

/** Where two roads that cross do so. */
export function crossingPoint([px, py, , qx, qy]: Ends, [ax, ay, , bx, by]: Ends): { x: number; y: number } {
  const share = ((ax - px) * (by - ay) - (ay - py) * (bx - ax)) / ((qx - px) * (by - ay) - (qy - py) * (bx - ax));
  return { x: px + share * (qx - px), y: py + share * (qy - py) };
}

/** The input of `highwayMeet`. */
export function packSegments(roads: Ends[], candidates: Ends[]): number[] {
  const groups = Array.from({ length: Math.ceil(roads.length / 4) * 8 }, () => 0);
  roads.forEach(([ax, ay, , bx, by], index) => {
    const start = (index >> 2) * 8 + (index & 3);
    groups[start] = (ax & 0xffff) | (ay << 16);
    groups[start + 4] = (bx & 0xffff) | (by << 16);
  });
  return groups.concat(...roads, ...candidates);
}

function checkSegment(segment: Field): Ends {
  const ends = ['from', 'to'].flatMap((end) => {
    const [x, y, height] = segment.get(end).list(3, 3);
    return [x.int(-FURTHEST, FURTHEST), y.int(-FURTHEST, FURTHEST), height.int(0, HIGHEST)];
  });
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
    for (const output = binding.output(); !output.done;) {
      const [road, flags] = output.ints(2);
      if (flags & TOO_CLOSE) verdict.tooClose.push(road);
      const side = flags & LEVEL ? 'level' : flags & OVER ? 'over' : 'under';
      if (flags & (OVER | UNDER)) verdict.crossings.push({ road, side, ...crossingPoint(candidate, roads[road]) });
    }
    return verdict;
  });
}
