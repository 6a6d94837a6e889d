import { css, unsafeCSS } from 'lit';

/** What each `--crossways-*` property is, unless a site sets it. */
export const DEFAULT_TOKENS: Readonly<Record<string, string>> = {
  surface: 'light-dark(#fbf8f2, #1d2026)',
  panel: 'light-dark(#f1ebdf, #282c34)',
  text: 'light-dark(#26221c, #ece8e0)',
  muted: 'light-dark(#655d50, #aaa69e)',
  line: 'light-dark(#dbd2c0, #3c414b)',
  accent: 'light-dark(#17645a, #6fd0bf)',
  'on-accent': 'light-dark(#fff, #10211e)',
  hint: 'light-dark(#0b7a3b, #5fdc8f)',
  danger: 'light-dark(#b3261e, #ff9a8f)',
  radius: '10px',
  'seat-0': '#cf3a32',
  'seat-1': '#2569cf',
  'seat-2': '#23833f',
  'seat-3': '#8747c2',
  'seat-4': '#b85c00',
  'seat-5': '#0b7c8a',
};

const TOKENS = Object.entries(DEFAULT_TOKENS).map(([name, value]) => `--_${name}:var(--crossways-${name},${value});`);

/** Declarations that leave words to screen readers alone. */
export const UNSEEN = css`
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
  white-space: nowrap;
`;

/** The background of a box that scrolls: a shadow at its foot, which the end of its content covers with `--_fill`. */
export const SCROLL_SHADOW = css`
  background:
    linear-gradient(transparent, var(--_fill, var(--_surface)) 50%) bottom / 100% 28px no-repeat local,
    linear-gradient(transparent, light-dark(#0003, #fff3)) bottom / 100% 12px no-repeat var(--_fill, var(--_surface));
`;

/**
 * The tokens and base styles of every element. A site sets the `--crossways-*` properties; elements read the private
 * `--_*` ones. Light or dark follows the inherited `color-scheme`, which the outermost element sets.
 */
export const theme = css`
  :host {
    ${unsafeCSS(TOKENS.join(''))}
    display: block;
    color: var(--_text);
    font: 14px/1.35 serif;
    font-family: var(--crossways-font, system-ui, sans-serif);
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  * {
    box-sizing: border-box;
  }
  .seat-0 {
    --_seat: var(--_seat-0);
  }
  .seat-1 {
    --_seat: var(--_seat-1);
  }
  .seat-2 {
    --_seat: var(--_seat-2);
  }
  .seat-3 {
    --_seat: var(--_seat-3);
  }
  .seat-4 {
    --_seat: var(--_seat-4);
  }
  .seat-5 {
    --_seat: var(--_seat-5);
  }
  :focus-visible {
    outline: 2px solid var(--_accent);
    outline-offset: 1px;
  }
  button {
    color: inherit;
    font: inherit;
    cursor: pointer;
    touch-action: manipulation;
  }
  .button {
    display: inline-flex;
    gap: 6px;
    align-items: center;
    justify-content: center;
    min-width: 34px;
    min-height: 34px;
    padding: 0 10px;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 0.8);
    background: var(--_surface);
    font-weight: 550;
  }
  @media (hover: hover) {
    .button:hover {
      border-color: var(--_muted);
    }
  }
  .button.primary,
  .button[aria-pressed='true'] {
    border-color: var(--_accent);
    background: var(--_accent);
    color: var(--_on-accent);
  }
  .button:disabled,
  .button[aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }
  .button.square {
    padding: 0;
  }
  .icon {
    flex: none;
    width: 18px;
    height: 18px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .own-keys {
    display: contents;
  }
  .unseen {
    ${UNSEEN}
  }
  @media (prefers-reduced-motion: reduce) {
    * {
      transition: none !important;
      animation: none !important;
    }
  }
  /* Backgrounds and shadows are gone, so outlines tell what is chosen. */
  @media (forced-colors: active) {
    :is([aria-pressed='true'], [aria-expanded='true'], [aria-current]):not(svg *) {
      outline: 3px solid Highlight !important;
      outline-offset: -3px !important;
    }
    :is([aria-pressed='true'], [aria-expanded='true'], [aria-current]):not(svg *):focus-visible {
      outline: 5px double Highlight !important;
    }
    :focus-visible:not(svg *) {
      outline-style: dashed;
    }
    .reasons .lit {
      text-decoration: underline;
    }
    .button.danger {
      border-style: dotted;
    }
    .button.primary {
      border-width: 2px;
      font-weight: 800;
    }
    .button[aria-disabled='true'] {
      border-color: GrayText;
      color: GrayText !important;
      opacity: 1;
    }
  }
`;
