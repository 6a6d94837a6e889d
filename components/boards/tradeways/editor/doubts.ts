// What no game of Tradeways leads to. Every cube that leaves a card slides it up a row, and goes to a hand or a market.

import { DECK_CARDS, GOODS, HIGHEST_PRICE } from '../../../../src/games/tradeways/notation.js';
import type { TradewaysCard, TradewaysView } from '../../../../src/games/tradeways/types.js';
import { doubter, type Doubt } from '../../editing/concern.js';
import { seatsOf } from '../../editing/setup-form.js';
import { covers, LANES } from '../geometry.js';
import { placeName } from '../words.js';
import { cardField } from './edits.js';

const doubt = doubter('tradeways.doubt');

const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);
const takenFrom = ({ cubes }: TradewaysCard): number => cubes.filter((cube) => !cube).length;
/** No card of the deck has four straight paths, so this is a card as the editor adds it. */
const isBlank = ({ exits }: TradewaysCard): boolean => exits.every((exit, lane) => exit === lane);

function* columnDoubts({ columns }: TradewaysView, column: number): Generator<Doubt> {
  const cards = columns[column];
  const about = (name: string, index: number): Doubt =>
    doubt(name, cardField({ column, index }), { place: placeName({ column, row: cards[index].bottom }) });
  for (const [index, card] of cards.entries()) if (isBlank(card)) yield about('blank', index);

  const untouched = [...cards.keys()].filter((index) => !takenFrom(cards[index]));
  if (untouched.length > 1) yield about('untouched', untouched[1]);

  const taken = sum(cards.map(takenFrom));
  const reach = LANES.length * (cards.length - 1);
  const [lowest, highest] = [cards[0], cards.at(-1)!];
  // Nothing pushes the lowest card, so this is the row at which it was laid.
  const laidAt = lowest.bottom - takenFrom(lowest);
  if (laidAt < -reach || laidAt > taken - takenFrom(lowest)) yield about('row', 0);
  if (highest.bottom < takenFrom(highest) || highest.bottom > reach + taken) yield about('row', cards.length - 1);
}

function* playerDoubts(view: TradewaysView): Generator<Doubt> {
  const { columns, goods, pawns, scores } = view;
  const cards = columns.flat();
  const seats = seatsOf(view);
  for (const good of GOODS) {
    const holders = seats.filter((seat) => goods[seat][good] > 0);
    const count = sum(holders.map((seat) => goods[seat][good]));
    const taken = cards.filter(({ cubes }) => !cubes.includes(good)).length;
    const fields = holders.map((seat) => `goods[${seat}].${good}`);
    if (count > taken) yield doubt('goods', fields, { good, count, taken });
  }
  for (const [seat, pawn] of pawns.entries()) {
    const card = pawn && columns[pawn.column]?.find((each) => covers(each, pawn.row));
    if (card?.cubes[pawn!.row - card.bottom]) yield doubt('pawn', `pawns[${seat}]`, { seat });
  }
  const sold = sum(cards.map(takenFrom)) - sum(goods.flatMap((hand) => Object.values(hand)));
  const points = sum(scores);
  const scorers = seats.filter((seat) => scores[seat] > 0).map((seat) => `scores[${seat}]`);
  if (sold >= 0 && points > HIGHEST_PRICE * sold) yield doubt('points', scorers, { points, count: sold });
  if (points < sold) yield doubt('lost', 'goods', { points, count: sold });
}

export function doubtsAbout(view: TradewaysView): Doubt[] {
  const { columns, faceUp, deck } = view;
  const count = columns.flat().length + Number(!!faceUp) + deck;
  return [
    ...columns.flatMap((_, column) => [...columnDoubts(view, column)]),
    ...(faceUp && isBlank(faceUp) ? [doubt('blank-face-up', 'faceUp')] : []),
    ...(!faceUp && deck > 0 ? [{ ...doubt('face-up', 'faceUp'), isNeeded: true }] : []),
    ...playerDoubts(view),
    ...(count < DECK_CARDS ? [doubt('deck', 'deck', { count, max: DECK_CARDS })] : []),
  ];
}
