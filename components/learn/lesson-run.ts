import type { Engine } from '../../src/methods.js';
import { looksLikeView } from '../../src/records/index.js';
import { Exercise, type Judgement } from '../../src/referee/exercise.js';
import type { RefereeOptions } from '../../src/referee/referee.js';
import type { GameRecord, View } from '../../src/types.js';
import { assess, type Assessment } from './judge.js';
import type { Lesson, LessonTask } from './types.js';

/** What a view hides is dealt alike for every learner, so that scripted replies hold. */
const SEED = 'lesson';

export async function recordOf(engine: Engine, { position }: Lesson): Promise<GameRecord> {
  return looksLikeView(position) ? engine.newGame({ start: position as View, seed: SEED }) : (position as GameRecord);
}

/** One go at a lesson: an exercise whose judge moves on from task to task. */
export class LessonRun {
  readonly exercise: Exercise;
  /** The place of the task in hand. It stays on the last once the lesson is solved. */
  step = 0;
  /** Of the latest choice. */
  assessment?: Assessment;

  constructor(
    private readonly engine: Engine,
    readonly lesson: Lesson,
    pacing?: RefereeOptions,
  ) {
    this.exercise = new Exercise(engine, (moves, _view, record) => this.#judge(moves, record), pacing);
  }

  get task(): LessonTask {
    return this.lesson.tasks[this.step];
  }

  async start(choices?: readonly string[][]): Promise<this> {
    await this.exercise.set(await recordOf(this.engine, this.lesson));
    await this.exercise.catchUp(choices);
    return this;
  }

  async #judge(moves: string[], record: GameRecord): Promise<Judgement> {
    const { task } = this;
    this.assessment = await assess(this.engine, record, task, moves);
    if (!this.assessment.isRight) return { outcome: 'wrong' };
    const isLast = this.step === this.lesson.tasks.length - 1;
    if (!isLast) this.step++;
    return { outcome: isLast ? 'solved' : 'right', replies: task.replies };
  }
}
