import { CARDS_SHIFT, KIND_SHIFT, PLACE_SHIFT, Verb as VerbCode } from '../../../assembly/games/elfenland/codes.js';
import { namesOf } from '../../binding/codes.js';
import { quote } from '../../text/english.js';
import type { Fact } from '../../text/format.js';
import { COUNTERS, KINDS, ROADS, TOWN_IDS } from './map.js';
import { bagOf, listOf, MAX_HAND, roadIndex } from './pieces.js';

export const VERBS = namesOf(VerbCode);
export type Verb = (typeof VERBS)[number];

type Part = 'town' | 'road' | 'counter' | 'source' | 'kind' | 'cards';

/** Each verb, with what follows it. */
const GRAMMAR = {
  ride: ['town'],
  caravan: ['town', 'cards'],
  raft: ['town'],
  boatman: ['town', 'cards'],
  stop: [],
  place: ['counter', 'road'],
  block: ['road'],
  pass: [],
  draw: ['source'],
  discard: ['kind'],
  keep: ['counter'],
} satisfies Record<Verb, Part[]>;

/** What may follow `draw`, by number. There is no raft counter. */
const SOURCES = [...COUNTERS, '', 'pile'];
const NAMES: Record<Part, readonly string[]> = {
  town: TOWN_IDS,
  road: ROADS.map(({ id }) => id),
  counter: COUNTERS,
  source: SOURCES,
  kind: KINDS,
  cards: KINDS,
};

const PLACE = 2 ** PLACE_SHIFT;
const KIND = 2 ** KIND_SHIFT;
const CARDS = 2 ** CARDS_SHIFT;

export interface Move {
  verb: Verb;
  place: number;
  kind: number;
  cards: number;
}

export const splitMove = (move: number): Move => ({
  verb: VERBS[move % PLACE],
  place: (move % KIND) >> PLACE_SHIFT,
  kind: (move % CARDS) >> KIND_SHIFT,
  cards: Math.floor(move / CARDS),
});

const isPlace = (part: Part): boolean => part === 'town' || part === 'road';

export function formatMove(move: number): string {
  const { verb, place, kind, cards } = splitMove(move);
  const words = GRAMMAR[verb].flatMap((part: Part) =>
    part === 'cards' ? listOf(cards) : NAMES[part][isPlace(part) ? place : kind],
  );
  return [verb, ...words].join(' ');
}

export function parseMove(text: string): number | Fact {
  const [verb, ...words] = text.replace(/ ?- ?/, '-').split(' ');
  const notAMove = { code: 'elfenland.not-a-move', figures: {} };
  let move = VERBS.indexOf(verb as Verb);
  if (move < 0) return notAMove;
  for (const part of GRAMMAR[verb as Verb] as Part[]) {
    const names = words.splice(0, part === 'cards' ? MAX_HAND : 1);
    const indexes = names.map((name) => (part === 'road' ? roadIndex(name) : NAMES[part].indexOf(name)));
    if (names.length === 0) return notAMove;
    const odd = indexes.indexOf(-1);
    if (odd >= 0) return { code: 'elfenland.unknown-name', figures: { found: quote(names[odd]) } };
    move += part === 'cards' ? bagOf(indexes) * CARDS : indexes[0] * (isPlace(part) ? PLACE : KIND);
  }
  return words.length > 0 ? notAMove : move;
}

export const isLeg = (move: number): boolean => ['ride', 'caravan', 'raft', 'boatman'].includes(splitMove(move).verb);
