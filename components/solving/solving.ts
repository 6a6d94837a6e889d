import type { Puzzle } from '../../src/puzzles/puzzle.js';
import { Exercise, type Judgement } from '../../src/referee/exercise.js';
import { pause } from '../../src/referee/pause.js';
import type { Snapshot } from '../../src/referee/source.js';
import type { GameRecord, Statement, View } from '../../src/types.js';
import { loadBoard } from '../boards/load.js';
import type { Screen } from '../navigation/screen.js';
import type { ScreenActivity, Tool } from '../session/activity.js';
import { say } from '../session/phrases.js';
import { noteNewScreen } from '../session/presses.js';
import type { Session } from '../session/session.js';
import { addCatalogue } from '../text/language.js';
import { BRIEF } from './line-task.js';
import { PUZZLE_MESSAGES } from './messages.js';
import { panel, themeName } from './panel.js';
import type { Progress } from './progress.js';
import type { Setting, Step } from './state.js';
import { solvingStyles } from './styles.js';
import type { Task } from './task.js';
import { setTask } from './tasks.js';

addCatalogue('puzzles', PUZZLE_MESSAGES);

/** How many moves are played out after a wrong one, unless its first reason looks further. */
const REFUTATION_MOVES = 1;
const SOLUTION_PAUSE_MS = 700;

/** One puzzle on show, from its goal to its end. */
export class Solving implements ScreenActivity {
  readonly standsAlone = true;
  readonly styles = solvingStyles;
  source!: Exercise;
  task!: Task;
  start!: Snapshot;
  /** For the choice that is due, once one has been asked for. */
  hints: Statement[] = [];
  hintsShown = 0;
  steps: Step[] = [];
  isGivenUp = false;
  /** Whether the last move has been played. */
  isDone = false;
  /** Those of an earlier visit count too. */
  misses: number;
  #isClosed = false;
  #handled?: Judgement;
  #lastMiss?: string;

  private constructor(
    readonly session: Session,
    readonly puzzle: Puzzle,
    readonly setting: Setting,
  ) {
    const { misses, end } = this.progress.resultOf(this.key);
    this.misses = end ? 0 : misses;
  }

  static async set(session: Session, puzzle: Puzzle, setting: Setting, choices?: string[][]): Promise<Solving> {
    const { engine, refereeOptions } = session;
    const solving = new Solving(session, puzzle, setting);
    const kit = await loadBoard(puzzle.record.game);
    solving.task = await setTask(engine, puzzle, {
      movesOf: (hint, view) => kit.movesOf?.(hint, view) ?? [hint.move],
      isMistake: !!setting.mistake,
    });
    solving.source = await new Exercise(engine, solving.#judge, refereeOptions).set(puzzle.record);
    solving.start = solving.source.snapshot;
    await solving.source.catchUp(choices);
    solving.#handled = solving.source.attempt?.judgement;
    solving.source.subscribe(() => solving.#follow());
    return solving;
  }

  get progress(): Progress {
    return this.setting.progress;
  }

  get isAside(): boolean {
    return this.setting.screen(false).kind === 'practice';
  }

  get key(): string {
    return this.setting.daily?.key ?? this.puzzle.id;
  }

  /** A daily puzzle has one result, however often it is done again. */
  get tries(): number {
    return 1 + (this.setting.daily ? this.progress.resultOf(this.key).misses : this.misses);
  }

  screen(): Screen {
    const { isSolved, choices, record } = this.source;
    return {
      ...this.setting.screen(isSolved),
      game: record.game,
      choices: isSolved || this.isGivenUp ? [] : [...choices],
    };
  }

  shown(): void {
    this.#isClosed = false;
  }

  /** A theme would give the answer away, so it comes at the end. */
  heading(): { seat: number; title: string; detail: string } {
    const { t } = this.session;
    const { level, themes } = this.puzzle;
    const theme = this.isDone && themes[0] && themeName(t, themes[0]);
    const detail = [this.setting.name(t), level && t('puzzle.level', { n: level }), theme];
    return { seat: this.start.you!, title: say(t, this.task.title), detail: detail.filter(Boolean).join(' · ') };
  }

  tools(): Tool[] {
    return this.setting.tools();
  }

  panel(): unknown {
    return panel(this);
  }

  /** The other seats are played by nobody. */
  seatNote(seat: number): string | undefined {
    return seat === this.start.you ? undefined : '';
  }

  /** A move that a person makes while the solution plays is dropped. */
  intercept(): boolean {
    return this.isGivenUp;
  }

  close(): void {
    this.#isClosed = true;
  }

  async hint(): Promise<void> {
    const { view } = this.source.snapshot;
    const hints = this.hints.length > 0 ? this.hints : await this.task.hints(view, this.source.record);
    const { attempt, snapshot, isSolved } = this.source;
    const isOvertaken = view !== snapshot.view || isSolved || (attempt && !attempt.judgement);
    if (isOvertaken || this.hintsShown === hints.length) return;
    this.hints = hints;
    this.source.attempt = undefined;
    this.progress.note(this.key, 'hint');
    this.session.playback.stop();
    this.session.light(hints[this.hintsShown++]);
  }

  async showSolution(): Promise<void> {
    const { session, source } = this;
    if (this.isGivenUp) return;
    this.isGivenUp = true;
    noteNewScreen();
    this.progress.note(this.key, 'shown');
    session.playback.stop();
    session.select([]);
    await source.idle();
    while (!source.isSolved && !this.#isClosed) {
      await source.play(await this.task.answer(source.snapshot.view, source.record), 'bot');
      if (!source.isSolved) await pause(SOLUTION_PAUSE_MS * session.settings.pace);
    }
  }

  readonly #judge = async (moves: string[], view: View, record: GameRecord): Promise<Judgement> => {
    const judgement = await this.task.judge(moves, view, record);
    // A solution that is shown stands, even where a search has second thoughts.
    if (judgement.outcome === 'wrong' && this.isGivenUp) judgement.outcome = 'solved';
    if (judgement.outcome === 'wrong') return judgement;
    const explain = async (): Promise<Statement[]> =>
      moves.length === 1 ? (await this.session.engine.analyse(view, { ...BRIEF, moves })).hints[0].reasons : [];
    this.steps.push({ moves, view, reasons: judgement.reasons ?? (await explain()) });
    return judgement;
  };

  #follow(): void {
    const { moves, judgement } = this.source.attempt ?? {};
    if (!judgement || judgement === this.#handled || this.#isClosed) return;
    this.#handled = judgement;
    if (judgement.outcome === 'wrong') return this.#refute(moves!, judgement);
    this.hints = [];
    this.hintsShown = 0;
    if (judgement.outcome !== 'solved') return;
    if (!this.isGivenUp) this.progress.note(this.key, 'solved');
    void this.source.idle().then(() => this.#finish());
  }

  #refute(moves: string[], { reasons = [], refutation }: Judgement): void {
    const { session } = this;
    // A slow double tap sends one answer twice.
    if (this.#lastMiss !== String([this.source.snapshot.index, moves])) {
      this.#lastMiss = String([this.source.snapshot.index, moves]);
      this.misses++;
      this.progress.note(this.key, 'miss');
    }
    // With no line to show, the answer stays on the board to be mended.
    if (!refutation) return session.light(reasons[0] ?? null);
    session.select([]);
    const depth = Number(reasons[0]?.figures.depth ?? 0);
    const line = [...moves, ...refutation].slice(0, Math.max(depth, moves.length + REFUTATION_MOVES));
    if (session.settings.pace > 0) session.run(session.playback.play(this.source.snapshot, line));
  }

  #finish(): void {
    this.isDone = true;
    this.session.notify();
    if (!this.isGivenUp) this.session.dispatch('crossways-solved', { id: this.puzzle.id, tries: this.tries });
  }
}
