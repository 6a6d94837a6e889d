// A line beside another: how it ends, and the differences between them that a player could see.

import type { Position } from '../binding/position.js';
import { endOf, playLine, type Observation, type Turn } from '../games/lines.js';
import { gameOf } from '../queries/views.js';
import type { Fact } from '../text/format.js';
import type { Line } from './slices.js';

/** A line's later turns were searched too little to explain anything, unless they end the game. */
const MOST_TURNS = 6;
const MOST_TURNS_TO_END = 12;
/** A line's far end is believed only if the search gives the mover at least this chance of that result. */
export const LIKELY = 0.7;
/** What happens a turn later counts for this much. */
const DISCOUNT = 0.8;
/** The least difference on one topic that explains why a move is better. */
const TELLING = 1;

/** An observation, with its turn filled in and its worth discounted. */
export type Sighting = Observation & { turn: number };

/** The turns of a line that are worth showing. An end that belies the move's chance, or its verdict, is left off. */
function shownTurns(turns: Turn[], value: number, isMistake: boolean): Turn[] {
  const [{ seat: mover, before }] = turns;
  const most = Math.max(MOST_TURNS, before.setup.players + 1);
  const { turn, winners } = endOf(turns).status();
  if (turn !== null || turns.length === 1) return turns.slice(0, most);
  const result = winners.includes(mover) ? 1 / winners.length : 0;
  const isLikely = 1 - Math.abs(result - value) >= LIKELY && !(isMistake && result === 1);
  return isLikely && turns.length <= MOST_TURNS_TO_END ? turns : turns.slice(0, Math.min(most, turns.length - 1));
}

/** How a turn ends the game. */
export const finale = (turn: Turn): Fact =>
  gameOf(turn.after).commentary.finale?.(turn) ?? {
    code: 'line.winners',
    figures: { winners: turn.after.status().winners },
  };

/** A search's line, replayed. */
export class Replayed {
  readonly turns: Turn[];
  readonly mover: number;
  readonly players: number;
  readonly isOver: boolean;
  /** Empty unless the line ends the game, with a result that the mover can know. */
  readonly winners: number[];
  /** Weightiest first. */
  readonly sightings: Sighting[];

  constructor(
    position: Position,
    readonly line: Line,
    isMistake: boolean,
  ) {
    const { commentary } = gameOf(position);
    this.turns = shownTurns(playLine(position, [line.move, ...line.followers], commentary), line.value, isMistake);
    this.mover = this.turns[0].seat;
    this.players = position.setup.players;
    const { turn, winners } = endOf(this.turns).status();
    this.isOver = turn === null;
    this.winners = winners;
    this.sightings = commentary
      .observe(this.turns)
      .map(({ turn: place = 0, worth, ...rest }) => ({ ...rest, turn: place, worth: worth * DISCOUNT ** place }))
      .toSorted((a, b) => Math.abs(b.worth) - Math.abs(a.worth));
  }

  get isWon(): boolean {
    return this.winners.length === 1 && this.winners[0] === this.mover;
  }

  get winsAtOnce(): boolean {
    return this.isWon && this.turns.length === 1;
  }

  get isLost(): boolean {
    return this.winners.length > 0 && !this.winners.includes(this.mover);
  }

  /** Adds `depth` to what happens after the mover's turn: how many moves to replay in order to see it. */
  at(turn: number, { code, figures }: Fact): Fact {
    const depth = this.turns.slice(0, turn + 1).flatMap(({ moves }) => moves).length;
    return { code, figures: turn > 0 ? { ...figures, depth } : figures };
  }
}

/** One topic on which a line is clearly better: what is good in that line, and what is bad in the other. */
export interface Difference {
  topic: string;
  good?: Cause;
  bad?: Cause;
}

/** `edge` is how much better one line is than the other, on this topic and in this turn. */
type Cause = Sighting & { fact: Fact; edge: number };

function differencesWithin(horizon: number, better: Replayed, worse: Replayed): Difference[] {
  const about = ({ sightings }: Replayed, topic: string): Sighting[] =>
    sightings.filter((each) => each.topic === topic && each.turn < horizon);
  const sum = (sightings: Sighting[], turn?: number): number =>
    sightings.reduce((total, each) => total + ((turn ?? each.turn) === each.turn ? each.worth : 0), 0);

  const topics = new Set([...better.sightings, ...worse.sightings].map(({ topic }) => topic));
  const found = [...topics].map((topic) => {
    const [ours, theirs] = [about(better, topic), about(worse, topic)];
    const edge = (turn?: number): number => sum(ours, turn) - sum(theirs, turn);
    // What both lines have in the same turn explains nothing.
    const telling = (sightings: Sighting[], factOf: (each: Sighting) => Fact | undefined): Cause | undefined =>
      sightings
        .flatMap((each) => {
          const fact = factOf(each);
          return fact && edge(each.turn) > 0 ? { ...each, fact, edge: edge(each.turn) } : [];
        })
        .toSorted((a, b) => b.edge - a.edge)[0];
    return {
      topic,
      size: edge(),
      good: telling(ours, ({ merit, fact, worth }) => merit ?? (worth > 0 ? fact : undefined)),
      bad: telling(theirs, ({ fault, fact, worth }) => fault ?? (worth < 0 ? fact : undefined)),
    };
  });
  return found.filter(({ size }) => size >= TELLING).toSorted((a, b) => b.size - a.size);
}

/**
 * The ways in which one line is better than another, the greatest first. They are over as many turns as both show, or
 * if those come out level, up to the mover's next turn, which was searched more.
 */
export function differences(better: Replayed, worse: Replayed): Difference[] {
  const shown = Math.min(better.turns.length, worse.turns.length);
  const found = differencesWithin(shown, better, worse);
  return found.length > 0 ? found : differencesWithin(Math.min(shown, better.players + 1), better, worse);
}
