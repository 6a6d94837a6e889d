import type { TradewaysLaidCard, TradewaysView } from '../../../src/games/tradeways/types.js';
import type { GameSuite, Growth } from '../../contract.js';
import { paths, resolveInCore } from './paths.js';
import { playouts } from './playouts.js';
import { POSITIONS } from './positions.js';

const USUAL_CARDS = 4;

/** Copies of a card from edge to edge, about the start card's rows. */
const columnOf = (card: TradewaysLaidCard, count: number): TradewaysLaidCard[] =>
  Array.from({ length: count }, (_, index) => ({ ...card, id: null, bottom: 4 * (index - count / 2) }));

const tallColumn: Growth = {
  id: 'tall-column',
  prepare({ core, binding }, scale) {
    const view = core.view<TradewaysView>(core.newGame({ game: 'tradeways', seed: 'growth' }), 0);
    view.columns[1] = columnOf(view.columns[1][0], USUAL_CARDS * scale);
    view.pawns[0] = { column: 1, row: 0 };
    view.deck = 0;
    return resolveInCore(binding, Array<TradewaysView>(20).fill(view)).pass;
  },
};

const tallBoard: Growth = {
  id: 'tall-board',
  prepare({ core }, scale) {
    const { columns } = core.view<TradewaysView>(core.newGame({ game: 'tradeways', seed: 'growth' }), 0);
    const tall = columns.map(([card]) => columnOf(card, 5 * USUAL_CARDS * scale));
    const from = tall[0].flatMap(({ bottom }) => [bottom, bottom + 1, bottom + 2, bottom + 3]);
    return () => core.tracePaths({ columns: tall, from }).length;
  },
};

export default {
  game: 'tradeways',
  positions: POSITIONS,
  workloads: [paths, playouts],
  growth: [tallColumn, tallBoard],
} satisfies GameSuite;
