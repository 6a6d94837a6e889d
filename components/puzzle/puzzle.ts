import type { PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { splitMoves } from '../../src/puzzles/read.js';
import { today } from '../../src/referee/meta.js';
import { asFailure } from '../../src/text/english.js';
import type { GameRecord, View } from '../../src/types.js';
import { defaultGame, loadBoard } from '../boards/load.js';
import { ICONS } from '../controls.js';
import { NavigatingElement } from '../frame/navigating-element.js';
import { loadChunk } from '../loading/chunk.js';
import type { Page } from '../navigation/navigator.js';
import type { Screen } from '../navigation/screen.js';
import type { Tool } from '../session/activity.js';
import { pageInput } from '../session/page-input.js';
import { warningOf, type Notice } from '../session/session.js';
import { isOn, keyword, type List } from '../session/settings.js';
import { dailyKey, Progress } from '../solving/progress.js';
import { Solving } from '../solving/solving.js';
import type { Setting } from '../solving/state.js';
import type { Translator } from '../text/language.js';
import { checkPuzzle } from './check.js';
import { nextAtRandom, nextInOrder, solversDaily } from './choice.js';
import { DayWatch } from './day-watch.js';
import { checkDate, gameOf, loadPuzzles, named, ofLevel, shippedInput, type Listed } from './load.js';
import { resultText, shareResult } from './share.js';

/** The puzzles that the element goes through. */
interface Course {
  set: Listed[];
  /** Whether they are the page's own. */
  isOwn: boolean;
  progress: Progress;
  /** The day of its daily puzzle. */
  date?: string;
}

interface Place {
  course: Course;
  listed: Listed;
}

function dailyName(t: Translator, date: string): string {
  const day = new Date(date).toLocaleDateString(t.tag, { day: 'numeric', month: 'short', timeZone: 'UTC' });
  return date === today() ? t('puzzle.daily') : t('puzzle.of-day', { date: day });
}

const textOf = (value: unknown): string => String(value ?? '').trim();

/**
 * A puzzle to solve on the board: one of those that ship, the day's, or an author's own.
 *
 * @element crossways-puzzle
 * @attr {string} lang - The language. Default: that of the nearest ancestor which has one.
 * @slot - Puzzles, a record or a view as `<script type="application/json">`.
 * @slot poster - Shown until the board is drawn, and when it cannot be.
 * @fires {CustomEvent<null>} crossways-ready - A puzzle is on show.
 * @fires {CustomEvent<SolvedDetail>} crossways-solved - The puzzle was solved, without its solution being shown.
 * @fires {CustomEvent<MoveDetail>} crossways-move - A right move, or a reply, was played.
 * @fires {CustomEvent<ScreenDetail>} crossways-screen - Another puzzle is on show.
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
export class CrosswaysPuzzle extends NavigatingElement {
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
  /** The puzzle last opened, or tried. */
  #current?: Place;

  /** The date on which the settings were last followed. */
  #today = '';
  readonly #dayWatch = new DayWatch(this, (isIdle) => {
    if (!this.#isOutdated(this.#today)) return;
    // Whoever is at work on a puzzle at midnight may finish it.
    if (isIdle) this.#loadPage();
    else this.session.notify();
  });

  /** The id of the puzzle on show. */
  get puzzleId(): string | undefined {
    return this.#solving?.puzzle.id;
  }

  get #solving(): Solving | undefined {
    return this.session.activity as Solving | undefined;
  }

  /** Answers with a move, or with several that are one choice. It resolves once any replies are played. */
  async play(move: string | string[]): Promise<void> {
    const { isPersonsCall } = this;
    await this.settle();
    this.#dayWatch.noteUse();
    if (isPersonsCall) this.session.library.act();
    await this.#solving!.source.play([move].flat(), 'api');
    await this.#solving!.source.idle();
    await this.drawn();
  }

  /** Goes on to another puzzle. */
  async next(): Promise<void> {
    await this.settle().catch((error: unknown) => this.#current ?? Promise.reject(error));
    await this.#advance(this.#current!);
    await this.drawn();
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
    const texts = [this.game, this.date, this.level, this.puzzle, this.src, this.solution].map(textOf);
    const request = JSON.stringify([texts, !!this.daily, this.position ?? this.record]);
    const isNew = this.useLibrary() || request !== this.#request;
    this.#request = request;
    if (isNew) this.#loadPage();
  }

  protected wayOut(error: unknown, retry: () => void): Notice['action'] {
    if (['error.src', 'error.chunk', 'puzzle.error.damaged'].includes(asFailure(error).rule))
      return { label: 'ui.retry', run: retry };
    return (this.#current?.course.set.length ?? 0) > 1
      ? { label: 'puzzle.next', run: () => this.#advance(this.#current!) }
      : undefined;
  }

  /** Whether that was the date of the day's puzzle, and is no longer. */
  #isOutdated(date?: string): boolean {
    return this.daily && !textOf(this.date) && !textOf(this.puzzle) && date !== today();
  }

  #loadPage(): void {
    this.#current = undefined;
    this.#today = today();
    this.#dayWatch.noteUse();
    this.navigator.load(this.#newPage(this.#request!, this.#today));
  }

  #newPage(request: string, day: string): Page<Solving> {
    const date = (): string | undefined => (this.daily ? checkDate(textOf(this.date) || day) : undefined);
    return {
      isGiven: false,
      read: async () => this.visitsFor([request, date()]),
      own: async (game, signal) => {
        const id = textOf(this.puzzle);
        const { all, ...course } = await this.#load(game, date(), signal);
        if (id) return this.#open(course, named(all, id));
        return course.date
          ? this.#open(course, solversDaily(course.set, course.date, course.progress), { isDaily: true })
          : this.#open(course, this.#choose(course));
      },
      reopen: async (screen, _, signal) => {
        const { all, ...course } = await this.#load(screen.game, date(), signal);
        const listed = all.find(({ fingerprint }) => fingerprint === screen.id);
        return listed && this.#open(course, listed, screen);
      },
    };
  }

  async #load(
    asked: string | undefined,
    date: string | undefined,
    signal: AbortSignal,
  ): Promise<Course & { all: Listed[] }> {
    const game = asked ?? keyword(this.game);
    // Now, so that the board travels beside the puzzles. If it is needed and fails, that is reported later.
    if (game) loadBoard(game).catch(() => {});
    const given = this.position ?? this.record;
    const own = given ? { text: given } : await pageInput(this, this.src);
    const all = await loadPuzzles(own ?? shippedInput(game || defaultGame()!), signal);
    signal.throwIfAborted();

    const solution = typeof this.solution === 'string' ? splitMoves(this.solution) : [...(this.solution ?? [])];
    if (all.length === 1 && solution.length > 0) all[0].solution = solution;
    const set = ofLevel(all, textOf(this.level));
    const names = [...new Set(set.map(gameOf))].map((each) =>
      [each, date && textOf(this.level), own && 'src' in own && own.src].filter(Boolean).join(':'),
    );
    // A file of several games keeps its progress when another comes first.
    const name = names.find((each) => Progress.isKept(this.session.library, each)) ?? names[0];
    return { all, set, date, isOwn: !!own, progress: new Progress(this.session.library, name) };
  }

  #choose({ set, isOwn, progress }: Course, last?: Listed): Listed {
    return (isOwn ? nextInOrder : nextAtRandom)(set, progress, last);
  }

  /** Further puzzles lie over the day's, so that there is a way back to it. */
  async #advance({ course, listed }: Place): Promise<void> {
    const { navigator, session } = this;
    const open = (): Promise<Solving> => this.#open(course, this.#choose(course, listed));
    const isOpen = await (navigator.top?.isDaily ? navigator.push(open) : navigator.replace(open)).catch(
      (error: unknown) =>
        Promise.reject(
          session.fail(
            error,
            this.wayOut(error, () => session.run(this.#advance(this.#current!))),
          ),
        ),
    );
    if (isOpen) await this.announceReady();
  }

  async #open(course: Course, listed: Listed, { isDaily, choices }: Partial<Screen> = {}): Promise<Solving> {
    const { session } = this;
    this.#current = { course, listed };
    const { puzzle, warnings } = await checkPuzzle(session.engine, listed);
    const setting = this.#settingOf(course, listed, isDaily);
    if (setting.daily) course.progress.openDaily(setting.daily.date, setting.daily.key);
    const solving = await Solving.set(session, puzzle, setting, choices);
    if (!isDaily) course.progress.open(listed.id);
    return Object.assign(solving, { notice: warningOf([...warnings, ...listed.fileWarnings]) });
  }

  #settingOf(course: Course, listed: Listed, isDaily?: boolean): Setting {
    const { session, navigator } = this;
    const { set, isOwn, progress } = course;
    const date = isDaily ? course.date : undefined;
    const daily = date ? { date, key: dailyKey(date, listed.fingerprint) } : undefined;
    const isAlone = set.length === 1;
    // The failure has had its notice.
    const run = (): unknown => this.#advance({ course, listed }).catch(() => {});
    const place = { n: set.indexOf(listed) + 1, count: set.length };
    const numbered = isOwn && !isAlone && place.n > 0;
    const showToday = (): unknown => (this.#isOutdated(course.date) ? this.#loadPage() : navigator.back());
    const toToday = { label: 'puzzle.today', icon: ICONS.today, run: showToday, pinned: true };
    const skip = { label: 'puzzle.skip', icon: ICONS.next, run };
    const isBesideToday = (): boolean => (date ? this.#isOutdated(date) : !!course.date && !this.puzzle);
    const onward = { label: isAlone ? 'puzzle.again' : date ? 'puzzle.more' : 'puzzle.next', run };
    return {
      // The solver comes back to the day's puzzle, but not to any other that is done.
      screen: (isSolved) => ({ kind: 'puzzle', id: isSolved && !date ? undefined : listed.fingerprint, isDaily }),
      name: (t) =>
        date ? dailyName(t, date) : `${t('puzzle.name')} ${numbered ? t('puzzle.place', place) : ''}`.trim(),
      progress,
      showsStreak: !isAlone,
      daily,
      tools: () => [...(isBesideToday() ? [toToday] : []), ...(isAlone || date ? [] : [skip])],
      onward: () => (date && isBesideToday() ? toToday : onward),
      share: daily && (() => session.run(shareResult(this, resultText(session.t, gameOf(listed), daily, progress)))),
    };
  }
}
