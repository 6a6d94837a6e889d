import { CrosswaysError } from '../../src/errors.js';
import type { Engine } from '../../src/methods.js';
import { marksAt, namesOf, seatedNames } from '../../src/referee/meta.js';
import type { RefereeOptions } from '../../src/referee/referee.js';
import type { Bots } from '../../src/referee/seats.js';
import { Emitter, type MoveSource, type Place, type Snapshot } from '../../src/referee/source.js';
import type { Source, SourceEvent } from '../../src/referee/source.js';
import { asFailure, failure, problemOf } from '../../src/text/english.js';
import { shorten } from '../../src/text/shorten.js';
import type { Hint, LogEntry, Statement, View } from '../../src/types.js';
import type { BoardKit, Mark } from '../boards/contract.js';
import { loadBoard } from '../boards/load.js';
import type { EventDetails } from '../events.js';
import type { Mistake } from '../keeping/entry.js';
import { Library } from '../keeping/library.js';
import type { Screen } from '../navigation/screen.js';
import type { GameReview } from '../review/game-review.js';
import { loadLanguage, translator, type Translator } from '../text/language.js';
import type { Activity } from './activity.js';
import { Hints } from './hints.js';
import { Playback } from './playback.js';
import { Ponder } from './ponder.js';
import { Recap } from './recap.js';
import { keepEngine, sharedEngine } from './shared-engine.js';
import { Sound } from './sound.js';

/** People know what they have just played, and need only see it land. */
const LONGEST_PAUSE_AFTER_PERSON_MS = 300;

/** Of all that the widget needs, these came last: the first to Chrome and Safari, the second to Firefox. */
const isBrowserNewEnough = (): boolean =>
  CSS.supports('color', 'light-dark(red, red)') && CSS.supports('selector(:popover-open)');

export interface Settings {
  hints: boolean;
  takebacks: boolean;
  bots: Bots;
  /** Multiplies every pause. */
  pace: number;
  workerUrl: string;
  names: string[];
  colors: string[];
  lang: string;
}

/** Something to tell the player. */
export interface Notice {
  /** An error, warnings from the engine, or the code of a message. */
  cause: CrosswaysError | readonly Statement[] | string;
  /** An error stays until its action is taken, unless that is optional. */
  action?: { label: string; run(): unknown; isOptional?: boolean };
  /** Whether it is only news, and goes with the next move. */
  isNews?: boolean;
}

/** Tells of what may have been misread in a record or a view that opened all the same. */
export const warningOf = (warnings: readonly Statement[] = []): Notice | undefined =>
  warnings.length > 0 ? { cause: warnings } : undefined;

export type Dispatch = <Type extends keyof EventDetails>(type: Type, detail: EventDetails[Type]) => void;

/** All that the elements of one widget share. It draws nothing, and tells its listeners of every change. */
export class Session extends Emitter<void> {
  settings: Settings = {
    hints: true,
    takebacks: true,
    bots: {},
    pace: 1,
    workerUrl: '',
    names: [],
    colors: [],
    lang: 'en',
  };
  t: Translator = translator('en');
  library = new Library();
  activity?: Activity;
  /** The board of the activity's game. */
  kit!: BoardKit;
  notice?: Notice;
  /** The moves on show, which the board's confirming button plays. */
  selection: readonly string[] = [];
  /** The reason that the player points at. */
  lit: Statement | null = null;
  reviewer?: GameReview;
  /** Starts another game like this one, where the element can. */
  playAgain?: () => unknown;
  /** Sets these mistakes of the record on show as puzzles, where the element can. */
  practise?: (mistakes: readonly Mistake[]) => unknown;
  /** Opens a lesson or some puzzles over the game, where the element can. */
  workOn?: { offers(screen: Screen): boolean; open(screen: Screen): unknown };
  /** Whether the game has ever been looked at. Until then no board is built. */
  seen = false;
  /** The parts that the page has placed itself. */
  readonly placed = new Set<Element>();
  /** Asked for beside the first board, so that it is drawn once, with its moves. */
  readonly firstChoices = new WeakMap<View, unknown>();

  readonly engine: Engine = sharedEngine(() => this.settings.workerUrl);
  readonly hints = new Hints(this.engine, () => this.notify());
  readonly ponder: Ponder = new Ponder(this);
  readonly playback = new Playback(this.engine, () => this.notify());
  readonly sound: Sound = new Sound(this);
  /** For the referee of an activity. */
  readonly refereeOptions: RefereeOptions = {
    bots: () => this.settings.bots,
    pauseAfter: (snapshot, source) => this.#pauseAfter(snapshot, source),
  };

  readonly #recap = new Recap(this.engine, () => this.notify());
  readonly #onlookers = new Set<object>();
  #isTabHidden = false;
  #releaseEngine?: () => void;
  #unsubscribe?: () => void;
  #shown?: Snapshot;
  /** What was on show before the position changed. */
  #previous?: Snapshot;

  constructor(readonly dispatch: Dispatch) {
    super();
  }

  get snapshot(): Snapshot | undefined {
    return this.activity?.source.snapshot;
  }

  /** What the board draws and plays on: the activity's source, or a review's second try. */
  get boardSource(): Source {
    return this.reviewer?.exercise ?? this.activity!.source;
  }

  /** Whether the board takes a move. */
  get interactive(): boolean {
    return !!this.activity && this.boardSource.snapshot.allows.move && !this.playback.line;
  }

  get canHint(): boolean {
    return this.settings.hints && !!this.snapshot?.allows.hints;
  }

  get canReview(): boolean {
    const { snapshot, settings } = this;
    if (!snapshot || !this.activity!.source.record) return false;
    const isPlaying = snapshot.seats.length > 0 && snapshot.status.turn !== null;
    return (settings.hints || !isPlaying) && snapshot.moves.some(({ seat }) => snapshot.allows.review.includes(seat));
  }

  /** The position on show as the seat to move has it. Hints are allowed only where that reveals nothing. */
  get moversView(): View {
    const { view } = this.snapshot!;
    return { ...view, seat: view.turn };
  }

  get marks(): Mark[] {
    const { meta, index } = this.snapshot!;
    if (this.reviewer?.isOpen) return [...this.reviewer.marks];
    return [...marksAt(meta, index), ...(this.activity!.marks?.() ?? [])].map((move) => ({ move, kind: 'arrow' }));
  }

  /** What the others have done since the player's last turn. */
  get recent(): LogEntry[] {
    return this.#recap.movesOf(this.activity!.source);
  }

  notify(): void {
    this.emit();
  }

  configure(changes: Partial<Settings>): void {
    const before = this.settings;
    this.settings = { ...before, ...changes };
    if (this.#releaseEngine && this.settings.workerUrl !== before.workerUrl) this.attach();
    if (before.hints && !this.settings.hints) this.hints.clear();
    if ('lang' in changes) this.attempt(() => loadLanguage(this.settings.lang));
    if ('lang' in changes || String(this.settings.names) !== String(before.names)) this.#translate();
    this.notify();
  }

  /** Fetches an activity's board and language, and gives what puts it on show. */
  async prepare(activity: Activity): Promise<() => void> {
    if (!isBrowserNewEnough()) throw failure('engine-unavailable', 'error.old-browser');
    // A language that fails has had its notice, and play goes on in English.
    const language = loadLanguage(this.settings.lang).catch(() => {});
    const { snapshot } = activity.source;
    const [kit] = await Promise.all([loadBoard(snapshot.view.game), language, this.#askFirstChoices(snapshot)]);
    return () => {
      const old = this.activity;
      this.#unsubscribe?.();
      old?.source.setAwake?.(false);
      old?.close?.();
      Object.assign(this, { activity, kit });
      this.#shown = undefined;
      this.#unsubscribe = activity.source.subscribe((event) => this.#hear(event));
      if (old) this.notice = undefined;
      this.#translate();
      this.#onSnapshot();
      this.#wake();
      this.sound.prepare();
      activity.shown?.();
      if (activity.notice) this.tell(activity.notice);
      activity.notice = undefined;
    };
  }

  attach(): void {
    this.#releaseEngine?.();
    this.#releaseEngine = keepEngine(this.settings.workerUrl);
    this.#wake();
  }

  detach(): void {
    this.#releaseEngine?.();
    this.#releaseEngine = undefined;
    this.#wake();
    this.hints.clear();
    this.playback.stop();
    this.reviewer?.close();
  }

  /** Says whether one of the things that keep the game awake, such as an element on screen, does so now. */
  watch(onlooker: object, watching: boolean): void {
    if (watching) this.#onlookers.add(onlooker);
    else this.#onlookers.delete(onlooker);
    this.#wake();
    if (watching) this.reveal();
  }

  setTabHidden(isHidden: boolean): void {
    this.#isTabHidden = isHidden;
    this.#ponderIfWatched();
  }

  /** Lets the board be built. */
  reveal(): void {
    if (this.seen) return;
    this.seen = true;
    this.notify();
  }

  /** Takes the moves that a person picked on the board or from the hints. */
  choose(moves: readonly string[]): void {
    if (!this.interactive || moves.length === 0 || this.activity!.intercept?.(moves)) return;
    const source = this.boardSource;
    this.library.act();
    // Now, so that the new position need not wait on a search of the old one.
    this.hints.clear();
    this.run(source.play([...moves], 'user', source.snapshot.view));
  }

  select(moves: readonly string[]): void {
    this.selection = moves;
    this.notify();
  }

  light(reason: Statement | null): void {
    this.lit = reason;
    this.notify();
  }

  goTo(place: Place): void {
    this.run(this.activity!.source.goTo(place));
  }

  /** Shows the recent moves again. */
  replay(): void {
    this.lit = null;
    this.run(this.playback.replay(this.activity!.source, this.recent, this.kit));
  }

  /** The moves that a hint stands for. */
  movesOf(hint: Pick<Hint, 'move' | 'line'>): string[] {
    return this.kit.movesOf?.(hint, this.snapshot!.view) ?? [hint.move];
  }

  /** Asks the engine something about the position on show, and counts that in the record. */
  consult<Result>(ask: (view: View) => Promise<Result>): Promise<Result> {
    if (!this.hints.question) this.run(this.activity!.source.countHint?.());
    return ask(this.moversView);
  }

  tell(notice?: Notice): void {
    this.notice = notice;
    this.notify();
  }

  /** Shows an error and reports it to the page. */
  fail(error: unknown, action?: Notice['action']): CrosswaysError {
    // The engine's own failures are all `CrosswaysError`s.
    const cause =
      error instanceof CrosswaysError
        ? error
        : failure('engine-unavailable', 'error.page', { problem: problemOf(error) });
    this.tell({ cause, action });
    this.dispatch('crossways-error', { code: cause.code, message: cause.message });
    return cause;
  }

  /** For work that nobody awaits. */
  run(work: Promise<unknown> | undefined): void {
    work?.catch((error: unknown) => this.fail(error));
  }

  /** As `run`, for work that may have to fetch a part of the widget. If that fails, the player can try again. */
  attempt(work: () => unknown): void {
    (async () => work())().catch((error: unknown) => {
      const mayPass = asFailure(error).rule === 'error.chunk';
      this.fail(error, mayPass ? { label: 'ui.retry', run: () => this.attempt(work) } : undefined);
    });
  }

  async #askFirstChoices({ view, allows }: Snapshot): Promise<void> {
    // If this fails, the board asks again.
    if (!this.activity && allows.move) this.firstChoices.set(view, await this.engine.choices(view).catch(() => {}));
  }

  get #isAwake(): boolean {
    return this.#releaseEngine !== undefined && this.#onlookers.size > 0;
  }

  #wake(): void {
    this.activity?.source.setAwake?.(this.#isAwake);
    this.#ponderIfWatched();
  }

  #ponderIfWatched(): void {
    this.ponder.update(this.#isAwake && !this.#isTabHidden);
  }

  #pauseAfter({ moves, index, view }: Snapshot, source: MoveSource): number {
    const ms = this.kit.pauseAfter(moves[index - 1].move, view);
    return (source === 'user' ? Math.min(ms, LONGEST_PAUSE_AFTER_PERSON_MS) : ms) * this.settings.pace;
  }

  #hear(event: SourceEvent): void {
    if (event.type === 'snapshot') return this.#onSnapshot();
    if (event.type === 'failure')
      return void this.fail(event.error, event.retry && { label: 'ui.retry', run: event.retry });
    this.sound.hear(this.#previous, this.snapshot!, event.source);
    if (this.activity!.isAside) return;
    const { seat, move, index } = event.entry;
    const { status, moves } = this.snapshot!;
    this.dispatch('crossways-move', { seat, move, index, source: event.source });
    if (status.turn !== null || index < moves.length - 1) return;
    this.dispatch(
      'crossways-end',
      structuredClone({ scores: status.scores, winners: status.winners, ending: status.ending! }),
    );
  }

  #onSnapshot(): void {
    const before = this.#shown;
    const snapshot = (this.#shown = this.snapshot!);
    this.#recap.follow(snapshot);
    const hasOtherMoves = !before || !sameMoves(before, snapshot);
    if (hasOtherMoves) {
      this.reviewer?.close();
      this.reviewer = undefined;
      if (before && this.notice && (this.notice.isNews || this.notice.cause instanceof Error)) this.notice = undefined;
    }
    if (before && String(namesOf(before.meta)) !== String(namesOf(snapshot.meta))) this.#translate();
    if (before?.view !== snapshot.view) {
      this.#previous = before;
      this.selection = [];
      this.lit = null;
      this.playback.stop();
      this.hints.clear();
      if (this.activity!.hintsRun && this.canHint && !this.reviewer?.isOpen)
        this.run(this.hints.ask('moves', this.moversView));
    }
    this.#ponderIfWatched();
    this.notify();
    if (this.activity!.isAside) return;
    if (before?.index !== snapshot.index || (hasOtherMoves && before.log.at(-1)?.move !== snapshot.log.at(-1)?.move)) {
      this.dispatch('crossways-position', { index: snapshot.index });
    }
  }

  #translate(): void {
    const { lang, names } = this.settings;
    const { meta, view } = this.snapshot ?? {};
    const shown = names.length > 0 && !meta?.online ? seatedNames(names, meta, view?.players ?? 0) : namesOf(meta);
    this.t = translator(
      lang,
      this.kit?.messages,
      shown.map((name) => shorten(name)),
    );
  }
}

const sameMoves = (one: Snapshot, other: Snapshot): boolean =>
  one.moves.length === other.moves.length && one.moves.every(({ move }, index) => move === other.moves[index].move);
