import { asTexts } from '../../src/referee/meta.js';
import type { NavigatingElement } from '../frame/navigating-element.js';
import type { Games } from '../game/games.js';
import { isBlank, type Entry } from '../keeping/entry.js';
import type { Screen } from '../navigation/screen.js';
import type { ScreenActivity } from '../session/activity.js';
import type { Input } from '../session/input.js';
import { warningOf } from '../session/session.js';
import { addCatalogue } from '../text/language.js';
import { LessonActivity } from './lesson-activity.js';
import { LessonRun } from './lesson-run.js';
import { loadCourse } from './load-course.js';
import { LEARN_MESSAGES } from './messages.js';
import type { Course, Lesson } from './types.js';

addCatalogue('learn', LEARN_MESSAGES);

const FINALE_SEATS = ['human', 'bot:1'];

/** Leads through a course, and out of it into a game. */
export class Classroom {
  readonly host: NavigatingElement;

  constructor(
    private readonly games: Games,
    private readonly course: Course,
    readonly isAside: boolean,
  ) {
    this.host = games.element;
  }

  get lessons(): Lesson[] {
    return this.course.lessons;
  }

  /** The ids of the lessons that have been solved. */
  get solved(): string[] {
    const { key, notes } = this.games.session.library;
    return asTexts(notes.read(`${key}:lessons`));
  }

  /** Whether there is a game to go back to. */
  get canLeave(): boolean {
    return this.host.navigator.stack.length > 1 || !!this.#savedGame;
  }

  markSolved({ id }: Lesson): void {
    const { key, notes } = this.games.session.library;
    notes.write(`${key}:lessons`, [...new Set([...this.solved, id])]);
  }

  async set(lesson: Lesson, choices?: string[][]): Promise<LessonActivity> {
    const { engine, refereeOptions } = this.games.session;
    return new LessonActivity(await new LessonRun(engine, lesson, refereeOptions).start(choices), this);
  }

  async open(lesson: Lesson): Promise<void> {
    await this.host.navigator.replace(() => this.set(lesson));
  }

  leave(): Promise<unknown> {
    const { navigator } = this.host;
    return navigator.stack.length > 1 ? navigator.back() : navigator.turn(() => this.games.resume(this.#savedGame!));
  }

  playFinale(): Promise<unknown> {
    const { games } = this;
    const earlier = games.latest?.entry;
    return this.host.navigator.turn(async () => {
      const record = await games.deal({ game: this.#game, options: this.course.options ?? {} }, FINALE_SEATS);
      const finale = await games.open({ record, seats: FINALE_SEATS, mode: 'play' });
      if (earlier && !isBlank(earlier)) finale.notice = games.offerOf('learn.kept', earlier);
      return finale;
    });
  }

  get #game(): string {
    return this.lessons[0].position.game;
  }

  /** The latest game of an earlier visit, such as the one that ended the course. */
  get #savedGame(): Entry | undefined {
    return this.games.session.library.entries.find((entry) => entry.record.game === this.#game && !isBlank(entry));
  }
}

export interface CourseRequest {
  game: string;
  /** A site's own course. */
  input?: Input;
  /** Whether the player asked for it, on a page that set up a game. */
  isAside: boolean;
  /** How it was last on show. */
  screen?: Screen;
  signal: AbortSignal;
}

/** The lesson that was on show, or else the first that is not yet solved. */
export async function openCourse(
  games: Games,
  { game, input, isAside, screen, signal }: CourseRequest,
): Promise<ScreenActivity> {
  const { course, warnings } = await loadCourse(games.session, game, input, signal);
  const classroom = new Classroom(games, course, isAside);
  const { lessons, solved } = classroom;
  const left = lessons.find(({ id }) => id === screen?.id);
  const lesson = await classroom.set(
    left ?? lessons.find(({ id }) => !solved.includes(id)) ?? lessons[0],
    left && screen!.choices,
  );
  return Object.assign(lesson, { notice: warningOf(warnings) });
}
