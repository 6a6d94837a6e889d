// `npm run bench`: the suite of `crossways bench`, with the peers' columns too.

import { runCommand } from '../run.js';
import { PEERS } from '../../bench/games/peers.js';
import { benchCommand } from '../commands/bench.js';

await runCommand(async () => benchCommand(PEERS), process.argv.slice(2));
