import type { Position } from '../../binding/position.js';
import type { Fact } from '../../text/format.js';
import type { Figures } from '../../types.js';
import type { EndingFacts } from '../contract.js';
import { onPoints, runnerUp } from '../ending.js';
import { POINTS, WHY_OUT } from './names.js';
import type { HighwayView } from './types.js';

interface EndingExports {
  highwayWhyOut(position: number, seat: number): number;
}

/** Why a seat cannot build. Its pieces do not change once it is out, so this is still the cause that put it out. */
export const whyOut = (position: Position, seat: number): string =>
  WHY_OUT[position.request<EndingExports>().highwayWhyOut(position.address, seat)];

const end = (name: string, figures: Figures): Fact => ({ code: `highway.end.${name}`, figures });

function basicEnding(position: Position, view: HighwayView): Fact {
  const { winners, scores, supplies, out } = view;
  const score = scores[winners[0]];
  if (supplies[winners[0]].cars === 0) return end('last-car', { winners, score });
  const stillIn = [...scores.keys()].filter((seat) => !out.includes(seat));
  if (stillIn.length > 1) {
    const next = runnerUp(view, scores, stillIn);
    return end(next < score ? 'most-cars' : 'later-seat', { winners, score, next });
  }
  if (out.length > 1) return end('last-builder', { winners, seats: out });
  return end('rival-out', { winners, seat: out[0], why: whyOut(position, out[0]) });
}

function missionsEnding(view: HighwayView): Fact {
  const seat = view.supplies.findIndex(({ cars }) => cars === 0);
  return seat < 0 ? end('all-out', onPoints(view)) : end('all-cars', { ...onPoints(view), seat });
}

function scoreOf(position: Position, view: HighwayView, seat: number): Fact {
  const { runs, loops, airport, green, rainbow, matches } = view.missions[seat];
  const score = view.scores[seat];
  const cars = view.roads.reduce((sum, road) => sum + (road.owner === seat ? road.cars : 0), 0);
  const earned = {
    runs: runs * POINTS.run,
    loops: loops.length * POINTS.loop,
    airport: Number(airport) * POINTS.area,
    green: Number(green) * POINTS.area,
    rainbow: Number(rainbow) * POINTS.rainbow,
    matches: matches * POINTS.match,
  };
  // A view written by hand may give a score that its mission sheet does not add up to.
  const addsUp = Object.values(earned).reduce((sum, points) => sum + points, cars) === score;
  const missions = Object.entries(addsUp ? earned : { missions: score - cars }).filter(([, points]) => points > 0);
  const parts = ['cars', ...missions.map(([name]) => name)];
  const figures = { seat, score, parts, cars, ...Object.fromEntries(missions) };
  return view.out.includes(seat)
    ? { code: 'highway.score.out', figures: { ...figures, why: whyOut(position, seat) } }
    : { code: 'highway.score.in', figures };
}

export function ending(position: Position): EndingFacts {
  const view = position.view<HighwayView>(null);
  const scores = view.scores.map((_, seat) => scoreOf(position, view, seat));
  return { ...(view.options.mode === 'missions' ? missionsEnding(view) : basicEnding(position, view)), scores };
}
