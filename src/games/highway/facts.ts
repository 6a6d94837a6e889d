import { Fact, Part, Piece } from '../../../assembly/games/highway/codes.js';
import { factReader, namesOf, type Naming } from '../../binding/codes.js';
import { CAR_TYPES, MOVE_KINDS, OBJECT_KINDS, PHASES, POST_KINDS, WHY_OUT } from './names.js';

const point: Naming = (packed, figure) => ({ [figure]: `${packed & 255},${packed >> 8}` });

const NAMINGS: Record<string, Naming> = {
  phase: PHASES,
  object: OBJECT_KINDS,
  type: CAR_TYPES,
  moveKind: MOVE_KINDS,
  postKind: POST_KINDS,
  piece: namesOf(Piece),
  part: namesOf(Part),
  side: ['over', 'under'],
  why: WHY_OUT,
  from: point,
  to: point,
};

const LAYOUTS = {
  Phase: 'phase',
  NextObject: 'object',
  OffCentre: '',
  CarUsed: 'type',
  NotOpen: 'x y',
  Height: 'kind:moveKind height',
  Supply: 'piece need left',
  Length: '',
  NearPost: 'part least owner kind:postKind x y post',
  NearRoad: 'owner from to road part least',
  NearObject: 'part least object x y index',
  Gap: 'owner from to road',
  Placed: 'object x y',
  Built: 'post:postKind x y height road',
  Scores: 'side owner road',
  Crosses: 'side owner road',
  Exit: '',
  Cars: 'count left',
  Run: 'points',
  Loop: 'object points index',
  Area: 'object points',
  Rainbow: 'points',
  Car: 'type',
  Match: 'type points',
  Closed: '',
  Out: 'seat why',
};

export const readFact = factReader('highway', Fact, LAYOUTS, NAMINGS);
