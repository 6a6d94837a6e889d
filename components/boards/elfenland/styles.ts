import { css } from 'lit';
import { UNSEEN } from '../../theme.js';
import { SHORT, SQUAT } from '../boxes.js';

/** Upright, the map lies between the seats and the tray. In a wide box, they share a column beside it. */
export const boardStyles = css`
  .board {
    display: grid;
    grid-template: 'seats progress' auto 'map map' minmax(0, 1fr) 'tray tray' auto / minmax(0, 1fr) auto;
    gap: 4px;
    height: 100%;
    font-size: 12px;
    --_piece: 42px;
  }
  .progress {
    display: flex;
    grid-area: progress;
    gap: 0 8px;
    align-items: center;
    justify-content: space-between;
  }
  .progress > p,
  .phases {
    display: none;
  }
  .progress .button {
    flex-direction: column;
    gap: 0;
    align-self: stretch;
    padding: 0 5px;
  }
  .progress small {
    color: var(--_muted);
    font-size: 11px;
    font-weight: 400;
  }
  .progress [aria-expanded='true'] {
    outline: 2px solid var(--_accent);
    outline-offset: -1px;
  }
  .phases,
  .roster {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .board .seats {
    display: grid;
    grid-area: seats;
    grid-template-columns: repeat(var(--_across), minmax(0, 1fr));
    gap: 3px;
    align-content: start;
  }
  .players-2,
  .players-4 {
    --_across: 2;
  }
  .players-3,
  .players-5,
  .players-6 {
    --_across: 3;
  }
  .board .seat-card {
    padding: 1px 3px 2px;
    container: seat / inline-size;
  }
  .board .seat-head {
    gap: 3px;
    justify-content: space-between;
    line-height: 19px;
  }
  .board .seat-score {
    font-size: 15px;
  }
  .seat-card:has(.named) {
    outline: 3px solid #c2188f;
  }
  .holdings {
    display: flex;
    align-items: center;
    height: 17px;
  }
  .holdings .token {
    width: auto;
    min-width: 0;
    height: 100%;
  }
  .holdings b {
    flex: none;
    min-width: 15px;
    margin-right: 2px;
    border: 1px solid;
    border-radius: 3px;
    font-size: 11px;
    line-height: 14px;
    text-align: center;
  }
  @container seat (width < 130px) {
    .seat-name small {
      display: none;
    }
  }
  @container seat (width < 66px) {
    .seat-name {
      ${UNSEEN}
    }
    .seat-head .badge {
      width: 14px;
    }
    .board .seat-score {
      font-size: 13px;
    }
    .holdings {
      justify-content: center;
    }
    .holdings .token {
      display: none;
    }
  }
  .costs {
    display: none;
    z-index: 1;
    grid-area: map;
    place-self: start end;
    width: min(312px, 100%);
    max-height: 100%;
    padding: 4px 8px;
    overflow-y: auto;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
  }
  .costs.open {
    display: block;
  }
  .costs table {
    width: 100%;
    border-collapse: collapse;
    font-weight: 600;
    text-align: center;
    table-layout: fixed;
  }
  .costs tr {
    border-bottom: 1px solid var(--_line);
  }
  .costs table .token {
    height: 20px;
  }
  .costs p {
    margin-top: 3px;
    color: var(--_muted);
    font-size: 11px;
    line-height: 1.2;
  }
  .roster {
    display: none;
    grid-template-columns: 1fr 1fr;
    gap: 2px 8px;
    margin-bottom: 4px;
  }
  .roster li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0 4px;
    align-items: center;
  }
  .roster .badge {
    grid-row: span 2;
  }
  .roster bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  /* Where the map needs the height, the seats take one row, and what they hold is listed with the costs. */
  @container (height < 560px) {
    .players-4 {
      --_across: 4;
    }
    .players-5 {
      --_across: 5;
    }
    .players-6 {
      --_across: 6;
    }
    .board:not(.players-2) .roster {
      display: grid;
    }
  }
  @container ${SHORT} and (height < 330px) and (not ${SQUAT}) {
    .seats .holdings {
      ${UNSEEN}
    }
    .board .seat-card {
      align-content: center;
    }
    .progress .button {
      min-height: 28px;
      line-height: 1.05;
    }
    .board .roster {
      display: grid;
    }
  }
  @container ${SQUAT} {
    .board {
      grid-template: 'map progress' auto 'map seats' minmax(0, 1fr) 'tray tray' auto / minmax(0, 1fr) 96px;
    }
    .board .seats {
      --_across: 2;
    }
    :is(.players-2, .players-3) .seats {
      --_across: 1;
    }
    .progress .button {
      flex: 1;
    }
  }
  @container (width >= 620px) {
    .board {
      font-size: 13px;
      --_piece: 46px;
    }
    .board .seats {
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
      grid-template-columns: none;
    }
  }
  @container (width >= 560px) and (aspect-ratio >= 1.25) {
    .board {
      grid-template: 'map progress' auto 'map seats' minmax(0, 1fr) 'map costs' auto 'map tray' auto / minmax(0, 1fr) clamp(226px, 28%, 300px);
      gap: 4px 6px;
    }
    .board .seats {
      grid-auto-flow: row;
      grid-template-columns: repeat(var(--_across), minmax(0, 1fr));
    }
    .progress > p {
      display: block;
    }
    .progress small {
      display: none;
    }
    .progress .button {
      min-height: 34px;
      padding: 0 10px;
    }
  }
  @container (width >= 560px) and (aspect-ratio >= 1.25) and (height >= 356px) {
    .players-4 {
      --_across: 2;
    }
    .players-5,
    .players-6 {
      --_across: 3;
    }
  }
  @container (aspect-ratio >= 1.25) and (height >= 520px) {
    .board .seats {
      --_across: 2;
    }
    :is(.players-2, .players-3) .seats {
      --_across: 1;
    }
    .board .seat-card {
      padding: 3px 6px 4px;
    }
    .seats .holdings {
      height: 22px;
    }
    .progress {
      flex-wrap: wrap;
    }
    .phases {
      display: flex;
      order: 1;
      gap: 3px;
      width: 100%;
      margin: 2px 0;
      color: var(--_muted);
      font-size: 12px;
      white-space: nowrap;
    }
    .phases li {
      flex: 1;
      border-bottom: 3px solid var(--_line);
    }
    .phases [aria-current] {
      border-color: var(--_accent);
      color: var(--_text);
      font-weight: 600;
    }
  }
  /* The chart stays on show where the seats leave it room. */
  @container (aspect-ratio >= 1.25) and (height >= 690px) {
    .costs {
      display: block;
      grid-area: costs;
      width: 100%;
    }
    .progress .button {
      display: none;
    }
  }
`;
