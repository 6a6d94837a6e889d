// What a player could see in a line of Tradeways: sales, cubes, and the prices of what each seat holds.

import type { Position } from '../../binding/position.js';
import type { Fact } from '../../text/format.js';
import type { Figures } from '../../types.js';
import { endOf, howSoon, inLine, isShort, rivalWeight, type Observation, type Turn } from '../lines.js';
import { GOODS } from './notation.js';
import type { TradewaysEffects, TradewaysSale, TradewaysView } from './types.js';

interface ReasonExports {
  tradewaysBestSale(position: number, seat: number): number;
}

/** The worth of a point that is scored, of one that is ready to be, and of one on the price of cubes in hand. */
const SOLD = 0.45;
const READY = 0.16;
const PRICED = 0.35;
/** The worth of a cube, and what each more of the same good adds to that. */
const CUBE = 1.6;
const STACKED = 0.5;
const MOST_STACKED = 4;
const WINNING = 20;
/** A sale for less hardly pays for the turn that it takes. */
const FAIR_SALE = 7;
const LOW_PRICE = 2;
/** The idle count matters once this few rounds are left. */
const CLOCK_ROUNDS = 4;

export const fact = (name: string, figures: Figures = {}): Fact => ({ code: `tradeways.${name}`, figures });

type Sale = TradewaysSale & { seat: number; wins: boolean };
type EffectName = keyof TradewaysEffects extends `tradeways.${infer Name}` ? Name : never;

const effectOf = <Name extends EffectName>({ effects }: Turn, name: Name) =>
  effects.find(({ code }) => code === `tradeways.${name}`)?.figures as
    TradewaysEffects[`tradeways.${Name}`] | undefined;

/** The best sale that a seat could make, if it were to move now. */
export function bestSale(position: Position, view: TradewaysView, seat: number): Sale | undefined {
  const good = GOODS[position.request<ReasonExports>().tradewaysBestSale(position.address, seat)];
  if (!good) return undefined;
  const [count, price] = [view.goods[seat][good], view.prices[good]];
  const points = count * price;
  return { seat, good, count, price, points, wins: view.scores[seat] + points >= view.options.target };
}

export const figuresOf = ({ wins: _wins, ...figures }: Sale): Figures => figures;

/** What a turn does to the prices of a seat's cubes, with the `change` in their worth. The worst comes first. */
function priceChanges(
  { effects }: Turn,
  { goods }: TradewaysView,
  seat: number,
): { change: number; figures: Figures }[] {
  return effects
    .filter(({ code }) => code === 'tradeways.price' || code === 'tradeways.cut')
    .map(({ figures: { good, from, to = 0 } }) => {
      const count = goods[seat][good as TradewaysSale['good']];
      // Nobody minds the price of a single cube.
      return { change: count > 1 ? count * (Number(to) - Number(from)) : 0, figures: { seat, good, count, from, to } };
    })
    .filter(({ change }) => change !== 0)
    .toSorted((a, b) => a.change - b.change);
}

/** A rival's slide that lowers what the viewer holds, and by how many points. */
export function spoiling(turn: Turn, viewer: number): { lost: number; deed: Fact } | undefined {
  const [worst] = priceChanges(turn, turn.after.view(null), viewer);
  if (!worst || worst.change > 0) return undefined;
  const figures = { ...worst.figures, seat: turn.seat, rival: viewer, column: effectOf(turn, 'moved')!.column };
  return { lost: -worst.change, deed: fact(worst.figures.to ? 'deed.lowers' : 'deed.cuts', figures) };
}

export function saleIn(turn: Turn): Fact | undefined {
  const sale = effectOf(turn, 'sold');
  return sale && fact('deed.sells', { ...sale });
}

const cubeWorth = (count: number): number => CUBE + STACKED * Math.min(count - 1, MOST_STACKED);

function* trade(turn: Turn, view: TradewaysView): Generator<Observation> {
  const { seat } = turn;
  const [sale, taken, kept] = [effectOf(turn, 'sold'), effectOf(turn, 'took'), effectOf(turn, 'kept')];
  if (sale) {
    yield { topic: 'sale', worth: Math.max(sale.points * SOLD, CUBE), fact: fact('sells', { ...sale }) };
    const flaw = sale.price <= LOW_PRICE ? 'sells-cheap' : sale.points < FAIR_SALE && 'sells-few';
    if (flaw) yield { topic: 'timing', worth: -2 * CUBE, fault: fact(flaw, { ...sale }) };
  } else if (taken) {
    const count = view.goods[seat][taken.good];
    const name = effectOf(turn, 'laid') ? 'lays' : 'takes';
    yield { topic: 'cube', worth: cubeWorth(count), fact: fact(name, { ...taken, count }) };
  } else if (kept) {
    yield { topic: 'timing', worth: CUBE / 2, fact: fact('keeps', { ...kept, price: view.prices[kept.good] }) };
  } else yield { topic: 'cube', worth: 0, fault: fact('idles', { seat }) };
  const moves = view.idleLimit - view.idleMoves;
  const isAhead = view.scores.every((score, rival) => rival === seat || score < view.scores[seat]);
  if (isAhead && moves > 0 && moves <= CLOCK_ROUNDS * view.players) {
    yield { topic: 'clock', worth: 2 * CUBE, fact: fact('runs-clock', { seat, moves }) };
  }
}

function* prices(turn: Turn, view: TradewaysView, seat: number): Generator<Observation> {
  const isOwn = seat === turn.seat;
  for (const { change, figures } of priceChanges(turn, view, seat)) {
    const rising = isOwn ? (figures.from ? 'raises' : 'opens') : 'helps';
    const falling = isOwn ? (figures.to ? 'lowers' : 'closes') : figures.to ? 'cheapens' : 'cuts-off';
    const worth = change * PRICED * (isOwn ? 1 : -rivalWeight(turn.after));
    yield { topic: isOwn ? 'price' : 'rival-price', worth, fact: fact(change > 0 ? rising : falling, figures) };
  }
}

/** The sales that the mover's turn makes ready for itself, or takes from a rival. */
function* prospects(turns: Turn[], view: TradewaysView): Generator<Observation> {
  const [{ seat: mover, before, after }] = turns;
  const next = bestSale(after, view, mover);
  if (next?.wins) yield { topic: 'win', worth: WINNING, fact: fact('threatens', figuresOf(next)) };
  else if (next && isShort(turns)) {
    const last = bestSale(endOf(turns), endOf(turns).view(null), mover);
    const stands = last?.good === next.good && last.points === next.points;
    if (stands) yield { topic: 'sale', worth: next.points * READY, fact: fact('lines-up', figuresOf(next)) };
  }
  const earlier = before.view<TradewaysView>(null);
  for (const seat of view.scores.keys()) {
    const had = seat === mover ? undefined : bestSale(before, earlier, seat);
    if (!had) continue;
    const has = bestSale(after, view, seat);
    if (had.wins && !has?.wins) yield { topic: 'win', worth: 2 * WINNING, fact: fact('stops-win', figuresOf(had)) };
    // A path that is cut is told as a price.
    else if (!has && view.prices[had.good] > 0) {
      yield { topic: 'rival-sale', worth: had.points * READY, fact: fact('derails', figuresOf(had)) };
    }
  }
}

function* laterTurn(turns: Turn[], place: number): Generator<Observation> {
  const [{ seat: mover }] = turns;
  const turn = turns[place];
  const sale = effectOf(turn, 'sold');
  if (sale && turn.seat === mover) {
    const figures = { ...sale, ...howSoon(turns, place) };
    yield { topic: 'sale', turn: place, worth: sale.points * SOLD, fact: fact('will-sell', figures) };
  } else if (sale) {
    const worth = -sale.points * SOLD * rivalWeight(turn.after);
    yield { topic: 'rival-sale', turn: place, worth, fact: inLine(turns, place, saleIn(turn)!) };
  }
  const taken = turn.seat === mover && effectOf(turn, 'took');
  if (taken) {
    const count = turn.after.view<TradewaysView>(null).goods[mover][taken.good];
    const merit = fact('will-take', { ...taken, count, ...howSoon(turns, place) });
    yield { topic: 'cube', turn: place, worth: cubeWorth(count), merit };
  }
  // Prices swing too often for any slide but a direct reply to be blamed.
  const spoilt = isShort(turns.slice(0, place + 1)) && spoiling(turn, mover);
  if (spoilt)
    yield { topic: 'price', turn: place, worth: -spoilt.lost * PRICED, fact: inLine(turns, place, spoilt.deed) };
}

export function observe(turns: Turn[]): Observation[] {
  const [turn] = turns;
  const view = turn.after.view<TradewaysView>(null);
  if (view.turn === null) return [...trade(turn, view)];
  return [
    ...trade(turn, view),
    ...view.scores.flatMap((_, seat) => [...prices(turn, view, seat)]),
    ...prospects(turns, view),
    ...turns.flatMap((_, place) => (place > 0 ? [...laterTurn(turns, place)] : [])),
  ];
}
