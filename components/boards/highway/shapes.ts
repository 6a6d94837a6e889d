// Shapes over the table that the board, the diagram and the editor share. Points are projected to pixels first.

import { nothing, svg, type SVGTemplateResult } from 'lit';
import type { HighwayPost, HighwayView } from '../../../src/games/highway/types.js';
import type { Mark } from '../contract.js';
import { markBadge, markColour, markHead, markLine } from '../mark-styles.js';
import { postAt, readProposal, type Proposal } from './proposal.js';
import type { Projection } from './scene/camera.js';
import {
  between,
  distance,
  frameAt,
  onGround,
  pixelsFrom,
  times,
  TURN,
  type Point,
  type Spot,
} from './scene/geometry.js';
import { topOf } from './scene/highways.js';
import { INK, seatPaint, YELLOW } from './scene/solids.js';

export type Shapes = (SVGTemplateResult | typeof nothing)[];

/** A piece, by its place in one of the view's lists. */
export interface Piece {
  list: 'posts' | 'roads' | 'city';
  index: number;
}

/** A move that can be drawn, with the top of the pillar that it leaves. */
export interface Course extends Proposal {
  start?: Point;
}

const DISC = 8.5;
const ARROW_WIDTH = 3.5;

export const at = ([x, y]: Point): string => `translate(${x.toFixed(1)} ${y.toFixed(1)})`;
export const ring = (spot: Spot, radius: number): Point[] =>
  times(49, (corner) => frameAt(onGround(spot), (corner * TURN) / 48)(radius, 0, 0));
export const line = (project: Projection, points: Point[]): string =>
  `M${points.map(project).map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`)}`;

/** A short text in a disc. The class `kind` gives its colours. */
export const disc = (kind: string, point: Point, text: unknown, radius: number): SVGTemplateResult =>
  svg`<g class="disc ${kind}" transform=${at(point)}><circle r=${radius} /><text>${text}</text></g>`;

/** A post's height in a disc: yellow for a junction, and with a heavy rim while a road may still leave it. */
export const heightDisc = (
  point: Point,
  { height, kind, open }: Pick<HighwayPost, 'height' | 'kind' | 'open'>,
  rim: string,
): SVGTemplateResult =>
  svg`<g transform=${at(point)}>
    <circle r=${DISC - (open ? 0 : 1)} fill=${kind === 'junction' ? YELLOW : '#fff'} stroke=${rim} stroke-width=${open ? 3.5 : 1.5} />
    <text y="4" fill=${INK} font-size="11.5" font-weight="700" text-anchor="middle" dominant-baseline="auto">${height}</text>
  </g>`;

export const heightDiscs = ({ posts }: HighwayView, project: Projection): Shapes =>
  posts.map((post) => (post.height ? heightDisc(project(topOf(post)), post, seatPaint(post.owner)) : nothing));

/** A line that traces a piece, if the view has it. */
export function tracing({ posts, roads, city }: HighwayView, { list, index }: Piece): Point[] | undefined {
  const [post, road, object] = [posts[index], roads[index], city[index]];
  if (list === 'posts') return post && [...ring(post, 3.4), onGround(post), topOf(post)];
  if (list === 'roads') return road && [topOf(posts[road.from]), topOf(posts[road.to])];
  return object && ring(object, object.radius + 1);
}

/** Dots along some pieces. The class `kind` gives their colour. */
export const traced = (view: HighwayView, pieces: Piece[], kind: string, project: Projection): Shapes =>
  pieces.map((piece) => {
    const points = tracing(view, piece);
    const path = points && line(project, points);
    return path ? svg`<g class="traced ${kind}"><path class="casing" d=${path} /><path d=${path} /></g>` : nothing;
  });

/** The course of each move. A road leaves a post of the table, or the end of an earlier move in the list. */
export function coursesOf(view: HighwayView, moves: readonly string[]): (Course | undefined)[] {
  const proposals = moves.map(readProposal);
  return proposals.map((proposal, index) => {
    const from = proposal?.from;
    if (!from) return proposal;
    const earlier = proposals.slice(0, index).findLast((other) => other && distance(other.to, from) === 0);
    const height = view.posts[postAt(view, from)]?.height ?? earlier?.height;
    return height === undefined ? undefined : { ...proposal, start: topOf({ ...from, height }) };
  });
}

function arrow(kind: Mark['kind'], course: Course, project: Projection): SVGTemplateResult {
  const { start, to, height } = course;
  if (!start) {
    const outline = markLine(kind, line(project, ring(to, 5)), ARROW_WIDTH);
    return svg`<g data-mark=${kind}>${outline}<g transform=${at(project(onGround(to)))}>${markBadge(kind)}</g></g>`;
  }
  const top = topOf({ ...to, height });
  const [tail, tip] = [project(start), project(top)];
  const length = Math.max(pixelsFrom(tail, tip), 4 * DISC);
  const [first, last] = [between(tail, tip, DISC / length), between(tip, tail, (DISC + 2.6 * ARROW_WIDTH) / length)];
  const colour = markColour(kind);
  return svg`<g data-mark=${kind}>
    <path d=${line(project, [top, onGround(to)])} stroke=${colour} stroke-width="2" stroke-dasharray="1 4" stroke-linecap="round" />
    ${markLine(
      kind,
      line((pixel) => pixel, [first, last]),
      ARROW_WIDTH,
    )}
    ${markHead(kind, last[0], last[1], Math.atan2(tip[1] - tail[1], tip[0] - tail[0]), ARROW_WIDTH)}
    ${heightDisc(tip, { height, kind: course.kind === 'junction' ? 'junction' : 'pillar', open: 1 }, colour)}
    <g transform=${at(between(first, last, 0.5))}>${markBadge(kind)}</g>
  </g>`;
}

/** Each mark as an arrow that ends in the new post's height. */
export const markArrows = (view: HighwayView, marks: readonly Mark[], project: Projection): Shapes =>
  coursesOf(
    view,
    marks.map(({ move }) => move),
  ).map((course, index) => (course ? arrow(marks[index].kind, course, project) : nothing));
