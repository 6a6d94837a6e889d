import { css } from 'lit';

/** For whatever holds a `MapView` and shows pieces beside it. */
export const mapStyles = css`
  :host {
    height: 100%;
    container-type: size;
    -webkit-user-select: none;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  p {
    margin: 0;
  }
  .button {
    position: relative;
    flex: none;
    min-width: 40px;
    min-height: 40px;
  }
  .map {
    position: relative;
    grid-area: map;
    overflow: hidden;
    border-radius: var(--_radius);
    background: var(--_line);
    direction: ltr;
  }
  .land {
    position: absolute;
    inset: 0;
    overflow: auto;
    outline: none;
    forced-color-adjust: none;
    scrollbar-width: none;
    touch-action: pan-x pan-y;
  }
  .map:has(.land[tabindex='0']:focus-visible) {
    outline: 2px solid var(--_accent);
  }
  /* Scenery and pieces each get a layer, so that a piece moves without the country being drawn again. */
  .land > svg {
    position: absolute;
    will-change: opacity;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  /* No town or road lies in this corner. */
  .zoom {
    position: absolute;
    top: 2px;
    right: 2px;
    display: grid;
    gap: 2px;
  }
  .dusk {
    fill: light-dark(transparent, #020a2480);
  }
  .names {
    fill: light-dark(#33261c, #fdf5df);
    stroke: light-dark(#fdf5df, #020a24);
  }
  .drop {
    animation: drop 0.25s ease-out;
  }
  @keyframes drop {
    from {
      opacity: 0;
      scale: 1.9;
    }
  }
  .target {
    outline: none;
    cursor: pointer;
  }
  .reach {
    fill: transparent;
  }
  .ring {
    visibility: hidden;
    fill: none;
    stroke: #000a;
    stroke-width: 8;
  }
  .ring :last-child {
    stroke: #fff;
    stroke-width: 5;
  }
  .target:focus-visible .ring {
    visibility: visible;
  }
  @media (hover: hover) {
    .target:not([aria-disabled='true']):hover .ring {
      visibility: visible;
    }
  }
  @media print {
    .land > svg {
      width: 100%;
      height: 100%;
    }
    .zoom {
      display: none;
    }
  }
  .token {
    display: block;
    width: 100%;
    forced-color-adjust: none;
  }
  .piece {
    position: relative;
    flex: 0 1 var(--_piece);
    min-width: 0;
    padding: 0;
    border: 0;
    border-radius: 8px;
    background: none;
  }
  .count,
  .rank {
    min-width: 18px;
    border: 1px solid #fff;
    border-radius: 9px;
    background: #33261c;
    color: #fff;
    font-size: 12px;
    line-height: 16px;
    text-align: center;
  }
  .count {
    position: absolute;
    right: -2px;
    bottom: -1px;
  }
`;
