import { css } from 'lit';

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
    --_surface: var(--crossways-surface, light-dark(#fbf8f2, #1d2026));
    --_panel: var(--crossways-panel, light-dark(#f1ebdf, #282c34));
    --_text: var(--crossways-text, light-dark(#26221c, #ece8e0));
    --_muted: var(--crossways-muted, light-dark(#655d50, #aaa69e));
    --_line: var(--crossways-line, light-dark(#dbd2c0, #3c414b));
    --_accent: var(--crossways-accent, light-dark(#17645a, #6fd0bf));
    --_on-accent: var(--crossways-on-accent, light-dark(#fff, #10211e));
    --_hint: var(--crossways-hint, light-dark(#0b7a3b, #5fdc8f));
    --_danger: var(--crossways-danger, light-dark(#b3261e, #ff9a8f));
    --_radius: var(--crossways-radius, 10px);
    --_seat-0: var(--crossways-seat-0, #cf3a32);
    --_seat-1: var(--crossways-seat-1, #2569cf);
    --_seat-2: var(--crossways-seat-2, #23833f);
    --_seat-3: var(--crossways-seat-3, #8747c2);
    --_seat-4: var(--crossways-seat-4, #b85c00);
    --_seat-5: var(--crossways-seat-5, #0b7c8a);
    display: block;
    color: var(--_text);
    font: 14px/1.35 var(--crossways-font, system-ui, sans-serif);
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
