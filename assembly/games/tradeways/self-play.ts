// The entry of the build that `train/games/tradeways/` drives: one game, its search, and the network's insides.

import { INPUT, rewind } from '../../exchange';
import { SEARCH_BYTES, SearchRequest } from '../../search/request';
import { Tradeways } from '.';
import { Board, BOARD_BYTES, copyBoard, GOODS } from './board';
import { POSITION_SIZE } from './deck';
import { bestSale, MOVE_LIST_BYTES, MoveList, nameOf, NO_GOOD } from './moves';
import { playMove } from './turn';
import { describe } from './search/features';
import { INPUT_COUNT, INPUTS } from './search/inputs';
import { UNITS } from './search/network';
import { logistic } from './search/score';
import { Search } from './search/search';

export { loadWeights } from './search/network';

const GAME = new Tradeways();
const POSITION: usize = heap.alloc(POSITION_SIZE);
const VIEW: usize = heap.alloc(POSITION_SIZE);
const BOARD = changetype<Board>(POSITION);
const AFTER = changetype<Board>(heap.alloc(BOARD_BYTES));
const RACE_MOVES = changetype<MoveList>(heap.alloc(MOVE_LIST_BYTES));
const REQUEST = SearchRequest.allocate();
const SEARCH = changetype<Search>(heap.alloc(SEARCH_BYTES));

export const optionsAddress: usize = INPUT;
export const inputsAddress: usize = INPUTS;
export const weightsAddress: usize = heap.alloc((INPUT_COUNT + 1) * UNITS);
export const inputCount: i32 = INPUT_COUNT;
export const unitCount: i32 = UNITS;

export function setUp(players: i32, seed: i32): void {
  rewind();
  memory.fill(POSITION, 0, POSITION_SIZE);
  REQUEST.random.seed(seed, 0x9e3779b9, seed * 0x2545f491, 1);
  GAME.setUp(POSITION, players, REQUEST.random);
}

export function turn(): i32 {
  return BOARD.turn;
}

export function winners(): i32 {
  return BOARD.winners;
}

export function stalled(): bool {
  return <i32>BOARD.idleMoves == BOARD.idleLimit;
}

/** Searches with the face-down cards hidden, and gives the best move. */
export function think(misjudgement: i32, iterations: i32): i32 {
  memory.copy(VIEW, POSITION, POSITION_SIZE);
  const view = changetype<Board>(VIEW);
  for (let height = 1; height < <i32>view.cardsLeft; height++) view.setPileCard(height, 0);
  REQUEST.lines = 1;
  REQUEST.moveCount = 0;
  SEARCH.start(view, REQUEST, misjudgement);
  SEARCH.run(iterations);
  return BOARD.players == 2 ? SEARCH.duel.bestName : nameOf(SEARCH.crowd.best.move);
}

/** In tenths of a point: a racer's score, and what it hopes to get for a hand of up to `hoard` cubes. */
function hopes(board: Board, seat: i32, hoard: i32): i32 {
  let held = 0;
  let most = 0;
  for (let good = 0; good < GOODS; good++) {
    held += board.held(seat, good);
    most = max(most, board.held(seat, good));
  }
  return 10 * board.score(seat) + 15 * min(held, hoard) + 3 * most + (board.need(seat) <= 0 ? 1000 : 0);
}

/** The move of a sparring partner who, like many people, gathers and sells with no thought for the others. */
export function race(hoard: i32): i32 {
  const seat = <i32>BOARD.turn;
  const list = RACE_MOVES.generate(BOARD);
  let best = 0;
  for (let index = 0; index < list.count; index++) {
    playMove(copyBoard(AFTER, BOARD), list.move(index));
    const now = hopes(AFTER, seat, hoard);
    let next = now + (AFTER.cardsLeft > 0 && AFTER.pawn(seat) < AFTER.firstArrival ? 5 : 0);
    const good = bestSale(AFTER, seat);
    if (good != NO_GOOD) {
      AFTER.setScore(seat, AFTER.score(seat) + AFTER.worth(seat, good));
      AFTER.setHand(seat, AFTER.hand(seat) & ~(0xff << (good << 3)));
      next = max(next, hopes(AFTER, seat, hoard));
    }
    best = max(best, ((now + next + REQUEST.random.below(8)) << 8) | index);
  }
  return nameOf(list.move(best & 0xff));
}

/** The last search's score, with two seats. */
export function searchScore(): i32 {
  return SEARCH.duel.bestScore;
}

/** The seat's chance by the last search, on the network's own scale. */
export function searchChance(seat: i32): f32 {
  if (BOARD.players > 2) return SEARCH.crowd.best.mean(seat);
  return logistic(<f32>(seat == <i32>BOARD.turn ? searchScore() : -searchScore()));
}

/** Leaves the network's inputs for the seat at `inputsAddress`. */
export function describeSeat(seat: i32): void {
  describe(BOARD, seat);
}

export function play(move: i32): void {
  rewind();
  GAME.play(POSITION, move);
}
