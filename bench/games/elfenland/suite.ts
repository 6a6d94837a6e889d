import { elfenland } from '../../../src/games/elfenland/index.js';
import type { KernelExports } from '../../../src/games/elfenland/kernel.js';
import { openTraveller } from '../../../src/games/elfenland/tools.js';
import type { ElfenlandTraveller } from '../../../src/games/elfenland/types.js';
import type { Core } from '../../../src/methods.js';
import type { GameSuite, Rival, Workload } from '../../contract.js';
import { POSITIONS } from './games.js';
import { solverHands, typicalHands, withScore, worstHands } from './hands.js';
import { bestScore, networkOf } from './journey.js';
import { problemOf } from './problem.js';

type Hands = (core: Core) => ElfenlandTraveller[];

const inJavaScript = (hands: Hands): Rival => ({
  name: 'typed-array JavaScript',
  target: 2,
  prepare({ core }) {
    const problems = hands(core).map((hand) => problemOf(core, hand));
    const networks = problems.map(networkOf);
    return () => problems.reduce((digest, problem, index) => withScore(digest, bestScore(networks[index], problem)), 0);
  },
});

/** The core's time includes copying each position in, as for any request. */
const journeys = (id: string, title: string, hands: Hands, rivals: Rival[]): Workload => ({
  id,
  title,
  unit: 'best journeys',
  prepare({ core, binding }) {
    const positions = hands(core).map((hand) => openTraveller(elfenland, binding, hand));
    const pass = (): number =>
      positions.reduce(
        (digest, position) => withScore(digest, position.request<KernelExports>().elfenlandScore(position.address, 0)),
        0,
      );
    return { pass, operations: positions.length };
  },
  rivals,
});

export default {
  game: 'elfenland',
  positions: POSITIONS,
  workloads: [
    journeys('typical-journeys', 'Elfenland: the best journey, typical hands', typicalHands, [
      inJavaScript(typicalHands),
    ]),
    journeys('worst-journeys', 'Elfenland: the best journey, 12 cards and a counter on every road', worstHands, [
      inJavaScript(worstHands),
    ]),
    journeys(
      'solver-journeys',
      'Elfenland: the best journey, four easy hands',
      solverHands,
      [],
    ),
  ],
  // The map and the hand are bounded, so the kernel has no larger size.
  growth: [],
} satisfies GameSuite;
