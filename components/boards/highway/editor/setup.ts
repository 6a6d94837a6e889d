// Changes to a position as a whole, for which the engine is asked.

import type { HighwayView } from '../../../../src/games/highway/types.js';
import type { Engine } from '../../../../src/methods.js';
import type { TableSetup } from '../../editing/setup-form.js';
import { withRoad } from '../proposal.js';
import { withCity } from './city.js';
import { keepPosts } from './highways.js';

/** Nothing but the entrances. */
export async function freshTable(engine: Engine, { players, options, turn }: TableSetup): Promise<HighwayView> {
  const record = await engine.newGame({ game: 'highway', players, options: { ...options, city: 'none' } });
  return { ...(await engine.view<HighwayView>(record, turn)), options, turn, carsToPick: 0 };
}

/** Keeps what it can of a position under another set-up. `fresh` is the fresh table of that set-up. */
export function refit(view: HighwayView, fresh: HighwayView): HighwayView {
  const { players, options, turn } = fresh;
  const isBare =
    view.roads.length === view.players && (players !== view.players || options.entrances !== view.options.entrances);
  let table = keepPosts(view, ({ owner }) => !isBare && owner < players);
  for (const { from, to, cars } of fresh.roads.slice(isBare ? 0 : view.players)) {
    table = withRoad(
      { ...table, posts: [...table.posts, fresh.posts[from]] },
      table.posts.length,
      fresh.posts[to],
      cars,
    );
  }
  const hasMissions = options.mode === 'missions';
  const refitted = {
    ...fresh,
    city: view.city,
    posts: table.posts,
    roads: hasMissions ? table.roads : table.roads.map((road) => ({ ...road, carTypes: [], inRun: false })),
    missions: fresh.missions.map((none, seat) => (hasMissions && view.missions[seat]) || none),
    out: view.out.filter((seat) => seat < players),
    carsToPick: turn === view.turn ? view.carsToPick : 0,
  };
  return options.city === 'none' ? withCity(refitted, []) : refitted;
}

/** The cars on the newest road of the seat to move whose types are not given. */
export function untypedCars({ roads, turn, options }: HighwayView): number {
  const newest = roads.findLast(({ owner }) => owner === turn);
  return newest && options.mode === 'missions' ? newest.cars - newest.carTypes.length : 0;
}

/** An edited position, still in play, with all that follows from its pieces if the engine accepts it. */
export async function completed(engine: Engine, edited: HighwayView): Promise<HighwayView> {
  const turn = edited.turn ?? 0;
  const carsToPick = Math.min(edited.carsToPick, untypedCars(edited));
  const view: HighwayView = { ...edited, turn, seat: turn, winners: [], carsToPick, crossings: [] };
  const accepted = await engine.preview({ ...view, scores: undefined as never }, []).catch(() => undefined);
  // The engine passes over a seat that cannot build, which the next edit may well mend.
  if (accepted) return { ...accepted.view, turn, out: view.out, winners: [] };
  const carsOf = (seat: number): number =>
    view.roads.reduce((sum, road) => sum + (road.owner === seat ? road.cars : 0), 0);
  // Stale scores could be refused in place of the real fault.
  return { ...view, scores: view.scores.map((_, seat) => carsOf(seat)) };
}
