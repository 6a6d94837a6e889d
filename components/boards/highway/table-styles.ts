import { css } from 'lit';

/** The picture of the table, and all that lies over it. */
export const tableStyles = css`
  .table,
  .editor-table {
    position: relative;
    overflow: hidden;
    border-radius: var(--_radius);
    background: linear-gradient(light-dark(#bfe0f2, #10162b), light-dark(#e9f3f4, #27294a));
  }
  .surface,
  canvas,
  .marks {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
  }
  .surface {
    cursor: crosshair;
    touch-action: pan-x pan-y;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
    forced-color-adjust: none;
    -webkit-tap-highlight-color: #0000;
  }
  .gripping {
    cursor: move;
  }
  canvas {
    object-fit: contain;
  }
  /* The surface's own outline would be hidden by the canvas. */
  .surface:focus-visible .marks {
    outline: 3px solid var(--_accent);
    outline-offset: -3px;
  }
  /* Changes with any colour that the canvas uses, and so says when to paint again. */
  .palette {
    position: absolute;
    box-shadow: 0 0 var(--_seat-0), 0 0 var(--_seat-1), 0 0 var(--_seat-2), 0 0 var(--_seat-3), 0 0 light-dark(red, blue);
    transition: box-shadow 1ms !important;
  }
  #keys {
    position: absolute;
    bottom: 0;
    display: none;
    margin: 6px;
    padding: 2px 6px;
    border-radius: 6px;
    background: var(--_surface);
    color: var(--_text);
    font-size: 11px;
    pointer-events: none;
  }
  .surface:focus-visible #keys {
    display: block;
  }
  .tray {
    display: flex;
    gap: 2px;
  }
  .tray .button {
    flex: 1;
    min-width: 0;
    min-height: 40px;
  }
  .button[aria-expanded='true'] {
    border-color: var(--_accent);
    background: color-mix(in srgb, var(--_accent) 18%, var(--_surface));
  }

  .marks {
    fill: none;
    stroke-linejoin: round;
    font-size: 11px;
    font-weight: 700;
    pointer-events: none;
  }
  .disc text,
  .compass text,
  .recent-tag text,
  .reward {
    fill: #232833;
    text-anchor: middle;
    dominant-baseline: central;
  }
  .compass {
    fill: var(--_surface);
    opacity: 0.85;
  }
  .compass path,
  .compass text {
    fill: var(--_muted);
  }
  .gain circle {
    fill: #ffc61a;
  }
  .broken circle {
    fill: #ffb4ab;
  }
  .culprit circle {
    fill: var(--_danger);
    stroke: var(--_surface);
    stroke-width: 2;
  }
  .culprit text {
    fill: var(--_surface);
    font-size: 14px;
  }
  .reward {
    stroke: #fff;
    stroke-width: 3;
    font-size: 12px;
    paint-order: stroke;
  }
  .open,
  .footprint,
  .handle {
    stroke: var(--_accent);
    stroke-width: 2;
    stroke-linecap: round;
  }
  .other,
  .handle {
    stroke-dasharray: 2 5;
  }
  .handle {
    fill: #fff3;
  }
  .recent .casing {
    stroke: #232833;
    stroke-width: 5;
  }
  .recent .glow {
    stroke: #fff;
    stroke-width: 2.5;
  }
  .recent-tag rect {
    fill: #fff;
    stroke-width: 2;
  }
  .recent-tag text {
    font-size: 13px;
  }
  .earning {
    stroke: #ffc61a;
    stroke-width: 3;
  }
  .earning .casing {
    stroke: #232833;
    stroke-width: 5;
  }
  .traced {
    stroke: #ffb4ab;
    stroke-width: 5;
    stroke-dasharray: 0 8;
    stroke-linecap: round;
  }
  .lit {
    stroke: #ffe14d;
  }
  .traced .casing {
    stroke: #232833;
    stroke-width: 7.5;
  }
  .hint path {
    stroke: var(--_hint);
    stroke-width: 3;
    stroke-dasharray: 5 6;
    stroke-linecap: round;
  }
  .hint .casing {
    stroke: var(--_surface);
    stroke-width: 6;
    stroke-dasharray: none;
  }
  .faint path {
    opacity: 0.35;
  }
  .rank {
    cursor: pointer;
    pointer-events: all;
  }
  .rank circle {
    fill: var(--_hint);
    stroke: var(--_surface);
    stroke-width: 2;
  }
  .rank text {
    fill: var(--_surface);
    font-size: 14px;
  }
  @media print {
    .table {
      background: none;
    }
    canvas[data-replaced],
    .surface #keys {
      visibility: hidden;
    }
  }
`;
