// Moves and positions in words. The table shows no coordinates, so a place is named by what a player sees there.

import type { HighwayPost, HighwayView } from '../../../src/games/highway/types.js';
import type { LogEntry, Statement } from '../../../src/types.js';
import type { Translate, Wording } from '../contract.js';
import { postAt, readProposal, spellSpot, type Proposal } from './proposal.js';
import { bearing, CENTRE, distance, minBy, mix, type Spot } from './scene/geometry.js';

const HEADINGS = ['n', 'ne', 'e', 'se', 's', 'sw', 'w', 'nw'];
/** A place this near to something is beside it. */
const BESIDE = 9;

export const headingOf = (hub: Spot, spot: Spot): string => HEADINGS[Math.round(bearing(hub, spot) * 8) % 8];

/** The table as it was before the move, if the view is a later one. */
function tableBefore(view: HighwayView, { to }: Proposal): HighwayView {
  const built = view.roads.findIndex((road) => distance(view.posts[road.to], to) === 0);
  return built < 0 ? view : { ...view, roads: view.roads.slice(0, built) };
}

/** How far along the line from `a` to `b` the line through `c` and `d` meets it. */
const shareAt = (a: Spot, b: Spot, c: Spot, d: Spot): number =>
  ((c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x)) / ((b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x));

/** The rivals' roads that the new one is seen to cross. */
function passes(t: Translate, { posts, roads }: HighwayView, pillar: HighwayPost, { to, height }: Proposal): string {
  const crossed = roads.flatMap((road) => {
    const [start, end] = [posts[road.from], posts[road.to]];
    const shares = [shareAt(pillar, to, start, end), shareAt(start, end, pillar, to)];
    if (road.owner === pillar.owner || !shares.every((share) => share > 0 && share < 1)) return [];
    const isOver = mix(pillar.height, height, shares[0]) > mix(start.height, end.height, shares[1]);
    return { side: isOver ? 'over' : 'under', owner: road.owner, isRamp: !start.height || !end.height };
  });
  if (!crossed.length) return '';
  const [{ side, owner, isRamp }] = crossed;
  const count = crossed.length;
  if (count === 1) return t(isRamp ? 'highway.where.ramp' : 'highway.where.road', { side, owner });
  const isAlike = crossed.every((other) => other.side === side && other.owner === owner);
  return isAlike ? t('highway.where.roads', { side, owner, count }) : t('highway.where.across', { count });
}

function neighbour(t: Translate, { city, posts, roads }: HighwayView, to: Spot, mover: number): string {
  const object = minBy(city, (other) => distance(other, to) - other.radius);
  const gap = object ? distance(object, to) - object.radius : Infinity;
  if (object && gap <= BESIDE) {
    const isOn = gap <= 0 && (object.kind === 'airport' || object.kind === 'green');
    return t(isOn ? 'highway.where.on' : 'highway.where.object', { object: object.kind });
  }
  const rivals = roads.map((road) => posts[road.to]).filter(({ owner }) => owner !== mover);
  const post = minBy(rivals, (other) => distance(other, to));
  return post && distance(post, to) <= BESIDE ? t('highway.where.post', { owner: post.owner, kind: post.kind }) : '';
}

/** Such as "north-east, over Blue's ramp". */
function whereOf(t: Translate, view: HighwayView, proposal: Proposal): string {
  const { from, to } = proposal;
  const heading = t(`highway.heading.${headingOf(from ?? CENTRE, to)}`);
  if (!from) return heading;
  const table = tableBefore(view, proposal);
  // A later move of a hint's line may leave a pillar that is not there yet.
  const pillar = view.posts[postAt(view, from)] as HighwayPost | undefined;
  const landmark = pillar && (passes(t, table, pillar, proposal) || neighbour(t, table, to, pillar.owner));
  return landmark ? t('highway.where', { heading, landmark }) : heading;
}

export function describeMove(t: Translate, move: string, view: HighwayView): string {
  const [verb, first] = move.split(' ');
  const proposal = readProposal(move);
  if (!proposal) return verb === 'car' ? t('highway.move.car', { first }) : move;
  return t(`highway.named.${verb}`, { first, height: proposal.height, where: whereOf(t, view, proposal) });
}

/** The last thing that a seat's moves put on the table, with the cars and points that it earned. */
export function latestWork(moves: readonly LogEntry[]): { proposal?: Proposal; gain: number; effects: Statement[] } {
  const start = Math.max(
    0,
    moves.findLastIndex(({ move }) => readProposal(move)),
  );
  const effects = moves.slice(start).flatMap((entry) => entry.effects);
  const gains = effects.map(({ code, figures }) =>
    Number((code === 'highway.cars' ? figures.count : figures.points) ?? 0),
  );
  return { proposal: readProposal(moves[start].move), gain: gains.reduce((sum, gain) => sum + gain, 0), effects };
}

export function describeTurn(t: Translate, moves: readonly LogEntry[], view: HighwayView, wording: Wording): string {
  const { proposal, gain: count, effects } = latestWork(moves);
  if (!proposal) return '';
  const { kind, from, to } = proposal;
  if (!from) return t('highway.did.place', { object: kind });
  const isFull = wording === 'full';
  const where = isFull ? whereOf(t, view, proposal) : t(`highway.heading.${headingOf(from, to)}`);
  const deed = t(`highway.did.${kind === 'junction' && !isFull ? 'road' : kind}`, { where });
  const told = count ? t(isFull ? `highway.did.${view.options.mode}` : 'recap.gain', { deed, count }) : deed;
  const outs = effects.filter(({ code }) => isFull && code === 'highway.out');
  return [told, ...outs.map(({ code, figures }) => t(code, figures))].join(t('ui.separator'));
}

/** Whether an effect says more than the move's own description does. */
export const isNotable = ({ code }: Statement): boolean =>
  !/\.(built|placed|car|scores|crosses|exit|closed)$/.test(code);

/** The roads and the city, with coordinates in place of the picture. The seats' cards tell the scores and supplies. */
export function describePosition(t: Translate, { posts, roads, city }: HighwayView): string[] {
  const highways = roads.map(({ owner, from, to, cars, carTypes, overFree, underFree }) => {
    const [start, end] = [posts[from], posts[to]];
    const ends = { from: spellSpot(start), low: start.height, to: spellSpot(end), high: end.height };
    const notes = [
      t('highway.say.road', { owner, cars, ...ends }),
      ...carTypes.map((type) => t(`highway.type.${type}`)),
      overFree && t('highway.say.over'),
      underFree && t('highway.say.under'),
      end.open && t('highway.say.open'),
    ];
    return notes.filter(Boolean).join(', ');
  });
  return [...highways, ...city.map((object) => `${t(`highway.object.${object.kind}`)} ${spellSpot(object)}`)];
}
