// The baseline that Highway's bots are measured against.

import type { Binding } from '../../../src/binding/binding.js';
import { openView } from '../../../src/queries/views.js';
import type { ChoiceExports } from '../../../src/games/highway/choices.js';
import { formatMove, splitMove, type MoveParts } from '../../../src/games/highway/notation.js';
import type { HighwayView } from '../../../src/games/highway/types.js';
import type { Bot } from '../../../src/types.js';
import type { Players } from '../../contract.js';
import { seededRandom } from '../../random.js';

/** The best distance from a new post to the middle of a road that it might cross next. */
const IDEAL_DISTANCE = 9;
const FURTHEST_MISS = 60;

/** What greedy thinks a placement that earns so many cars is worth. */
export function placementWorth(view: HighwayView): (move: MoveParts, cars: number) => number {
  const { posts, turn } = view;
  const supply = view.supplies[turn as number];
  const openings = posts.reduce((sum, post) => sum + (post.owner === turn ? post.open : 0), 0);
  const exitCost = supply.roads === 1 ? 0 : openings === 1 ? 100 : 6;
  const middles = view.roads
    .filter((road) => road.owner !== turn && (road.overFree || road.underFree))
    .map(({ from, to }) => [(posts[from].x + posts[to].x) / 2, (posts[from].y + posts[to].y) / 2]);

  return ({ verb, detail: height, x, y }, cars) => {
    let miss = FURTHEST_MISS;
    for (const [middleX, middleY] of middles) {
      miss = Math.min(miss, Math.abs(Math.sqrt((middleX - x) ** 2 + (middleY - y) ** 2) - IDEAL_DISTANCE));
    }
    const cost = verb === 'junction' ? 3 : verb === 'exit' ? exitCost : 0;
    return (cars === supply.cars ? 1000 : 0) + 10 * cars - height - cost - 0.1 * miss;
  };
}

/** Takes the placement that is worth most now, a matching car if there is one, and any place for a city object. */
function greedy(binding: Binding): Bot {
  return (given, { seed }) => {
    const position = openView(binding, given);
    const view = position.view<HighwayView>(null);
    const worthOf = placementWorth(view);
    position.request<ChoiceExports>().highwayRewards(position.address);
    let best: number[] = [];
    let highest = -Infinity;
    for (const output = binding.output(); !output.done;) {
      const move = output.move();
      const cars = output.int();
      const points = output.int();
      const worth = view.phase === 'build' ? worthOf(splitMove(move), cars) : points;
      if (worth > highest) [best, highest] = [[], worth];
      if (worth === highest) best.push(move);
    }
    return formatMove(seededRandom(seed).pick(best));
  };
}

const players: Players = { greedy: (_core, binding) => greedy(binding) };
export default players;
