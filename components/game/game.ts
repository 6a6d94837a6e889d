import type { PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { looksLikeView } from '../../src/records/index.js';
import { Queue } from '../../src/referee/queue.js';
import { Referee, type Opening } from '../../src/referee/referee.js';
import { DEFAULT_SEATS, type Bots } from '../../src/referee/seats.js';
import type { Snapshot, Source } from '../../src/referee/source.js';
import type { GameRecord, Hint, Options, View } from '../../src/types.js';
import { onBoardRegistered } from '../boards/contract.js';
import { defaultGame } from '../boards/load.js';
import { FrameElement } from '../frame/frame-element.js';
import { Keeper, type GameActivity, type Origin } from '../keeping/keeper.js';
import { dropLink } from '../keeping/link-address.js';
import type { Course } from '../learn/types.js';
import { loadChunk } from '../loading/chunk.js';
import type { OnlineHost } from '../online/host.js';
import type { Tool } from '../session/activity.js';
import { pageInput } from '../session/page-input.js';
import type { Session } from '../session/session.js';
import { isOn, keyword, type List } from '../session/settings.js';
import { lessonOffer } from './lesson-offer.js';
import { Loader, type Given, type LoadRequest } from './loader.js';
import { gameTools } from './tools.js';

/**
 * A whole game: board, bots, hints, move list and review.
 *
 * @element crossways-game
 * @attr {string} lang - The language. Default: that of the nearest ancestor which has one.
 * @slot - Parts that the page lays out itself, and a record or a view as `<script type="application/json">`.
 * @fires {CustomEvent<null>} crossways-ready - A game has loaded.
 * @fires {CustomEvent<null>} crossways-new - New game, Play again or `restart` has begun a game.
 * @fires {CustomEvent<MoveDetail>} crossways-move - A move was played.
 * @fires {CustomEvent<EndDetail>} crossways-end - A move ended the game.
 * @fires {CustomEvent<PositionDetail>} crossways-position - Another position is on show.
 * @fires {CustomEvent<ErrorDetail>} crossways-error - Something failed, and the game is as it was.
 * @fires {CustomEvent<SolvedDetail>} crossways-solved - A lesson was solved.
 * @csspart frame - The whole widget.
 * @csspart banner - Whose turn it is.
 * @csspart toolbar - The buttons beside the banner.
 * @csspart board - The board's box.
 * @csspart table - The playing surface.
 * @csspart seat - A player's card.
 * @csspart controls - The board's controls for making a move.
 * @csspart panel - What holds the hints, the review and the move list.
 * @csspart hints - The hint button and the hints.
 * @csspart hint - One hint.
 * @csspart moves - The move list.
 * @csspart move - One move.
 * @csspart note - The record's note on the position.
 * @csspart review - The review.
 * @csspart graph - The review's graph.
 * @csspart verdict - What the review says of a move.
 * @csspart lesson - A lesson's text and goal.
 * @csspart offer - The offer of lessons on a first visit.
 * @csspart result - The card that ends a game.
 * @csspart hand-over - The screen between two people's turns.
 * @csspart lobby - A table that waits for players.
 * @csspart clocks - A table's clocks.
 * @csspart prompt - A question from a table, such as whether to allow a takeback.
 * @csspart notice - An error or a warning.
 * @csspart dialog - Any dialog.
 * @csspart button - Any button outside the board.
 * @cssprop --crossways-surface - The background of cards and buttons.
 * @cssprop --crossways-panel - The background behind them.
 * @cssprop --crossways-text - Text.
 * @cssprop --crossways-muted - Lesser text.
 * @cssprop --crossways-line - Borders.
 * @cssprop --crossways-accent - Main buttons and focus rings.
 * @cssprop --crossways-on-accent - Text on the accent.
 * @cssprop --crossways-hint - Hints.
 * @cssprop --crossways-danger - Errors and blunders.
 * @cssprop --crossways-radius - The rounding of corners.
 * @cssprop --crossways-font - The font family.
 * @cssprop --crossways-seat-0 - The first seat's colour.
 * @cssprop --crossways-seat-1 - The second seat's colour.
 * @cssprop --crossways-seat-2 - The third seat's colour.
 * @cssprop --crossways-seat-3 - The fourth seat's colour.
 * @cssprop --crossways-seat-4 - The fifth seat's colour.
 * @cssprop --crossways-seat-5 - The sixth seat's colour.
 */
export class CrosswaysGame extends FrameElement {
  /** Which game to play. A record brings its own. */
  @property() game = '';
  /** Who plays each seat: `human`, `bot:auto`, `bot:1` to `bot:5` in tenths, `remote`, or the name of one of `bots`. */
  @property() seats: List = DEFAULT_SEATS;
  /** Fixes every shuffle. Default: a random one, which only the record holds. */
  @property() seed: string | number = '';
  /** The game's options, as `a=b c=d`, JSON or an object. */
  @property() options: string | Options = '';
  /** Whether players may ask for hints. */
  @property() hints: 'on' | 'off' | boolean = 'on';
  /** Whether players may take moves back. */
  @property() takebacks: 'on' | 'off' | boolean = 'on';
  /** `replay` steps through a record, and nobody moves. `study` moves for any seat, and keeps variations. `learn` gives lessons. */
  @property() view: 'play' | 'replay' | 'study' | 'learn' = 'play';
  /** Where a replay or a study opens: a number of moves, counted from the end if negative, or `last`. */
  @property() start: string | number = 0;
  /** The address of a record or a view; with `view="learn"`, of a course. */
  @property() src = '';
  /** The `localStorage` key under which games are saved. */
  @property() persist = '';
  /** The address of a `crossways-server`, which adds "Play a friend". */
  @property() server = '';
  /** Multiplies the pauses between moves; 0 removes them. */
  @property() pace: string | number = 1;
  /** Bots of one's own, by the name that `seats` uses. */
  @property({ attribute: false }) bots: Bots = {};
  /** A course of one's own, or its text, in place of the game's lessons. */
  @property({ attribute: false }) lessons?: Course | string;

  readonly #keeper: Keeper = new Keeper(this.session, {
    activityFor: (opening, origin) => this.#activityFor(opening, origin),
    dropLink: () => dropLink(this),
  });
  readonly #online: OnlineHost = { element: this, keeper: this.#keeper, showOwnGame: () => this.#loader.showOwnGame() };
  readonly #loader: Loader = new Loader(
    this,
    this.session,
    this.#keeper,
    this.#online,
    () => this.#announceReady(),
    (request, signal) => this.#openLessons(request, signal),
  );
  /** The methods that have been called. */
  readonly #calls = new Queue();
  /** Whether a script has called one, or set a game. */
  #isDriven = false;

  /** A copy of the whole game, secrets included. Set a record, or its text, to load it. */
  @property({ attribute: false, hasChanged: () => false })
  get record(): GameRecord | undefined {
    const { pending } = this.#loader;
    if (typeof pending === 'object' && !looksLikeView(pending)) return pending as GameRecord;
    return structuredClone(this.#pageSource?.record);
  }

  set record(record: GameRecord | string | null | undefined) {
    this.#offer(record);
  }

  /** A copy of the view on show. Set a view, or its text, to begin a game there. */
  @property({ attribute: false, hasChanged: () => false })
  get position(): View | undefined {
    const { pending } = this.#loader;
    return looksLikeView(pending) ? (pending as View) : structuredClone(this.#pageSource?.snapshot.view);
  }

  set position(view: View | string | null | undefined) {
    this.#offer(view);
  }

  /** Resolves once the game that the settings now ask for can be played, and rejects if it cannot be loaded. */
  get ready(): Promise<void> {
    const ready = this.#settle();
    ready.catch(() => {});
    return ready;
  }

  /** Where the engine runs. Undefined until the first game has loaded. */
  get engineMode(): 'worker' | 'inline' | undefined {
    return this.session.activity && this.session.engine.mode;
  }

  /** Plays a move for the seat whose turn it is. */
  play(move: string): Promise<void> {
    return this.#act((source) => source.play([move], 'api'));
  }

  /** Shows hints, and gives them: none if they are off, would show a secret, or are overtaken by a move. */
  async hint(): Promise<Hint[]> {
    const { session } = this;
    // Wrapped, so that later calls do not wait for the search.
    const { search } = await this.#act(async () => ({
      search: session.canHint ? session.consult((view) => session.hints.ask('moves', view)) : Promise.resolve([]),
    }));
    const hints = await search.catch((error: unknown) => Promise.reject(session.fail(error)));
    await this.drawn();
    return structuredClone(hints);
  }

  /** Takes back a person's last move, and the replies to it. It does nothing if takebacks are off. */
  undo(): Promise<void> {
    return this.#act(async (source) => (isOn(this.takebacks) ? source.undo?.() : undefined));
  }

  /** Starts again, with a new deal unless `seed` is given. The seats stay, and so do the options unless others are given. */
  restart(setup?: { options?: Options }): Promise<void> {
    const { options } = setup ?? {};
    return this.#act(({ snapshot }) => {
      if (!options) return this.session.activity!.restart?.() ?? this.#keeper.startNew();
      const { page, nextSetup } = this.#keeper;
      const game = page.game || snapshot.view.game;
      return this.#keeper.startNew({ game, seats: game === nextSetup.game ? nextSetup.seats : page.seats, options });
    });
  }

  /** Shows the position after that many moves. The record stays whole. */
  goTo(index: number): Promise<void> {
    return this.#act((source) => source.goTo(Number(index)));
  }

  protected tools(snapshot: Snapshot): { main: Tool[]; more: Tool[] } {
    return gameTools(
      this,
      this.#keeper,
      snapshot,
      () => this.#stepIntoLessons(),
      this.server ? this.#online : undefined,
    );
  }

  protected override panelExtra(): unknown {
    return this.#isDriven || keyword(this.view) === 'learn'
      ? undefined
      : lessonOffer(this.session, this.#keeper, () => this.#stepIntoLessons());
  }

  protected override bind(session: Session): (() => void)[] {
    const window = this.ownerDocument.defaultView;
    const followAddress = ({ oldURL }: HashChangeEvent): void => this.#loader.followAddress(oldURL);
    window?.addEventListener('hashchange', followAddress);
    if (session.activity) this.#loader.followAddress();
    session.playAgain = () => session.attempt(() => this.#keeper.startNew(undefined, true));
    return [
      ...super.bind(session),
      onBoardRegistered(() => {
        this.#loader.retry();
        this.requestUpdate();
      }),
      () => window?.removeEventListener('hashchange', followAddress),
      () => session.watch(this.#calls, false),
    ];
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const pace = Number(this.pace ?? 1);
    const settings = {
      hints: isOn(this.hints),
      takebacks: isOn(this.takebacks),
      bots: this.bots ?? {},
      pace: pace >= 0 ? pace : 1,
    };
    if (changed.size) this.session.configure(settings);
    if (changed.has('bots') || changed.has('server')) this.#loader.retry();
    this.#loader.refresh(this.#request());
  }

  #request(): LoadRequest {
    const { seats } = this;
    const view = keyword(this.view);
    return {
      game: keyword(this.game),
      seats: !seats || (seats === DEFAULT_SEATS && !this.hasAttribute('seats')) ? undefined : seats,
      seed: this.seed ?? '',
      options: this.options || '',
      src: this.src || '',
      persist: this.persist || '',
      mode: view === 'replay' || view === 'study' ? view : 'play',
      start: this.start ?? 0,
      learns: view === 'learn',
      lessons: this.lessons ?? undefined,
    };
  }

  #offer(given: Given | null | undefined): void {
    if (given === null || given === undefined) return;
    this.#isDriven = true;
    this.#loader.offer(given);
    this.requestUpdate();
  }

  async #activityFor(opening: Opening, origin: Origin): Promise<GameActivity> {
    const { session } = this;
    const hasTree = opening.mode === 'study' || (opening.mode === 'replay' && opening.record.meta?.variations?.length);
    if (!hasTree) return { source: await new Referee(session.engine, session.refereeOptions).open(opening) };
    const { openStudy } = await loadChunk(() => import('../study/study-board.js'));
    return openStudy(this, this.#keeper, opening, origin);
  }

  /** What the page's scripts see. */
  get #pageSource(): Source | undefined {
    const { activity } = this.session;
    return (activity?.isAside ? this.#keeper.current?.activity : activity)?.source;
  }

  async #openLessons({ game, lessons, src }: LoadRequest, signal: AbortSignal): Promise<void> {
    const [{ openCourse }, input] = await Promise.all([
      loadChunk(() => import('../learn/classroom.js')),
      lessons ? { text: lessons } : pageInput(this, src),
    ]);
    game ||= this.session.snapshot?.view.game ?? defaultGame()!;
    await openCourse(this, this.#keeper, { game, input, isAside: false, signal });
  }

  /** As the player asks, from a game. */
  async #stepIntoLessons(): Promise<void> {
    const { lessons, session } = this;
    if (keyword(this.view) === 'learn') return this.#openLessons(this.#request(), new AbortController().signal);
    const { openCourse } = await loadChunk(() => import('../learn/classroom.js'));
    const input = lessons ? { text: lessons } : undefined;
    await openCourse(this, this.#keeper, { game: session.snapshot!.view.game, input, isAside: true });
  }

  async #settle(): Promise<void> {
    await this.updateComplete;
    await this.#loader.settled();
    await this.#calls.idle();
    await this.drawn();
  }

  async #announceReady(): Promise<void> {
    if (!this.session.seen) this.lookAtScreen();
    await this.drawn();
    this.session.dispatch('crossways-ready', null);
  }

  /** Runs a method in its turn, once there is a game. A widget that a script drives plays on even off screen. */
  async #act<Result>(work: (source: Source) => Promise<Result>): Promise<Result> {
    const { session } = this;
    if (!this.#isDriven) this.requestUpdate();
    this.#isDriven = true;
    const result = await this.#calls.add(async () => {
      await this.updateComplete;
      await this.#loader.settled().catch((error: unknown) => session.activity ?? Promise.reject(error));
      if (this.isConnected) session.watch(this.#calls, true);
      if (session.activity!.isAside) await this.#keeper.restore(this.#keeper.current!);
      return work(session.activity!.source).catch((error: unknown) => Promise.reject(session.fail(error)));
    });
    await this.drawn();
    return result;
  }
}
