// Judges a learner's choice by what it achieves.

import type { Engine } from '../../src/methods.js';
import { playAll } from '../../src/referee/moves.js';
import type { Figures, GameRecord, Statement, View } from '../../src/types.js';
import type { LessonTask, LessonTest } from './types.js';

/** What a choice came to, as its own seat sees it. */
interface Result {
  /** In their canonical spelling. */
  moves: string[];
  effects: Statement[];
  view: View;
}

export interface Assessment {
  isRight: boolean;
  /** The task's explanation of a wrong choice, if it has one. */
  why?: { say: string; figures: Figures };
}

/** Whether a value has all that a pattern names. */
function fits(value: unknown, pattern: unknown): boolean {
  if (typeof pattern !== 'object' || pattern === null) return value === pattern;
  if (typeof value === 'number') {
    const { min = -Infinity, max = Infinity } = pattern as { min?: number; max?: number };
    return value >= min && value <= max;
  }
  if (typeof value !== 'object' || value === null) return false;
  return Object.entries(pattern).every(([key, part]) => fits((value as Record<string, unknown>)[key], part));
}

export function fitsMove(move: string, pattern: string): boolean {
  const wanted = pattern.trim().toLowerCase().replace(/\s+/g, ' ');
  return wanted.endsWith('*') ? move.startsWith(wanted.slice(0, -1)) : move === wanted;
}

const findEffect = ({ effects }: Result, pattern: unknown): Statement | undefined =>
  effects.find(({ code, figures }) => fits({ ...figures, code }, pattern));

function passes(result: Result, { moves, effects = [], after = {}, wins, not }: LessonTest): boolean {
  const { winners, seat } = result.view;
  return (
    (!moves || moves.some((pattern) => result.moves.some((move) => fitsMove(move, pattern)))) &&
    effects.every((pattern) => findEffect(result, pattern)) &&
    fits(result.view, after) &&
    (wins === undefined || wins === (winners.length === 1 && winners[0] === seat)) &&
    !(not && passes(result, not))
  );
}

async function resultOf(engine: Engine, before: GameRecord, moves: readonly string[]): Promise<Result> {
  const { turn } = await engine.status(before);
  const record = (await playAll(engine, before, moves)).at(-1)!;
  const log = await engine.log(record, turn, before.moves.length);
  return {
    moves: record.moves.slice(before.moves.length),
    effects: log.flatMap(({ effects }) => effects),
    view: await engine.view(record, turn),
  };
}

/** It throws if a move is illegal. */
export async function assess(
  engine: Engine,
  record: GameRecord,
  { right, solution, wrong = [] }: LessonTask,
  moves: readonly string[],
): Promise<Assessment> {
  const result = await resultOf(engine, record, moves);
  const isRight = right
    ? passes(result, right)
    : String(result.moves) === String((await resultOf(engine, record, solution)).moves);
  const mistake = isRight ? undefined : wrong.find((each) => passes(result, each.if ?? {}));
  if (!mistake) return { isRight };
  const [effect] = mistake.if?.effects ?? [];
  return { isRight, why: { say: mistake.say, figures: effect ? findEffect(result, effect)!.figures : {} } };
}

/** The task's solution or, where an earlier answer has led elsewhere, the first move that is right. */
export async function findAnswer(engine: Engine, record: GameRecord, task: LessonTask): Promise<string[] | undefined> {
  const isRight = async (moves: string[]): Promise<boolean> => (await assess(engine, record, task, moves)).isRight;
  if (await isRight(task.solution).catch(() => false)) return task.solution;
  if (!task.right) return undefined;
  const patterns = task.right.moves ?? ['*'];
  for (const move of await engine.legalMoves(record)) {
    if (patterns.some((pattern) => fitsMove(move, pattern)) && (await isRight([move]))) return [move];
  }
  return undefined;
}
