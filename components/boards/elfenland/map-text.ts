// The names and numbers on the map. Unlike the pieces, they never shrink past what can be read.

import { nothing, svg, type SVGTemplateResult } from 'lit';
import { TOWN_IDS, TOWNS } from '../../../src/games/elfenland/map.js';
import type { Translate } from '../contract.js';
import { widthOf } from '../../text/width.js';
import { LabelSpace, spotsAlong, spotsAround, spotsForName, type Spot } from './labels.js';
import type { MapLayout, Point } from './layout.js';
import { colourOf, type MapContent } from './map-content.js';
import { at, caption, HINT, INK, markSign, PAPER, tag, WATER } from './pieces.js';
import { townName } from './words.js';

const LEAST_PIXELS = 11.2;
/** The font size of a tag, in the layout's units. */
const TAG_SIZE = 14;
const LAKES: Record<string, Point> = { Magnum: [722, 562], Nebulae: [156, 350] };

/** Each is set to the width that was kept for it, whichever font the device has. */
function drawNames(
  layout: MapLayout,
  space: LabelSpace,
  t: Translate,
  size: number,
  labelled = TOWN_IDS,
): SVGTemplateResult {
  const write = (text: string, spots: (box: Point) => Spot[]): SVGTemplateResult => {
    const box: Point = [widthOf(text) * size, size * 1.05];
    const [x, y] = space.place(spots(box), [box[0] + size / 4, box[1]]);
    return svg`<text x=${x} y=${y + size * 0.33} textLength=${box[0]} lengthAdjust="spacingAndGlyphs">${text}</text>`;
  };
  const towns = labelled.map((town) => write(townName(t, town), (box) => spotsForName(layout.places[town], box)));
  const lakes = Object.entries(LAKES).map(([name, place]) => {
    const [x, y] = layout.project(place);
    return write(name, () => [0, 0.5, -0.5, 1, -1, 1.5].map((lines) => [x, y + lines * size, 60 * Math.abs(lines)]));
  });
  return svg`<g font-family="Georgia, Times, serif" font-size=${size} text-anchor="middle" stroke-width=${size / 4} paint-order="stroke">
    <g class="lakes" font-style="italic" fill="#fff" stroke=${WATER}>${lakes}</g>
    <g class="names" font-weight="700" fill=${INK} stroke=${PAPER}>${towns}</g>
  </g>`;
}

/** `pixels` is the size on the screen of one of the layout's units. */
export function drawText(layout: MapLayout, content: MapContent, t: Translate, pixels: number): unknown {
  const { places } = layout;
  const scale = Math.max(1, LEAST_PIXELS / TAG_SIZE / pixels);
  const space = new LabelSpace(layout);
  const put = (look: string, spots: Spot[], drawing: unknown, letters = 1, larger = 1): unknown => {
    const size = scale * larger;
    const [x, y] = space.place(spots, [(11 + 8 * letters) * size, 19 * size]);
    return svg`<g class=${look}>${at(x, y, drawing, size)}</g>`;
  };
  const around = (place: string): Spot[] => spotsAround(places[place], 14 + 7 * scale);

  // What is placed first has first choice, and the names must not move as the rest comes and goes.
  const names = drawNames(layout, space, t, Math.max(15, TAG_SIZE * scale), content.labelled);
  const stacks = Object.entries(content.obstacles).map(([road, count]) =>
    count > 1 ? put('stack', around(road), tag(`×${count}`, '#7a4a26'), 2) : nothing,
  );
  const prices = content.targets.map(({ id, price }) => {
    if (!price) return nothing;
    if (id in TOWNS || id === content.ghost?.road) return put('price', around(id), tag(price));
    const isHidden = content.suggestions.some(({ move }) => 'road' in move && move.road === id);
    return isHidden
      ? nothing
      : at(...places[id], svg`<g class="price">${caption(price, Math.max(18, TAG_SIZE * scale))}</g>`);
  });
  const signs = content.suggestions.map(({ sign, move }) => {
    if (sign === 'arrow') return nothing;
    const spots = 'road' in move ? around(move.road) : spotsAlong(layout.follow(move), 16 * scale);
    const larger = Math.max(1, 1.3 / scale);
    return typeof sign === 'number'
      ? put('hint-rank', spots, tag(sign, HINT), 1, larger)
      : put('sign', spots, markSign(sign), 1, larger);
  });
  const steps = content.trails.map(({ steps, look, numbered }) =>
    (numbered ? steps : []).map((step, index) =>
      put('step', spotsAlong(layout.follow(step), 16 * scale), tag(index + 1, colourOf(look)), `${index + 1}`.length),
    ),
  );
  const gains = content.targets.map(({ id, gain }) =>
    gain ? put('gain', around(id), tag(`+${gain}`, HINT), 2) : nothing,
  );
  return [names, stacks, prices, gains, steps, signs];
}
