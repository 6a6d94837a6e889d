import { elfenland } from '../../../src/games/elfenland/index.js';
import type { KernelExports } from '../../../src/games/elfenland/kernel.js';
import { COUNTERS } from '../../../src/games/elfenland/map.js';
import { bagOf } from '../../../src/games/elfenland/pieces.js';
import { heldBy } from '../../../src/games/elfenland/reasons.js';
import { openTraveller } from '../../../src/games/elfenland/tools.js';
import type { ElfenlandCounter, ElfenlandTraveller } from '../../../src/games/elfenland/types.js';
import { openView } from '../../../src/queries/views.js';
import type { Core } from '../../../src/methods.js';
import type { GameSuite, Pass, Rival, Workload } from '../../contract.js';
import { makeResident } from '../resident.js';
import { bestValue, planOf } from './beam.js';
import { POSITIONS } from './games.js';
import { lastPlans, solverHands, travellerOf, typicalHands, withScore, worstHands } from './hands.js';
import { bestScore, networkOf } from './journey.js';
import { problemOf } from './problem.js';

type Hands = (core: Core) => ElfenlandTraveller[];

const inJavaScript = (hands: Hands): Rival => ({
  name: 'typed-array JavaScript',
  prepare({ core }) {
    const problems = hands(core).map((hand) => problemOf(core, hand));
    const networks = problems.map(networkOf);
    return () => problems.reduce((digest, problem, index) => withScore(digest, bestScore(networks[index], problem)), 0);
  },
});

const journeys = (id: string, hands: Hands, rivals: Rival[]): Workload => ({
  id,
  unit: 'best journeys',
  prepare({ core, binding }) {
    const { addresses, load } = makeResident(
      binding,
      hands(core).map((hand) => openTraveller(elfenland, binding, hand)),
    );
    const { elfenlandScore } = binding.request<KernelExports>();
    const pass = (): number => {
      load();
      return addresses.reduce((digest, address) => withScore(digest, elfenlandScore(address, 0)), 0);
    };
    return { pass, operations: addresses.length };
  },
  rivals,
});

/** A search plans for one seat in many worlds, each time with another salt. */
const SALTS = Array.from({ length: 8 }, (_, world) => Math.imul(world + 1, 0x9e3779b1) >>> 0);

const withEachSalt =
  <Item>(items: Item[], plan: (item: Item, salt: number) => number): Pass =>
  () =>
    items.reduce((digest, item) => SALTS.reduce((sum, salt) => withScore(sum, plan(item, salt)), digest), 0);

/** The last round is timed because it needs no network, so that nearly all the work is `expand` and `offer`. */
const tours: Workload = {
  id: 'tours',
  unit: 'tours',
  prepare({ core, binding }) {
    const positions = lastPlans(core).map((view) => openView(binding, view));
    const pass = withEachSalt(positions, (position, salt) =>
      position.request<KernelExports>().elfenlandBeam(position.address, position.seat as number, salt),
    );
    return { pass, operations: positions.length * SALTS.length };
  },
  rivals: [
    {
      name: 'typed-array JavaScript',
      prepare({ core }) {
        const plans = lastPlans(core).map((view) => {
          const held = heldBy(view.seats[view.seat as number]) as ElfenlandCounter[];
          return planOf(problemOf(core, travellerOf(view)), bagOf(held.map((kind) => COUNTERS.indexOf(kind))));
        });
        return withEachSalt(plans, bestValue);
      },
    },
  ],
};

export default {
  game: 'elfenland',
  positions: POSITIONS,
  workloads: [
    tours,
    journeys('typical-journeys', typicalHands, [inJavaScript(typicalHands)]),
    journeys('worst-journeys', worstHands, [inJavaScript(worstHands)]),
    journeys('solver-journeys', solverHands, []),
  ],
  // The map and the hand are bounded, so the kernel has no larger size.
  growth: [],
} satisfies GameSuite;
