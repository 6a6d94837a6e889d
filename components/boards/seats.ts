// How every board shows a player, so that the games look like one set.

import { css, html, nothing, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import type { BoardElement } from './board-element.js';

/** One emblem a seat, within 5 of the origin, so that nothing rests on colour alone. */
export const SEAT_EMBLEMS: readonly string[] = [
  'M0-3.6a3.6 3.6 0 1 0 .01 0Z',
  'M-3.2-3.2h6.4v6.4h-6.4Z',
  'M0-4.4 4.2 3H-4.2Z',
  'M0-4.6 4.2 0 0 4.6-4.2 0Z',
  'M0-5 1.4-1.7 4.8-1.5 2.2.8 3 4.1 0 2.3-3 4.1-2.2.8-4.8-1.5-1.4-1.7Z',
  'M-1.4-4h2.8v2.6H4v2.8H1.4V4h-2.8V1.4H-4v-2.8h2.6Z',
];

/** A disc of radius 8 in the seat's colour, with its emblem. */
export const seatDisc = (seat: number): SVGTemplateResult =>
  svg`<circle r="8" fill="var(--_seat-${seat})" /><path d=${SEAT_EMBLEMS[seat]} fill="#fff" />`;

export const seatBadge = (seat: number): TemplateResult =>
  html`<svg class="badge" viewBox="-8 -8 16 16" aria-hidden="true">${seatDisc(seat)}</svg>`;

/** A player's name and score above what they hold. `outOf` is the score that wins. */
export function seatCard(board: BoardElement, seat: number, holdings: unknown, outOf?: number): TemplateResult {
  const { view, t } = board;
  const leads = view.turn === seat || view.winners.includes(seat);
  return html`<li class="seat-card seat-${seat}" part="seat" aria-current=${leads ? 'true' : nothing}>
    <div class="seat-head">
      ${seatBadge(seat)}
      <span class="seat-name"><bdi>${t(`seat.${seat}`)}</bdi> <small>${board.seatNotes[seat]}</small></span>
      <b class="seat-score">${view.scores[seat]}${outOf ? html`<small>/${outOf}</small>` : nothing}</b>
    </div>
    ${holdings}
  </li>`;
}

/** Put seat cards in a `<ul class="seats">`. */
export const seatStyles = css`
  .badge {
    flex: none;
    width: 18px;
    height: 18px;
  }
  .seats {
    display: flex;
    gap: 6px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .seat-card {
    position: relative;
    flex: 1;
    min-width: 0;
    padding: 5px 8px;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
    transition: box-shadow 0.2s;
  }
  .seat-card[aria-current] {
    border-color: var(--_seat);
    outline: 2px solid var(--_seat);
    outline-offset: -1px;
    background: color-mix(in srgb, var(--_seat) 9%, var(--_surface));
  }
  .seat-head {
    display: flex;
    gap: 6px;
    align-items: center;
  }
  /* A note that lacks room wraps out of sight, rather than lose half of its letters. */
  .seat-name {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 8px 4px;
    align-items: baseline;
    height: 1lh;
    overflow: hidden;
    font-weight: 600;
    white-space: nowrap;
  }
  .seat-name bdi {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .seat-head small {
    color: var(--_muted);
    font-size: 11px;
    font-weight: 400;
  }
  .seat-score {
    font-size: 17px;
    font-variant-numeric: tabular-nums;
  }
`;
