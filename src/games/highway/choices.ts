import type { Position } from '../../binding/position.js';
import { CAR_TYPES, CITY, CITY_FURTHEST, EDGE, LONGEST, RADII } from './names.js';
import { splitMove, type MoveParts } from './notation.js';
import type {
  HighwayChoices,
  HighwayEnding,
  HighwayGrid,
  HighwayPillarChoices,
  HighwayReward,
  HighwayView,
} from './types.js';

type Choice = MoveParts & HighwayReward;

export interface ChoiceExports {
  highwayRewards(position: number): void;
}

function gridAround(x: number, y: number, reach: number): HighwayGrid {
  const size = 2 * reach + 1;
  return { left: x - reach, top: y - reach, size, cells: Array.from({ length: size * size }, () => 0) };
}

const cellOf = ({ left, top, size }: HighwayGrid, { x, y }: Choice): number => (y - top) * size + x - left;

/** Roads, then the exit, then junctions. */
const orderOf = ({ verb, detail }: Choice): number => (verb === 'road' ? 0 : verb === 'exit' ? 16 : 32) + detail;

function pillarChoices(view: HighwayView, post: number, moves: Choice[]): HighwayPillarChoices {
  const { x, y, height, owner } = view.posts[post];
  const orders = [...new Set(moves.map(orderOf))].toSorted((a, b) => a - b);
  const endings: HighwayEnding[] = [];
  const blank = (): (HighwayReward | null)[] => orders.map(() => null);
  const grid = gridAround(x, y, LONGEST);
  const byCell = new Map<number, (HighwayReward | null)[]>();
  for (const move of moves) {
    const ending = orders.indexOf(orderOf(move));
    const verdict = byCell.get(cellOf(grid, move)) ?? blank();
    endings[ending] = { kind: move.verb as HighwayEnding['kind'], height: move.detail };
    verdict[ending] = { cars: move.cars, points: move.points };
    byCell.set(cellOf(grid, move), verdict);
  }
  const verdicts = [blank()];
  const places = new Map<string, number>();
  for (const [cell, verdict] of byCell) {
    const key = JSON.stringify(verdict);
    if (!places.has(key)) places.set(key, verdicts.push(verdict) - 1);
    grid.cells[cell] = places.get(key) as number;
  }
  const openings = view.posts.reduce((sum, other) => sum + (other.owner === owner ? other.open : 0), 0);
  return { post, x, y, height, endings, grid, verdicts, lastOpen: openings === 1 };
}

export function choices(position: Position): HighwayChoices {
  const view = position.view<HighwayView>(null);
  const { phase } = view;
  const found: HighwayChoices = { phase, pillars: [], place: null, cars: [] };
  if (phase === 'over') return found;
  position.request<ChoiceExports>().highwayRewards(position.address);
  const output = position.binding.output();
  const moves = output.rest((): Choice =>
    Object.assign(splitMove(output.move()), { cars: output.int(), points: output.int() }),
  );

  if (phase === 'car') {
    found.cars = moves.map(({ detail, points }) => ({ type: CAR_TYPES[detail], match: points > 0 }));
  } else if (phase === 'city') {
    const grid = gridAround(EDGE / 2, EDGE / 2, CITY_FURTHEST);
    for (const move of moves) grid.cells[cellOf(grid, move)] = 1;
    found.place = { kind: CITY[view.city.length], radius: RADII[view.city.length], grid };
  } else {
    for (const [post, { x, y }] of view.posts.entries()) {
      const own = moves.filter(({ fromX, fromY }) => fromX === x && fromY === y);
      if (own.length > 0) found.pillars.push(pillarChoices(view, post, own));
    }
  }
  return found;
}
