// Elfenland's turns in words.

import type { Position } from '../../binding/position.js';
import type { Fact } from '../../text/format.js';
import type { Figures, View } from '../../types.js';
import { effectsOf, type Commentary, type Menace, type Turn } from '../lines.js';
import { KINDS } from './map.js';
import { splitMove, type Verb } from './notation.js';
import { LAST_ROUND, UNKNOWN } from './pieces.js';
import { observe } from './reasons.js';
import type { ElfenlandView } from './types.js';

const JOURNEY_VERBS: readonly Verb[] = ['ride', 'caravan', 'raft', 'boatman', 'stop', 'discard'];

const fact = (name: string, figures: Figures = {}): Fact => ({ code: `elfenland.${name}`, figures });

function idea(merits: Fact[], move: number): Fact {
  const { verb, kind } = splitMove(move);
  const countIn = (name: string): Figures | undefined => {
    const count = merits.find(({ code }) => code === `elfenland.why.${name}`)?.figures.count;
    return count === undefined ? undefined : { count };
  };
  if (verb === 'draw')
    return fact(kind === UNKNOWN ? 'idea.pile' : countIn('matches') ? 'idea.draw' : 'idea.draw.other');
  if (['block', 'pass', 'stop', 'discard', 'keep'].includes(verb)) return fact(`idea.${verb}`);
  const [towns, more, tour] = ['towns', 'more-towns', 'tour'].map(countIn);
  if (verb !== 'place') {
    const isHome = merits.some(({ code }) => code === 'elfenland.why.home');
    const variant = isHome ? '.home' : Number(countIn('leaves')?.count) > 2 ? '.thrift' : '';
    return fact(towns ? `idea.journey${variant}` : 'idea.move', towns);
  }
  return fact(more ? 'idea.extend' : tour ? 'idea.tour' : 'idea.place', more ?? tour);
}

/** Whatever a rival takes, lays or blocks is lost to the viewer. A pass, or a journey for no marker, is harmless. */
function menace(turn: Turn): Menace | undefined {
  const { seat, moves, effects } = turn;
  if (isIdle(moves[0])) return undefined;
  if (!continuesTurn(moves[0])) return { size: 1, deed: effects[0] };
  const towns = effectsOf([turn], seat, 'elfenland.marker').map((marker) => marker.town);
  const { town } = effectsOf([turn], seat, 'elfenland.travelled').at(-1)!;
  const deed = fact('deed.travels', { seat, town, towns, count: towns.length });
  return towns.length > 0 ? { size: towns.length, deed } : undefined;
}

function isIdle(move: number): boolean {
  const { verb, kind } = splitMove(move);
  return verb === 'draw' ? kind === UNKNOWN : ['pass', 'stop', 'discard'].includes(verb);
}

/** To do nothing is to pass, to stay or to leave the row alone. A rival threatens only while it acts in that phase. */
function skipTurn(position: Position): View | undefined {
  const mover = position.turn() as number;
  const { phase, round } = position.view<ElfenlandView>(null);
  if (phase === 'keep') return undefined;
  const skipped = position.clone();
  do skipped.play(skipped.moves().find(isIdle) as number);
  while (skipped.view<ElfenlandView>(null).phase === 'discard');
  const view = skipped.view<ElfenlandView>(skipped.turn());
  const goesOn = view.round === round && view.phase !== 'keep' && view.turn !== null && view.turn !== mover;
  return goesOn ? view : undefined;
}

function supposed(view: View): Fact[] {
  const { seats, turn: seat, round } = view as ElfenlandView;
  const { hand, secretCounters, townCard } = seats[seat as number];
  const cards = KINDS.flatMap((kind) => Array<string>(hand[kind] ?? 0).fill(kind));
  return [
    ...(cards.length > 0 ? [fact('supposed.cards', { seat, cards })] : []),
    ...(secretCounters.length > 0 ? [fact('supposed.counters', { seat, counters: secretCounters })] : []),
    ...(townCard && round === LAST_ROUND ? [fact('supposed.town-card', { seat, town: townCard })] : []),
  ];
}

const continuesTurn = (move: number): boolean => JOURNEY_VERBS.includes(splitMove(move).verb);

export const commentary: Commentary = { observe, idea, continuesTurn, menace, skipTurn, supposed };
