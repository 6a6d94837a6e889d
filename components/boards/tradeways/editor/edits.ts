// Changes to a position. Each works on a copy that the editor makes, and leaves the derived fields to the engine.

import { DECK_CARDS, GOODS } from '../../../../src/games/tradeways/notation.js';
import type { TradewaysCard, TradewaysGood, TradewaysView } from '../../../../src/games/tradeways/types.js';
import type { Engine } from '../../../../src/methods.js';
import type { TableSetup } from '../../editing/setup-form.js';
import { covers, LANES, range } from '../geometry.js';

/** A card by its column and its place there, lowest first. */
export interface CardSlot {
  column: number;
  index: number;
}

export const cardField = ({ column, index }: CardSlot): string => `columns[${column}][${index}]`;

export const plainCard = (): TradewaysCard => ({ id: null, exits: [...LANES], cubes: [...GOODS] });

/** Gives a lane a value. The lane that had it gets the old one, since a card has no exit or good twice. */
function swapInto<Value>(values: Value[], lane: number, value: Value): void {
  const holder = value === null ? -1 : values.indexOf(value);
  if (holder >= 0) values[holder] = values[lane];
  values[lane] = value;
}

export function setExit(card: TradewaysCard, lane: number, exit: number): void {
  swapInto(card.exits, lane, exit);
  card.id = null;
}

export function setCube(card: TradewaysCard, lane: number, good: TradewaysGood | null): void {
  swapInto(card.cubes, lane, good);
  if (good) card.id = null;
}

/** Slides a card a row up (1) or down (-1), with its pawns and any card that is in its way. */
export function slideCard(view: TradewaysView, { column, index }: CardSlot, way: number): void {
  const cards = view.columns[column];
  const card = cards[index];
  if (cards[index + way]?.bottom === card.bottom + way * LANES.length)
    slideCard(view, { column, index: index + way }, way);
  for (const pawn of view.pawns) if (pawn?.column === column && covers(card, pawn.row)) pawn.row += way;
  card.bottom += way;
}

/** The bottom row of a card that is added at the top (1) or bottom (-1) of a column. */
export const nextBottom = (view: TradewaysView, column: number, end: number): number =>
  view.columns[column].at(end > 0 ? -1 : 0)!.bottom + end * LANES.length;

/** Gives the new card's slot. */
export function addCard(view: TradewaysView, column: number, end: number): CardSlot {
  const cards = view.columns[column];
  const index = end > 0 ? cards.length : 0;
  cards.splice(index, 0, { ...plainCard(), bottom: nextBottom(view, column, end) });
  return { column, index };
}

export function removeCard(view: TradewaysView, { column, index }: CardSlot): void {
  const [card] = view.columns[column].splice(index, 1);
  view.pawns = view.pawns.map((pawn) => (pawn?.column === column && covers(card, pawn.row) ? null : pawn));
}

export function setFaceUp(view: TradewaysView, isThere: boolean): void {
  view.faceUp = isThere ? plainCard() : null;
  view.deck = isThere ? DECK_CARDS : 0;
}

/** Keeps as much of the position as fits another set-up. */
export function changeSetup(view: TradewaysView, { players, options, turn }: TableSetup): void {
  const [had, columns] = [view.columns.length, Number(options.columns)];
  view.columns = range(0, columns - 1).map((column) => view.columns[column] ?? [{ ...plainCard(), bottom: 0 }]);

  const seats = range(0, players - 1);
  view.pawns = seats.map((seat) => {
    const pawn = view.pawns[seat];
    if (pawn?.column === had) return { ...pawn, column: columns };
    return pawn && pawn.column < columns ? pawn : null;
  });
  view.goods = seats.map((seat) => view.goods[seat] ?? { spice: 0, silk: 0, tea: 0, gems: 0 });
  view.scores = seats.map((seat) => view.scores[seat] ?? 0);
  if (players !== view.players) view.idleMoves = 0;
  Object.assign(view, { players, options, turn });
}

/** The same set-up at the start of a game, with every card yet to be entered. */
export function clearTable(view: TradewaysView): void {
  Object.assign(view, { columns: [], pawns: [], goods: [], scores: [], idleMoves: 0 });
  changeSetup(view, { ...view, turn: 0 });
  setFaceUp(view, true);
}

/** The most cards that can lie face down beside those on the table. */
async function fullDeck(engine: Engine, view: TradewaysView): Promise<number> {
  const each = <Value>(value: Value): Value[] => view.scores.map(() => value);
  const cards = { ...view, deck: null, turn: 0, idleMoves: 0, pawns: each(null), goods: each({}), scores: each(0) };
  return engine.preview(cards as unknown as TradewaysView, []).then(
    (preview) => preview.view.deck,
    () => view.deck,
  );
}

/**
 * A changed position with its paths and prices, to play on from even if it began as a finished game. A deck that held
 * all the other cards before still does. Of a position that the engine refuses, only the paths are traced.
 */
export async function complete(engine: Engine, changed: TradewaysView, before: TradewaysView): Promise<TradewaysView> {
  const turn = changed.turn ?? 0;
  const idleMoves = Math.min(changed.idleMoves, changed.idleLimit - 1);
  const [full, fullBefore] = await Promise.all([fullDeck(engine, changed), fullDeck(engine, before)]);
  const staysFull = changed.faceUp && changed.deck === before.deck && before.deck >= fullBefore;
  const deck = staysFull ? full : Math.min(changed.deck, full);
  const view = { ...changed, turn, seat: turn, winners: [], idleMoves, deck };
  return engine.preview(view, []).then(
    (preview) => preview.view,
    async () => ({ ...view, paths: await engine.tracePaths({ columns: view.columns }).catch(() => []) }),
  );
}
