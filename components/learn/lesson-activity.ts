import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Exercise } from '../../src/referee/exercise.js';
import { button, ICONS } from '../controls.js';
import { icon } from '../icon.js';
import type { Activity, Tool } from '../session/activity.js';
import { movesText } from '../session/phrases.js';
import type { Session } from '../session/session.js';
import { findAnswer } from './judge.js';
import type { LessonRun } from './lesson-run.js';
import { lessonStyles, listStyles } from './styles.js';
import { lessonList, TICK, wordsOf, type Syllabus } from './syllabus.js';

const FLAG = 'M6 21V4h12l-3 4.5 3 4.5H6';
const RESTART = 'M4 4v5h5M4.5 9A8 8 0 1 1 4 13';

/** One lesson on show: its rule, its goal and what became of the learner's last choice. */
export class LessonActivity implements Activity {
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
    private readonly syllabus: Syllabus,
  ) {
    this.source = run.exercise;
    this.isAside = syllabus.isAside;
    this.#session = syllabus.host.session;
  }

  shown(): void {
    this.#stopListening = this.source.subscribe(() => this.#follow());
    // A live region is silent when it first appears, so the first lesson is read by taking the focus.
    const isFirst = !this.syllabus.host.renderRoot.querySelector('.lesson');
    if (this.#hasFocus) this.#focus(isFirst ? '.lesson' : 'crossways-board');
  }

  close(): void {
    if (!this.#stopListening) return;
    this.#stopListening();
    this.syllabus.callOff();
  }

  restart(): Promise<void> {
    return this.syllabus.open(this.run.lesson);
  }

  heading(): { title: string; detail: string } {
    const { t } = this.#session;
    const { lessons } = this.syllabus;
    const { lesson } = this.run;
    const detail = t('learn.place', { n: lessons.indexOf(lesson) + 1, total: lessons.length });
    return { title: wordsOf(t, lesson.title), detail };
  }

  tools(): Tool[] {
    const { syllabus } = this;
    const list = { title: 'learn.list', styles: listStyles, render: () => lessonList(syllabus, this.run.lesson) };
    const leave = { label: 'learn.leave', icon: ICONS.close, run: () => syllabus.leave(), pinned: true };
    return [
      { label: 'learn.list', icon: ICONS.list, run: () => syllabus.host.openDialog(list), pinned: true },
      ...(syllabus.canLeave ? [leave] : []),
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

  panel(): TemplateResult {
    const { t } = this.#session;
    const { task, lesson, assessment, step } = this.run;
    const { isSolved, misses } = this.source;
    const isWrong = assessment?.isRight === false && !this.#freshAnswer;
    const next = this.syllabus.lessons[this.syllabus.lessons.indexOf(lesson) + 1];
    const goal = isSolved ? t(next ? 'learn.right' : 'learn.finale') : wordsOf(t, task.goal);
    const goOn = (): void =>
      this.#session.attempt(() => (next ? this.syllabus.open(next) : this.syllabus.playFinale()));
    const show = (): void => this.#session.attempt(() => this.#showAnswer());
    return html`<div class="course">
      <section class="lesson boxed ${isSolved ? 'right' : isWrong ? 'wrong' : ''}" part="lesson" tabindex="-1" aria-label=${this.heading().title}>
        <div class="words" role="status">
          ${keyed(`${lesson.id} ${step} ${misses} ${isSolved}`, html`<p class="text" dir="auto">${this.#text()}</p>`)}
          <p class="goal">
            ${icon(isSolved ? TICK : FLAG)}
            <span dir="auto">${goal}</span>
          </p>
        </div>
        ${isSolved ? nothing : button(t('learn.show'), show, { disabled: !this.source.snapshot.allows.move })}
        ${isSolved ? button(t(next ? 'ui.next' : 'learn.play'), goOn, { kind: 'primary onward' }) : nothing}
      </section>
      <div class="contents scrolls">${lessonList(this.syllabus, lesson)}</div>
    </div>`;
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
    this.syllabus.progress.add(id);
    if (this.#hasFocus) this.#focus('.onward');
    void this.source.idle().then(() => this.#session.dispatch('crossways-solved', { id, tries: misses + 1 }));
  }

  get #hasFocus(): boolean {
    return !!(this.syllabus.host.renderRoot as ShadowRoot).activeElement;
  }

  #focus(selector: string): void {
    const { updateComplete, renderRoot } = this.syllabus.host;
    void updateComplete.then(() => renderRoot.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true }));
  }
}
