import type { Fact } from '../../text/format.js';
import type { Figure } from '../../types.js';
import type { RawFact } from '../contract.js';
import { CAR_TYPES, MOVE_KINDS, OBJECT_KINDS, PHASES, POST_KINDS, WHY_OUT } from './names.js';

type Naming = readonly string[] | ((figure: number) => string);

const point = (packed: number): string => `${packed & 255},${packed >> 8}`;

/** The figures that are not plain numbers. */
const NAMINGS: Record<string, Naming> = {
  phase: PHASES,
  object: OBJECT_KINDS,
  type: CAR_TYPES,
  moveKind: MOVE_KINDS,
  postKind: POST_KINDS,
  piece: ['grey', 'yellow', 'roads'],
  part: ['post', 'road', 'object'],
  side: ['over', 'under'],
  why: WHY_OUT,
  from: point,
  to: point,
};

/** Each code and its figures, in the order of `assembly/games/highway/facts.ts`. A naming may follow a colon. */
const FACTS = [
  'phase phase',
  'next-object object',
  'off-centre',
  'car-used type',
  'not-open x y',
  'height kind:moveKind height',
  'supply piece need left',
  'length',
  'near-post part least owner kind:postKind x y post',
  'near-road owner from to road part least',
  'near-object part least object x y index',
  'gap owner from to road',
  'placed object x y',
  'built post:postKind x y height road',
  'scores side owner road',
  'crosses side owner road',
  'exit',
  'cars count left',
  'run points',
  'loop object points index',
  'area object points',
  'rainbow points',
  'car type',
  'match type points',
  'closed',
  'out seat why',
];

export function readFact({ code, figures }: RawFact): Fact {
  const [name, ...fields] = FACTS[code].split(' ');
  const entries = fields.map((field, index): [string, Figure] => {
    const [key, kind = key] = field.split(':');
    const naming = NAMINGS[kind] as Naming | undefined;
    const figure = figures[index];
    return [key, typeof naming === 'function' ? naming(figure) : (naming?.[figure] ?? figure)];
  });
  return { code: `highway.${name}`, figures: Object.fromEntries(entries) };
}
