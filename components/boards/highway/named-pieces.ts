import type { HighwayView } from '../../../src/games/highway/types.js';
import type { Figure, Statement } from '../../../src/types.js';
import { readProposal } from './proposal.js';
import type { Piece } from './shapes.js';

const listed = (...figures: (Figure | undefined)[]): Figure[] => figures.flatMap((figure) => figure ?? []);

const placesOf = <T>(list: Piece['list'], items: T[], test: (item: T, index: number) => boolean): Piece[] =>
  items.flatMap((item, index) => (test(item, index) ? { list, index } : []));

/**
 * The pieces that a reason or a broken rule speaks of, by the names of its figures. Failing any, it is about a
 * seat's roads, or else about the pillars that a seat may build from. `view` has any move on show in it.
 */
export function piecesNamed({ figures }: Statement, view: HighwayView): Piece[] {
  const { posts, roads, city, crossings } = view;
  const { post, road, index, object, owner, seat, type } = figures;
  const named = [
    ...placesOf('posts', posts, (_, place) => listed(post, figures.posts).includes(place)),
    ...placesOf('roads', roads, (_, place) => listed(road, figures.roads).includes(place)),
    ...placesOf('city', city, ({ kind }, place) => (index === undefined ? kind === object : place === index)),
    ...placesOf('roads', roads, ({ carTypes }) => carTypes.some((each) => each === type)),
  ];
  if (named.length) return named;
  if (owner !== undefined) {
    const owned = placesOf('roads', roads, (each) => each.owner === owner);
    const newest = roads.length - 1;
    const crossed = owned.filter(({ index: place }) =>
      crossings.some(({ over, under }) => Math.max(over, under) === newest && Math.min(over, under) === place),
    );
    return crossed.length ? crossed : owned;
  }
  return placesOf('posts', posts, (each) => each.open > 0 && listed(seat, figures.seats).includes(each.owner));
}

/** The moves among a reason's figures, such as a rival's answer. */
export const movesNamed = ({ figures }: Statement): string[] =>
  listed(...Object.values(figures)).filter(
    (figure): figure is string => typeof figure === 'string' && !!readProposal(figure),
  );
