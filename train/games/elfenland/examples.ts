// What the network of `assembly/games/elfenland/search/outlook.ts` is shown, and what it should say.

import { LAST_ROUND, TOWN_CARD_LIST } from '../../../assembly/games/elfenland/codes.js';
import {
  AMIGO_ROW,
  CARD_ROWS,
  COUNTER_ROWS,
  CROWD_ROW,
  INPUT_COUNT,
  MATCH_ROW,
  ROUND_ROWS,
  TOWN_CARD_ROWS,
  TOWN_ROWS,
  USUAL_ROUND,
} from '../../../assembly/games/elfenland/search/codes.js';
import { countOf, NO_TOWN, UNKNOWN } from '../../../src/games/elfenland/pieces.js';
import type { Example } from '../../examples.js';
import type { GameSettings, RoundEnd } from './core.js';

/** The rows from here on count things, and so begin with smaller weights. */
export const FIRST_COUNT = CROWD_ROW;

const MARKERS = NO_TOWN - 1;
/** What taking every marker in round 3 is worth to the rounds before it. */
const EARLY_FINISH_WORTH = 21.5;
/**
 * Nearly half of the games between good players end level on points, and the cards left decide them. By that number:
 * about the share of such ties that are won, which is therefore worth as much of a point.
 */
const TIES_WON = [0.04, 0.14, 0.27, 0.42, 0.56, 0.71, 0.84, 0.93, 0.97, 0.98, 0.99, 0.99, 0.99];
/** A score below this one seldom wins, so each point less costs only this much. */
const CONTENDING_SCORE = 19;
const LOSING_POINT = 0.65;

/** What a place is worth to the round before it. */
export function worthOf({ round, merit, cardsLeft }: RoundEnd): number {
  if (round < LAST_ROUND) return Math.min(merit, EARLY_FINISH_WORTH);
  const worth = Math.floor(merit) + TIES_WON[cardsLeft];
  return worth - (1 - LOSING_POINT) * Math.max(CONTENDING_SCORE - worth, 0);
}

const inputs = new Int8Array(INPUT_COUNT);

/** Valid until the next call. */
export function exampleOf(place: RoundEnd, next: RoundEnd, { players, amigo }: GameSettings): Example {
  const { round, wanted, cards, counter } = place;
  const card = TOWN_CARD_LIST.indexOf(place.townCard);
  inputs.fill(0);
  let markers = MARKERS;
  for (let town = 1; town < NO_TOWN; town++) markers -= inputs[town] = (wanted >> town) & 1;
  inputs[TOWN_ROWS + place.town] = 1;
  inputs[TOWN_CARD_ROWS + (card < 0 ? TOWN_CARD_LIST.length : card)] = 1;
  inputs[ROUND_ROWS + round - 1] = 1;
  inputs[CROWD_ROW] = players - 2;
  inputs[AMIGO_ROW] = Number(amigo);
  for (let kind = 0; kind < UNKNOWN; kind++) inputs[CARD_ROWS + kind] = countOf(cards, kind);
  if (counter !== UNKNOWN) {
    inputs[COUNTER_ROWS + counter] = 1;
    inputs[MATCH_ROW] = -countOf(cards, counter);
  }
  const bases = [markers + (LAST_ROUND - round) * USUAL_ROUND];
  return { inputs, bases, targets: [worthOf(next)], output: round - 1 };
}
