import type { Game } from 'boardgame.io';
import type { TradewaysView } from '../../../src/games/tradeways/types.js';
import type { Peers, Rival } from '../../contract.js';
import { seededRandom } from '../../random.js';
import { enumerate, initialState, MCTSBot, tradeways, type Play } from './boardgame-io.js';
import { PLAYOUT_DEPTH, PLAYOUT_POSITIONS, PLAYOUT_SEED, PLAYOUTS_EACH } from './playouts.js';
import { fold } from './positions.js';
import { tableOf } from './rules.js';

/** Only `playout` is timed, without the tree around it. It draws the core's random numbers, and so plays its moves. */
const mctsBot: Rival = {
  name: 'boardgame.io’s MCTSBot',
  note: 'This compares the speed of the rules alone. No search in Crossways uses random playouts.',
  prepare({ core }) {
    // `playout` does not give the state that it reaches, but every state passes through `endIf`.
    let scores: number[] = [];
    const game: Game<Play> = {
      ...tradeways,
      endIf: (context) => {
        scores = context.G.table.scores;
        return tradeways.endIf?.(context);
      },
    };
    const bot = new MCTSBot({ game, enumerate, playoutDepth: PLAYOUT_DEPTH });
    const nodes = PLAYOUT_POSITIONS.map((record) => {
      const view = core.view<TradewaysView>(record, null);
      const state = initialState(game, tableOf(view, seededRandom(record.seed)), view.turn as number);
      return { state, actions: [], objectives: {}, children: [], visits: 0, value: 0 };
    });

    return () => {
      let digest = 0;
      for (const node of nodes) {
        Object.assign(bot, { random: seededRandom(PLAYOUT_SEED).below });
        for (let playout = 0; playout < PLAYOUTS_EACH; playout++) {
          bot.playout(node);
          digest = scores.reduce(fold, digest);
        }
      }
      return digest;
    };
  },
};

export default { playouts: [mctsBot] } satisfies Peers;
