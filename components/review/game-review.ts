import { css, html, nothing, type TemplateResult } from 'lit';
import { Exercise } from '../../src/referee/exercise.js';
import { seatsOf } from '../../src/referee/meta.js';
import { upTo } from '../../src/referee/moves.js';
import { isBot } from '../../src/referee/seats.js';
import { decisionsOf, habitCosts, takeawayOf, type Takeaway } from '../../src/search/takeaway.js';
import type { GameRecord, ReviewedMove } from '../../src/types.js';
import type { Mark } from '../boards/contract.js';
import { button, ICONS } from '../controls.js';
import type { Mistake } from '../keeping/entry.js';
import type { Session } from '../session/session.js';
import { stepButton } from '../session/steps.js';
import { COMPACT, UPRIGHT } from '../session/styles.js';
import { mistakeId, Progress } from '../solving/progress.js';
import { UNSEEN } from '../theme.js';
import { Analysis, hasBetter, isFault } from './analysis.js';
import { graphStyles, reviewGraph } from './graph.js';
import { loadRemedies, type Remedies } from './habits.js';
import { judgeTurn } from './second-try.js';
import { takeawayStyles, takeawayText } from './takeaway.js';
import { partText, summaryTable, verdictStyles, verdictText } from './verdict.js';

const styles = css`
  ${graphStyles}
  ${verdictStyles}
  ${takeawayStyles}
  progress {
    height: 8px;
    accent-color: var(--_accent);
  }
  .verdict .practise {
    width: calc(100% - 4px);
    margin-bottom: 4px;
  }
  .verdict.summary {
    flex-basis: 320px;
  }
  .tools {
    flex-wrap: wrap;
    justify-content: space-between;
  }
  .tools .primary {
    flex: 1 1 min-content;
    max-width: max-content;
    line-height: 1.1;
  }
  .stepping .square {
    display: none;
    align-self: stretch;
  }
  @container ${COMPACT} {
    :host([exportparts]) .root {
      flex-direction: column-reverse;
      gap: 4px;
    }
    :host([exportparts]) .tools {
      flex-wrap: nowrap;
    }
    :host([exportparts]) .tools .button {
      flex: 0 1 auto;
      line-height: 1.1;
    }
    :host([exportparts]) .graph {
      height: 40px;
    }
    :host([exportparts]) .stepping .square {
      display: flex;
    }
  }
  @container (width < 480px) or (height < 500px) {
    :host([exportparts]) .toggle span {
      ${UNSEEN}
    }
  }
  @container ${UPRIGHT} {
    :host([exportparts]) .root {
      display: grid;
      grid-template-columns: auto auto auto minmax(0, 1fr) auto;
      gap: 0 4px;
    }
    :host([exportparts]) :is(.tools, .stepping) {
      display: contents;
      & > * {
        grid-row: 3;
      }
    }
    :host([exportparts]) .tools > :not(.toggle) {
      grid-column: 5;
    }
    :host([exportparts]) .tools > progress.grow {
      grid-column: 4;
      align-self: center;
      width: 100%;
    }
    :host([exportparts]) .stepping > .graph {
      grid-area: 2 / 1 / 3 / -1;
      margin-bottom: 4px;
    }
    :host([exportparts]) .verdict {
      grid-area: 1 / 1 / 2 / -1;
      height: clamp(96px, min(50cqh - 138px, 25cqh), 190px);
      margin-bottom: 4px;
    }
    :host([exportparts]) .verdict.summary {
      height: clamp(96px, min(75cqh - 246px, 33cqh), 260px);
    }
  }
  @container ${UPRIGHT} and (height < 600px) {
    :host([exportparts]) .stepping:not(:has(+ .summary)) .graph {
      display: none;
    }
  }
`;

/** Reviews the session's game. At a person's mistake it hides the better move, and lets them look for it first. */
export class GameReview {
  readonly styles = styles;
  isOpen = false;
  readonly #analysis: Analysis;
  readonly #record: GameRecord;
  /** The mistakes whose answers have been found or asked for. */
  readonly #answered = new Set<number>();
  #secondTry?: { of: ReviewedMove; exercise?: Exercise };
  #stop?: () => void;
  #mistakes?: Mistake[];
  #remedies: Remedies = {};

  constructor(private readonly session: Session) {
    this.#analysis = new Analysis(session.engine, () => session.notify());
    // Of a study, the line on show.
    const { source } = session.activity!;
    this.#record = source.line ?? source.record!;
  }

  /** By the move's index. Moves whose judgement would give away a secret are left out. */
  get verdicts(): ReadonlyMap<number, ReviewedMove> {
    return this.#analysis.verdicts;
  }

  /** A second try at the move that is next, which takes the board over. */
  get exercise(): Exercise | undefined {
    return this.#secondTry?.of === this.#current ? this.#secondTry?.exercise : undefined;
  }

  get marks(): Mark[] {
    const judged = this.#current;
    if (!judged || this.exercise?.choices.length) return [];
    const marksOf = (kind: Mark['kind'], move: string, line: string[]): Mark[] =>
      this.session.movesOf({ move, line }).map((each) => ({ move: each, kind }));
    const played = marksOf('played', judged.move, judged.played.line);
    const showsBetter = hasBetter(judged) && !this.#hides(judged);
    return showsBetter ? [...played, ...marksOf('better', judged.best, judged.line)] : played;
  }

  /** Those that people made. Undefined until the review is done, and the same list from then on. */
  get mistakes(): readonly Mistake[] | undefined {
    if (!this.#analysis.isComplete) return undefined;
    return (this.#mistakes ??= this.#analysis
      .movesOf(this.#people)
      .filter(isFault)
      .map(({ index, best, turn }) => ({ index, best, ...(turn!.length > 1 && { length: turn!.length }) })));
  }

  /** The seats that people played, of those that may be reviewed. */
  get #people(): number[] {
    const { seats, allows } = this.session.snapshot!;
    const players = seats.length > 0 ? seats : seatsOf(this.#record.meta);
    return allows.review.filter((seat) => (players[seat] ?? 'human') === 'human');
  }

  /** The judgement of the move that is next from the position on show. */
  get #current(): ReviewedMove | undefined {
    return this.isOpen ? this.verdicts.get(this.session.snapshot!.index) : undefined;
  }

  /** The share of winning chance that a seat gave up, on average, with each choice. Undefined until the review is done. */
  meanLoss(seat: number): number | undefined {
    return this.#analysis.isComplete ? this.#analysis.meanLoss(seat) : undefined;
  }

  /** What each habit cost a seat, by its code. Undefined until the review is done. */
  habitCosts(seat: number): Record<string, number> | undefined {
    const takeaway = this.#takeawayOf(seat);
    return takeaway && habitCosts(takeaway);
  }

  async open(): Promise<void> {
    const { session } = this;
    this.isOpen = true;
    this.#stop ??= session.subscribe(() => this.#followPosition());
    session.hints.clear();
    this.#remedies = await loadRemedies(this.#record.game);
    if (this.isOpen)
      await this.#analysis.run(this.#record, session.snapshot!.allows.review, session.ponder.reviewOf(this.#record));
  }

  /** Stops, and keeps what has been judged. */
  close(): void {
    this.isOpen = false;
    this.#stop?.();
    this.#stop = this.#secondTry = undefined;
    this.#analysis.cancel();
  }

  render(): TemplateResult {
    const { session } = this;
    const { t } = session;
    const analysis = this.#analysis;
    const judged = this.#current;
    return html`<div class="row tools">
        ${button(t('review.title'), () => this.close(), { icon: ICONS.review, kind: 'toggle', pressed: true })}${this.#nextStep()}
      </div>
      <div class="row stepping" dir="ltr">
        ${stepButton(session, 'previous')}${reviewGraph(session, analysis)}${stepButton(session, 'next')}
      </div>
      <div class="verdict boxed scrolls ${!judged && analysis.isComplete ? 'summary' : ''}" part="verdict" tabindex="0" ?data-news=${!!judged}>
        ${judged ? this.#verdict(judged) : this.#summary()}
      </div>`;
  }

  #verdict(judged: ReviewedMove): unknown {
    const { session } = this;
    if (judged.partOf !== undefined) return partText(session, this.verdicts.get(judged.partOf)!);
    return verdictText(session, judged, this.exercise, this.#hides(judged) ? () => this.#answer(judged) : undefined);
  }

  /** None for a seat that has had no choice. */
  #takeawayOf(seat: number): Takeaway | undefined {
    const moves = this.#analysis.movesOf([seat]);
    return this.#analysis.isComplete && decisionsOf(moves, seat).length > 0 ? takeawayOf(moves, seat) : undefined;
  }

  #summary(): unknown[] {
    const { session } = this;
    const { you } = session.snapshot!;
    const seats = this.#people.sort((a, b) => Number(b === you) - Number(a === you));
    const takeaways = seats.flatMap((seat) => this.#takeawayOf(seat) ?? []);
    return [
      takeaways.map((each) => takeawayText(session, each, this.#remedies, seats.length > 1 || each.seat !== you)),
      html`<section>${this.#practiceButton()}${summaryTable(session, this.#analysis)}</section>`,
    ];
  }

  #practiceButton(): unknown {
    const { session, mistakes } = this;
    if (!mistakes?.length || !session.practise) return nothing;
    return button(session.t('review.practise', { count: mistakes.length }), () => session.practise!(mistakes), {
      icon: ICONS.idea,
      kind: 'practise',
    });
  }

  #nextStep(): unknown {
    const { session } = this;
    const { t } = session;
    const { index, you, allows } = session.snapshot!;
    const analysis = this.#analysis;
    if (analysis.progress !== undefined) {
      return html`<progress class="grow" aria-label=${t('review.title')} value=${analysis.progress}></progress>
        ${button(t('ui.cancel'), () => analysis.cancel())}`;
    }
    if (!analysis.isComplete) return button(t('review.resume'), () => session.run(this.open()));
    const own = you === null ? [] : analysis.movesOf([you]).filter(isFault);
    const faults = own.length > 0 ? own : analysis.movesOf(allows.review).filter(isFault);
    const next = faults.find((fault) => fault.index > index) ?? (this.#current ? undefined : faults[0]);
    if (!next) return this.#current ? button(t('review.summary'), () => session.goTo(Infinity)) : nothing;
    return button(t(own.length > 0 ? 'review.next-own' : 'review.next'), () => session.goTo(next.index), {
      kind: 'primary',
    });
  }

  #hides(judged: ReviewedMove): boolean {
    const player = this.session.snapshot!.seats[judged.seat] ?? 'human';
    return isFault(judged) && !isBot(player) && !this.#answered.has(judged.index);
  }

  #answer(judged: ReviewedMove): void {
    this.#answered.add(judged.index);
    this.#secondTry = undefined;
    this.session.playback.stop();
    this.session.select([]);
  }

  /** Sets a second try at each mistake that comes on show unanswered. */
  #followPosition(): void {
    const { session } = this;
    const judged = this.#current;
    if (judged === this.#secondTry?.of) return;
    this.#secondTry = judged && this.#hides(judged) ? { of: judged } : undefined;
    if (this.#secondTry) session.run(this.#setSecondTry(this.#secondTry));
  }

  async #setSecondTry(secondTry: { of: ReviewedMove; exercise?: Exercise }): Promise<void> {
    const { session } = this;
    const { index } = secondTry.of;
    const record = upTo(this.#record, index);
    const exercise = new Exercise(session.engine, judgeTurn(session.engine, record), session.refereeOptions);
    secondTry.exercise = await exercise.set(record);
    exercise.subscribe(() => {
      if (exercise.isSolved && !this.#answered.has(index)) {
        this.#answered.add(index);
        new Progress(session.library, 'mistakes').note(mistakeId(record), 'solved');
      }
      session.select([]);
    });
    session.notify();
  }
}
