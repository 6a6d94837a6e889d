import { MAX_COLUMNS } from '../../../assembly/kernels/codes.js';
import type { Binding, Reader } from '../../binding/binding.js';
import { Field } from '../../field.js';
import type { Position } from '../../binding/position.js';
import type { Game } from '../contract.js';
import { checkExits, encodeView, stack } from './check-view.js';
import { commentary } from './commentary.js';
import { ending } from './ending.js';
import { readFact } from './facts.js';
import { habitOf } from './habits.js';
import { tradewaysInfo } from './info.js';
import { messages } from './messages.js';
import { amountsOf, formatMove, GOODS, keeps, parseMove, placeOf } from './notation.js';
import { split } from './split.js';
import type { TradewaysChoice, TradewaysChoices, TradewaysPath, TradewaysTools } from './types.js';
import { readPath, readView } from './view.js';

/** The exports of `assembly/games/tradeways/exports.ts`. */
export interface TradewaysExports {
  tradewaysTrace(columns: number): void;
  tradewaysList(position: number, list: number): number;
  tradewaysResolve(first: number, end: number): void;
  tradewaysChoices(position: number): void;
  tradewaysPlayouts(position: number, playouts: number, depth: number): void;
}

const FARTHEST_ROW = 4000;
const LONGEST_TRACE_LIST = 10_000;

function readChoice(output: Reader): TradewaysChoice {
  const [move, alongPath, lays, bottom, taken, priceWord, sold, count] = output.ints(8);
  const prices = amountsOf(priceWord);
  const good = GOODS[sold];
  return {
    move: formatMove(move),
    ...placeOf(move),
    alongPath: alongPath !== 0,
    lays: lays ? bottom : null,
    takes: GOODS[taken] ?? null,
    sale: good ? { good, count, price: prices[good], points: count * prices[good] } : null,
    keep: keeps(move),
    prices,
  };
}

function choices(position: Position): TradewaysChoices {
  position.request<TradewaysExports>().tradewaysChoices(position.address);
  const output = position.binding.output();
  return { moves: output.rest(() => readChoice(output)) };
}

function encodeTraceColumn(column: Field): number[] {
  const cards = column.list(0, LONGEST_TRACE_LIST).map((field) => ({
    field,
    bottom: field.get('bottom').int(-FARTHEST_ROW, FARTHEST_ROW),
    exits: checkExits(field),
  }));
  return [
    cards.length,
    ...stack(cards).flatMap(({ bottom, exits }) => [bottom, ...exits.flatMap((exit) => [exit, 0])]),
  ];
}

function tracePaths(binding: Binding, board: unknown): TradewaysPath[] {
  const field = new Field(board, 'bad-option', 'data').wordedBy(messages);
  const columns = field.get('columns').list(1, MAX_COLUMNS).map(encodeTraceColumn);
  const starts = field.get('from').or([0, 1, 2, 3]).list(0, LONGEST_TRACE_LIST);
  const rows = starts.map((row) => row.int(-FARTHEST_ROW, FARTHEST_ROW + 3));
  binding.request<TradewaysExports>(columns.flat().concat(rows.length, rows)).tradewaysTrace(columns.length);
  const output = binding.output();
  return output.rest(() => readPath(output));
}

export const tradeways: Game = {
  info: tradewaysInfo,
  messages,
  ladder: [
    { iterations: 4, lapses: 0.88 },
    { iterations: 6, lapses: 0.73 },
    { iterations: 10, lapses: 0.55 },
    { iterations: 21, lapses: 0.4 },
    { iterations: 48, lapses: 0.265 },
    { iterations: 125, lapses: 0.155 },
    { iterations: 320, lapses: 0.085 },
    { iterations: 1200, lapses: 0.035 },
    { iterations: 5000, lapses: 0 },
  ],
  split,
  parseMove,
  formatMove,
  readView,
  encodeView,
  readFact,
  choices,
  ending,
  commentary,
  habitOf,
  createTools: ({ binding }): TradewaysTools => ({ tracePaths: (board) => tracePaths(binding, board) }),
};
