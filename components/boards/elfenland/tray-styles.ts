import { css } from 'lit';
import { SHORT } from '../boxes.js';

export const trayStyles = css`
  .tray {
    display: grid;
    grid-area: tray;
    grid-template: 'prompt goal' minmax(43px, auto) 'controls controls' auto / minmax(0, 1fr) auto;
    align-items: center;
    padding: 1px 5px 3px;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
  }
  .prompt {
    grid-area: prompt;
    font-weight: 500;
    line-height: 1.18;
  }
  .goal {
    grid-area: goal;
    margin-left: 4px;
    padding: 2px 5px;
    border-radius: 6px;
    background: var(--_panel);
    font-weight: 600;
    white-space: nowrap;
  }
  .goal small {
    display: block;
    color: var(--_muted);
    font-size: 11px;
    font-weight: 400;
  }
  .goal b {
    display: inline-block;
    min-width: 14px;
    color: var(--_text);
  }
  .controls {
    display: grid;
    grid-area: controls;
    grid-template: 'choices choices choices' 44px 'asides hand actions' 44px / auto minmax(0, 1fr) auto;
    gap: 2px 0;
    align-items: center;
  }
  .choices,
  .asides,
  .actions,
  .hand,
  .row,
  .legs,
  .notes,
  .picker,
  .fare,
  .badges,
  .marked,
  .penalty {
    display: flex;
    gap: 3px;
    align-items: center;
    min-width: 0;
  }
  .choices {
    grid-area: choices;
  }
  .asides {
    z-index: 1;
    grid-area: asides;
  }
  .actions {
    grid-area: actions;
    justify-content: end;
  }
  .hand {
    grid-area: hand;
    gap: 1px;
    margin: 0 4px 0 0;
  }
  .hand .piece {
    flex-basis: calc(var(--_piece) * 0.75);
  }
  .row,
  .legs,
  .picker {
    flex: 1;
    gap: 2px;
  }
  .notes {
    flex-wrap: wrap;
    gap: 2px 10px;
  }
  .choices:has(.penalty) {
    grid-row-end: 3;
  }
  .choices:has(.penalty) ~ .hand {
    display: none;
  }
  .note {
    color: var(--_muted);
  }
  .tray .most-towns {
    flex: none;
    margin-inline-start: auto;
  }
  .tray .primary {
    min-width: 52px;
  }
  .danger {
    border-color: var(--_danger);
    color: var(--_danger);
  }
  .on-show,
  [data-piece][aria-pressed='true'] {
    outline: 3px solid var(--_accent);
    outline-offset: -1px;
  }
  .hand .named {
    outline: 3px solid #c2188f;
  }
  .controls button:focus-visible {
    outline: 3px double var(--_text);
  }
  /* What nobody entered is faint, dashed, and has a question mark. */
  [data-supposed~='hand'] :is(.hand, .picker) .piece,
  [data-supposed~='row'] .row .piece,
  [data-supposed~='counters']:is([data-phase='plan'], [data-phase='keep']) .choices .piece,
  [data-supposed~='goal'] .goal {
    position: relative;
    outline: 1.5px dashed var(--_muted);
    outline-offset: -1px;
    .token {
      filter: opacity(0.6);
    }
    &::before {
      position: absolute;
      inset: -2px auto auto -2px;
      z-index: 1;
      width: 14px;
      border-radius: 7px;
      background: var(--_text);
      color: var(--_surface);
      content: '?';
      font-size: 11px;
      font-weight: 700;
      line-height: 14px;
      text-align: center;
    }
  }
  [data-supposed~='goal'] .goal {
    padding-left: 14px;
  }
  .spent .token {
    opacity: 0.3;
  }
  .spent .count {
    display: none;
  }
  .gap {
    aspect-ratio: 1;
    border: 2px dashed var(--_line);
  }

  /* A whole hand takes both rows, and leaves the start of the second to its buttons. */
  .choices:has(.picker) {
    grid-row-end: 3;
    align-self: start;
  }
  .picker {
    display: grid;
    grid-template-columns: repeat(8, minmax(0, 46px));
    gap: 2px 0;
  }
  .picker .token {
    height: 44px;
  }
  .picker > :nth-child(9) {
    grid-column: 5;
  }
  .picker [aria-pressed='true'] {
    background: color-mix(in srgb, var(--_accent) 45%, var(--_surface));
  }
  .picker .count {
    background: var(--_accent);
    color: var(--_on-accent);
  }
  .picker .icon {
    display: block;
    width: 16px;
    height: 16px;
    stroke-width: 3.5;
  }

  /* Legs share the row, so that the longest journey still shows every payment. */
  .legs {
    gap: 1px;
  }
  .leg {
    display: grid;
    flex: 0 1 auto;
    grid-template-columns: minmax(0, auto);
    justify-content: center;
    justify-items: center;
    width: 48px;
    min-width: 24px;
    height: 44px;
    padding: 0 1px 1px;
    border: 1px solid var(--_seat);
    border-radius: 6px;
    background: var(--_surface);
    line-height: 14px;
  }
  .fare {
    gap: 0;
    max-width: 100%;
    padding-right: 10px;
  }
  .fare .token {
    width: 19px;
    min-width: 0;
    margin-right: -10px;
  }
  .tray .way {
    flex: 0 1 auto;
    gap: 3px;
    padding: 0 5px;
  }
  .badges {
    position: absolute;
    top: -6px;
    left: -3px;
    gap: 0;
  }
  .marked .badges {
    position: static;
  }
  .badges .token,
  .picker .badges .token {
    width: 19px;
    height: 19px;
  }
  .rank {
    background: #0b7a3b;
  }
  @container ${SHORT} {
    .tray {
      grid-template-rows: minmax(32px, auto) auto;
      padding-bottom: 2px;
      --_piece: 36px;
    }
    .goal {
      padding-block: 0;
      line-height: 1.2;
    }
    .controls {
      grid-template-rows: repeat(2, var(--_control-row, 36px));
    }
    .tray .button {
      min-height: 36px;
    }
    .leg,
    .picker .token {
      height: 36px;
    }
    .fare .token {
      width: 14px;
      margin-right: -7px;
    }
    .fare {
      padding-right: 7px;
    }
  }
  @container (width >= 620px) and (aspect-ratio < 1.25) {
    .controls {
      grid-template: 'asides hand choices actions' 54px / auto auto minmax(0, 1fr) minmax(70px, auto);
      gap: 8px;
    }
    .hand .piece {
      width: 34px;
    }
    .choices:has(.picker, .penalty) {
      grid-row-end: auto;
      align-self: center;
    }
    .picker {
      display: flex;
    }
  }
  @container (width >= 560px) and (aspect-ratio >= 1.25) {
    .tray {
      grid-template: 'prompt prompt' minmax(43px, auto) 'choices choices' 90px 'hand goal' 40px 'actions actions' 40px / minmax(0, 1fr) auto;
      gap: 2px 0;
    }
    .controls {
      display: contents;
    }
    .choices {
      flex-wrap: wrap;
      gap: 2px;
      align-content: center;
      --_piece: 42px;
    }
    .choices:has(.picker, .penalty) {
      grid-row-end: auto;
    }
    .row {
      display: contents;
    }
    .choices > [data-move='pass'] {
      margin-left: auto;
    }
    .asides {
      grid-area: actions;
      justify-self: start;
    }
    .picker,
    .legs {
      display: grid;
      grid-template-columns: repeat(6, minmax(0, 1fr));
      gap: 2px 1px;
    }
    .picker > :nth-child(9) {
      grid-column: auto;
    }
    .leg {
      width: auto;
    }
  }
  @container (width >= 900px) and (aspect-ratio >= 1.25) and (height >= 520px) {
    .tray {
      grid-template-rows: minmax(50px, auto) 90px 48px 40px;
      padding: 2px 8px 6px;
    }
  }
`;
