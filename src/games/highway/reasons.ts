// What speaks for and against a move: its own effects, and what each seat could do before it and after.

import type { Position } from '../../binding/position.js';
import type { Fact } from '../../text/format.js';
import type { Figures } from '../../types.js';
import { MOST_REASONS } from '../lines.js';
import { joinCrossings } from './crossings.js';
import { CAR_TYPES } from './names.js';
import { splitMove } from './notation.js';
import type { HighwayView } from './types.js';

export interface ReasonExports {
  highwayTally(position: number, seat: number): number;
  highwayBestCars(position: number, seat: number): number;
  highwayCanWin(position: number): number;
}

/** The effects that are reasons as they stand, weightiest first. */
const TELLING = ['out', 'closed', 'run', 'area', 'scores', 'exit', 'match', 'loop', 'rainbow'].map(
  (name) => `highway.${name}`,
);

export const fact = (name: string, figures: Figures = {}): Fact => ({ code: `highway.${name}`, figures });

/** The most cars that one road could earn the seat; -1 if it has no road to lay. */
export const bestCars = (position: Position, seat: number): number =>
  position.request<ReasonExports>().highwayBestCars(position.address, seat);

export function placements(position: Position, seat: number): number {
  // The high half holds their cars.
  return position.request<ReasonExports>().highwayTally(position.address, seat) >>> 0;
}

const gains = (effects: Fact[]): Fact[] =>
  joinCrossings(TELLING.flatMap((code) => effects.filter((effect) => effect.code === code)));

/** What a road changes for the next opponent who can build, and for the mover. */
function prospects(before: Position, after: Position, mover: number, { players, out, supplies }: HighwayView): Fact[] {
  const found: Fact[] = [];
  const others = Array.from({ length: players - 1 }, (_, step) => (mover + step + 1) % players);
  const seat = others.find((other) => !out.includes(other) && bestCars(after, other) >= 0);
  if (seat !== undefined) {
    const [was, count] = [bestCars(before, seat), bestCars(after, seat)];
    if (count < was) found.push(fact('denies', { seat, was, count }));
    else if (count === 0) found.push(fact('leaves-none', { seat }));
    else if (count > was || count > 1) found.push(fact('leaves', { seat, count }));
  }
  const count = out.includes(mover) ? 0 : bestCars(after, mover);
  if (count > 0) found.push(fact('prepares', { count }));
  if (count < 0 && supplies[mover].cars > 0) found.push(fact('last-road'));
  return found;
}

function carReasons(type: (typeof CAR_TYPES)[number], mover: number, view: HighwayView): Fact {
  const seats = [...view.supplies.keys()].filter(
    (seat) => seat !== mover && !view.out.includes(seat) && view.supplies[seat].carTypes.includes(type),
  );
  return seats.length > 0 ? fact('matchable', { seats, type }) : fact('unmatchable', { type });
}

function cityReasons(before: Position, after: Position, x: number, y: number, view: HighwayView): Fact[] {
  const pillars = view.posts.filter((post) => post.open > 0);
  const distances = pillars.map((post) => Math.hypot(post.x - x, post.y - y));
  const nearest = Math.min(...distances);
  const narrowed = pillars.flatMap(({ owner }) => {
    const count = placements(before, owner) - placements(after, owner);
    return count > 0 ? fact('narrows', { seat: owner, count }) : [];
  });
  return [
    ...narrowed,
    fact('nearest', { seat: pillars[distances.indexOf(nearest)].owner, distance: Math.round(nearest) }),
  ];
}

export function reasons(before: Position, move: number): Fact[] {
  const mover = before.turn() as number;
  const after = before.clone();
  after.play(move);
  const found = gains(after.facts());
  const view = after.view<HighwayView>(null);
  const { turn, winners } = view;
  const { verb, detail, x, y } = splitMove(move);

  if (turn === null) {
    found.unshift(fact(!winners.includes(mover) ? 'loses' : winners.length > 1 ? 'shares' : 'wins'));
  } else if ((turn !== mover || view.carsToPick > 0) && after.request<ReasonExports>().highwayCanWin(after.address)) {
    found.unshift(turn === mover ? fact('wins') : fact('allows-win', { seat: turn }));
  }
  if (verb === 'place') {
    found.push(...cityReasons(before, after, x, y, view));
  } else if (turn !== null && verb === 'car') {
    found.push(carReasons(CAR_TYPES[detail], mover, view));
  } else if (turn !== null && found[0]?.code !== 'highway.wins') {
    const { grey, yellow } = view.supplies[mover];
    if (view.supplies[mover].cars > 0) found.push(...prospects(before, after, mover, view));
    if (verb === 'junction') found.push(fact('branches', { yellow }));
    if (verb !== 'exit' && found.length < 2)
      found.push(fact('spends', { count: detail - Number(verb === 'junction'), grey }));
  }
  // What the move hands over comes last, and is not pushed out by lesser gains.
  const handed = found.filter(({ code }) => code === 'highway.leaves');
  return [...found.filter((reason) => !handed.includes(reason)).slice(0, MOST_REASONS - handed.length), ...handed];
}
