import { css } from 'lit';
import { UNSEEN } from '../../theme.js';
import { SHORT, SQUAT } from '../boxes.js';
import { LARGE, LOW } from './boxes.js';

/** The board's layout, with the seats and the mission sheet. */
export const styles = css`
  :host {
    height: 100%;
    container-type: size;
    direction: ltr;
    isolation: isolate;
  }
  .board {
    display: grid;
    grid-template: 'head' auto 'missions' auto 'table' minmax(0, 1fr) 'controls' auto / minmax(0, 1fr);
    height: 100%;
    font-size: 13px;
    -webkit-user-select: none;
    user-select: none;
  }
  .board > :not(.head) {
    margin: 4px 0 0;
  }
  .main {
    display: flex;
    grid-area: table;
    flex-direction: column;
    gap: 4px;
  }
  .table {
    flex: 1;
  }
  .camera {
    order: -1;
  }
  .controls {
    grid-area: controls;
  }
  .head {
    display: flex;
    grid-area: head;
    gap: 4px;
  }
  .toggles {
    display: flex;
    gap: 2px;
  }
  .toggles .button {
    width: 38px;
  }

  .seats {
    flex: 1;
    gap: 4px;
    min-width: 0;
  }
  .seat-card {
    padding: 1px 5px 2px;
  }
  .seat-head {
    gap: 4px;
    line-height: 20px;
  }
  .seat-score {
    font-size: 16px;
    line-height: 1;
  }
  .supply,
  .supply > span {
    display: flex;
    align-items: center;
    justify-content: space-between;
    max-width: 190px;
    font-size: 11px;
    line-height: 15px;
    white-space: nowrap;
  }
  .supply .icon {
    width: 13px;
    height: 15px;
    fill: var(--_seat);
    stroke-width: 1.5;
  }
  .grey .icon {
    fill: light-dark(#d4d6da, #777e8b);
  }
  .yellow .icon {
    fill: #ffc61a;
  }

  .missions {
    position: relative;
    display: none;
    grid-area: missions;
    grid-template-columns: 1fr 1fr;
    gap: 2px;
    align-content: start;
    max-height: 36cqh;
    padding: 0;
    overflow: auto;
    font-size: 12px;
  }
  .asked {
    display: grid;
  }
  .missions li {
    display: flex;
    flex-wrap: wrap;
    gap: 0 4px;
    align-content: start;
    align-items: center;
    padding: 3px 6px;
    border-radius: 6px;
    background: var(--_surface);
  }
  .missions small {
    width: 100%;
    color: var(--_muted);
    font-size: 11px;
    line-height: 1.2;
  }
  .missions .badge {
    width: 14px;
    height: 14px;
  }

  @container (width < 560px) or ${LOW} {
    :is(.of-3, .of-4) .seats {
      display: grid;
      grid-template-columns: 1fr 1fr;
    }
    :is(.of-3, .of-4) .toggles {
      flex-direction: column;
    }
    :is(.of-3, .of-4) .toggles .button {
      flex: 1;
    }
  }
  /* Three or four seats share a row, in which only the one to move has room for its supplies. */
  @container ${SHORT} and (not ${SQUAT}) {
    :is(.of-3, .of-4) :is(.seats, .toggles) {
      display: flex;
      flex-direction: row;
      gap: 2px;
    }
    :is(.of-3, .of-4) .toggles .button {
      flex: none;
    }
    :is(.of-3, .of-4) .seats:has([aria-current]) .seat-card:not([aria-current]) {
      flex: none;
      padding-inline: 3px;
      & .seat-head {
        flex-direction: column;
        gap: 1px;
      }
      & :is(.seat-name, .supply) {
        ${UNSEEN}
      }
    }
  }
  @container ${SQUAT} {
    .board {
      grid-template: 'missions head' auto 'table head' minmax(0, 1fr) 'controls controls' auto / minmax(0, 1fr) 116px;
      column-gap: 4px;
    }
    .board > .main {
      margin: 0;
    }
    .head,
    .board .head .seats {
      display: flex;
      flex-direction: column;
      gap: 3px;
    }
    .seat-card {
      flex: none;
    }
    .board .head .toggles {
      flex-direction: row;
    }
    .toggles .button {
      flex: 1;
    }
  }
  @container ${LOW} {
    .board {
      grid-template: 'table head' auto 'table missions' minmax(0, 1fr) 'table controls' auto / minmax(0, 1fr) 264px;
      column-gap: 8px;
    }
    .board > .main {
      margin: 0;
    }
    .of-2 .seats {
      flex-direction: column;
    }
    .of-2 .toggles {
      flex-direction: column;
    }
    .of-2 .toggles .button {
      flex: 1;
    }
    .missions {
      grid-template-columns: 1fr;
      max-height: none;
    }
  }
  @container ${LARGE} {
    .board {
      grid-template: 'head head' auto 'table missions' minmax(0, 1fr) 'controls controls' auto / minmax(0, 1fr) auto;
    }
    .board > .missions {
      display: grid;
      grid-template-columns: 180px;
      max-height: none;
      margin-left: 4px;
      font-size: 14px;
    }
    .missions li {
      gap: 2px 4px;
      padding: 6px 8px;
    }
    .missions small {
      font-size: 12px;
    }
    [data-do='missions'] {
      display: none;
    }
    .seat-card {
      padding: 4px 8px;
    }
    .supply,
    .supply > span {
      gap: 2px;
      font-size: 13px;
      line-height: 19px;
    }
    .supply .icon {
      width: 16px;
    }
    .toggles .button {
      width: 46px;
    }
  }
  @media print {
    .board :is(.controls, .tray),
    .toggles {
      display: none;
    }
  }
`;
