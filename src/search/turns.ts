// Whole turns: where one begins and ends, and their search. The core searches single moves, so all of a turn but its
// last move is played first.

import { legalMove } from '../binding/moves.js';
import type { Position } from '../binding/position.js';
import type { Field } from '../field.js';
import { gameOf, openView } from '../queries/views.js';
import { viewSeed } from '../seed.js';
import { partOfTime, type Budget } from './effort.js';
import type { Question } from './shortlist.js';
import { Search, type Line } from './slices.js';

const LONGEST_TURN = 32;

export const movesIn = ({ move, followers }: Line): number[] => [move, ...followers];

/** The line as it is from before the moves that led to it. */
export function precededBy(played: readonly number[], line: Line): Line {
  const [move, ...followers] = [...played, ...movesIn(line)];
  return { ...line, move, followers };
}

/** What the mover knows after some legal moves that leave it to move. */
export function positionAfter(position: Position, moves: readonly number[]): Position {
  if (moves.length === 0) return position;
  const after = position.clone();
  for (const move of moves) after.play(move);
  return openView(position.binding, after.view(position.turn()));
}

/** A legal move, or a list of them that is one turn of the seat to move or its beginning. */
export function checkTurn(position: Position, field: Field): number[] {
  if (!Array.isArray(field.value)) return [legalMove(position, field.value)];
  const { continuesTurn } = gameOf(position).commentary;
  const after = position.clone();
  return field.list(1, LONGEST_TURN).map((item, index) => {
    if (after.turn() !== position.turn()) item.impossible('problem.other-turn');
    const move = legalMove(after, item.value);
    if (index > 0 && !continuesTurn(move)) item.impossible('problem.other-turn');
    after.play(move);
    return move;
  });
}

/** The decision with which some legal moves begin, as the choices that make it: a journey is one, a road and each car several. */
export function firstDecision(position: Position, moves: readonly number[]): number[][] {
  const { bondBetween } = gameOf(position);
  const choices = [[moves[0]]];
  const after = position.clone();
  for (let index = 1; index < moves.length; index++) {
    const bond = bondBetween?.(moves[index - 1], moves[index]);
    if (!bond || !after.play(moves[index - 1]) || after.turn() !== position.turn()) break;
    if (bond === 'choice') choices.at(-1)!.push(moves[index]);
    else choices.push([moves[index]]);
  }
  return choices;
}

interface TurnRequest extends Question {
  /** Checked, and all different. */
  turns: number[][];
}

/** Searches turns for equally long and with one seed, so that they meet the same luck. Those that differ only in their last move share a search. */
export class TurnSearch {
  private readonly waiting: { played: number[]; moves: number[] }[];
  private readonly seed: string;
  private played: number[] = [];
  private search: Search;
  private finished: Line[] = [];
  private spent = 0;

  constructor(
    private readonly request: TurnRequest,
    private readonly slot: number,
  ) {
    const { position, seed, turns } = request;
    const groups = new Map<string, { played: number[]; moves: number[] }>();
    for (const turn of turns) {
      const played = turn.slice(0, -1);
      const group = groups.get(String(played)) ?? { played, moves: [] };
      group.moves.push(turn.at(-1)!);
      groups.set(String(played), group);
    }
    this.waiting = [...groups.values()];
    this.seed = seed ?? viewSeed(position.view(position.turn()));
    this.search = this.startNext();
  }

  get iterations(): number {
    return this.spent + this.search.iterations;
  }

  /** Runs one slice, and says whether another is due. */
  runSlice(): boolean {
    if (this.search.runSlice()) return true;
    if (this.waiting.length === 0) return false;
    this.finished = this.lines();
    this.spent = this.iterations;
    this.search = this.startNext();
    return true;
  }

  /** The turns that have been searched so far, best first. */
  lines(): Line[] {
    const latest = this.search.iterations > 0 ? this.search.lines() : [];
    const lines = [...this.finished, ...latest.map((line) => precededBy(this.played, line))];
    return this.finished.length > 0 ? lines.sort((a, b) => b.value - a.value) : lines;
  }

  private startNext(): Search {
    const { position, budget, turns } = this.request;
    const left = this.waiting.reduce((sum, { moves }) => sum + moves.length, 0);
    const { played, moves } = this.waiting.shift()!;
    const isLate = performance.now() >= budget.deadline && left < turns.length;
    const share: Budget = {
      iterations: isLate ? 1 : Math.max(Math.floor(budget.iterations * (moves.length / turns.length)), 1),
      deadline: partOfTime(budget, left / moves.length).deadline,
    };
    this.played = played;
    const request = { position: positionAfter(position, played), budget: share, seed: this.seed, moves };
    return new Search({ ...request, lines: moves.length }, this.slot);
  }
}
