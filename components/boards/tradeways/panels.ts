// What surrounds the table: the seats, the prices and the deck.

import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { GOODS } from '../../../src/games/tradeways/notation.js';
import type { TradewaysAmounts, TradewaysView } from '../../../src/games/tradeways/types.js';
import type { BoardElement } from '../board-element.js';
import { seatCard } from '../seats.js';
import { goodIcon, pathCard, priceSign } from './art.js';
import { layoutFor } from './geometry.js';
import type { Highlights } from './highlights.js';
import { cardsLeft, describePrice } from './words.js';

type Board = BoardElement<TradewaysView>;

export function drawSeats(board: Board, lit: Highlights): TemplateResult {
  const { view, t } = board;
  const { target } = view.options;
  const cards = view.goods.map((goods, seat) => {
    const held = GOODS.map(
      (good) =>
        html`<span class=${classMap({ none: !goods[good], lit: lit.seats.includes(seat) && lit.goods.includes(good) })}>
          ${goodIcon(good)}${goods[good]}<span class="unseen"> ${t(`tradeways.good.${good}`)}</span>
        </span>`,
    );
    const share = `${(view.scores[seat] / target) * 100}%`;
    const holdings = html`<svg class="progress" aria-hidden="true"><rect width=${share} height="100%" /></svg>
      <div class="goods">${held}</div>`;
    return seatCard(board, seat, holdings, target);
  });
  return html`<ul class="seats of-${view.players}">${cards}</ul>`;
}

/** `next` holds the prices after the move on show. */
export function drawMarket({ view, t }: Board, lit: Highlights, next: TradewaysAmounts = view.prices): TemplateResult {
  const prices = GOODS.map((good) => {
    const [now, then] = [view.prices[good], next[good]];
    return html`<div class=${classMap({ price: true, cut: !now, lit: lit.goods.includes(good) })} role="img"
      aria-label=${describePrice(t, good, now)}>
      ${goodIcon(good)}
      <span class="name">${t(`tradeways.good.${good}`)}</span>
      ${now ? nothing : html`<small>${t('tradeways.ui.no-sale')}</small>`}
      <svg class="coin" viewBox="-14 -14 28 28">${priceSign(now)}</svg>
      <b class="next ${then > now ? 'rises' : 'falls'}">${then === now ? nothing : `→${then || '×'}`}</b>
    </div>`;
  });
  const count = cardsLeft(view);
  const deck = t('tradeways.ui.deck', { count });
  return html`<div class="market" role="group" aria-label=${t('tradeways.ui.prices')}>
      <small aria-hidden="true">${t('tradeways.ui.prices')}</small>${prices}
    </div>
    <div class="deck" ?hidden=${!count} role="img" aria-label=${deck} title=${deck}>
      <svg viewBox="-2 -114 104 134">${view.faceUp && pathCard(layoutFor(550, 4), view.faceUp)}</svg>
      <small class="count">${count}</small><small class="name">${deck}</small>
    </div>`;
}
