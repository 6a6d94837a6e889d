// Between a move's text and its integer. `assembly/games/highway/move.ts` is the other end.

import { DETAIL_SHIFT, FROM_SHIFT, POINT_SHIFT } from '../../../assembly/games/highway/codes.js';
import type { Fact } from '../../text/format.js';
import { CAR_TYPES, EDGE, OBJECT_KINDS, TALLEST, VERBS } from './names.js';

const FROM = 2 ** FROM_SHIFT;
const POINT = '(-?\\d+),(-?\\d+)';
const FORMS = [
  `(road|junction) ${POINT} ${POINT} (\\d+)`,
  `(exit) ${POINT} ${POINT}`,
  `(place) (${OBJECT_KINDS.join('|')}) ${POINT}`,
  `(car) (${CAR_TYPES.join('|')})`,
].map((form) => new RegExp(`^${form}$`));

type Verb = (typeof VERBS)[number];

export interface MoveParts {
  verb: Verb;
  /** A height, or the number of a kind of object or of a type of car. */
  detail: number;
  x: number;
  y: number;
  fromX: number;
  fromY: number;
}

export function splitMove(move: number): MoveParts {
  const end = move % FROM;
  const from = (move - end) / FROM;
  return {
    verb: VERBS[end & 15],
    detail: (end >> DETAIL_SHIFT) & 15,
    x: (end >> POINT_SHIFT) & 255,
    y: end >> (POINT_SHIFT + 8),
    fromX: from & 255,
    fromY: from >> 8,
  };
}

export function parseMove(text: string): number | Fact {
  const match = FORMS.map((form) => form.exec(text)).find(Boolean);
  if (!match) return { code: 'highway.notation', figures: {} };
  const [, verb, ...words] = match;
  const names: readonly string[] | false = verb === 'car' ? CAR_TYPES : verb === 'place' && OBJECT_KINDS;
  const numbers = words.map(Number);
  const points = names ? [0, 0, ...numbers.slice(1)] : numbers.slice(0, 4);
  if (points.some((value) => value < 0 || value > EDGE)) return { code: 'highway.off-table', figures: {} };
  const [fromX, fromY, x = 0, y = 0] = points;
  // Every height that is too great breaks the same rule.
  const detail = names ? names.indexOf(words[0]) : Math.min(numbers[4] ?? 0, TALLEST + 1);
  return (
    (VERBS.indexOf(verb as Verb) | (detail << DETAIL_SHIFT) | ((x | (y << 8)) << POINT_SHIFT)) +
    (fromX | (fromY << 8)) * FROM
  );
}

export function formatMove(move: number): string {
  const { verb, detail, x, y, fromX, fromY } = splitMove(move);
  if (verb === 'car') return `car ${CAR_TYPES[detail]}`;
  if (verb === 'place') return `place ${OBJECT_KINDS[detail]} ${x},${y}`;
  return `${verb} ${fromX},${fromY} ${x},${y}${verb === 'exit' ? '' : ` ${detail}`}`;
}
