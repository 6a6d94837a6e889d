// From a search's lines to hints that say why one is better than another.

import { spell } from '../binding/moves.js';
import type { Position } from '../binding/position.js';
import { MOST_REASONS } from '../games/lines.js';
import { gameOf } from '../queries/views.js';
import { inEnglish } from '../text/english.js';
import type { Fact } from '../text/format.js';
import type { Hint, Statement } from '../types.js';
import { faults, gain, Replayed } from './contrast.js';
import type { Line } from './slices.js';
import { GOOD_LOSS, INACCURATE_LOSS } from './verdict.js';

const MOST_FAULTS = 3;

/**
 * Gives the hints for lines that are best first, one at a time. `over` says what the second line is. Once `isLate` says
 * so, a hint's only reasons are its move's effects, which cost next to nothing.
 */
export function* explain(
  position: Position,
  lines: Line[],
  over: 'next' | 'played',
  isLate: (rank: number) => boolean = () => false,
): Generator<Hint> {
  const { commentary, messages } = gameOf(position);
  const say = (fact: Fact): Statement => inEnglish(fact, messages);
  const replays: Replayed[] = [];
  const replayed = (rank: number): Replayed => (replays[rank] ??= new Replayed(position, lines[rank], commentary));
  /** The best value that each list of reasons has been given for. */
  const given = new Map<string, number>();
  const keyOf = (reasons: Statement[]): string => reasons.map(({ text }) => text).join();

  const isRepeat = ({ code, figures }: Statement, reason: Statement): boolean =>
    !!commentary.repeats[String(figures.gain ?? figures.deed ?? code)]?.includes(reason.code) &&
    (reason.figures.seat ?? figures.seat) === figures.seat;

  /** Makes room by leaving out repeats, and then the lightest merits. Games put a drawback last, so that one stays. */
  function joined(first: Statement[], all: Statement[]): Statement[] {
    const own = all.filter((reason) => !first.some((said) => isRepeat(said, reason)));
    const room = MOST_REASONS - first.length;
    return [...first, ...(own.length > room ? [...own.slice(0, room - 1), own[own.length - 1]] : own)];
  }

  function withGain(own: Statement[]): Statement[] {
    const lead = lines[0].value - (lines[1]?.value ?? 1);
    const winsAtOnce = (): boolean => replayed(0).isWon && replayed(0).turns.length === 1;
    const fact = lead > GOOD_LOSS && !winsAtOnce() && gain(replayed(0), replayed(1), over);
    if (!fact) return own;
    const [said, ...rest] = joined([say(fact)], own);
    return lead >= INACCURATE_LOSS ? [said, ...rest] : [...rest, said];
  }

  /** One fault, or more if a clearly better move would otherwise read the same. */
  function withFaults(rank: number, own: Statement[]): Statement[] {
    const found: Statement[] = [];
    for (const fault of faults(replayed(rank), replayed(0))) {
      const statement = say(fault);
      if (found.some(({ text }) => text === statement.text)) continue;
      found.push(statement);
      const twin = given.get(keyOf(joined(found, own))) ?? 0;
      if (twin - lines[rank].value < INACCURATE_LOSS || found.length === MOST_FAULTS) break;
    }
    return joined(found, own);
  }

  function weighed(rank: number, own: Statement[]): Statement[] {
    const { value } = lines[rank];
    let reasons = own;
    if (rank === 0) reasons = withGain(own);
    else if (lines[0].value - value >= INACCURATE_LOSS) reasons = withFaults(rank, own);
    if (!given.has(keyOf(reasons))) given.set(keyOf(reasons), value);
    return reasons;
  }

  for (const [rank, { move, value, followers }] of lines.entries()) {
    const isBrief = isLate(rank);
    const facts = isBrief ? position.effectsOf(move).slice(0, 2) : commentary.reasons(position, move, followers);
    const reasons = isBrief ? facts.map(say) : weighed(rank, facts.map(say));
    const line = followers.map((follower) => spell(position, follower));
    yield { move: spell(position, move), value, line, reasons, idea: say(commentary.idea(facts, move)) };
  }
}
