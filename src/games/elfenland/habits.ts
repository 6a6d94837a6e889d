import { habitNamer, type HabitOf } from '../habits.js';
import type { Turn } from '../lines.js';
import { HABIT_MESSAGES } from './habit-messages.js';
import { Kernel } from './kernel.js';
import { KINDS, ROUTES, TOWN_IDS } from './map.js';
import { isLeg, splitMove } from './notation.js';
import { LAST_ROUND } from './pieces.js';
import type { ElfenlandTown } from './types.js';

/** Spending this many more cards outweighs a stranded town. */
const CARAVAN_CARDS = 3;

const neighboursOf = (town: ElfenlandTown): ElfenlandTown[] =>
  ROUTES.flatMap(({ a, b }) => (a === town ? [b] : b === town ? [a] : []));

/** Where a journey leaves its seat. Discards, and the round's end, come after it. */
function outcomeOf({ before, moves }: Turn): { markers: number; away: number; stranded: number; cards: number } {
  const end = before.clone();
  for (const move of moves) if (isLeg(move)) end.play(move);
  const kernel = new Kernel(end);
  const { town, markers } = kernel.own;
  const { value, cardsLeft } = kernel.best([], true);
  const isStranded = (each: ElfenlandTown): boolean =>
    kernel.needs(each) && neighboursOf(each).every((next) => next !== town && !kernel.needs(next));
  const stranded = TOWN_IDS.filter(isStranded).length;
  return { markers: markers.length, away: markers.length - value, stranded, cards: cardsLeft };
}

function ofJourney(played: Turn, best: Turn, round: number): string | undefined {
  const [own, better] = [played, best].map(outcomeOf);
  const missed = better.markers - own.markers;
  if (round === LAST_ROUND && own.away - better.away > Math.max(missed, 0)) return 'town-card';
  if (missed > 0) return 'short-journey';
  if (round === LAST_ROUND) return undefined;
  const spent = better.cards - own.cards;
  if (own.stranded > better.stranded && spent < CARAVAN_CARDS) return 'stranded';
  return spent > 0 ? 'spent-cards' : undefined;
}

/** The markers within reach after a turn of the planning, with the counters still in hand while it lasts. */
function reachAfter({ after }: Turn): number {
  const kernel = new Kernel(after);
  return Math.max(kernel.best().markers.length, kernel.view.phase === 'plan' ? kernel.tour().markers : 0);
}

function ofPlan(played: Turn, best: Turn): string | undefined {
  const [own, better] = [played, best].map(({ moves }) => splitMove(moves[0]).verb);
  if (own === 'pass' && better === 'place') return 'early-pass';
  if ((own === 'block') !== (better === 'block')) return 'obstacle';
  if (own !== 'place') return undefined;
  if (reachAfter(played) < reachAfter(best)) return 'idle-counter';
  const [journey, cheaper] = [played, best].map(({ after }) => new Kernel(after).best());
  return journey.value === cheaper.value && journey.cardsLeft < cheaper.cardsLeft ? 'dear-counter' : undefined;
}

function nameOf([played]: Turn[], [best]: Turn[]): string | undefined {
  const { view, own } = new Kernel(played.before);
  if (view.phase === 'travel') return ofJourney(played, best, view.round);
  if (view.phase === 'plan') return ofPlan(played, best);
  const hasNoCard = ({ moves }: Turn): boolean => {
    const kind = KINDS[splitMove(moves[0]).kind];
    return kind !== undefined && !own.hand[kind];
  };
  return view.phase !== 'discard' && hasNoCard(played) && !hasNoCard(best) ? 'no-cards' : undefined;
}

const named = habitNamer('elfenland', HABIT_MESSAGES);

export const habitOf: HabitOf = (played, best) => named(nameOf(played, best));
