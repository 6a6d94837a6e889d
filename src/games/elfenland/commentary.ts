// Elfenland's lines in words. Journeys are measured by the exact kernel, on what the mover knows.

import type { Position } from '../../binding/position.js';
import type { Fact } from '../../text/format.js';
import type { Figures, View } from '../../types.js';
import { effectsOf, endOf, type Commentary, type Measure, type Turn } from '../lines.js';
import { Kernel } from './kernel.js';
import { KINDS, ROADS, ROUTES, TOWN_IDS } from './map.js';
import { splitMove, type Verb } from './notation.js';
import { LAST_ROUND, UNKNOWN } from './pieces.js';
import { cheapRoads, heldBy, reasons } from './reasons.js';
import type { ElfenlandTown, ElfenlandView } from './types.js';

/** What one more of each is worth, beside a marker. */
const WEIGHTS = { tour: 0.9, away: -1, near: 0.2, cards: 0.15, matches: 0.3, cheap: 0.02, spare: 0.1, obstacle: 0.05 };

const JOURNEY_VERBS: readonly Verb[] = ['ride', 'caravan', 'raft', 'boatman', 'stop', 'discard'];

const why = (...names: string[]): string[] => names.map((name) => `elfenland.why.${name}`);
const repeats = {
  'elfenland.line.towns': why('towns', 'more-towns', 'fewer-towns', 'gives-up', 'enough'),
  'elfenland.line.tour': why('tour'),
  'elfenland.line.away': why('away'),
  'elfenland.line.cards': why('leaves', 'saves'),
  'elfenland.line.spare': why('spare-counter'),
  'elfenland.line.no-obstacle': why('only-obstacle'),
  'elfenland.line.matches': why('matches', 'no-cards'),
  'elfenland.line.cheap': why('cheap'),
};

const fact = (name: string, figures: Figures = {}): Fact => ({ code: `elfenland.${name}`, figures });

function idea(all: Fact[], move: number): Fact {
  const { verb, kind } = splitMove(move);
  const find = (name: string): Figures | undefined => all.find(({ code }) => code === `elfenland.why.${name}`)?.figures;
  const towns = find('more-towns') ?? find('towns') ?? find('fewer-towns') ?? find('tour');
  if (verb === 'draw') return fact(kind === UNKNOWN ? 'idea.pile' : 'idea.draw');
  if (verb === 'place') return towns ? fact('idea.extend', { count: towns.count }) : fact('idea.place');
  if (['block', 'pass', 'stop', 'discard', 'keep'].includes(verb)) return fact(`idea.${verb}`);
  return towns ? fact('idea.journey', { count: towns.count }) : fact('idea.move');
}

function deed(turn: Turn): Fact {
  const { seat, effects } = turn;
  const town = effectsOf([turn], seat, 'elfenland.travelled').at(-1)?.town;
  if (town === undefined) return effects[0];
  const towns = effectsOf([turn], seat, 'elfenland.marker').map((marker) => marker.town);
  return fact('deed.travels', { seat, town, towns, count: towns.length });
}

const besideAny = (towns: ElfenlandTown[]): ElfenlandTown[] =>
  ROUTES.flatMap(({ a, b }) => (towns.includes(a) || towns.includes(b) ? [a, b] : []));

const measure = (name: string, amount: number | string, weight: number, figures?: Figures): Measure => ({
  code: `elfenland.line.${name}`,
  amount,
  weight,
  figures,
});

/** Measures a journey: the best that the planning allows so far, or the one that the first turn made. */
function journeyMeasures(start: Kernel, end: Kernel, isMade: boolean): Measure[] {
  const { view, own } = end;
  const { markers, legs, value, cardsLeft } = end.best([], isMade);
  const towns = [...own.markers, ...markers].filter((town) => start.needs(town));
  const town = legs.at(-1)?.to ?? own.town;
  const isLast = start.view.round === LAST_ROUND;
  const within = besideAny(besideAny([town]));
  const near = TOWN_IDS.filter((other) => within.includes(other) && start.needs(other) && !towns.includes(other));
  const away = view.round === LAST_ROUND ? own.markers.length + markers.length - value : 0;
  return [
    measure('towns', towns.length, 1, { towns }),
    measure('away', away, isLast ? WEIGHTS.away : 0, { town }),
    measure('near', near.length, isLast ? 0 : WEIGHTS.near, { town, towns: near }),
    measure('cards', cardsLeft, WEIGHTS.cards),
    measure('end', town, 0),
  ];
}

function counterMeasures(start: Kernel, after: Position, move: number): Measure[] {
  const kind = KINDS[splitMove(move).kind];
  // Nothing is known of the pile's next counter.
  const pile = kind === undefined ? fact('line.pile') : undefined;
  return [
    {
      ...measure(pile ? 'pile' : 'matches', start.own.hand[kind] ?? 0, WEIGHTS.matches, pile ? {} : { kind }),
      fault: pile,
    },
    measure('cheap', pile ? NaN : cheapRoads(start, kind), WEIGHTS.cheap, { kind }),
    measure('tour', start.view.phase === 'draw' && !pile ? new Kernel(after).tour().markers : NaN, WEIGHTS.tour),
    measure('kind', kind ?? NaN, 0),
  ];
}

/** Tells two placements apart when they come to the same on what the mover knows. */
function placementMeasures(move: number): Measure[] {
  const { verb, kind, place } = splitMove(move);
  const { id: road, a, b } = ROADS[place];
  return [
    measure('counter', verb === 'place' ? KINDS[kind] : NaN, 0),
    measure(verb === 'block' ? 'block' : 'road', verb === 'pass' ? NaN : road, 0, { road, a, b }),
  ];
}

function measures(turns: Turn[]): Measure[] {
  const [{ before, after, moves }] = turns;
  const start = new Kernel(before);
  const { phase } = start.view;
  if (phase === 'draw' || phase === 'keep') return counterMeasures(start, after, moves[0]);
  if (phase !== 'plan') return journeyMeasures(start, new Kernel(after), true);
  const end = new Kernel(endOf(turns));
  const journey = journeyMeasures(start, end, false);
  const isLast = start.view.round === LAST_ROUND;
  const tour = Math.max(end.view.phase === 'plan' ? end.tour().markers : 0, Number(journey[0].amount));

  return [
    ...journey,
    measure('tour', tour, WEIGHTS.tour),
    measure('spare', heldBy(end.own).length, isLast ? 0 : WEIGHTS.spare),
    {
      ...measure('obstacle', Number(end.own.obstacle), isLast ? 0 : WEIGHTS.obstacle),
      fault: fact('line.no-obstacle'),
    },
    ...placementMeasures(moves[0]),
  ];
}

/** To do nothing is to pass, to stay or to leave the row alone. A rival threatens only while it acts in that phase. */
function skipTurn(position: Position): View | undefined {
  const mover = position.turn() as number;
  const { phase, round } = position.view<ElfenlandView>(null);
  if (phase === 'keep') return undefined;
  const skipped = position.clone();
  const isIdle = (move: number): boolean => {
    const { verb, kind } = splitMove(move);
    return verb === 'draw' ? kind === UNKNOWN : ['pass', 'stop', 'discard'].includes(verb);
  };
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

export const commentary: Commentary = { reasons, idea, continuesTurn, deed, measures, repeats, skipTurn, supposed };
