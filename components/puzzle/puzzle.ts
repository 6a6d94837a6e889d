import type { PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { splitMoves } from '../../src/puzzles/read.js';
import { today } from '../../src/referee/meta.js';
import { asFailure, failure, quote } from '../../src/text/english.js';
import type { GameRecord, View } from '../../src/types.js';
import { defaultGame, loadBoard } from '../boards/load.js';
import { ICONS } from '../controls.js';
import { FrameElement } from '../frame/frame-element.js';
import { loadChunk } from '../loading/chunk.js';
import type { Tool } from '../session/activity.js';
import { pageInput } from '../session/page-input.js';
import { causeText } from '../session/phrases.js';
import { isOn, keyword, type List } from '../session/settings.js';
import { Progress } from '../solving/progress.js';
import { Solving } from '../solving/solving.js';
import type { Setting } from '../solving/state.js';
import { dailyOf, nextAtRandom, nextInOrder } from './choice.js';
import { checkDate, gameOf, loadPuzzles, named, ofLevel, shippedInput, withRecord, type Listed } from './load.js';
import { resultText, shareResult } from './share.js';

/** The puzzles that the element goes through. */
interface Course {
  set: Listed[];
  /** Whether they are the page's own. */
  isOwn: boolean;
  progress: Progress;
}

const textOf = (value: unknown): string => String(value ?? '').trim();

/**
 * A puzzle to solve on the board: one of those that ship, the day's, or an author's own.
 *
 * @element crossways-puzzle
 * @attr {string} lang - The language. Default: that of the nearest ancestor which has one.
 * @slot - Puzzles, a record or a view as `<script type="application/json">`.
 * @fires {CustomEvent<null>} crossways-ready - A puzzle is on show.
 * @fires {CustomEvent<SolvedDetail>} crossways-solved - The puzzle was solved, without its solution being shown.
 * @fires {CustomEvent<MoveDetail>} crossways-move - A right move, or a reply, was played.
 * @fires {CustomEvent<ErrorDetail>} crossways-error - The puzzles could not be loaded, or one could not be set.
 * @csspart frame - The whole widget.
 * @csspart banner - The goal in a few words.
 * @csspart toolbar - The buttons beside the banner.
 * @csspart board - The board's box.
 * @csspart table - The playing surface.
 * @csspart seat - A player's card.
 * @csspart controls - The board's controls for making a move.
 * @csspart panel - What holds the goal, the buttons and the streak.
 * @csspart goal - The goal in a sentence.
 * @csspart feedback - What is said of an answer, or a hint.
 * @csspart streak - The streak.
 * @csspart notice - An error or a warning.
 * @csspart dialog - Any dialog.
 * @csspart button - Any button outside the board.
 */
export class CrosswaysPuzzle extends FrameElement {
  /** Whose puzzles to set. An author's own bring their game. */
  @property() game = '';
  /** Sets the puzzle of the day, which is the same for everyone on the same date. */
  @property({ type: Boolean }) daily = false;
  /** The day of a daily puzzle, as `2030-01-31`. Default: today, where the solver is. */
  @property() date = '';
  /** Sets only puzzles of this level, 1 to 3. Default: harder ones as the streak grows. */
  @property() level: string | number = '';
  /** The id of the puzzle to begin with. */
  @property() puzzle = '';
  /** The address of a file of puzzles, of one puzzle, or of a record or a view. */
  @property() src = '';
  /** The solution of an author's one position, separated by semicolons. Default: the engine's. */
  @property() solution: List = '';
  /** The `localStorage` key under which the streak and the results are kept. */
  @property() persist = '';
  /** Whether the solver may ask for hints. */
  @property() hints: 'on' | 'off' | boolean = 'on';
  /** Multiplies the pauses between moves. At 0 a refutation is played out only when asked for. */
  @property() pace: string | number = 1;
  /** A view to set as the puzzle, or its text. */
  @property({ attribute: false }) position?: View | string | null;
  /** A record whose last position to set as the puzzle, or its text. */
  @property({ attribute: false }) record?: GameRecord | string | null;

  /** What was last asked for. Frameworks pass equal settings again and again. */
  #request?: string;
  #course?: Course;
  #current?: Listed;
  #loading: Promise<void> = Promise.resolve();
  #controller?: AbortController;

  /** The id of the puzzle on show. */
  get puzzleId(): string | undefined {
    return this.#solving?.puzzle.id;
  }

  /** Resolves once the puzzle that the settings ask for is on show, and rejects if it cannot be loaded. */
  get ready(): Promise<void> {
    const ready = this.#settle();
    ready.catch(() => {});
    return ready;
  }

  get #solving(): Solving | undefined {
    return this.session.activity as Solving | undefined;
  }

  /** Answers with a move, or with several that are one choice. It resolves once any replies are played. */
  async play(move: string | string[]): Promise<void> {
    await this.#settle();
    await this.#solving!.source.play([move].flat(), 'api');
    await this.#solving!.source.idle();
    await this.drawn();
  }

  /** Goes on to another puzzle. */
  async next(): Promise<void> {
    await this.#settle().catch((error: unknown) => this.#course ?? Promise.reject(error));
    this.#advance();
    await this.#settle();
  }

  protected tools(): { main: Tool[]; more: Tool[] } {
    const run = async (): Promise<void> => {
      const { rulesDialog } = await loadChunk(() => import('../dialogs/rules.js'));
      this.openDialog(await rulesDialog(this));
    };
    return { main: [{ label: 'ui.rules', icon: ICONS.rules, run, pinned: true }], more: [] };
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const pace = Number(this.pace ?? 1);
    if (changed.size === 0) return;
    this.session.configure({ hints: isOn(this.hints), pace: pace >= 0 ? pace : 1 });
    const texts = [this.game, this.date, this.level, this.puzzle, this.src, this.solution, this.persist].map(textOf);
    const request = JSON.stringify([texts, !!this.daily, this.position ?? this.record]);
    if (request !== this.#request) this.#begin((signal) => this.#load(signal));
    this.#request = request;
  }

  async #settle(): Promise<void> {
    await this.updateComplete;
    const loading = this.#loading;
    await loading.catch(() => {});
    if (loading !== this.#loading) return this.#settle();
    await loading;
    await this.drawn();
  }

  #begin(load: (signal: AbortSignal) => Promise<void>): void {
    this.#controller?.abort();
    const { signal } = (this.#controller = new AbortController());
    this.#loading = load(signal).catch((error: unknown) => {
      if (signal.aborted) return;
      const mayPass = ['error.src', 'error.chunk', 'puzzle.error.damaged'].includes(asFailure(error).rule);
      const retry = { label: 'ui.retry', run: () => this.#begin(load) };
      const skip = { label: 'puzzle.next', run: () => this.#advance() };
      throw this.session.fail(error, mayPass ? retry : (this.#course?.set.length ?? 0) > 1 ? skip : undefined);
    });
    this.#loading.catch(() => {});
  }

  async #load(signal: AbortSignal): Promise<void> {
    const [game, id, persist] = [keyword(this.game), textOf(this.puzzle), this.persist || ''];
    const date = this.daily ? checkDate(textOf(this.date) || today()) : undefined;
    // Now, so that the board travels beside the puzzles. If it is needed and fails, that is reported later.
    if (game) loadBoard(game).catch(() => {});
    const given = this.position ?? this.record;
    const own = given ? { text: given } : await pageInput(this, this.src);
    const all = await loadPuzzles(own ?? shippedInput(game || defaultGame()!), signal);
    signal.throwIfAborted();

    const solution = typeof this.solution === 'string' ? splitMoves(this.solution) : [...(this.solution ?? [])];
    if (all.length === 1 && solution.length > 0) all[0].solution = solution;
    const set = ofLevel(all, textOf(this.level));
    const name = [gameOf(set[0]), date && textOf(this.level), own && 'src' in own && own.src].filter(Boolean).join(':');
    this.#course = { set, isOwn: !!own, progress: new Progress(persist, name) };
    this.#current = undefined;
    await this.#show(id ? named(all, id) : date ? dailyOf(set, date) : this.#choose(), signal, id ? undefined : date);
  }

  #choose(): Listed {
    const { set, isOwn, progress } = this.#course!;
    return (isOwn ? nextInOrder : nextAtRandom)(set, progress, this.#current);
  }

  #advance(): void {
    const next = this.#choose();
    this.#begin((signal) => this.#show(next, signal));
  }

  async #show(listed: Listed, signal: AbortSignal, date?: string): Promise<void> {
    const { session } = this;
    const { progress } = this.#course!;
    this.#current = listed;
    const puzzle = await withRecord(session.engine, listed);
    const solving = await Solving.set(session, puzzle, this.#settingOf(listed, date)).catch((error: unknown) => {
      const cause = asFailure(error);
      if (cause.code !== 'illegal-move') throw cause;
      throw failure(cause.code, 'puzzle.error.broken', { id: quote(listed.id), problem: causeText(session.t, cause) });
    });
    await session.show(solving, signal);
    if (signal.aborted) return;
    if (!date) progress.open(listed.id);
    session.tell();
    session.warn(listed.start.warnings);
    this.lookAtScreen();
    await this.drawn();
    session.dispatch('crossways-ready', null);
  }

  #settingOf(listed: Listed, date?: string): Setting {
    const { session } = this;
    const { set, isOwn, progress } = this.#course!;
    const game = gameOf(listed);
    const isAlone = set.length === 1;
    const run = (): void => this.#advance();
    const place = { n: set.indexOf(listed) + 1, count: set.length };
    const numbered = isOwn && !isAlone && place.n > 0;
    return {
      name: (t) =>
        date ? t('puzzle.daily') : `${t('puzzle.name')} ${numbered ? t('puzzle.place', place) : ''}`.trim(),
      progress,
      showsStreak: !isAlone,
      date,
      tools: isAlone || date ? [] : [{ label: 'puzzle.skip', icon: ICONS.next, run }],
      onward: { label: isAlone ? 'puzzle.again' : date ? 'puzzle.more' : 'puzzle.next', run },
      share: date ? () => session.run(shareResult(this, resultText(session.t, game, date, progress))) : undefined,
    };
  }
}
