import type { PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { isSameJson } from '../../src/plain.js';
import { looksLikeView } from '../../src/records/index.js';
import { Queue } from '../../src/referee/queue.js';
import { DEFAULT_SEATS, type Bots } from '../../src/referee/seats.js';
import type { Snapshot, Source } from '../../src/referee/source.js';
import { asFailure } from '../../src/text/english.js';
import type { GameRecord, Hint, Options, View } from '../../src/types.js';
import { onBoardRegistered } from '../boards/contract.js';
import { NavigatingElement } from '../frame/navigating-element.js';
import { allSeats } from '../keeping/seats.js';
import { DEFAULT_KEY } from '../keeping/storage.js';
import type { Course } from '../learn/types.js';
import { FIRST_WIDGET, isTableLink, widgetName } from '../navigation/links.js';
import { LACKS, mayPass } from '../navigation/navigator.js';
import type { Tool } from '../session/activity.js';
import type { Notice, Session } from '../session/session.js';
import { isOn, keyword, parseList, type List } from '../session/settings.js';
import { GamePage, loadOnline, type GameSettings, type PageSettings } from './game-page.js';
import { Games } from './games.js';
import { lessonOffer } from './lesson-offer.js';
import { gameTools } from './tools.js';

type Given = PageSettings['given'];

const setupOf = ({ game, seats = DEFAULT_SEATS, seed, options, src }: GameSettings): unknown => [
  game,
  parseList(seats),
  String(seed),
  options,
  src,
];
const viewOf = ({ view, isArticle, start, lessons }: PageSettings): unknown => [
  view,
  isArticle,
  view === 'learn' ? lessons : view !== 'play' && start,
];

/**
 * A whole game: board, bots, hints, move list and review.
 *
 * @element crossways-game
 * @attr {string} lang - The language. Default: that of the nearest ancestor which has one.
 * @slot - Parts that the page lays out itself, and a record or a view as `<script type="application/json">`.
 * @slot poster - Shown until the board is drawn, and when it cannot be.
 * @fires {CustomEvent<null>} crossways-ready - A game has loaded.
 * @fires {CustomEvent<null>} crossways-new - New game, Play again or `restart` has begun a game.
 * @fires {CustomEvent<MoveDetail>} crossways-move - A move was played.
 * @fires {CustomEvent<EndDetail>} crossways-end - A move ended the game.
 * @fires {CustomEvent<PositionDetail>} crossways-position - Another position is on show.
 * @fires {CustomEvent<ScreenDetail>} crossways-screen - Another screen is on show, such as a study or a table.
 * @fires {CustomEvent<ErrorDetail>} crossways-error - Something failed, and the game is as it was.
 * @fires {CustomEvent<SolvedDetail>} crossways-solved - A lesson was solved.
 * @csspart frame - The whole widget.
 * @csspart banner - Whose turn it is.
 * @csspart last-move - What the others have done since the player's last turn.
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
 * @csspart article - An article's text.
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
 * @cssprop --crossways-font - The font family. `inherit`, set on the element, gives the page's.
 * @cssprop --crossways-sticky-top - How far from the top of the screen an article's board stays.
 * @cssprop --crossways-seat-0 - The first seat's colour.
 * @cssprop --crossways-seat-1 - The second seat's colour.
 * @cssprop --crossways-seat-2 - The third seat's colour.
 * @cssprop --crossways-seat-3 - The fourth seat's colour.
 * @cssprop --crossways-seat-4 - The fifth seat's colour.
 * @cssprop --crossways-seat-5 - The sixth seat's colour.
 */
export class CrosswaysGame extends NavigatingElement {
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
  /** `replay` steps through a record, and nobody moves. `article` does so with its notes as flowing text. `study` moves for any seat, and keeps variations. `learn` gives lessons. */
  @property() view: 'play' | 'replay' | 'article' | 'study' | 'learn' = 'play';
  /** Where a replay or a study opens: a number of moves, counted from the end if negative, or `last`. */
  @property() start: string | number = 0;
  /** The address of a record or a view; with `view="learn"`, of a course. */
  @property() src = '';
  /** The address of a `crossways-server`, which adds "Play a friend". */
  @property() server = '';
  /** Multiplies the pauses between moves; 0 removes them. */
  @property() pace: string | number = 1;
  /** Bots of one's own, by the name that `seats` uses. */
  @property({ attribute: false }) bots: Bots = {};
  /** A course of one's own, or its text, in place of the game's lessons. */
  @property({ attribute: false }) lessons?: Course | string;

  readonly #games = new Games(this);
  #page?: GamePage;
  /** What a script has set: until the next update, and then until it is on show. */
  #offered: Given;
  #pending: Given;
  /** Whether the latest load lacked a bot, a board or a server, which may yet arrive. */
  #isLacking = false;
  #mustRetry = false;
  #hasLoaded = false;
  /** The methods that have been called. */
  readonly #calls = new Queue();
  /** Whether a script has called one, or set a game. */
  #isDriven = false;

  /** A copy of the whole game, secrets included. Set a record, or its text, to load it. */
  @property({ attribute: false, hasChanged: () => false })
  get record(): GameRecord | undefined {
    const pending = this.#offered ?? this.#pending;
    if (typeof pending === 'object' && !looksLikeView(pending)) return pending as GameRecord;
    return structuredClone(this.#pageSource?.record);
  }

  set record(record: GameRecord | string | null | undefined) {
    this.#offer(record);
  }

  /** A copy of the view on show. Set a view, or its text, to begin a game there. */
  @property({ attribute: false, hasChanged: () => false })
  get position(): View | undefined {
    const pending = this.#offered ?? this.#pending;
    return looksLikeView(pending) ? (pending as View) : structuredClone(this.#pageSource?.snapshot.view);
  }

  set position(view: View | string | null | undefined) {
    this.#offer(view);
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
      const games = this.#games;
      if (!options) return this.session.activity!.restart?.() ?? games.startNew();
      const { page, nextSetup } = games;
      const game = page.game || snapshot.view.game;
      return games.startNew({ game, seats: game === nextSetup.game ? nextSetup.seats : page.seats, options });
    });
  }

  /** Shows the position after that many moves. The record stays whole. */
  goTo(index: number): Promise<void> {
    return this.#act((source) => source.goTo(Number(index)));
  }

  /** A game with a `remote` seat is the page's to keep, unless it names a key. */
  protected override get key(): string {
    return this.hasDefaultKey && parseList(this.seats).map(keyword).includes('remote') ? '' : super.key;
  }

  protected tools(snapshot: Snapshot): { main: Tool[]; more: Tool[] } {
    return gameTools(this.#games, snapshot, () => this.#learn());
  }

  protected override panelExtra(): unknown {
    return this.#isDriven || keyword(this.view) === 'learn' ? undefined : lessonOffer(this.#games, () => this.#learn());
  }

  protected override bind(session: Session): (() => void)[] {
    session.playAgain = () => session.attempt(() => this.#games.startNew(undefined, true));
    session.practise = (mistakes) => session.attempt(() => this.#games.practise(mistakes));
    session.workOn = {
      // A site's own course lacks the lessons of ours.
      offers: ({ kind }) => kind !== 'lesson' || !this.lessons,
      open: (screen) =>
        session.attempt(() =>
          this.navigator.push(async (signal) => (await this.#page!.reopen(screen, undefined, signal))!),
        ),
    };
    return [
      ...super.bind(session),
      onBoardRegistered(() => {
        this.#mustRetry ||= this.#isLacking;
        this.requestUpdate();
      }),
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
    if (changed.has('bots') || changed.has('server')) this.#mustRetry ||= this.#isLacking;
    if (!this.navigator.isLoading && !this.#isLacking) this.#pending = undefined;
    if (changed.size || this.#offered !== undefined || this.#mustRetry || !this.#page) this.#followSettings();
  }

  protected override async settle(): Promise<void> {
    await super.settle();
    await this.#calls.idle();
    await this.drawn();
  }

  protected override async announceReady(): Promise<void> {
    const { session } = this;
    const hasTables = this.server && !this.#hasLoaded && allSeats(session.library).length > 0;
    if (hasTables && this.navigator.top!.kind === 'game')
      session.attempt(async () => (await loadOnline()).tellOfTables(this.#games));
    this.#hasLoaded = true;
    await super.announceReady();
  }

  protected override failed(error: unknown, retry: () => void, link?: string): void {
    this.#isLacking = LACKS.includes(asFailure(error).rule);
    if (!this.#isLacking) this.#pending = undefined;
    super.failed(error, retry, link);
  }

  protected wayOut(error: unknown, retry: () => void, link?: string): Notice['action'] {
    const { code, rule } = asFailure(error);
    if (code === 'server-unavailable' || rule === 'error.chunk')
      return { label: 'ui.retry', run: retry, isOptional: true };
    const isDamaged = link && !isTableLink(link) && !mayPass(error) && this.session.snapshot?.seats.length;
    return isDamaged ? { label: 'ui.new', run: () => this.#games.startNew(), isOptional: true } : undefined;
  }

  get #settings(): PageSettings {
    const { seats } = this;
    const isArticle = keyword(this.view) === 'article' || undefined;
    const view = isArticle ? 'replay' : keyword(this.view);
    const name = widgetName(this);
    return {
      game: keyword(this.game),
      seats: !seats || (seats === DEFAULT_SEATS && !this.hasAttribute('seats')) ? undefined : seats,
      seed: this.seed ?? '',
      options: this.options || '',
      src: this.src || '',
      view: view === 'replay' || view === 'study' || view === 'learn' ? view : 'play',
      isArticle,
      start: this.start ?? 0,
      lessons: this.lessons ?? undefined,
      widget: this.hasDefaultKey && name !== FIRST_WIDGET ? name : undefined,
    };
  }

  /** Gives the navigator another page, if the settings say something new. Frameworks pass equal ones again and again. */
  #followSettings(): void {
    const games = this.#games;
    const settings = this.#settings;
    const before = this.#page?.settings;
    const oldKey = this.session.library.key;
    const hasOtherKey = this.useLibrary();
    const isSameGame = !!before && isSameJson(setupOf(settings), setupOf(before));
    const kept = isSameGame && !this.navigator.isLoading && !this.#isLacking ? games.latest : undefined;
    const record = kept?.source.record;
    let given = this.#offered;
    this.#offered = undefined;
    if (!hasOtherKey && settings.view !== 'learn' && isSameJson(given, record)) given = undefined;
    // Turning saving on or off, unlike moving between keys of the page's own, keeps a game that has begun.
    if (hasOtherKey && record?.moves.length && [oldKey, this.key].some((key) => key === '' || key === DEFAULT_KEY))
      given ??= record;
    if (hasOtherKey && this.#isDriven && this.isPersonsCall && kept) this.session.library.act();
    const isSameContent = isSameGame && !hasOtherKey && given === undefined && !this.#mustRetry;
    if (isSameContent && isSameJson(viewOf(settings), viewOf(before))) return;

    if (!isSameGame && settings.view === 'learn') games.latest = undefined;
    this.#pending = given ?? this.#pending;
    this.#isLacking = this.#mustRetry = false;
    this.#page?.close();
    this.#page = new GamePage(games, { ...settings, given: this.#pending }, isSameContent ? kept : undefined);
    this.navigator.load(this.#page);
  }

  #offer(given: Given | null): void {
    if (given === null || given === undefined) return;
    this.#isDriven = true;
    this.#offered = given;
    this.requestUpdate();
  }

  /** What the page's scripts see. */
  get #pageSource(): Source | undefined {
    return this.navigator.stack.findLast(({ isAside }) => !isAside)?.source;
  }

  #learn(): Promise<boolean> {
    return this.navigator.push((signal) => this.#page!.openLesson(this.navigator.game, undefined, signal));
  }

  /** Runs a method in its turn, once there is a game. A widget that a script drives plays on even off screen. */
  async #act<Result>(work: (source: Source) => Promise<Result>): Promise<Result> {
    const { session } = this;
    if (!this.#isDriven) this.requestUpdate();
    this.#isDriven = true;
    const isPersons = this.isPersonsCall;
    const result = await this.#calls.add(async () => {
      await this.updateComplete;
      await this.navigator.settled().catch((error: unknown) => session.activity ?? Promise.reject(error));
      if (this.isConnected) session.watch(this.#calls, true);
      if (isPersons) session.library.act();
      if (session.activity!.isAside) await this.navigator.back(false);
      return work(session.activity!.source).catch((error: unknown) => Promise.reject(session.fail(error)));
    });
    await this.drawn();
    return result;
  }
}
