// Tradeways' moves in words. The core weighs a move's own reasons, in `assembly/games/tradeways/reasons.ts`.

import type { Position } from '../../binding/position.js';
import type { Fact } from '../../text/format.js';
import type { Figures } from '../../types.js';
import { effectsOf, endOf, inLine, MOST_REASONS, type Commentary, type Measure, type Turn } from '../lines.js';
import { readFact } from './facts.js';
import { GOODS, LETTERS } from './notation.js';
import type { TradewaysPlace, TradewaysView } from './types.js';

interface ReasonExports {
  tradewaysReasons(position: number, move: number): void;
}

const MOST_DRAWBACKS = 2;
const DRAWBACK = /\.(lowers|closes|helps|leaves)$/;
/** Beside a point that is scored: what a point that cubes would fetch is worth, and what a cube is at any price. */
const UNSOLD_WEIGHT = 0.6;
const CUBE_WEIGHT = 0.8;

/** The idea behind each reason that is a merit. */
const IDEAS: Record<string, string> = {
  wins: 'win',
  shares: 'end',
  'stops-win': 'defend',
  sells: 'sell',
  threatens: 'prepare',
  'lines-up': 'prepare',
  raises: 'raise',
  opens: 'raise',
  'cuts-off': 'spoil',
  cheapens: 'spoil',
  derails: 'spoil',
  keeps: 'hold',
  takes: 'collect',
  lays: 'collect',
  'runs-clock': 'stall',
};

const repeats = { 'tradeways.deed.sells': ['tradeways.leaves', 'tradeways.lets-win'] };

const fact = (name: string, figures: Figures = {}): Fact => ({ code: `tradeways.${name}`, figures });
const pointsOf = (sales: Figures[]): number => sales.reduce((sum, { points }) => sum + Number(points), 0);

function reasons(position: Position, move: number): Fact[] {
  position.request<ReasonExports>().tradewaysReasons(position.address, move);
  const weightiestFirst = position.binding.facts().sort((a, b) => b.figures[0] - a.figures[0]);
  const facts = weightiestFirst.map(readFact);
  const drawbacks = facts.filter(({ code }) => DRAWBACK.test(code)).slice(0, MOST_DRAWBACKS);
  const others = facts.filter(({ code }) => !DRAWBACK.test(code));
  return others.slice(0, MOST_REASONS - drawbacks.length).concat(drawbacks);
}

function idea(all: Fact[]): Fact {
  for (const { code, figures } of all) {
    const name = IDEAS[code.replace('tradeways.', '')];
    if (name) return fact(`idea.${name}`, name === 'defend' || name === 'spoil' ? { seat: figures.seat } : {});
  }
  return fact('idea.wait');
}

function deed({ seat, effects, after }: Turn, viewer: number): Fact {
  const figuresOf = (name: string): Figures | undefined =>
    effects.find(({ code }) => code === `tradeways.${name}`)?.figures;
  const [sale, taken] = [figuresOf('sold'), figuresOf('took')];
  const { column } = figuresOf('moved') as Figures;
  if (sale) return fact('deed.sells', sale);
  if (!taken)
    return column === after.setup.options.columns
      ? fact('deed.arrives', { seat })
      : fact('deed.waits', { seat, column });
  const held = after.view<TradewaysView>(null).goods[viewer];
  const falls = effects.flatMap(({ code, figures: { good, from, to = 0 } }) => {
    if (code !== 'tradeways.price' && code !== 'tradeways.cut') return [];
    const count = held[good as keyof typeof held];
    return { figures: { seat, column, good, count, from, to }, lost: count * (Number(from) - Number(to)) };
  });
  const [worst] = falls.toSorted((a, b) => b.lost - a.lost);
  if (worst?.lost > 0) return fact(worst.figures.to ? 'deed.lowers' : 'deed.cuts', worst.figures);
  return fact('deed.takes', { ...taken, column });
}

/** The last turn of a rival in which this happens, as a fault of the line. */
function blame(turns: Turn[], happens: (effect: Fact) => boolean): Fact | undefined {
  const turn = turns.findLast(({ effects }) => effects.some(happens));
  return turn && turn.seat !== turns[0].seat ? inLine('line.deed', turns, turn, deed(turn, turns[0].seat)) : undefined;
}

function measuresOf(turns: Turn[], { goods, prices }: TradewaysView, seat: number): Measure[] {
  const isOwn = seat === turns[0].seat;
  const sign = isOwn ? 1 : -1 / (goods.length - 1);
  const code = (name: string): string => `tradeways.line.${isOwn ? 'own' : 'rival'}-${name}`;
  const sales = effectsOf(turns, seat, 'tradeways.sold');
  const byGood = GOODS.map((good): Measure => {
    const [count, price] = [goods[seat][good], prices[good]];
    const sold = pointsOf(sales.filter((sale) => sale.good === good));
    const name = sold > 0 || count === 0 ? 'takings' : 'worth';
    const fall =
      isOwn && name === 'worth' ? blame(turns, ({ figures }) => figures.good === good && 'from' in figures) : undefined;
    const fault = fall?.figures.good === good && 'from' in fall.figures ? fall : undefined;
    const figures = { seat, good, count, price };
    return { code: code(name), amount: sold + count * price, weight: sign * UNSOLD_WEIGHT, figures, fault };
  });
  const cubes = effectsOf(turns, seat, 'tradeways.took').length;
  const sale = isOwn || sales.length !== 1 ? undefined : blame(turns, ({ figures }) => figures === sales[0]);
  return [
    { code: code('sales'), amount: pointsOf(sales), weight: sign, figures: { seat }, fault: sale },
    ...byGood,
    { code: code('cubes'), amount: cubes, weight: sign * CUBE_WEIGHT, figures: { seat } },
  ];
}

function measures(turns: Turn[]): Measure[] {
  const view = endOf(turns).view<TradewaysView>(null);
  const { seat: mover } = turns[0];
  const { column, row } = view.pawns[mover] as TradewaysPlace;
  const pawn = { code: 'tradeways.line.pawn', amount: `${LETTERS[column]}${row}`, weight: 0, figures: { seat: mover } };
  return [...view.goods.flatMap((_, seat) => measuresOf(turns, view, seat)), pawn];
}

function loss(turns: Turn[]): Fact {
  const last = turns[turns.length - 1];
  if (last.effects.some(({ code }) => code === 'tradeways.sold')) {
    return inLine('line.winning-deed', turns, last, deed(last, turns[0].seat));
  }
  return fact('line.stalls', { winners: last.after.status().winners });
}

function skipTurn(position: Position): TradewaysView {
  const turn = ((position.turn() as number) + 1) % position.setup.players;
  return { ...position.view<TradewaysView>(turn), turn };
}

export const commentary: Commentary = {
  reasons,
  idea,
  continuesTurn: () => false,
  deed,
  measures,
  repeats,
  loss,
  skipTurn,
};
