import { css } from 'lit';
import { noticeStyles } from '../session/notice.js';
import { commonStyles, COMPACT, SIDEWAYS, UPRIGHT } from '../session/styles.js';
import { lastMoveStyles } from './last-move.js';
import { toolbarStyles } from './toolbar.js';

// The height never depends on the game, so a page can reserve it and never shifts.
const layoutStyles = css`
  :host {
    width: 100%;
    --_height: 760px;
    height: var(--_height);
    contain: inline-size;
    contain-intrinsic-inline-size: min(740px, 90vw);
  }
  @media screen and ((width <= 640px) or (height <= 520px)) {
    :host {
      --_height: clamp(300px, 100svh - 8px - var(--_above, 8px), 760px);
    }
    /* A study has so many controls that on the smallest phones it cannot share the screen with a heading. */
    :host([view='study' i]) {
      --_height: clamp(clamp(300px, 100svh - 16px, 552px), 100svh - 8px - var(--_above, 8px), 760px);
    }
  }
  .root {
    width: 100%;
    height: 100%;
    container-type: size;
  }
  [name='poster'] {
    position: absolute;
    inset: 0;
    display: none;
    overflow: hidden;
  }
  [name='poster'].shown {
    display: block;
  }
  .shown + .root {
    pointer-events: none;
  }
  .shown + .root .frame {
    background: none;
    outline: 0;
  }
  .shown + .root :is(.waiting, crossways-board),
  .shown + .root .frame > :not(.stage, :focus-within) {
    opacity: 0;
    animation: none;
  }
  .shown + .root .frame .stage {
    position: static;
  }
  .notice {
    pointer-events: auto;
  }
  .root:is(:fullscreen, :popover-open) {
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left);
    border: 0;
    background: var(--_panel);
    overscroll-behavior: contain;
  }
  .root:is(:fullscreen, :popover-open) .frame {
    outline: 0;
  }
  .frame {
    position: relative;
    display: grid;
    grid-template: 'head head' auto 'stage recap' auto 'stage panel' minmax(0, 1fr) / minmax(0, 1fr) clamp(268px, 22cqw, 300px);
    height: 100%;
    border-radius: calc(var(--_radius) * 1.4);
    background: var(--_panel);
    outline: 1px solid var(--_line);
    outline-offset: -1px;
    isolation: isolate;
  }
  .head {
    grid-area: head;
    min-width: 0;
    min-height: 48px;
    padding-inline: 12px 4px;
  }
  .banner {
    gap: 9px;
    container: banner / inline-size;
  }
  .banner p {
    display: -webkit-box;
    overflow: hidden;
    line-height: 1.15;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
  }
  .banner .badge {
    width: 24px;
    height: 24px;
    border-radius: 50%;
    box-shadow: 0 0 0 3px color-mix(in srgb, var(--_seat) 25%, transparent);
  }
  .thinking .badge {
    animation: ponder 0.6s infinite alternate;
  }
  /* It shrinks to keep to one line, and then takes a second. */
  .status {
    font-size: clamp(13px, (100cqw - var(--_badge, 33px)) * 1.6 / var(--_letters), 16px);
    font-weight: 650;
  }
  @container banner (width < 200px) {
    .banner .badge {
      display: none;
    }
    .status {
      --_badge: 0px;
    }
  }
  .stage {
    position: relative;
    grid-area: stage;
    min-height: 0;
    margin-block-end: 8px;
    margin-inline-start: 8px;
  }
  .covered .stage {
    grid-area: stage / stage / panel / panel;
    margin-inline-end: 8px;
  }
  crossways-board {
    height: 100%;
  }
  .waiting {
    position: absolute;
    inset: 48% 0 auto;
    text-align: center;
    animation: appear 0.3s 0.4s backwards;
  }
  .panel {
    display: flex;
    grid-area: panel;
    flex-direction: column;
    gap: 6px;
    min-height: 0;
    padding: 0 8px 8px;
  }
  .activity {
    flex: none;
  }
  .offer {
    border-radius: calc(var(--_radius) * 0.8);
    background: color-mix(in srgb, var(--_accent) 9%, transparent);
  }
  .offer .accept {
    flex: 1;
    justify-content: start;
    color: var(--_accent);
  }
  .alone .activity {
    flex: 1;
    min-height: 0;
  }
  crossways-hints,
  .reviewing crossways-review {
    flex: 0 1 auto;
  }
  crossways-review {
    flex: none;
  }
  crossways-moves {
    flex: 1 0 0;
    height: auto;
    min-height: 170px;
  }
  .browsing:not(.reviewing) crossways-moves {
    min-height: 36%;
  }
  .bar-end {
    display: contents;
  }
  .bar-end > .button {
    display: none;
  }
  @container ${COMPACT} {
    .head {
      min-height: 44px;
      padding-block: 2px;
    }
    .panel {
      --_bar-end: 44px;
      display: grid;
      grid-template: 'activity' auto 'moves' minmax(0, 1fr) 'bar' minmax(40px, auto) / 100%;
      gap: 0;
      padding: 4px;
    }
    .panel.alone {
      display: flex;
    }
    .panel.browsing {
      --_bar-end: 132px;
    }
    .activity {
      grid-area: activity;
    }
    .panel:not(.alone) .activity {
      margin-bottom: 4px;
    }
    .frame .panel crossways-moves {
      grid-area: moves;
      min-height: 0;
      margin-bottom: 4px;
    }
    :is(.hinting, .reviewing) crossways-moves,
    .hinting .bar-end crossways-review,
    .at-summary crossways-board::part(controls) {
      display: none;
    }
    crossways-hints,
    .bar-end {
      grid-area: bar;
    }
    .bar-end {
      position: relative;
      display: flex;
      gap: 4px;
      place-self: end;
    }
    .bar-end > .button {
      display: flex;
    }
    .hinting crossways-hints,
    .reviewing .bar-end {
      grid-row: moves / bar;
    }
    .reviewing .bar-end {
      display: grid;
      grid-template: 100% / 100%;
      place-self: stretch;
      min-height: 0;
    }
  }
  @container ${UPRIGHT} {
    .frame {
      grid-template: 'head' auto 'recap' auto 'stage' minmax(220px, 1fr) 'panel' auto / minmax(0, 1fr);
    }
    .stage,
    .covered .stage {
      margin: 0 4px;
    }
    .covered .stage {
      margin-bottom: 4px;
    }
    .panel {
      --_drawer-height: clamp(80px, min(33cqh - 78px, 19cqh), 124px);
      grid-template-rows: auto auto minmax(40px, auto);
    }
    .frame .panel crossways-moves {
      height: var(--_drawer-height);
    }
    .panel:not(.listing) crossways-moves {
      display: none;
    }
  }
  @container ${SIDEWAYS} {
    .frame:not(.covered) {
      grid-template: 'stage head' auto 'stage recap' auto 'stage panel' minmax(0, 1fr) / minmax(0, 1fr) clamp(228px, 30cqw, 280px);
    }
    .frame:not(.covered) .stage {
      margin-block: 4px;
      margin-inline-start: 4px;
    }
    .head {
      gap: 0;
      padding-inline-start: 8px;
    }
    .panel {
      padding-top: 2px;
      overflow: hidden auto;
    }
    /* The list is on show already. */
    .panel:not(.hinting) {
      --_bar-end: 0px;
    }
    .panel:not(.hinting) .bar-end > .button {
      display: none;
    }
  }
  @container ${COMPACT} and (height < 700px) {
    .recap:has(~ .hinting) {
      display: none;
    }
  }
  /* Zoomed further still, it scrolls rather than crush the board. */
  @container (height < 480px) {
    .frame {
      overflow: hidden auto;
    }
  }
  @media print {
    .toolbar,
    crossways-hints,
    crossways-review {
      display: none;
    }
  }
  @keyframes ponder {
    to {
      box-shadow: 0 0 0 6px color-mix(in srgb, var(--_seat) 12%, transparent);
    }
  }
`;

export const frameStyles = [commonStyles, noticeStyles, toolbarStyles, lastMoveStyles, layoutStyles];

/** For a widget whose page has taken the layout over, by placing the board or by nesting any part. */
export const bareStyles = css`
  :host {
    height: auto;
  }
  .root {
    container-type: inline-size;
  }
  .root .frame {
    display: block;
    padding-bottom: 1px;
  }
  .root .recap {
    --_lines: 2;
    height: 36px;
    font-size: 12px;
    line-height: 15px;
  }
  .root .deed {
    display: inline;
    margin-inline-end: 4px;
  }
  .root .frame .stage {
    margin: 0 8px 7px;
  }
  .root .toolbar .menu {
    max-height: none;
  }
  crossways-board {
    height: 600px;
  }
`;
