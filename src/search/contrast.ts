// Why one move is better than another: the weightiest way in which their lines differ.

import type { Position } from '../binding/position.js';
import { endOf, inLine, playLine, type Commentary, type Measure, type Turn } from '../games/lines.js';
import type { Fact } from '../text/format.js';
import type { Line } from './slices.js';

/** A line's later turns were searched too little to explain anything. */
const MOST_TURNS = 8;
/** In points. */
const WEIGHTY = 0.3;

/** A search's line, replayed. */
export class Replayed {
  readonly turns: Turn[];
  readonly mover: number;
  /** Empty unless the line ends the game. */
  readonly winners: number[];
  private readonly measured: Measure[][] = [];

  constructor(
    position: Position,
    { move, followers }: Line,
    readonly commentary: Commentary,
  ) {
    this.turns = playLine(position, [move, ...followers], commentary);
    this.mover = this.turns[0].seat;
    this.winners = endOf(this.turns).status().winners;
  }

  get isWon(): boolean {
    return this.winners.includes(this.mover);
  }

  get isLost(): boolean {
    return this.winners.length > 0 && !this.isWon;
  }

  measuresAfter(turns: number): Measure[] {
    return (this.measured[turns] ??= this.commentary.measures(this.turns.slice(0, turns)));
  }

  /** Adds `depth`: how many moves must be replayed, the first included, to see the fact. */
  upTo(turns: number, { code, figures }: Fact): Fact {
    const depth = this.turns.slice(0, turns).reduce((sum, { moves }) => sum + moves.length, 0);
    return { code, figures: { ...figures, depth } };
  }
}

interface Difference {
  turns: number;
  worse: Measure;
  better: Measure;
}

const shortfall = ({ better, worse }: Difference): number =>
  (Number(better.amount) - Number(worse.amount)) * worse.weight;

const areOtherNames = (one: unknown, other: unknown): boolean =>
  typeof one === 'string' && typeof other === 'string' && one !== other;

/** The measures of two lines after equally many turns: as far as both go, a turn short, after the reply, and at once. */
function* sideBySide(worse: Replayed, better: Replayed): Generator<Difference[]> {
  const furthest = Math.min(worse.turns.length, better.turns.length, MOST_TURNS);
  for (const turns of new Set([furthest, furthest - 1, 2, 1])) {
    if (turns < 1 || turns > furthest) continue;
    const others = better.measuresAfter(turns);
    yield worse.measuresAfter(turns).map((measure, index) => ({ turns, worse: measure, better: others[index] }));
  }
}

/** The ways in which one line is worse. Every weighty one comes before any slight one, however far on that shows. */
function* shortfalls(worse: Replayed, better: Replayed): Generator<Difference, undefined> {
  const slight: Difference[] = [];
  for (const pairs of sideBySide(worse, better)) {
    const found = pairs.filter((each) => shortfall(each) > 0).toSorted((a, b) => shortfall(b) - shortfall(a));
    yield* found.filter((each) => shortfall(each) >= WEIGHTY);
    slight.push(...found.filter((each) => shortfall(each) < WEIGHTY));
  }
  yield* slight;
}

/** The shortfalls, and then the ways in which the lines merely differ. */
function* differences(worse: Replayed, better: Replayed): Generator<Difference, undefined> {
  yield* shortfalls(worse, better);
  for (const pairs of sideBySide(worse, better)) {
    yield* pairs.filter((each) => areOtherNames(each.worse.amount, each.better.amount));
  }
}

const compared = ({ code, figures, amount }: Measure, other: Measure): Fact => ({
  code,
  figures: { ...figures, amount, other: other.amount },
});

/** What goes wrong in the worse line, the most telling first. */
export function* faults(worse: Replayed, better: Replayed): Generator<Fact, undefined> {
  const { turns, mover, winners, commentary } = worse;
  if (worse.isLost)
    yield worse.upTo(turns.length, commentary.loss?.(turns) ?? { code: 'line.lost', figures: { winners } });
  if (better.isWon && better.turns.length === 1) yield { code: 'line.misses-win', figures: {} };
  for (const each of differences(worse, better)) {
    yield worse.upTo(each.turns, each.worse.fault ?? compared(each.worse, each.better));
  }
  if (better.isWon && !worse.isWon) yield { code: 'line.misses-winning-line', figures: {} };
  const reply = turns.findIndex(({ seat }) => seat !== mover);
  if (reply > 0)
    yield worse.upTo(reply + 1, inLine('line.deed', turns, turns[reply], commentary.deed(turns[reply], mover)));
}

/** What the better line gains. `over` says which move the worse one is. */
export function gain(better: Replayed, worse: Replayed, over: 'next' | 'played'): Fact | undefined {
  const saying = ({ code, figures }: Fact): Fact => ({ code: 'line.gain', figures: { ...figures, gain: code, over } });
  if (better.isWon && !worse.isWon) return better.upTo(better.turns.length, saying({ code: 'line.wins', figures: {} }));
  if (worse.isLost && !better.isLost) return saying({ code: 'line.holds-off', figures: { winners: worse.winners } });
  const each = shortfalls(worse, better).next().value;
  return each && better.upTo(each.turns, saying(compared(each.better, each.worse)));
}
