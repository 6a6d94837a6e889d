// Tradeways' turns in words.

import type { Position } from '../../binding/position.js';
import type { Fact } from '../../text/format.js';
import { pointsIn, type Commentary, type Menace, type Turn } from '../lines.js';
import { formatMove } from './notation.js';
import { bestSale, fact, figuresOf, observe, saleIn, spoiling } from './reasons.js';
import type { TradewaysView } from './types.js';

/** A sale for the move after, or a price that is lowered, counts for less than a sale now. */
const DELAYED = 0.7;
/** In points. */
const LEAST_MENACE = 4;
/** So many cubes of one good are a stake worth building on. */
const HOARD = 4;

const IDEAS: Record<string, string | undefined> = {
  'tradeways.stops-win': 'defend',
  'tradeways.sells': 'sell',
  'tradeways.threatens': 'prepare',
  'tradeways.lines-up': 'prepare',
  'tradeways.will-sell': 'prepare',
  'tradeways.raises': 'raise',
  'tradeways.opens': 'raise.reconnect',
  'tradeways.cuts-off': 'spoil',
  'tradeways.cheapens': 'spoil',
  'tradeways.derails': 'spoil',
  'tradeways.keeps': 'hold',
  'tradeways.takes': 'collect',
  'tradeways.lays': 'collect.lay',
  'tradeways.runs-clock': 'stall',
};

function idea(merits: Fact[]): Fact {
  const merit = merits.find(({ code }) => IDEAS[code]);
  if (!merit) return fact('idea.wait');
  const name = IDEAS[merit.code]!;
  const { seat, good, count, soon } = merit.figures;
  if (name === 'defend') return fact('idea.defend', { seat });
  if (name === 'spoil') return fact('idea.spoil', { seat, good, count });
  if (['sell', 'hold', 'stall'].includes(name)) return fact(`idea.${name}`);
  if (name.startsWith('collect') && Number(count) >= HOARD) return fact('idea.collect.hoard', { good });
  if (name === 'collect' && count !== 1) return fact('idea.collect.more', { good });
  return fact(`idea.${name}${soon === 'later' ? '.later' : ''}`, { good });
}

function menace(turn: Turn, viewer: number): Menace | undefined {
  const { seat, after, moves } = turn;
  const now = saleIn(turn);
  const found: Menace[] = now ? [{ size: pointsIn(turn), deed: now }] : [];
  const next = bestSale(after, after.view(null), seat);
  if (next) {
    const figures = { ...figuresOf(next), place: formatMove(moves[0]).split(' ')[0] };
    const sale = { size: next.points * DELAYED, wins: next.wins, deed: fact('deed.will-sell', figures) };
    if (next.wins) return sale;
    found.push(sale);
  }
  const spoilt = spoiling(turn, viewer);
  if (spoilt) found.push({ size: (spoilt.lost * DELAYED) / 2, deed: spoilt.deed });
  return found.filter(({ size }) => size >= LEAST_MENACE).toSorted((a, b) => b.size - a.size)[0];
}

function skipTurn(position: Position): TradewaysView {
  const turn = ((position.turn() as number) + 1) % position.setup.players;
  return { ...position.view<TradewaysView>(turn), turn };
}

const finale = (turn: Turn): Fact => saleIn(turn) ?? fact('deed.stalls', { winners: turn.after.status().winners });

export const commentary: Commentary = { observe, idea, continuesTurn: () => false, finale, menace, skipTurn };
