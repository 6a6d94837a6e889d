import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Exercise } from '../../src/referee/exercise.js';
import { button, ICONS } from '../controls.js';
import { icon } from '../icon.js';
import type { Screen } from '../navigation/screen.js';
import type { ScreenActivity, Tool } from '../session/activity.js';
import { movesText } from '../session/phrases.js';
import type { Session } from '../session/session.js';
import type { Classroom } from './classroom.js';
import { findAnswer } from './judge.js';
import type { LessonRun } from './lesson-run.js';
import { lessonStyles, listStyles } from './styles.js';
import { lessonList, TICK, wordsOf } from './lesson-list.js';
import type { Lesson } from './types.js';

const FLAG = 'M6 21V4h12l-3 4.5 3 4.5H6';
const RESTART = 'M4 4v5h5M4.5 9A8 8 0 1 1 4 13';

/** One lesson on show: its rule, its goal and what became of the learner's last choice. */
export class LessonActivity implements ScreenActivity {
  readonly source: Exercise;
  readonly styles = lessonStyles;
  readonly standsAlone = true;
  readonly isAside: boolean;
  readonly #session: Session;
  /** What the learner has asked to be shown, and when. */
  #answer?: { step: number; misses: number; moves: string[] };
  #misses = 0;
  #stopListening?: () => void;

  constructor(
    private readonly run: LessonRun,
    private readonly classroom: Classroom,
  ) {
    this.source = run.exercise;
    this.isAside = classroom.isAside;
    this.#session = classroom.host.session;
  }

  /** Once it is solved, the learner comes back to the next. */
  screen(): Screen {
    const { lesson } = this.run;
    const { record, isSolved, choices } = this.source;
    const { id } = isSolved ? (this.#next ?? lesson) : lesson;
    return { kind: 'lesson', game: record.game, id, choices: isSolved ? [] : [...choices] };
  }

  shown(): void {
    this.#stopListening = this.source.subscribe(() => this.#follow());
    if (this.#hasFocus) this.#focus('crossways-board');
  }

  close(): void {
    this.#stopListening?.();
  }

  restart(): Promise<void> {
    return this.classroom.open(this.run.lesson);
  }

  heading(): { title: string; detail: string } {
    const { t } = this.#session;
    const { lessons } = this.classroom;
    const { lesson } = this.run;
    const detail = t('learn.place', { n: lessons.indexOf(lesson) + 1, total: lessons.length });
    return { title: wordsOf(t, lesson.title), detail };
  }

  tools(): Tool[] {
    const { classroom } = this;
    const list = { title: 'learn.list', styles: listStyles, render: () => lessonList(classroom, this.run.lesson) };
    const leave = { label: 'learn.leave', icon: ICONS.close, run: () => classroom.leave(), pinned: true };
    return [
      { label: 'learn.list', icon: ICONS.list, run: () => classroom.host.openDialog(list), pinned: true },
      ...(classroom.canLeave ? [leave] : []),
      { label: 'learn.restart', icon: RESTART, run: () => this.restart() },
    ];
  }

  /** The other seats follow the script, and are nobody's. */
  seatNote(seat: number): string | undefined {
    return seat === this.source.snapshot.you ? undefined : '';
  }

  marks(): readonly string[] {
    const { task, step } = this.run;
    if (!this.source.snapshot.allows.move) return [];
    return this.#answer?.step === step ? this.#answer.moves : task.arrows ? task.solution : [];
  }

  inSight(): readonly string[] {
    return this.source.snapshot.allows.move ? this.run.task.solution : [];
  }

  panel(): TemplateResult {
    const { t } = this.#session;
    const { task, lesson, assessment, step } = this.run;
    const { isSolved, misses } = this.source;
    const isWrong = assessment?.isRight === false && !this.#freshAnswer;
    const next = this.#next;
    const goal = isSolved ? t(next ? 'learn.right' : 'learn.finale') : wordsOf(t, task.goal);
    const goOn = (): void =>
      this.#session.attempt(() => (next ? this.classroom.open(next) : this.classroom.playFinale()));
    const show = (): void => this.#session.attempt(() => this.#showAnswer());
    return html`<div class="course">
      <section class="lesson boxed ${isSolved ? 'right' : isWrong ? 'wrong' : ''}" part="lesson" aria-label=${this.heading().title}>
        <div class="words">
          ${keyed(`${lesson.id} ${step} ${misses} ${isSolved}`, html`<p class="text" data-news dir="auto">${this.#text()}</p>`)}
          <p class="goal">
            ${icon(isSolved ? TICK : FLAG)}
            <span data-news dir="auto">${goal}</span>
          </p>
        </div>
        ${isSolved ? nothing : button(t('learn.show'), show, { disabled: !this.source.snapshot.allows.move })}
        ${isSolved ? button(t(next ? 'ui.next' : 'learn.play'), goOn, { kind: 'primary onward' }) : nothing}
      </section>
      <div class="contents scrolls">${lessonList(this.classroom, lesson)}</div>
    </div>`;
  }

  get #next(): Lesson | undefined {
    const { lessons } = this.classroom;
    return lessons[lessons.indexOf(this.run.lesson) + 1];
  }

  /** The answer, from when it is asked for until the next choice. */
  get #freshAnswer(): string[] | undefined {
    const answer = this.#answer;
    return answer?.step === this.run.step && answer.misses === this.source.misses ? answer.moves : undefined;
  }

  #text(): string {
    const { t } = this.#session;
    const { task, lesson, assessment } = this.run;
    if (this.source.isSolved) return wordsOf(t, lesson.done ?? '');
    if (this.#freshAnswer) return t('learn.answer', { move: movesText(this.#session, this.#freshAnswer) });
    if (assessment?.isRight !== false) return wordsOf(t, task.text ?? '');
    const { say = 'learn.wrong', figures } = assessment.why ?? {};
    return `${wordsOf(t, say, figures)} ${t('learn.again')}`;
  }

  async #showAnswer(): Promise<void> {
    const session = this.#session;
    const { task, step } = this.run;
    const moves = await findAnswer(session.engine, this.source.record, task);
    if (session.activity !== this || step !== this.run.step) return;
    if (!moves) return session.tell({ cause: 'learn.stuck', action: { label: 'ui.retry', run: () => this.restart() } });
    this.#answer = { step, misses: this.source.misses, moves };
    session.notify();
  }

  #follow(): void {
    const { misses, isSolved } = this.source;
    // The board would otherwise keep the wrong move on show, ready to be played again.
    if (misses > this.#misses) this.#session.select([]);
    this.#misses = misses;
    if (!isSolved) return;
    this.#stopListening!();
    const { id } = this.run.lesson;
    this.classroom.markSolved(this.run.lesson);
    if (this.#hasFocus) this.#focus('.onward');
    void this.source.idle().then(() => this.#session.dispatch('crossways-solved', { id, tries: misses + 1 }));
  }

  get #hasFocus(): boolean {
    return !!(this.classroom.host.renderRoot as ShadowRoot).activeElement;
  }

  #focus(selector: string): void {
    const { updateComplete, renderRoot } = this.classroom.host;
    void updateComplete.then(() => renderRoot.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true }));
  }
}
