// A still plan of the table. From above no piece hides another, and a whole game takes a few hundred shapes.

import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import type { HighwayCrossing, HighwayView } from '../../../src/games/highway/types.js';
import { shorten } from '../../../src/text/shorten.js';
import { widthOf } from '../../text/width.js';
import type { DiagramRequest, Translate } from '../contract.js';
import { SEAT_EMBLEMS, seatDisc } from '../seats.js';
import { framing, OVERHEAD, projection, type Camera, type Projection } from './scene/camera.js';
import { car } from './scene/cars.js';
import { cityGround, objectSolids } from './scene/city.js';
import { between, distance, frameAt, mix, onGround, type Point, type Spot } from './scene/geometry.js';
import { bays, carTypeOn } from './scene/highways.js';
import { asSvg } from './scene/paint.js';
import { GROUND, photograph } from './scene/scene.js';
import { INK, seatPaint, WHITE, type Face, type Solid } from './scene/solids.js';
import { at, coursesOf, heightDiscs, line, markArrows, ring } from './shapes.js';

/** The plan's size, the strip of seats beneath it, and the margin within it, in pixels of the `viewBox`. */
const FRAME = { width: 320, height: 234 };
const STRIP_HEIGHT = 26;
const FONT_SIZE = 11.2;
const MARGIN = 14;
const LARGEST_SCALE = 5;
const ROAD_WIDTH = 2.1;
/** The city leans back a little, or a tower and a rainbow could not be told for what they are. */
const CITY_PITCH = 1;

/** Each seat's centre line, as dashes and gaps in road widths, so that roads can be told apart without colour. */
const CENTRE_LINES = [
  [0, 1],
  [0.9, 0.6],
  [0.25, 0.45],
  [1, 0],
];

/** The highways, the marks, and the objects that lie among them. */
function subjectOf({ view, marks }: DiagramRequest<HighwayView>): Point[] {
  const courses = coursesOf(
    view,
    marks.map(({ move }) => move),
  );
  const spots: Spot[] = [...view.posts, ...courses.flatMap((course) => course?.to ?? [])];
  const wholeCity = view.phase === 'city';
  const objects = view.city.filter(
    (object) => wholeCity || spots.some((spot) => distance(spot, object) < object.radius + 8),
  );
  return [...spots.flatMap((spot) => ring(spot, 2)), ...objects.flatMap((object) => ring(object, object.radius - 1))];
}

/** Faces that follow one another in one paint become one shape. */
function merged(faces: Face[]): Face[] {
  const shapes: Face[] = [];
  for (const face of faces) {
    const last = shapes.at(-1);
    const isAlike =
      last?.paint === face.paint && last.width === face.width && Math.abs((last.light ?? 1) - (face.light ?? 1)) < 0.08;
    if (isAlike) last.runs = [...last.runs, ...face.runs];
    else shapes.push({ ...face });
  }
  return shapes;
}

/** Some solids on the ground at `spot`, seen from a pitch of their own. */
function model(solids: Solid[], { x, y }: Spot, camera: Camera, pitch: number): SVGTemplateResult[] {
  const [left, top] = projection(camera, FRAME)([x, y, 0]);
  const scene = { ground: [], solids, crossings: [] };
  return asSvg(merged(photograph(scene, { ...camera, x, y, pitch }, { width: left * 2, height: top * 2 })));
}

const roadSurface = (d: string, owner: number, width: number): SVGTemplateResult =>
  svg`<path d=${d} fill="none" stroke=${seatPaint(owner)} stroke-width=${width} />
    <path d=${d} fill="none" stroke="#fff" stroke-width=${width / 4} stroke-dasharray=${CENTRE_LINES[owner].map((length) => length * width).join(' ')} />`;

function roadShape(ends: Point[], owner: number, project: Projection, scale: number, lap = ends): SVGTemplateResult {
  return svg`<path d=${line(project, ends)} stroke=${GROUND} stroke-width=${ROAD_WIDTH * scale + 4} />
    ${roadSurface(line(project, lap), owner, ROAD_WIDTH * scale)}`;
}

const endsOf = ({ posts, roads }: HighwayView, road: number): [Point, Point] => [
  onGround(posts[roads[road].from]),
  onGround(posts[roads[road].to]),
];

/** A road's length, and how far along it a crossing lies. */
function along(
  { posts, roads }: HighwayView,
  crossing: HighwayCrossing,
): { length: number; share: number; height: number } {
  const [from, to] = [posts[roads[crossing.over].from], posts[roads[crossing.over].to]];
  const share = distance(from, crossing) / distance(from, to);
  return { length: distance(from, to), share, height: mix(from.height, to.height, share) };
}

/** The upper road of each crossing once more, lowest first, so that it is seen to bridge the other. */
function bridges(view: HighwayView, project: Projection, scale: number): SVGTemplateResult[] {
  const heading = ([from, to]: Point[]): number => Math.atan2(to[1] - from[1], to[0] - from[0]);
  return view.crossings
    .toSorted((a, b) => along(view, a).height - along(view, b).height)
    .map((crossing) => {
      const ends = endsOf(view, crossing.over);
      const { length, share } = along(view, crossing);
      const angle = heading(ends) - heading(endsOf(view, crossing.under));
      const half = ((ROAD_WIDTH / 2 + 2.5 / scale) * (1 + Math.abs(Math.cos(angle)))) / Math.abs(Math.sin(angle));
      const stretch = (reach: number): Point[] =>
        [Math.max(0, share - reach / length), Math.min(1, share + reach / length)].map((end) => between(...ends, end));
      return roadShape(stretch(half), view.roads[crossing.over].owner, project, scale, stretch(half + 0.3));
    });
}

/** A road's cars, and its sign of the ways that are still free. */
function traffic(view: HighwayView, road: number, camera: Camera): SVGTemplateResult {
  const { cars, overFree, underFree } = view.roads[road];
  const [from, to] = endsOf(view, road);
  const places = bays(view, road);
  const models = places.slice(0, cars).map(([x, y], place) => {
    const frame = frameAt([x, y, 0], Math.atan2(to[1] - from[1], to[0] - from[0]), 0, 3.9 / places.length);
    return model(car(carTypeOn(view, road, place), frame), { x, y }, camera, OVERHEAD);
  });
  const sign =
    view.turn === null ? '' : `${overFree ? 'M0-6.5 3.8-1H-3.8Z' : ''}${underFree ? 'M0 6.5 3.8 1H-3.8Z' : ''}`;
  const anchor = at(projection(camera, FRAME)(places[cars]));
  return svg`${models}${sign ? svg`<path d=${sign} transform=${anchor} fill=${WHITE} stroke=${INK} stroke-linejoin="round" />` : nothing}`;
}

/** A foot carries its owner's emblem, so that a highway can be told from another without colour. */
const feet = ({ posts }: HighwayView, project: Projection): SVGTemplateResult[] =>
  posts
    .filter(({ height }) => !height)
    .map(
      (post) => svg`<g transform=${at(project(onGround(post)))}>
        <circle r="7" fill=${seatPaint(post.owner)} /><path d=${SEAT_EMBLEMS[post.owner]} fill="#fff" />
      </g>`,
    );

/** Each seat's road, name where there is room, and score. The seat to move, or a winner, is ringed. */
function seatStrip(view: HighwayView, t: Translate): SVGTemplateResult[] {
  const width = FRAME.width / view.players;
  return view.scores.map((score, seat) => {
    const leads = view.turn === seat || view.winners.includes(seat);
    const letters = [...t(`seat.${seat}`)];
    const names = letters
      .map((_, count) => shorten(letters.join(''), count + 1))
      .slice(Math.min(2, letters.length - 1));
    const name = names.findLast((each) => widthOf(each) * FONT_SIZE <= width - 74);
    return svg`<g data-seat=${seat} transform=${at([seat * width, FRAME.height + STRIP_HEIGHT / 2, 0])}>
      <rect x="3" y="-10" width=${width - 6} height="20" rx="10" fill=${leads ? 'var(--_surface)' : 'none'} stroke=${leads ? 'var(--_text)' : 'none'} stroke-width="1.5" />
      ${roadSurface('M19 0H40', seat, 7)}<g transform="translate(13 0) scale(.9)">${seatDisc(seat)}</g>
      <text x="52" y="4" text-anchor="middle" font-weight="700">${score}</text><text x="65" y="4">${name}</text>
    </g>`;
  });
}

export async function drawDiagram(request: DiagramRequest<HighwayView>): Promise<TemplateResult> {
  const { view, marks, t } = request;
  const inner = { width: FRAME.width - 2 * MARGIN, height: FRAME.height - 2 * MARGIN };
  const fitted = framing(subjectOf(request), 0, OVERHEAD, inner);
  const camera = { ...fitted, scale: Math.min(fitted.scale, LARGEST_SCALE) };
  const project = projection(camera, FRAME);
  const ground = photograph({ ground: view.city.flatMap(cityGround), solids: [], crossings: [] }, camera, FRAME);
  // The inner picture cuts off the outskirts, whatever the shape of the box around it.
  return html`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${FRAME.width} ${FRAME.height + STRIP_HEIGHT}">
    <svg width=${FRAME.width} height=${FRAME.height} fill="none">
      <rect width=${FRAME.width} height=${FRAME.height} rx="8" fill=${GROUND} />
      ${asSvg(ground)}
      ${view.city.map((object, index) => model(objectSolids(view, index), object, camera, CITY_PITCH))}
      ${view.roads.map(({ owner }, road) => roadShape(endsOf(view, road), owner, project, camera.scale))}
      ${bridges(view, project, camera.scale)}
      ${view.roads.map((_, road) => traffic(view, road, camera))}
      ${feet(view, project)}${heightDiscs(view, project)}${markArrows(view, marks, project)}
    </svg>
    <g font-size=${FONT_SIZE} fill="var(--_text)">${seatStrip(view, t)}</g>
  </svg>`;
}
