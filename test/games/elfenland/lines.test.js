import { expect, it } from 'vitest';
import { COSTS, ROADS, ROUTES } from '../../../src/games/elfenland/map.js';
import { comparisons, lineReasons } from '../../engine/games.js';
import { core } from './support.js';

/** Plays moves that every seat can see, whoever makes them, and gives the view of the seat that began. */
function replay(view, moves) {
  const match = core.sample(view, 1);
  for (const move of moves) match.play(move);
  return match.view(view.seat);
}

const isBeside = (one, other) =>
  one === other || ROUTES.some(({ a, b }) => [a, b].includes(one) && [a, b].includes(other));
const isWithinTwo = (one, other) =>
  ROUTES.flatMap(({ a, b }) => [a, b]).some((town) => isBeside(one, town) && isBeside(town, other));

it.each([2, 3])('says nothing of a line that replaying it does not bear out, with %i seats', (players) => {
  const seen = new Set();
  for (const { name, figures, view, moves } of lineReasons(
    comparisons(core, { game: 'elfenland', players }, 130, 30),
  )) {
    const { amount, kind, town } = figures;
    const before = view.seats[view.seat];
    const isPlanning = view.phase === 'plan';
    // A journey is measured where it stops, before any round that follows is dealt.
    const after = isPlanning
      ? replay(view, moves)
      : core.preview(
          view,
          moves.filter((move) => !/^(stop|discard)/.test(move)),
        ).view;
    const own = after.seats[view.seat];
    const journey = core.planJourney(after, { exact: !isPlanning });
    const reached = own.markers.length + journey.markers.length;
    const end = journey.legs.at(-1)?.to ?? own.town;
    const needs = (place) => place !== 'elvenhold' && !before.markers.includes(place);
    const holds = {
      towns: () => reached - before.markers.length === amount,
      tour: () => amount >= journey.markers.length,
      kind: () => moves[0].endsWith(amount),
      away: () => end === town && reached - journey.value === amount,
      near: () =>
        end === town &&
        figures.towns.length === amount &&
        figures.towns.every((each) => needs(each) && isWithinTwo(end, each)),
      cards: () => journey.cardsLeft - moves.filter((move) => move.startsWith('discard')).length === amount,
      end: () => end === amount,
      spare: () => own.openCounters.length + own.secretCounters.length === amount,
      obstacle: () => own.obstacle,
      'no-obstacle': () => !own.obstacle,
      matches: () => (before.hand[kind] ?? 0) === amount,
      cheap: () =>
        ROADS.filter(({ a, b, terrain }) => COSTS[kind][terrain] === 1 && (needs(a) || needs(b))).length === amount,
      pile: () => moves[0] === 'draw pile' && view.row.some((counter) => before.hand[counter]),
      counter: () => moves[0].startsWith(`place ${amount}`),
      road: () => moves[0].endsWith(figures.road),
      block: () => moves[0] === `block ${figures.road}`,
      wins: () => replay(view, moves).winners.includes(view.turn),
    };
    const check = name.replace(/^line\./, '');
    // A rival's reply is told as its move's own effect.
    const isReply = () => moves.at(-1).includes(figures.road ?? figures.counter ?? '');
    expect((figures.deed ? isReply : holds[check])(), `${name} after ${moves.join('; ')}`).toBe(true);
    seen.add(check);
  }
  expect(seen.size).toBeGreaterThanOrEqual(3);
});
