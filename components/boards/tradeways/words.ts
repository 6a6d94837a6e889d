// Moves and positions in the player's language.

import { GOODS, LETTERS } from '../../../src/games/tradeways/notation.js';
import type {
  TradewaysChoice,
  TradewaysGood,
  TradewaysPlace,
  TradewaysView,
} from '../../../src/games/tradeways/types.js';
import type { LogEntry } from '../../../src/types.js';
import type { Translate, Wording } from '../contract.js';
import { effectOf } from './effects.js';
import { covers } from './geometry.js';

export const columnLetter = (column: number): string => LETTERS[column];

export const placeName = ({ column, row }: TradewaysPlace): string => columnLetter(column) + row;

export const describePrice = (t: Translate, good: TradewaysGood, price: number): string =>
  t(price ? 'tradeways.ui.price' : 'tradeways.ui.cut', { good, price });

export function describeAction(t: Translate, { lays, takes, sale, keep }: TradewaysChoice): string {
  if (keep) return t('tradeways.ui.keep');
  if (sale) return t('tradeways.ui.sell', { ...sale });
  if (!takes) return t('tradeways.ui.nothing');
  const take = t('tradeways.ui.take', { good: takes });
  return lays === null ? take : `${t('tradeways.ui.lay')} · ${take}`;
}

export const describeNewPrices = (t: Translate, view: TradewaysView, { prices }: TradewaysChoice): string =>
  GOODS.filter((good) => prices[good] !== view.prices[good])
    .map((good) => describePrice(t, good, prices[good]))
    .join(', ');

/** Empty until half of the allowed idle moves have passed. */
export function describeIdleness(t: Translate, { idleLimit, idleMoves, turn }: TradewaysView): string {
  return turn !== null && idleMoves >= idleLimit / 2 ? t('tradeways.ui.idle', { count: idleLimit - idleMoves }) : '';
}

/** Empty while every path is whole. */
export function describeBrokenPaths(t: Translate, { prices }: TradewaysView): string {
  const goods = GOODS.filter((good) => !prices[good]);
  return goods.length ? t('tradeways.ui.broken', { goods, count: goods.length }) : '';
}

/** What a player should know before a move: that it ends the game, or breaks the path of a good that they hold. */
export function describeStakes(t: Translate, before: TradewaysView, after: TradewaysView): string {
  const seat = before.turn ?? 0;
  if (after.turn === null) {
    if (!after.winners.includes(seat)) return t('tradeways.ui.loses');
    return t(after.winners.length > 1 ? 'tradeways.ui.shares' : 'tradeways.ui.wins');
  }
  const goods = GOODS.filter((good) => after.goods[seat][good] && before.prices[good] && !after.prices[good]);
  return goods.length ? t('tradeways.ui.breaks', { goods }) : '';
}

/** The column and row that a move's text names. */
export function placeNamed(move: string): TradewaysPlace | undefined {
  const [, letter, row] = /^([a-g])(-?\d+)( keep)?$/.exec(move) ?? [];
  return letter ? { column: LETTERS.indexOf(letter), row: Number(row) } : undefined;
}

/** A place as the table's edges label it, with the gold number that shows there. Cubes move, so it names none. */
export function describePlace(t: Translate, place: TradewaysPlace, view: TradewaysView): string {
  const isArrival = place.column === view.columns.length;
  const bottom = isArrival ? view.arrivalCards.find((each) => covers({ bottom: each }, place.row)) : undefined;
  if (bottom === undefined) return placeName(place);
  return t('tradeways.ui.arrival', { place: placeName(place), number: place.row - bottom + 1 });
}

export function describeMove(t: Translate, move: string, view: TradewaysView): string {
  const place = placeNamed(move);
  if (!place) return move;
  return describePlace(t, place, view) + (move.endsWith('keep') ? ` · ${t('tradeways.ui.keep')}` : '');
}

export function describeTurn(t: Translate, moves: readonly LogEntry[], _view: TradewaysView, wording: Wording): string {
  const { effects } = moves.at(-1)!;
  const place = placeName(effectOf(effects, 'tradeways.moved')!);
  const [took, sold] = [effectOf(effects, 'tradeways.took'), effectOf(effects, 'tradeways.sold')];
  const deed = t(`tradeways.did.${sold ? 'sell' : took ? 'take' : 'go'}`, { ...took, ...sold, place });
  if (wording !== 'full') return deed;
  const news = effects.filter(({ code }) => /\.(cut|price)$/.test(code));
  return [deed, ...news.map(({ code, figures }) => t(code, figures))].join(t('ui.separator'));
}

export function describePosition(t: Translate, view: TradewaysView): string[] {
  const name = (good: TradewaysGood): string => t(`tradeways.good.${good}`);
  const prices = GOODS.map((good, index) => {
    const places = view.paths[index].rows.map((row, column) => placeName({ column, row }));
    return `${describePrice(t, good, view.prices[good])} (${places.join(', ')}).`;
  });
  const seats = view.pawns.map((place, seat) =>
    t('tradeways.ui.seat', {
      seat,
      place: place ? placeName(place) : t('tradeways.ui.start'),
      score: view.scores[seat],
      goods: GOODS.map((good) => `${view.goods[seat][good]} ${name(good)}`),
    }),
  );
  const columns = view.columns.map((cards, column) => {
    const lanes = cards.flatMap(({ bottom, exits, cubes }) =>
      cubes.map((good, lane) => {
        const path = t('tradeways.ui.lane', { row: bottom + lane, exit: bottom + exits[lane] });
        return good ? `${path} (${name(good)})` : path;
      }),
    );
    return `${t('tradeways.ui.column', { letter: columnLetter(column) })}: ${lanes.join(', ')}.`;
  });
  const deck = t('tradeways.ui.deck', { count: cardsLeft(view) });
  return [describeIdleness(t, view), ...seats, ...prices, deck, ...columns].filter(Boolean);
}

export const cardsLeft = ({ deck, faceUp }: TradewaysView): number => deck + (faceUp ? 1 : 0);
