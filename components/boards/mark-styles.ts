// How every board and diagram draws a mark. Each kind has its own colour, line and emblem.

import { nothing, svg, type SVGTemplateResult } from 'lit';
import type { Mark } from './contract.js';

export interface MarkStyle {
  /** The theme's token for its colour. */
  token: string;
  /** Dash and gap in line widths, or none for a solid line. */
  dashes: readonly number[];
  /** Path data to stroke, within 5 of the origin. */
  emblem?: string;
}

/** `mark.<kind>` names each in words. */
export const MARK_STYLES: Readonly<Record<Mark['kind'], MarkStyle>> = {
  arrow: { token: '--_text', dashes: [] },
  played: { token: '--_danger', dashes: [1.8, 1.1], emblem: 'M0-3.4a3.4 3.4 0 1 0 .01 0Z' },
  better: { token: '--_hint', dashes: [], emblem: 'M-3.8.3-1.2 3 3.8-3' },
};

export const markColour = (kind: Mark['kind']): string => `var(${MARK_STYLES[kind].token})`;

const HALO = 'var(--_surface)';

/** A line along the path data `d`, with a halo that keeps it clear of the pieces beneath. */
export function markLine(kind: Mark['kind'], d: string, width: number): SVGTemplateResult {
  const dashes = MARK_STYLES[kind].dashes.map((length) => length * width).join(' ');
  return svg`<g fill="none" stroke-linejoin="round">
    <path d=${d} stroke=${HALO} stroke-width=${width * 1.8} stroke-linecap="round" />
    <path d=${d} stroke=${markColour(kind)} stroke-width=${width} stroke-dasharray=${dashes || nothing} />
  </g>`;
}

/** An arrowhead for a `markLine` that ends at `x, y`, heading `angle` radians clockwise from east. It is 2.6 widths long. */
export const markHead = (kind: Mark['kind'], x: number, y: number, angle: number, width: number): SVGTemplateResult =>
  svg`<path d="M-.4-1.8 2.6 0-.4 1.8Z" transform="translate(${x} ${y}) rotate(${(angle * 180) / Math.PI}) scale(${width})"
    fill=${markColour(kind)} stroke=${HALO} stroke-width=".7" stroke-linejoin="round" paint-order="stroke" />`;

/** A disc of radius 8 with the kind's emblem. An author's arrow has none. */
export function markBadge(kind: Mark['kind']): SVGTemplateResult | typeof nothing {
  const { emblem } = MARK_STYLES[kind];
  if (!emblem) return nothing;
  return svg`<circle r="8" fill=${markColour(kind)} stroke=${HALO} stroke-width="1.5" />
    <path d=${emblem} fill="none" stroke=${HALO} stroke-width="2" stroke-linecap="round" stroke-linejoin="round" />`;
}
