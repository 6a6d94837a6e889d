import type { DialogHost } from '../frame/dialog.js';
import { isBlank, type Entry } from '../keeping/entry.js';
import type { Keeper } from '../keeping/keeper.js';
import type { Input } from '../session/input.js';
import type { Session } from '../session/session.js';
import { addCatalogue } from '../text/language.js';
import { LessonActivity } from './lesson-activity.js';
import { LessonRun } from './lesson-run.js';
import { loadCourse } from './load-course.js';
import { LEARN_MESSAGES } from './messages.js';
import { Progress } from './progress.js';
import type { Syllabus } from './syllabus.js';
import type { Course, Lesson } from './types.js';

addCatalogue('learn', LEARN_MESSAGES);

const FINALE_SEATS = ['human', 'bot:1'];

/** By widget, so that one with no `persist` key remembers for as long as its page. */
const progresses = new WeakMap<Keeper, Progress>();

/** Leads through a course, and out of it into a game. The keeper's own game waits untouched meanwhile. */
class Classroom implements Syllabus {
  readonly progress: Progress;
  readonly #session: Session;
  /** Calls off a lesson that is being set up. */
  #opening?: AbortController;

  constructor(
    readonly host: DialogHost,
    private readonly keeper: Keeper,
    private readonly course: Course,
    readonly isAside: boolean,
  ) {
    this.#session = host.session;
    const { key } = keeper.library;
    const known = progresses.get(keeper);
    this.progress = known?.persist === key ? known : new Progress(key);
    progresses.set(keeper, this.progress);
  }

  get lessons(): Lesson[] {
    return this.course.lessons;
  }

  get canLeave(): boolean {
    return !!(this.keeper.current ?? this.#savedGame);
  }

  async open(lesson: Lesson, signal?: AbortSignal): Promise<void> {
    const session = this.#session;
    this.callOff();
    const opening = (this.#opening = new AbortController());
    signal?.addEventListener('abort', () => opening.abort());
    const run = await new LessonRun(session.engine, lesson, session.refereeOptions).start();
    if (!opening.signal.aborted) await session.show(new LessonActivity(run, this), opening.signal);
  }

  callOff(): void {
    this.#opening?.abort();
  }

  leave(): Promise<void> {
    const { keeper } = this;
    return keeper.current ? keeper.restore(keeper.current) : keeper.resume(this.#savedGame!);
  }

  async playFinale(): Promise<void> {
    const { keeper } = this;
    const earlier = keeper.current;
    const record = await keeper.deal({ game: this.#game, options: this.course.options ?? {} }, FINALE_SEATS);
    await keeper.put({ record, seats: FINALE_SEATS, mode: 'play' });
    if (!earlier?.saved || isBlank(earlier.saved.entry) || this.#session.notice) return;
    const action = { label: 'games.resume', run: () => keeper.restore(earlier) };
    this.#session.tell({ cause: 'learn.kept', action, isNews: true });
  }

  get #game(): string {
    return this.lessons[0].position.game;
  }

  /** The latest game of an earlier visit, such as the one that ended the course. */
  get #savedGame(): Entry | undefined {
    return this.keeper.library.entries.find((entry) => entry.record.game === this.#game && !isBlank(entry));
  }
}

export interface CourseRequest {
  game: string;
  /** A site's own course. */
  input?: Input;
  /** Whether the player asked for it, on a page that set up a game. */
  isAside: boolean;
  signal?: AbortSignal;
}

/** Shows the first lesson that is not yet solved. */
export async function openCourse(host: DialogHost, keeper: Keeper, request: CourseRequest): Promise<void> {
  const { game, input, isAside, signal } = request;
  const { session } = host;
  const before = session.activity;
  const { course, warnings } = await loadCourse(session, game, input, signal);
  if (signal?.aborted || (isAside && session.activity !== before)) return;
  const classroom = new Classroom(host, keeper, course, isAside);
  const { lessons, progress } = classroom;
  await classroom.open(lessons.find(({ id }) => !progress.has(id)) ?? lessons[0], signal);
  if (!signal?.aborted) session.warn(warnings);
}
