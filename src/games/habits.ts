// What the games share in naming the habit behind a turn that fell short.

import { inEnglish } from '../text/english.js';
import type { Messages } from '../text/format.js';
import type { Statement } from '../types.js';
import type { Turn } from './lines.js';

/** The habit behind the first turn of `played`, where it has one that a player could see. Both lines begin at one position. */
export type HabitOf = (played: Turn[], best: Turn[]) => Statement | undefined;

/** Gives the habit of that name, whose text is `<game>.habit.<name>`. */
export const habitNamer =
  (game: string, messages: Messages) =>
  (name: string | undefined): Statement | undefined =>
    name === undefined ? undefined : inEnglish({ code: `${game}.habit.${name}`, figures: {} }, messages);

const pointsIn = ({ seat, before, after }: Turn): number => after.status().scores[seat] - before.status().scores[seat];

/** How many points worse the played line is, by where they go. */
export interface Shortfall {
  /** Not scored in the turn itself. */
  now: number;
  /** Scored by rivals in their replies. */
  given: number;
  /** Not scored in this turn and the mover's next together. */
  soon: number;
}

/** Looks only as far as both lines go, unless one goes no further since the game is over. */
export function shortfallOf(played: Turn[], best: Turn[]): Shortfall {
  const [{ seat, before }] = played;
  const reach = (line: Turn[]): number => (line.at(-1)!.after.turn() === null ? Infinity : line.length);
  const length = Math.min(reach(played), reach(best), before.setup.players + 1);
  const total = (line: Turn[], isOwn: boolean): number =>
    line.slice(0, length).reduce((sum, turn) => sum + ((turn.seat === seat) === isOwn ? pointsIn(turn) : 0), 0);
  return {
    now: pointsIn(best[0]) - pointsIn(played[0]),
    given: total(played, false) - total(best, false),
    soon: total(best, true) - total(played, true),
  };
}
