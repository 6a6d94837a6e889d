// Reads what a move's text says of the map. Whether it is legal is for the engine to say.

import { ROADS } from '../../../src/games/elfenland/map.js';
import type { ElfenlandEffects, ElfenlandLeg, ElfenlandView } from '../../../src/games/elfenland/types.js';
import type { Hint, Statement } from '../../../src/types.js';
import { isWater, routeOf, type Step } from './layout.js';
import type { Piece } from './pieces.js';

export interface Placement {
  piece: Piece;
  road: string;
}

export const isLeg = (move: string): boolean => /^(ride|caravan|raft|boatman) /.test(move);
const isDiscard = (move: string): boolean => move.startsWith('discard ');

export const areSame = (one: readonly string[], other: readonly string[]): boolean => one.join() === other.join();

/** The piece and the road of a `place` or `block` move. */
export function placementOf(move = ''): Placement | undefined {
  const [, piece = 'obstacle', name] =
    /^(?:place (pig|cycle|cloud|unicorn|troll|dragon)|block) (\S+)$/.exec(move) ?? [];
  const road = ROADS.find(({ id, a, b }) => name === id || name === `${b}-${a}`);
  return road && { piece: piece as Piece, road: road.id };
}

/** The step that a move makes from a town, by default that of the seat to move, if an open route leads that way. */
export function stepOf(view: ElfenlandView, move: string, from = view.seats[view.turn ?? 0].town): Step | undefined {
  const [by, to] = move.split(' ');
  const step = { from, to, by } as Step;
  const route = isLeg(move) && routeOf(step);
  return route && (isWater(route) || view.counters[route.id]) ? step : undefined;
}

/** The steps with which some moves begin. */
export function stepsOf(view: ElfenlandView, moves: readonly string[]): Step[] {
  const steps: Step[] = [];
  for (const move of moves) {
    const step = stepOf(view, move, steps.at(-1)?.to);
    if (!step) break;
    steps.push(step);
  }
  return steps;
}

/** The routes travelled among some effects, with what was paid. */
export const legsIn = (effects: readonly Statement[]): Omit<ElfenlandLeg, 'move'>[] =>
  effects
    .filter(({ code }) => code === 'elfenland.travelled')
    .map(({ figures }) => {
      const { from, town, by, cards } = figures as ElfenlandEffects['elfenland.travelled'];
      return { from, to: town, by, cards };
    });

/** A hint stands for its whole journey with the `stop`, or for all of its discards. */
export function movesOf({ move, line }: Pick<Hint, 'move' | 'line'>): string[] {
  const isPart = [isLeg, isDiscard].find((test) => test(move));
  if (!isPart) return [move];
  const end = line.findIndex((next) => !isPart(next));
  return [move, ...(end < 0 ? line : line.slice(0, isLeg(move) && line[end] === 'stop' ? end + 1 : end))];
}
