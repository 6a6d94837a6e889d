import { Fact } from '../../../assembly/games/elfenland/codes.js';
import { factReader, type Naming } from '../../binding/codes.js';
import type { Figures } from '../../types.js';
import { KINDS, ROADS, TERRAINS, TOWN_IDS } from './map.js';
import { VERBS } from './notation.js';
import { listOf, PHASES } from './pieces.js';

export const roadFigures = (road: number): Figures => ({ road: ROADS[road].id, a: ROADS[road].a, b: ROADS[road].b });

const NAMINGS: Record<string, Naming> = {
  counter: [...KINDS, null],
  kind: KINDS,
  from: TOWN_IDS,
  town: TOWN_IDS,
  by: VERBS,
  phase: PHASES,
  terrain: TERRAINS,
  road: roadFigures,
  cards: (bag) => ({ cards: listOf(bag) }),
};

const LAYOUTS = {
  Drew: 'seat counter slot',
  TurnedUp: 'counter slot',
  DrewPile: 'seat counter',
  Placed: 'seat counter price road',
  Blocked: 'seat road',
  Passed: 'seat',
  Travelled: 'seat from town by cards',
  Marker: 'seat town count',
  Stopped: 'seat town',
  Discarded: 'seat',
  Kept: 'seat counter',
  Round: 'round',
  TownCard: 'seat town count',

  WrongPhase: 'phase',
  NotInRow: 'counter',
  NoSuchCounter: 'counter',
  RoadTaken: 'counter road',
  WrongTerrain: 'counter terrain',
  ObstacleUsed: '',
  RoadEmpty: 'road',
  RoadBlocked: 'road',
  NoRoad: 'from town',
  NoWater: 'from town',
  NoBoatman: '',
  WrongPrice: 'price count',
  TooFewCards: 'kind price count',
};

export const readFact = factReader('elfenland', Fact, LAYOUTS, NAMINGS);
