import { css } from 'lit';
import { dialogStyles } from '../frame/dialog-box.js';
import { COMPACT, SIDEWAYS, UPRIGHT } from '../session/styles.js';

export const nameStyles = css`
  .name input {
    flex: none;
    width: 52%;
  }
`;

export const tableStyles = css`
  ${dialogStyles}
  ${nameStyles}
  .lobby {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    height: 100%;
    padding: 8px;
    border-radius: var(--_radius);
    background: radial-gradient(color-mix(in srgb, var(--_line) 80%, transparent) 1.5px, transparent 2px) center / 22px 22px;
  }
  .lobby .sheet {
    width: min(440px, 100%);
    margin: auto;
    padding: 18px;
    border-top: 5px solid var(--_accent);
    box-shadow: 0 12px 36px #0002;
    animation: rise 0.25s ease-out;
  }
  .lobby .sheet > .actions {
    position: static;
    margin: 0;
    padding: 0;
  }
  .lobby .actions > .button {
    flex: auto;
  }
  .lobby .about {
    color: var(--_muted);
  }
  .sheet h3 {
    font-size: 14px;
  }
  .link input {
    text-overflow: ellipsis;
  }
  .link .button {
    align-self: stretch;
  }
  .link .button:not(.square) {
    min-width: 76px;
  }
  .sitters li {
    gap: 8px;
    min-height: 44px;
    border-bottom: 1px solid var(--_line);
    font-weight: 600;
  }
  .sitters li:first-child {
    border-top: 1px solid var(--_line);
  }
  .sitters .muted,
  .sitters .free {
    color: var(--_muted);
    font-weight: 400;
  }
  .sitters .free .badge {
    opacity: 0.4;
  }
  .sitters .button {
    color: var(--_accent);
  }
  .dot {
    width: 10px;
    height: 10px;
    border: 1.5px solid var(--_muted);
    border-radius: 50%;
  }
  .dot.on {
    border-color: var(--_hint);
    background: var(--_hint);
    forced-color-adjust: none;
  }
  .table-panel {
    display: flex;
    flex-direction: column;
    gap: 6px;
  }
  .clocks {
    display: grid;
    gap: 4px;
  }
  .clocks li {
    min-width: 0;
    padding: 3px 8px;
  }
  .clocks [aria-current] {
    border-color: var(--_seat);
    background: color-mix(in srgb, var(--_seat) 12%, var(--_surface));
  }
  .clocks b {
    font-size: 17px;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .clocks .low {
    text-decoration: underline 2px;
  }
  .clocks li:not([aria-current]) b {
    color: var(--_muted);
    font-weight: 400;
  }
  .stand-ins {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 12px;
    align-content: center;
    padding-inline: 9px;
    color: var(--_muted);
    font-size: 13px;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .prompt {
    padding: 6px 6px 6px 10px;
    border-color: var(--_accent);
    border-inline-start-width: 5px;
    overflow-wrap: anywhere;
    animation: rise 0.2s ease-out;
  }
  .prompt p {
    flex: 1000 1 130px;
  }
  .prompt .row {
    flex: auto;
    flex-wrap: wrap;
  }
  .prompt .button:not(.square) {
    flex: auto;
  }
  /* With no hint buttons beneath the board, the table's own panel takes their place. */
  @container ${UPRIGHT} {
    .frame .panel .activity:has(.takes-bar) {
      grid-area: bar;
      margin: 0;
    }
    .frame .panel:has(.takes-bar) crossways-hints {
      display: none;
    }
    .takes-bar {
      flex-direction: column-reverse;
    }
    .takes-bar > :first-child {
      min-height: 40px;
      margin-inline-end: var(--_bar-end);
    }
  }
  @container ${SIDEWAYS} {
    .frame .panel:has(.takes-bar):not(.browsing) {
      grid-template-rows: auto minmax(0, 1fr) 0;
    }
    .frame .panel:has(.prompt) crossways-moves {
      display: none;
    }
  }
  @container ${COMPACT} {
    .recap:has(~ .panel .prompt) {
      display: none;
    }
    .prompt .button {
      padding: 0 6px;
      font-size: 13px;
    }
    .clocks {
      grid-template-columns: repeat(auto-fit, minmax(68px, 1fr));
      gap: 2px;
    }
    .clocks:has(> :nth-child(4):last-child) {
      grid-template-columns: 1fr 1fr;
    }
    .clocks b {
      font-size: 15px;
    }
    .clocks.many li {
      gap: 0;
      padding: 0 4px;
    }
    .clocks.many :is(.badge, b) {
      height: auto;
      font-size: 13px;
    }
    .clocks.many .badge {
      width: 14px;
    }
    .clocks.many bdi {
      visibility: hidden;
    }
  }
`;
