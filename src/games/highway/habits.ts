import type { Position } from '../../binding/position.js';
import type { Statement } from '../../types.js';
import { habitNamer, shortfallOf, type HabitOf } from '../habits.js';
import type { Turn } from '../lines.js';
import { whyOut } from './ending.js';
import { isShortOfGrey } from './grey.js';
import { HABIT_MESSAGES } from './habit-messages.js';
import type { HighwayView } from './types.js';

const closesLastPillar = ({ effects }: Turn): boolean => effects.some(({ code }) => code === 'highway.closed');

function nameOf(played: Turn[], best: Turn[]): string | undefined {
  const [{ seat, before }] = played;
  const { phase, options } = before.view<HighwayView>(null);
  if (phase !== 'build') return undefined;
  const [own, better] = [played, best].map(([{ after }]) => after.view<HighwayView>(null));
  if (closesLastPillar(played[0]) && !closesLastPillar(best[0])) return 'dead-end';
  if (isShortOfGrey(own, seat) && own.supplies[seat].grey < better.supplies[seat].grey) return 'grey';
  const { now, given, soon } = shortfallOf(played, best);
  if (now > 0 && now >= given) {
    const hasFewerCars = own.supplies[seat].cars > better.supplies[seat].cars;
    return hasFewerCars || options.mode !== 'missions' ? 'missed-cars' : 'missed-mission';
  }
  if (given > 0 && given >= soon) return 'open-roads';
  return soon > 0 ? 'no-plan' : undefined;
}

const named = habitNamer('highway', HABIT_MESSAGES);

export const habitOf: HabitOf = (played, best) => named(nameOf(played, best));

/** By why a seat cannot build. */
const DOWNFALLS: Record<string, string | undefined> = { pieces: 'grey', pillars: 'dead-end' };

export function downfallOf(position: Position, seat: number): Statement | undefined {
  const { out, winners } = position.view<HighwayView>(null);
  return out.includes(seat) && !winners.includes(seat) ? named(DOWNFALLS[whyOut(position, seat)]) : undefined;
}
