// What the board writes over the picture of the table: rewards, the move on show, hints, marks and lit pieces.

import { nothing, svg } from 'lit';
import type { HighwayView } from '../../../src/games/highway/types.js';
import type { BoardElement } from '../board-element.js';
import type { Mark } from '../contract.js';
import type { Builder } from './builder.js';
import type { Draft } from './draft.js';
import type { Ghost } from './ghost.js';
import { movesNamed, piecesNamed } from './named-pieces.js';
import type { Landmark } from './places.js';
import { GRIP } from './pointer.js';
import { recentShapes } from './recent.js';
import type { Projection } from './scene/camera.js';
import { between, clamp, distance, onGround, pixelsFrom, type Point } from './scene/geometry.js';
import { topOf } from './scene/highways.js';
import { at, coursesOf, disc, heightDiscs, line, markArrows, ring, traced, type Shapes } from './shapes.js';
import type { Viewport } from './viewport.js';

type Board = BoardElement<HighwayView>;

/** In pixels. */
const LABEL_SPACING = 44;
const BADGE_SPACING = 26;
const BADGE = 12;

/** The points on offer, written once on each stretch of the reach that earns them. */
function rewardsOn({ landmarks, aim }: Draft, { camera }: Viewport): Landmark[] {
  const labelled: Landmark[] = [];
  for (const landmark of landmarks) {
    const hasRoom = [...labelled, ...(aim ? [aim] : [])].every(
      (other) => distance(other, landmark) * camera.scale > LABEL_SPACING,
    );
    if (landmark.points && hasRoom) labelled.push(landmark);
  }
  return labelled;
}

/** A ring on each crossing that earns the ghost a car. */
function earnings({ effects, view: { posts, roads, crossings } }: Ghost, project: Projection): Shapes {
  const newest = roads.length - 1;
  const [start, end] = [posts[roads[newest].from], posts[roads[newest].to]];
  return effects.map(({ code, figures }) => {
    const pair = [newest, figures.road];
    const crossing = crossings.find(({ over, under }) => pair.includes(over) && pair.includes(under));
    if (code !== 'highway.scores' || !crossing) return nothing;
    const point = project(between(topOf(start), topOf(end), distance(start, crossing) / distance(start, end)));
    return svg`<g class="earning" transform=${at(point)}><circle class="casing" r="9" /><circle r="9" /></g>`;
  });
}

function ghostShapes(ghost: Ghost, draft: Draft | undefined, project: Projection): Shapes {
  const { proposal, legal, gain, broken, before } = ghost;
  if (!proposal) return [];
  const [x, y] = project(topOf({ ...proposal.to, height: proposal.height }));
  const label: Point = [x, Math.max(BADGE, y - 28), 0];
  return [
    svg`<path class="footprint" d=${line(project, ring(proposal.to, draft?.choices.place?.radius ?? 2.5))} />`,
    draft?.picked
      ? svg`<circle class="handle" r=${GRIP - 2} transform=${at(project(onGround(proposal.to)))} />`
      : nothing,
    ...(broken ? traced(before, piecesNamed(broken, before), 'obstacle', project) : earnings(ghost, project)),
    gain || !legal ? disc(legal ? 'gain' : 'broken', label, legal ? `+${gain}` : '✕', 11) : nothing,
  ];
}

function hints({ view, hints: all }: Board, builder: Builder, { project, size }: Viewport): Shapes {
  const badges: Point[] = [];
  const drawn = all.map(({ move }, rank) => {
    const [course] = coursesOf(view, [move]);
    if (!course) return nothing;
    const { start, to, height } = course;
    const top = topOf({ ...to, height });
    const path = line(project, start ? [start, top, onGround(to)] : ring(to, 4));
    // Places far apart may show in one spot, and each number must still be seen.
    const [x, y] = project(top);
    const badge: Point = [clamp(x, BADGE, size.width - BADGE), clamp(y, BADGE, size.height - BADGE), 0];
    const inwards = x < size.width / 2 ? 2 : -2;
    while (badges.some((other) => pixelsFrom(badge, other) < BADGE_SPACING)) badge[0] += inwards;
    badges.push(badge);
    const isOnShow = move === builder.ghost?.move;
    const dashes = isOnShow ? nothing : svg`<path class="casing" d=${path} /><path d=${path} />`;
    return svg`<g class="hint ${builder.ghost && !isOnShow ? 'faint' : ''}" @click=${() => builder.edit((draft) => draft.adopt(move))}>
      ${dashes}${disc('rank', badge, rank + 1, BADGE)}
    </g>`;
  });
  return drawn.reverse();
}

const openPillars = (draft: Draft, project: Projection): Shapes =>
  draft.choices.pillars.map(
    (pillar) =>
      svg`<circle class="open ${pillar === draft.pillar ? '' : 'other'}" r="14" transform=${at(project(topOf(pillar)))} />`,
  );

function litShapes({ lit }: Board, shown: HighwayView, project: Projection): Shapes {
  if (!lit) return [];
  const moves = movesNamed(lit).map((move): Mark => ({ move, kind: 'arrow' }));
  return [...traced(shown, piecesNamed(lit, shown), 'lit', project), ...markArrows(shown, moves, project)];
}

export function overlay(board: Board, builder: Builder, viewport: Viewport): Shapes[] {
  const { draft, ghost } = builder;
  const { project } = viewport;
  const shown = ghost?.view ?? board.view;
  const rewards = draft && !board.hints.length ? rewardsOn(draft, viewport) : [];
  const labels = rewards.map((place) => project(onGround(place)));
  return [
    recentShapes(board.view, board.recent, viewport, labels),
    viewport.plan ? heightDiscs(shown, project) : [],
    rewards.map(({ points }, index) => svg`<text class="reward" transform=${at(labels[index])}>+${points}</text>`),
    draft ? openPillars(draft, project) : [],
    ghost ? ghostShapes(ghost, draft, project) : [],
    markArrows(board.view, board.marks, project),
    litShapes(board, shown, project),
    hints(board, builder, viewport),
  ];
}
