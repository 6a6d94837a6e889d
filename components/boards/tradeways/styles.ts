import { css } from 'lit';
import { UNSEEN } from '../../theme.js';
import { SHORT, SQUAT } from '../boxes.js';

export const styles = css`
  :host {
    height: 100%;
    container-type: size;
    direction: ltr;
  }
  small {
    color: var(--_muted);
    font-size: 12px;
  }
  .board {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 4px;
    height: 100%;
    -webkit-user-select: none;
    user-select: none;
  }
  .goods,
  .goods > *,
  .market,
  .price,
  .deck,
  .bar,
  .answers,
  .zoom {
    display: flex;
    align-items: center;
  }
  .market,
  .bar {
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
  }

  .side {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  .seats {
    flex-wrap: wrap;
    gap: 4px;
    width: 100%;
  }
  .seat-card {
    padding: 1px 6px;
    line-height: 19px;
  }
  .seat-head {
    gap: 4px;
  }
  .progress {
    display: block;
    width: 100%;
    height: 3px;
    border-radius: 2px;
    background: var(--_line);
    fill: var(--_seat);
  }
  .goods {
    justify-content: space-between;
    font-weight: 700;
  }
  .goods * {
    flex: 0 1 auto;
    min-width: 0;
  }
  .goods .good {
    height: 18px;
  }
  .none {
    color: var(--_muted);
    font-weight: 400;
  }
  :is(.none, .cut) .good {
    opacity: 0.4;
  }
  .market {
    flex: 1;
    min-width: 0;
    padding: 1px 0 1px 4px;
  }
  .market small,
  .name {
    display: none;
  }
  .price {
    flex: 1;
    min-width: 0;
  }
  .price .good {
    flex: 0 1 22px;
    min-width: 0;
  }
  .coin {
    flex: none;
    width: 24px;
  }
  .next {
    flex: none;
    width: 20px;
    color: var(--_danger);
    font-size: 11px;
    white-space: nowrap;
  }
  .rises {
    color: var(--_hint);
  }
  .side .lit {
    border-radius: 6px;
    outline: 2px solid var(--_accent);
    background: color-mix(in srgb, var(--_accent) 14%, transparent);
  }
  .deck {
    gap: 2px;
  }
  .deck svg {
    height: 28px;
  }

  .target {
    fill: #fff0;
    outline: none;
    cursor: pointer;
  }
  .target:focus-visible rect {
    stroke: #000;
    stroke-width: 2.5;
    fill: #fff8;
  }
  .previews .ring {
    visibility: hidden;
  }
  .waits .traces > * {
    transition: opacity 0.2s 0.55s;
  }
  .overview {
    display: none;
    position: relative;
    grid-area: 1 / 3 / -1;
    margin: 2px;
    padding: 0;
    border: 0;
    border-radius: calc(var(--_radius) * 0.7);
    background: light-dark(#0003, #ffffff0d);
  }
  .overview:focus-visible {
    outline-color: #fff;
  }
  .overview svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .shown {
    fill: #ffffff1f;
    stroke: #fff;
    stroke-width: 1.2;
  }
  .double {
    opacity: 0.85;
  }
  .waits .eases :is(.card, .end, .pawn, .road path) {
    transition-delay: 0.4s;
  }
  .eases .arrival,
  .waits :is([role='group'], .face-up) {
    transition: opacity 0.3s 0.3s;
  }
  @starting-style {
    .card {
      translate: 0 32px;
    }
    .arrival,
    .traces > *,
    .window [role='group'],
    .face-up {
      opacity: 0;
    }
  }

  .bar,
  .answers,
  .zoom {
    gap: 4px;
  }
  .bar {
    display: var(--_spare-controls, flex);
    min-height: 50px;
    padding: 0 4px 0 8px;
  }
  .bar p {
    flex: 1;
    min-width: 0;
    margin: 0;
    font-size: 13px;
    line-height: 1.15;
  }
  .bar p > * {
    display: block;
  }
  .broken-paths::first-letter {
    text-transform: uppercase;
  }
  .bar .button {
    min-width: 40px;
    min-height: 40px;
  }
  .warning {
    color: var(--_danger);
    font-weight: 600;
  }
  .triumph {
    color: var(--_hint);
    font-weight: 600;
  }

  @container (max-width: 559px) or (max-height: 519px) {
    .board .table {
      grid-template-columns: 22px minmax(0, 1fr) auto;
    }
    .board .beyond {
      grid-column: 1 / 3;
      min-width: 0;
    }
    .overview {
      display: block;
    }
  }
  /* A phone pinches to zoom in, and has no room for the camera's buttons beside a move's. */
  @container (max-width: 559px) {
    .bar .zoom-in,
    .bar b:has(+ .broken-paths),
    .answers + .zoom {
      display: none;
    }
    .of-4 .seat-card {
      flex-basis: 40%;
    }
    .goods {
      font-size: 12px;
    }
    .of-3 small {
      display: none;
    }
  }
  /* In a small box, four seats take a line each, and are known by their emblems. */
  @container (max-width: 559px) and (max-height: 440px) {
    .of-4 .seat-card {
      display: flex;
      gap: 4px;
    }
    .of-4 .goods {
      flex: 1;
      min-width: 0;
    }
    .of-4 :is(.progress, small) {
      display: none;
    }
    .of-4 .seat-name {
      ${UNSEEN}
    }
  }
  @container ${SHORT} {
    .bar {
      min-height: 46px;
    }
    .board .table {
      grid-template-rows: 24px 16px minmax(0, 1fr) 26px;
    }
  }
  @container ${SQUAT} {
    .board {
      grid-template: 'table side' minmax(0, 1fr) 'bar bar' auto / minmax(0, 1fr) 108px;
    }
    .side {
      grid-area: side;
      align-content: start;
    }
    .bar {
      grid-area: bar;
    }
    .board .seats .seat-card {
      display: block;
      flex-basis: 100%;
      padding: 0 4px;
      font-size: 12px;
    }
    .seat-score {
      font-size: 14px;
    }
    .market {
      flex-basis: 100%;
      flex-wrap: wrap;
      padding-left: 2px;
    }
    .price {
      flex: 0 0 50%;
    }
    .coin {
      width: 20px;
    }
    .next {
      width: auto;
    }
  }
  @container (min-width: 560px) and (min-aspect-ratio: 1) {
    .board {
      grid-template: minmax(0, 1fr) 50px / minmax(0, 1fr) clamp(180px, 22cqw, 220px);
      gap: 6px 8px;
    }
    .side {
      flex-flow: column;
      grid-area: 1 / 2 / 3;
    }
    .seats {
      display: grid;
      grid-template-columns: 100%;
    }
  }
  /* On its side, a phone gives the table all of its height. */
  @container (min-width: 560px) and (min-aspect-ratio: 1) and (max-height: 519px) {
    .board {
      grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) 256px;
      gap: 4px 6px;
    }
    .table {
      grid-area: 1 / 1 / 3;
    }
    .side {
      flex-flow: row wrap;
      grid-area: 1 / 2;
      align-content: start;
      overflow: hidden auto;
      padding: 1px;
    }
    .seats:is(.of-3, .of-4) {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      font-size: 12px;
    }
    .market {
      flex-basis: 100%;
    }
    .deck svg {
      height: 48px;
    }
    .deck .count,
    .answers + .zoom {
      display: none;
    }
    .deck .name {
      display: block;
      margin-left: 4px;
    }
    .bar {
      flex-wrap: wrap;
      justify-content: end;
      padding: 6px;
    }
    .bar p {
      flex-basis: 100%;
      min-height: 44px;
    }
    .answers,
    .answers .primary {
      flex: 1;
    }
  }
  @container (min-width: 560px) and (min-aspect-ratio: 1) and (min-height: 520px) {
    .side,
    .seats {
      gap: 8px;
    }
    .seat-card {
      padding: 5px 10px;
    }
    .goods {
      margin-top: 4px;
    }
    .goods .good {
      height: 22px;
    }
    .market {
      display: grid;
      flex: none;
      gap: 4px;
      padding: 6px 4px 8px 10px;
    }
    .price {
      gap: 4px;
    }
    .market small,
    .name {
      display: block;
    }
    .price .name {
      flex: 1;
      text-transform: capitalize;
    }
    .deck {
      flex: 0 1 134px;
      gap: 8px;
      min-height: 0;
    }
    .deck svg {
      flex: none;
      height: 100%;
    }
    .deck .count {
      display: none;
    }
    .bar p {
      font-size: 14px;
    }
  }
`;
