import { css, unsafeCSS } from 'lit';
import { seatStyles } from '../boards/seats.js';
import { SCROLL_SHADOW, theme } from '../theme.js';
import { probeStyles } from './page-look.js';

/** The container query for a widget that is taller than it is wide, with its panel beneath the board. */
export const UPRIGHT = unsafeCSS('(width < 760px) and (aspect-ratio < 5 / 4)');
/** A phone on its side, or a zoomed window: the banner stands over the panel, and the board has the whole height. */
export const SIDEWAYS = css`((height < 500px) and (not (${UPRIGHT})))`;
/** Either of those. The panel has room for one thing at a time, over a bar of buttons. */
export const COMPACT = css`((${UPRIGHT}) or (height < 500px))`;

/** For every `SessionElement`. */
export const commonStyles = [
  theme,
  seatStyles,
  probeStyles,
  css`
    :host {
      position: relative;
      min-width: 0;
      min-height: 0;
      color: inherit;
      font: inherit;
    }
    :host([theme='system' i]) {
      --_scheme: light dark;
    }
    :host([theme='light' i]) {
      --_scheme: light;
    }
    :host([theme='dark' i]) {
      --_scheme: dark;
    }
    /* A page's own rules outrank those for the host, so what text inherits is set beneath it. */
    .root {
      color-scheme: var(--_scheme, var(--_page-scheme));
      color: var(--_text);
      font: 14px/1.35 serif;
      font-family: var(--crossways-font, system-ui, sans-serif);
      letter-spacing: normal;
      text-align: start;
      text-align-last: auto;
      text-indent: 0;
      text-shadow: none;
      text-transform: none;
      white-space: normal;
      word-break: normal;
      line-break: strict;
      word-spacing: normal;
      overflow-wrap: normal;
      hyphens: manual;
      writing-mode: horizontal-tb;
      cursor: auto;
      fill: black;
      stroke: none;
      stroke-width: 1;
      -webkit-text-fill-color: initial;
      -webkit-text-stroke: 0;
      -webkit-tap-highlight-color: transparent;
      -webkit-print-color-adjust: exact;
      print-color-adjust: exact;
    }
    p,
    h2,
    h3,
    ol,
    ul {
      margin: 0;
      padding: 0;
      list-style: none;
    }
    .button {
      position: relative;
      flex: none;
      -webkit-user-select: none;
      user-select: none;
    }
    .button.quiet:not([aria-pressed='true']) {
      border-color: transparent;
      background: none;
    }
    @media (hover: hover) {
      .button.quiet:hover:not([aria-pressed='true']) {
        border-color: var(--_line);
        background: var(--_surface);
      }
    }
    @media (pointer: coarse) {
      .button {
        min-width: 40px;
        min-height: 40px;
      }
    }
    .row {
      display: flex;
      gap: 6px;
      align-items: center;
    }
    .wraps {
      flex-wrap: wrap;
    }
    .stack {
      display: grid;
      grid-template-columns: 100%;
      gap: 6px;
      align-content: start;
    }
    .grow {
      flex: 1;
      min-width: 0;
    }
    .muted {
      color: var(--_muted);
      font-size: 12px;
    }
    .clipped {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    .sentence::first-letter {
      text-transform: uppercase;
    }
    .scrolls {
      position: relative;
      min-height: 0;
      overflow: auto;
      scrollbar-width: thin;
    }
    .scrolls :focus-visible {
      outline-offset: -2px;
    }
    .inaccuracy {
      color: light-dark(#1c62a8, #7db9f5);
    }
    .mistake {
      color: light-dark(#8f5400, #f0b24a);
    }
    .blunder {
      color: var(--_danger);
    }
    .best {
      color: var(--_hint);
    }
    .boxed {
      border: 1px solid var(--_line);
      border-radius: var(--_radius);
      background: var(--_fill, var(--_surface));
    }
    .boxed.scrolls {
      ${SCROLL_SHADOW}
    }
    .reasons li {
      display: flex;
      gap: 5px;
      border-radius: 4px;
    }
    .reasons .tone {
      flex: none;
      width: 1em;
      height: 1lh;
      fill: var(--_hint);
      stroke: none;
    }
    .reasons .against {
      fill: var(--_danger);
    }
    .tone path {
      stroke: var(--_surface);
      stroke-width: 1.8;
    }
    .reasons li + li {
      margin-top: 2px;
      color: var(--_muted);
    }
    .reasons .lit {
      background: color-mix(in srgb, var(--_hint) 14%, transparent);
      color: var(--_text);
    }
    .busy svg {
      animation: appear 0.6s -0.2s infinite alternate;
    }
    @keyframes appear {
      from {
        opacity: 0;
      }
    }
    @keyframes rise {
      from {
        opacity: 0;
        translate: 0 10px;
      }
    }
  `,
];
