import type { Figures } from '../../types.js';
import { habitNamer, shortfallOf, type HabitOf } from '../habits.js';
import type { Turn } from '../lines.js';
import { HABIT_MESSAGES } from './habit-messages.js';
import { GOODS } from './notation.js';
import type { TradewaysView } from './types.js';

/** A difference of fewer points than this decides nothing. */
const NOTABLE = 2;
const LOW_PRICE = 2;

const figuresOf = ({ effects }: Turn, name: string): Figures | undefined =>
  effects.find(({ code }) => code === `tradeways.${name}`)?.figures;

/** What a turn's slide takes off the worth of the cubes that a seat is left with. */
function harmTo(seat: number, { before, after }: Turn): number {
  const [was, { goods, prices }] = [before, after].map((position) => position.view<TradewaysView>(null));
  return GOODS.reduce((sum, good) => sum + goods[seat][good] * Math.max(was.prices[good] - prices[good], 0), 0);
}

const harmInReplies = ([{ seat, before }, ...later]: Turn[]): number =>
  later.slice(0, before.setup.players - 1).reduce((sum, turn) => sum + harmTo(seat, turn), 0);

function nameOf(played: Turn[], best: Turn[]): string | undefined {
  const [[own], [better]] = [played, best];
  const sale = figuresOf(own, 'sold');
  if (sale && Number(sale.price) <= LOW_PRICE && !figuresOf(better, 'sold')) return 'cheap-sale';
  const { now, given, soon } = shortfallOf(played, best);
  const costs = {
    'own-path': harmTo(own.seat, own) - harmTo(own.seat, better),
    'open-path': harmInReplies(played) - harmInReplies(best),
    // A sale that is only put off by a turn is not missed.
    'missed-sale': Math.min(now, soon),
    'rival-sale': given,
    'no-plan': soon,
  };
  const [[name, cost]] = Object.entries(costs).sort((a, b) => b[1] - a[1]);
  if (cost >= NOTABLE) return name;
  return figuresOf(better, 'took') && !figuresOf(own, 'took') && !sale ? 'no-cube' : undefined;
}

const named = habitNamer('tradeways', HABIT_MESSAGES);

export const habitOf: HabitOf = (played, best) => named(nameOf(played, best));
