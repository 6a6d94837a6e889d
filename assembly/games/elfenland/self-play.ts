// The entry of the build that `train/games/elfenland/` drives. The product does not include it.

import { OUTPUT, write } from '../../exchange';
import { cardsIn, known, MAX_HAND, one } from './bag';
import { beginGame, beginRound } from './deal';
import { ALL_MARKERS } from './map';
import { LAST_ROUND, Position, POSITION_SIZE } from './position';
import { spareLine } from './search/line';
import { loadWeights } from './search/outlook';
import { Style } from './search/planner';
import { forgetProspects } from './search/prospects';
import { forgetSettlements, keptCards, keptCounter } from './search/settle';
import { finishPlanning, finishRound, forgetTours, tourOf } from './search/rollout';
import { WEIGHTS } from './search/weights';
import { WORTH_COLUMNS, WORTHS } from './search/worths';

export { outputLength, rewind } from '../../exchange';
export const outputAddress: usize = OUTPUT;
export const weightsAddress: usize = WEIGHTS;
export const worthsAddress: usize = WORTHS;
export const worthColumns: i32 = WORTH_COLUMNS;

const GAME = changetype<Position>(memory.data(POSITION_SIZE, 16));
const STYLE = changetype<Style>(memory.data(offsetof<Style>(), 4));

export function reloadWeights(): void {
  loadWeights();
  forgetProspects();
  forgetSettlements();
}

function anyOf(markers: u32): u32 {
  for (let skipped = GAME.random.below(<i32>popcnt(markers)); skipped > 0; skipped--) markers &= markers - 1;
  return markers & -markers;
}

function withSwap(wanted: u32): u32 {
  return wanted && wanted != ALL_MARKERS ? wanted ^ anyOf(wanted) ^ anyOf(ALL_MARKERS & ~wanted) : wanted;
}

/**
 * Plays four rounds with every seat following its own tour, and writes where each seat ends each round. The first
 * `weakRounds` are played short-sightedly, so that the network also meets places that good play avoids. For
 * the same reason, each seat swaps a marker after `swapRound`: people leave other towns for last than a planner does.
 */
export function playGame(
  seed: i32,
  players: i32,
  amigo: bool,
  townCards: bool,
  width: i32,
  weakRounds: i32,
  swapRound: i32,
): void {
  memory.fill(changetype<usize>(GAME), 0, POSITION_SIZE);
  GAME.random.seed(seed, seed * 0x9e3779b1, 0x85ebca6b, ~seed);
  GAME.players = players;
  GAME.amigo = amigo;
  GAME.boatman = GAME.stackObstacles = !amigo;
  GAME.townCards = townCards;
  GAME.silent = true;
  beginGame(GAME);
  const weakHorizon = 1 + GAME.random.below(6);
  for (;;) {
    const isWeak = GAME.round <= weakRounds;
    const salt = GAME.random.next();
    STYLE.width = isWeak ? 4 : width;
    STYLE.slotBits = 34 - clz(STYLE.width - 1);
    STYLE.horizon = isWeak ? weakHorizon + GAME.random.below(3) : MAX_HAND;
    STYLE.looksAhead = isWeak ? GAME.random.below(2) : 1;
    forgetTours();
    finishPlanning(GAME, STYLE, salt, spareLine());
    finishRound(GAME, STYLE, salt);
    for (let index = 0; index < players; index++) {
      const seat = GAME.seat(index);
      const tour = tourOf(index);
      write(tour.merit(GAME, seat));
      write((seat.wanted = GAME.round == swapRound ? withSwap(tour.wanted) : tour.wanted));
      write((seat.town = tour.town));
      write(seat.townCard);
      write((seat.hand = keptCards));
      write(keptCounter);
      write(cardsIn(tour.purse));
      seat.openCounters = known(one(keptCounter));
      seat.secretCounters = 0;
    }
    if (GAME.round == LAST_ROUND) return;
    beginRound(GAME);
  }
}
