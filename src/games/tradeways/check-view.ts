// Checks a view, and gives the words for `readPosition` in `assembly/games/tradeways/view.ts`.

import { DECK_CARDS, IDLE_ROUNDS } from '../../../assembly/games/tradeways/codes.js';
import type { Field } from '../../field.js';
import type { Setup } from '../contract.js';
import { GOODS, HIGHEST_PRICE, HIGHEST_ROW, LETTERS, LOWEST_ROW } from './notation.js';
import { CARD_ROWS } from './view.js';

/** A view written by hand may hold a whole deck's cubes of a good, and leave as many to be taken. */
const MOST_CUBES = 2 * DECK_CARDS;
const NONE = -1;

interface Card {
  field: Field;
  id: number;
  /** Those of its cubes, from 1. */
  goods: number[];
  words: number[];
}

type Placed<Item> = Item & { bottom: number };

export function checkExits(card: Field): number[] {
  const field = card.get('exits');
  const exits = field.list(CARD_ROWS, CARD_ROWS).map((exit) => exit.int(0, CARD_ROWS - 1));
  if (new Set(exits).size < CARD_ROWS) field.impossible('tradeways.problem.same-exit');
  return exits;
}

/** Puts a column's cards in order, lowest first, and refuses any that overlap. */
export function stack<Item extends { field: Field }>(cards: Placed<Item>[]): Placed<Item>[] {
  cards.sort((a, b) => a.bottom - b.bottom);
  for (const [index, { field, bottom }] of cards.entries()) {
    if (index > 0 && bottom < cards[index - 1].bottom + CARD_ROWS)
      field.get('bottom').impossible('tradeways.problem.overlap');
  }
  return cards;
}

function checkCard(field: Field): Card {
  const id = field.get('id').isMissing ? NONE : field.get('id').int(0, DECK_CARDS - 1);
  const exits = checkExits(field);
  const lanes = field.get('cubes').list(CARD_ROWS, CARD_ROWS);
  const cubes = lanes.map((cube) => cube.indexIn([null, ...GOODS]));
  const goods = cubes.filter(Boolean);
  if (new Set(goods).size < goods.length) field.get('cubes').impossible('tradeways.problem.same-cube');
  return { field, id, goods, words: [id, ...exits.flatMap((exit, lane) => [exit, cubes[lane]])] };
}

function checkColumn(column: Field): Placed<Card>[] {
  const cards = column.list(1, DECK_CARDS);
  return stack(cards.map((card) => ({ ...checkCard(card), bottom: card.get('bottom').int(LOWEST_ROW, HIGHEST_ROW) })));
}

/**
 * How many more cards a column could take and stay within the rows that a game can reach. Each adds three rows below,
 * or eight above once its cubes are taken. In a real game there is always room for the whole deck.
 */
function roomIn(cards: Placed<Card>[], needed: number): number {
  const [lowest, highest] = [cards[0], cards[cards.length - 1]];
  const top = cards.reduce((row, card) => row + card.goods.length, highest.bottom + CARD_ROWS - 1);
  const below = Math.floor((lowest.bottom - LOWEST_ROW) / 3);
  const above = Math.floor((HIGHEST_ROW - top) / 8);
  const room = Math.min(below, above);
  if (room < needed) (below < above ? lowest : highest).field.get('bottom').impossible('tradeways.problem.too-far');
  return room;
}

/** Gives the words, and how many cards are still to be laid. */
function encodeCards(view: Field, columns: Placed<Card>[][]): [words: number[], cardsLeft: number] {
  const faceUp = view.get('faceUp').isMissing ? [] : [checkCard(view.get('faceUp'))];
  if (faceUp.some((card) => card.goods.length < CARD_ROWS))
    faceUp[0].field.get('cubes').impossible('tradeways.problem.bare-card');
  const shown = [...columns.flat(), ...faceUp];
  if (shown.length > DECK_CARDS) view.get('columns').impossible('tradeways.problem.cards', { count: DECK_CARDS });
  for (const card of shown) {
    const first = shown.find(({ id }) => id === card.id);
    if (card.id !== NONE && first !== card) card.field.get('id').impossible('tradeways.problem.same-id');
  }

  const room = Math.min(...columns.map((cards) => roomIn(cards, faceUp.length)));
  const mostFaceDown = Math.min(DECK_CARDS - shown.length, room - faceUp.length);
  const cardsLeft = view.get('deck').or(mostFaceDown).int(0, mostFaceDown) + faceUp.length;
  const words = [
    ...columns.flatMap((cards) => [cards.length, ...cards.flatMap((card) => [card.bottom, ...card.words])]),
    cardsLeft,
    faceUp.length,
    ...faceUp.flatMap((card) => card.words),
  ];
  return [words, cardsLeft];
}

function encodePawn(pawn: Field, columns: Placed<Card>[][]): number[] {
  if (pawn.isMissing) return [NONE, 0];
  const given = pawn.get('column');
  const letters = Array.from(LETTERS.slice(0, columns.length + 1));
  const column = typeof given.value === 'string' ? given.indexIn(letters) : given.int(0, columns.length);
  const row = pawn.get('row').int(LOWEST_ROW, HIGHEST_ROW);
  if (columns[column]?.every(({ bottom }) => row < bottom || row >= bottom + CARD_ROWS)) {
    pawn.get('row').impossible('tradeways.problem.no-card');
  }
  return [column, row];
}

/** `toCome` has the cubes of each good that can still be taken. */
function encodeHand(hand: Field, toCome: number[]): number {
  const counts = hand.byName(GOODS, () => hand.impossible('tradeways.problem.good', { goods: [...GOODS] }));
  return counts.reduce((word, count, good) => word | (count.or(0).int(0, MOST_CUBES - toCome[good]) << (8 * good)), 0);
}

export function encodeView(view: Field, { players, options }: Setup, seat: number | null): number[] {
  const target = Number(options.target);
  const columns = view.get('columns').list(Number(options.columns), Number(options.columns)).map(checkColumn);
  const [cards, cardsLeft] = encodeCards(view, columns);
  const laid = columns.flat();
  const toCome = GOODS.map((_, good) => cardsLeft + laid.filter(({ goods }) => goods.includes(good + 1)).length);

  const bySeat = (key: string): Field[] => view.get(key).list(players, players);
  const pawns = bySeat('pawns').map((pawn) => encodePawn(pawn, columns));
  const hands = bySeat('goods').map((hand) => encodeHand(hand, toCome));
  const scores = bySeat('scores').map((score) => score.int(0, target - 1 + HIGHEST_PRICE * MOST_CUBES));
  const idleLimit = IDLE_ROUNDS * players;
  const idleMoves = view.get('idleMoves').or(0).int(0, idleLimit);

  const turn = view.get('turn');
  const isOver = idleMoves === idleLimit || scores.some((score) => score >= target);
  if (isOver && !turn.isMissing) turn.impossible('problem.over');
  const mover = isOver ? NONE : (turn.value === undefined ? turn.or(seat) : turn).int(0, players - 1);
  return [...cards, ...pawns.flatMap((pawn, index) => [...pawn, hands[index], scores[index]]), idleMoves, mover];
}
