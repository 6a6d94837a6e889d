// The 46 path cards, and which of them lies where.

import { CARD_ROWS, CUBE_MASK, byteOf, makeCell, MAX_COLUMNS } from '../../kernels/path-grid';
import { Random } from '../../random';
import { Board, BOARD_BYTES, DECK_CARDS, PILE_PLACES } from './board';
import { UNKNOWN_CARD } from './codes';

const LIST_BYTES: i32 = PILE_PLACES;
/** A position is a board and then the numbers of its cards: a list for each column, lowest first, and for the pile. */
export const POSITION_SIZE: i32 = BOARD_BYTES + (MAX_COLUMNS + 1) * LIST_BYTES;
export const PILE: i32 = MAX_COLUMNS;

const UNSEEN: usize = memory.data(LIST_BYTES);

@inline
function numberAddress(position: Board, list: i32, index: i32): usize {
  return changetype<usize>(position) + <usize>(BOARD_BYTES + list * LIST_BYTES + index);
}

export function cardNumber(position: Board, list: i32, index: i32): i32 {
  return load<i8>(numberAddress(position, list, index));
}

export function setCardNumber(position: Board, list: i32, index: i32, card: i32): void {
  store<i8>(numberAddress(position, list, index), card);
}

/** How many cards have their bottoms from `from` to just under `to`. */
export function countCards(board: Board, from: i32, to: i32): i32 {
  let rows = 0;
  for (let place = from; place < to; place++) rows += i32(board.cell(place) != 0);
  return rows / CARD_ROWS;
}

/** Notes the number of the face-up card, which is about to be laid. */
export function noteLaid(position: Board, column: i32, below: bool): void {
  const count = countCards(position, position.floor(column), position.ceiling(column));
  const lowest = numberAddress(position, column, 0);
  if (below) memory.copy(lowest + 1, lowest, count);
  setCardNumber(position, column, below ? 0 : count, cardNumber(position, PILE, position.cardsLeft));
}

/** The permutation of 0 to 3 with that rank in lexicographic order, a byte an item. */
function permutation(rank: i32): u32 {
  let unused: u32 = 0x03020100;
  let items: u32 = 0;
  let orders = 24;
  for (let index = 0; index < 4; index++) {
    orders /= 4 - index;
    const pick = rank / orders;
    const before = ((<u32>1) << (pick << 3)) - 1;
    items |= byteOf(unused, pick) << (index << 3);
    unused = (unused & before) | ((unused >> 8) & ~before);
    rank %= orders;
  }
  return items;
}

/** The four cells of a card of the deck. */
export function cardCells(card: i32): u32 {
  const exits = permutation(1 + (card % 23));
  const goods = permutation((7 * card) % 24);
  let cells: u32 = 0;
  for (let lane = 0; lane < CARD_ROWS; lane++) {
    cells |= makeCell(lane, byteOf(exits, lane), byteOf(goods, lane) + 1) << (lane << 3);
  }
  return cells;
}

/** A card of the deck, not among `seen`, that these cells could be, as a set of one; or else the empty set. */
function recognise(cells: u32, seen: u64): u64 {
  for (let card = 0; card < DECK_CARDS; card++) {
    const whole = cardCells(card);
    let fits = ((seen >> card) & 1) == 0;
    for (let lane = 0; lane < CARD_ROWS; lane++) {
      const cell = byteOf(cells, lane);
      if (cell != byteOf(whole, lane) && cell != (byteOf(whole, lane) & ~CUBE_MASK)) fits = false;
    }
    if (fits) return (<u64>1) << card;
  }
  return 0;
}

@inline
function withCard(seen: u64, card: i32, cells: u32): u64 {
  return seen | (card == UNKNOWN_CARD ? recognise(cells, seen) : (<u64>1) << card);
}

/** The cards on the table, as a bit set. One whose number is not given is known by its looks. */
function seenCards(position: Board): u64 {
  let seen: u64 = 0;
  for (let column = 0; column < <i32>position.columns; column++) {
    let index = 0;
    for (let place = position.floor(column); place < position.ceiling(column); place++) {
      if (position.cell(place) == 0) continue;
      seen = withCard(seen, cardNumber(position, column, index++), load<u32>(position.address(place)));
      place += CARD_ROWS - 1;
    }
  }
  if (position.faceUp == 0) return seen;
  return withCard(seen, cardNumber(position, PILE, position.cardsLeft), position.faceUp);
}

/** The cards that a view does not show, as a bit set. */
export function unseenCards(position: Board): u64 {
  return (((<u64>1) << DECK_CARDS) - 1) & ~seenCards(position);
}

/** Shuffles the cards that are not on the table, and fills the pile's unknown cards with them from the top down. */
export function dealPile(position: Board, random: Random): void {
  const seen = seenCards(position);
  let count = 0;
  for (let card = 0; card < DECK_CARDS; card++) if (((seen >> card) & 1) == 0) store<u8>(UNSEEN + count++, card);
  random.shuffle(UNSEEN, count);

  let dealt = 0;
  for (let height = <i32>position.cardsLeft; height > 0; height--) {
    if (position.pileCard(height) != 0) continue;
    const card = <i32>load<u8>(UNSEEN + dealt++);
    position.setPileCard(height, cardCells(card));
    setCardNumber(position, PILE, height, card);
  }
}
