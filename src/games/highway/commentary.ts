// Highway's turns in words.

import type { Position } from '../../binding/position.js';
import type { Fact } from '../../text/format.js';
import { pointsIn, type Commentary, type Menace, type Turn } from '../lines.js';
import { ending } from './ending.js';
import { splitMove } from './notation.js';
import { bestCars, deed, fact, landmark, lastCars, observe, winsWith } from './reasons.js';
import type { HighwayView } from './types.js';

/** A threat for the turn after counts for less than one for now, and a single car that far off for nothing. */
const DELAYED = 0.45;
const LEAST_DELAYED = 2;

const IDEAS: Record<string, string | undefined> = {
  'highway.stops-win': 'defend',
  'highway.threatens': 'prepare.win',
  'highway.traps': 'trap',
  'highway.denies': 'deny',
  'highway.leaves-none': 'deny.safe',
  'highway.branches': 'branch',
};
const ABOUT_A_RIVAL = ['defend', 'deny', 'deny.safe'];

function earningIdea({ figures: { ways, side, owner, count } }: Fact): Fact {
  const has = (...names: string[]): boolean => names.some((name) => (ways as string[]).includes(name));
  if (has('run', 'area', 'loop', 'rainbow')) return fact('idea.mission');
  if (has('crossings')) return fact('idea.cross.many', { count });
  if (has('exit')) return fact('idea.exit');
  return has('crossing') ? fact('idea.cross', { side, owner }) : fact('idea.match');
}

function preparingIdea({ code, figures: { amount, count = amount, soon } }: Fact): Fact | undefined {
  if (code !== 'highway.will-earn' && code !== 'highway.prepares') return undefined;
  return fact(soon === 'later' ? 'idea.prepare.later' : count === 1 ? 'idea.prepare' : 'idea.prepare.many');
}

function idea(merits: Fact[], move: number): Fact {
  const { verb } = splitMove(move);
  // What the turn earns is easier to look for than what it leads to.
  const earns = merits.find(({ code }) => code === 'highway.earns');
  for (const merit of merits) {
    const name = IDEAS[merit.code];
    if (name) return fact(`idea.${name}`, ABOUT_A_RIVAL.includes(name) ? { seat: merit.figures.seat } : {});
    const found = earns ? earningIdea(earns) : verb !== 'car' && preparingIdea(merit);
    if (found) return found;
  }
  return fact(`idea.${verb === 'car' || verb === 'place' ? verb : 'thrift'}`);
}

function menace(turn: Turn): Menace | undefined {
  const { seat, after } = turn;
  const now = pointsIn(turn);
  const count = after.turn() === null ? 0 : bestCars(after, seat);
  const next = { seat, ...landmark(turn) };
  if (winsWith(after.view(null), seat, count)) {
    return { size: 0, wins: true, deed: fact('deed.will-finish', { ...next, ...lastCars(count) }) };
  }
  if (now > 0) return { size: now, deed: deed(turn) };
  return count < LEAST_DELAYED
    ? undefined
    : { size: count * DELAYED, deed: fact('deed.will-earn', { ...next, count }) };
}

function finale(turn: Turn): Fact | undefined {
  const { winners, supplies } = turn.after.view<HighwayView>(null);
  if (winners.includes(turn.seat) && supplies[turn.seat].cars === 0 && pointsIn(turn) > 0) return deed(turn);
  const { code, figures } = ending(turn.after);
  return code === 'highway.end.rival-out' ? { code, figures } : undefined;
}

function skipTurn(position: Position): HighwayView | undefined {
  const view = position.view<HighwayView>(null);
  if (view.phase !== 'build') return undefined;
  let turn = view.turn as number;
  do turn = (turn + 1) % view.players;
  while (view.out.includes(turn));
  return { ...view, turn };
}

const continuesTurn = (move: number): boolean => splitMove(move).verb === 'car';

export const commentary: Commentary = { observe, idea, continuesTurn, finale, menace, skipTurn };
