// What the log, the hints, the marks and the reasons add to the picture.

import { KINDS, ROADS, TOWN_IDS } from '../../../src/games/elfenland/map.js';
import type { ElfenlandView } from '../../../src/games/elfenland/types.js';
import { bySeat } from '../../../src/referee/recap.js';
import type { Figures, Hint, LogEntry } from '../../../src/types.js';
import type { Mark } from '../contract.js';
import type { MapContent, Suggestion, Trail } from './map-content.js';
import { isLeg, legsIn, placementOf, stepOf } from './moves.js';

/** The recent journeys, and who played on which road. The end of a round clears the roads. */
export function recentMarks(recent: readonly LogEntry[]): Pick<MapContent, 'journeys' | 'recent'> {
  const cleared = recent.findLastIndex(({ effects }) => effects.some(({ code }) => code === 'elfenland.round'));
  const plays = recent.slice(cleared + 1).flatMap(({ move, seat }) => {
    const road = placementOf(move)?.road;
    return road ? [[road, seat]] : [];
  });
  const journeys = bySeat(recent).map((moves) => ({
    seat: moves[0].seat,
    steps: legsIn(moves.flatMap(({ effects }) => effects)),
  }));
  return { journeys: journeys.filter(({ steps }) => steps.length), recent: Object.fromEntries(plays) };
}

export const hintSuggestions = (view: ElfenlandView, hints: readonly Pick<Hint, 'move'>[]): Suggestion[] =>
  hints.flatMap(({ move: text }, index) => {
    const move = placementOf(text) ?? stepOf(view, text);
    return move ? [{ sign: index + 1, move }] : [];
  });

/** Marks of one kind make one journey for as long as each can follow on from the one before. */
export function drawnMarks(view: ElfenlandView, marks: readonly Mark[]): Pick<MapContent, 'trails' | 'suggestions'> {
  const trails: Trail[] = [];
  const suggestions: Suggestion[] = [];
  let journey: Trail | undefined;
  for (const { move, kind } of marks) {
    const onward = journey?.look === kind ? stepOf(view, move, journey.steps.at(-1)!.to) : undefined;
    if (journey && onward) {
      journey.steps.push(onward);
      journey.numbered = true;
      continue;
    }
    const step = stepOf(view, move);
    const first = step ?? placementOf(move);
    journey = step && { steps: [step], look: kind };
    if (journey) trails.push(journey);
    if (first) suggestions.push({ sign: kind, move: first });
  }
  return { trails, suggestions };
}

/** The marks that the map cannot show, such as a pass. A `stop` that ends a marked journey needs no showing. */
export const marksOffMap = (marks: readonly Mark[]): Mark[] =>
  marks.filter(({ move, kind }, index) => {
    const before = marks[index - 1];
    const endsJourney = before?.kind === kind && isLeg(before.move);
    return move === 'stop'
      ? !endsJourney
      : /^(pass$|(draw|keep|discard) (pig|cycle|cloud|unicorn|troll|dragon|raft|pile)$)/.test(move);
  });

export interface NamedPieces {
  /** Towns and roads. A seat is named by the town of its boot too. */
  places: string[];
  /** Kinds of card or counter. */
  kinds: string[];
  seats: number[];
}

/** The pieces that the figures of a reason or an error speak of. */
export function namedPieces({ seats: all }: ElfenlandView, figures: Figures = {}): NamedPieces {
  // `by` is a way to travel, and `raft` is also a card.
  const values: unknown[] = Object.entries(figures).flatMap(([name, figure]) => (name === 'by' ? [] : figure));
  const isNamed = (id: string): boolean => values.includes(id);
  const seats = [...all.keys()].filter((seat) => [figures.seat, figures.rival].includes(seat));
  const places = [...TOWN_IDS, ...ROADS.map(({ id }) => id)].filter(isNamed);
  return {
    places: [...new Set([...places, ...seats.map((seat) => all[seat].town)])],
    kinds: KINDS.filter(isNamed),
    seats,
  };
}
