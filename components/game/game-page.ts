import { parseOptions } from '../../src/records/index.js';
import { checkSeats, DEFAULT_SEATS, seatsFor } from '../../src/referee/seats.js';
import type { Mode } from '../../src/referee/secrets.js';
import type { GameRecord, Options, View } from '../../src/types.js';
import { defaultGame, loadBoard } from '../boards/load.js';
import { continues } from '../keeping/entry.js';
import { resumable, type PageGame } from '../keeping/resume.js';
import { loadChunk } from '../loading/chunk.js';
import { isTableLink } from '../navigation/links.js';
import { mayPass, type Page } from '../navigation/navigator.js';
import type { Screen } from '../navigation/screen.js';
import type { Visits } from '../navigation/visits.js';
import type { ScreenActivity } from '../session/activity.js';
import type { Content } from '../session/input.js';
import { pageInput, read } from '../session/page-input.js';
import { warningOf } from '../session/session.js';
import { parseList, startOf, type List } from '../session/settings.js';
import { warmEngine } from '../session/shared-engine.js';
import { GameScreen } from './game-screen.js';
import { loadPractice, loadStudy, theirs, type Games } from './games.js';

/** A change to any of these starts another game. */
export interface GameSettings {
  game: string;
  /** Absent where the page leaves the seats to the record. */
  seats?: List;
  seed: string | number;
  options: string | Options;
  src: string;
}

/** What an element's attributes and properties ask for. */
export interface PageSettings extends GameSettings {
  view: Mode | 'learn';
  /** Whether replays are laid out as articles. */
  isArticle?: boolean;
  start: string | number;
  lessons?: string | object;
  /** Its name among the page's widgets, where they share the default key. */
  widget?: string;
  /** A record or a view that a script has set. */
  given?: GameRecord | View | string;
}

export const loadOnline = (): Promise<typeof import('../online/index.js')> =>
  loadChunk(() => import('../online/index.js'));
const loadThemePractice = (): Promise<typeof import('../solving/theme-practice.js')> =>
  loadChunk(() => import('../solving/theme-practice.js'));
const loadLessons = (): Promise<typeof import('../learn/classroom.js')> =>
  loadChunk(() => import('../learn/classroom.js'));

/** One state of a `<crossways-game>`'s settings, and the screens that its navigator opens under them. */
export class GamePage implements Page<ScreenActivity> {
  #content?: Content;
  #reading?: Promise<Visits>;
  readonly #fetching = new AbortController();

  /** `carried` is the game to go on showing, if only the view of it has changed. */
  constructor(
    private readonly games: Games,
    readonly settings: PageSettings,
    private carried?: GameScreen,
  ) {}

  get isGiven(): boolean {
    return this.settings.given !== undefined;
  }

  /** Once other settings have taken its place. */
  close(): void {
    this.#fetching.abort();
  }

  read(): Promise<Visits> {
    return (this.#reading ??= this.#read().catch((error: unknown) => {
      if (mayPass(error)) this.#reading = undefined;
      throw error;
    }));
  }

  async own(game: string | undefined, signal: AbortSignal): Promise<ScreenActivity> {
    const { games, carried } = this;
    const { library } = games.session;
    await this.read();
    if (this.settings.view === 'learn' && !this.isGiven) return this.openLesson(game, undefined, signal);
    this.carried = undefined;
    if (carried) return this.#recast(carried);
    const own = await this.#ownGame(game);
    // With no key, the library holds only what was set aside on this very page.
    const resumes = library.key && !this.isGiven && this.settings.view !== 'replay';
    const screen = (resumes && (await this.#resume(own))) || (await this.#openAnew(own));
    if (own.study) screen.notice ??= (await loadStudy()).draftNotice(games, own.record.game);
    if (library.isDamaged) screen.notice ??= { cause: 'save.unreadable' };
    return screen;
  }

  async reopen(
    screen: Screen,
    beneath: ScreenActivity | undefined,
    signal: AbortSignal,
  ): Promise<ScreenActivity | undefined> {
    const { games } = this;
    const { kind, id, link } = screen;
    if (kind === 'lesson') return this.openLesson(screen.game, screen, signal);
    if (screen.theme) return (await loadThemePractice()).openThemePractice(games.element, screen, signal);
    if (kind === 'practice') return (await loadPractice()).openPractice(games.element, screen, beneath);
    if (kind === 'editor') return (await loadStudy()).reopenEditor(games, id!, beneath);
    const entry = games.session.library.get(id);
    if (kind === 'table') {
      // A finished game outlasts its table.
      const table = loadOnline().then(({ openTable }) => openTable(games, link!, signal, screen));
      return entry ? table.catch(() => games.resume(entry, { ...screen, link: undefined })) : table;
    }
    if (entry) return games.resume(entry, screen);
    if (link) return this.#openPacked(link, screen);
    if (beneath instanceof GameScreen) return (await loadStudy()).openStudyOf(games, beneath, screen);
    const isPages = !id && (kind === 'game' ? 'play' : kind) === this.settings.view;
    return isPages ? this.#openAnew(await this.#ownGame(screen.game), screen) : undefined;
  }

  async openLink(link: string, signal: AbortSignal): Promise<ScreenActivity> {
    const { games } = this;
    const { latest, session } = games;
    // To follow a link is to act, but the one that a frame is loaded with is only its settings.
    if (link !== games.element.address.frameLink) session.library.act();
    if (isTableLink(link)) return (await loadOnline()).openTable(games, link, signal);
    const screen = await this.#openPacked(link);
    if (latest?.isAtRisk) screen.notice ??= games.offerOf('games.set-aside', latest.entry!);
    return screen;
  }

  async openLesson(game: string | undefined, screen: Screen | undefined, signal: AbortSignal): Promise<ScreenActivity> {
    const { games } = this;
    const { view, lessons, src } = this.settings;
    const isAside = view !== 'learn';
    const [{ openCourse }, input] = await Promise.all([
      loadLessons(),
      lessons ? { text: lessons } : isAside ? undefined : pageInput(games.element, src),
    ]);
    return openCourse(games, { game: this.#gameOr(game), input, isAside, screen, signal });
  }

  #gameOr(game?: string): string {
    const { session, element } = this.games;
    const lastPlayed = element.gameParam ? session.library.entries[0]?.record.game : undefined;
    return game || this.settings.game || session.snapshot?.view.game || lastPlayed || defaultGame()!;
  }

  async #read(): Promise<Visits> {
    const { games, settings } = this;
    const { element, session } = games;
    const { game, view, isArticle, start, src, given } = settings;
    const { signal } = this.#fetching;
    const mode = view === 'learn' ? 'play' : view;
    const terms = { game, seed: settings.seed === '' ? undefined : settings.seed, start };
    if ((view === 'learn' && !this.isGiven) || this.carried) {
      games.page = { ...games.page, ...(!this.carried && { ...terms, own: undefined }), start, mode, isArticle };
      return element.visitsFor([view, game, src]);
    }
    // Now, so that the board and the engine set out before the page is parsed. A failure is reported later.
    const asked = element.address.read().game ?? game;
    if (asked) loadBoard(asked).catch(() => {});
    warmEngine(session.settings.workerUrl);
    const seats = checkSeats(parseList(settings.seats ?? DEFAULT_SEATS), session.settings.bots);
    const input = given === undefined ? await pageInput(element, src) : { text: given };
    const content = (this.#content = input && (await read(session.engine, input, signal)));
    const own = await this.#deal(asked, seats, terms.seed);
    signal.throwIfAborted();
    const named = (game || content) && { game: own.record.game, seats: own.seats, options: own.record.options };
    games.page = { ...terms, seats, options: {}, ...named, mode, isArticle, own };
    // What a script sets is not there to be read after a reload, but the screens that came of it are.
    return element.visitsFor([
      { ...settings, lessons: undefined, given: undefined },
      this.isGiven ? undefined : content,
    ]);
  }

  async #deal(game: string | undefined, pageSeats: string[], seed?: string | number): Promise<PageGame> {
    const { games, settings } = this;
    const content = this.#content;
    const options = typeof settings.options === 'string' ? parseOptions(settings.options) : settings.options;
    const setup = content?.view ? { start: content.view } : { game: this.#gameOr(game), options };
    const record = content?.record ?? (await games.deal(setup, pageSeats, { seed }));
    return {
      record,
      seats: seatsFor(record, pageSeats, games.session.settings.bots, settings.seats !== undefined),
      options: content ? record.options : options,
      seeded: content?.record !== undefined || seed !== undefined,
      study: settings.view === 'study',
      widget: settings.widget,
    };
  }

  /** What the page gives, or else a new deal. */
  async #ownGame(game?: string): Promise<PageGame> {
    const { own, seats, seed } = this.games.page;
    return this.#content ? own! : this.#deal(this.games.element.gameParam ? game : undefined, seats, seed);
  }

  async #resume(own: PageGame): Promise<GameScreen | undefined> {
    const { library } = this.games.session;
    for (const entry of resumable(library.entries, own)) {
      try {
        return await this.games.resume(entry);
      } catch (error) {
        if (mayPass(error)) throw error;
        library.markBroken(entry);
      }
    }
    return undefined;
  }

  async #openAnew({ record, seats }: PageGame, screen?: Screen): Promise<GameScreen> {
    const { games, isGiven } = this;
    const { mode, start = 0 } = games.page;
    const content = this.#content;
    // A script may bring the game on show up to date.
    const previous = isGiven && mode === 'play' ? games.session.library.get(games.latest?.entry?.id) : undefined;
    const entry = previous && !previous.study && continues(record, previous.record) ? previous : undefined;
    const facts = !isGiven && record.moves.length > 0 ? theirs(record) : undefined;
    const onceChanged = mode === 'replay' || (content !== undefined && (mode === 'study' || !isGiven));
    const { index = mode === 'play' ? undefined : startOf(start, record), line, isReviewing } = screen ?? {};
    const opened = await games.open({ record, seats, mode, index, line }, { entry, facts, onceChanged, isReviewing });
    opened.notice = warningOf(content?.warnings) ?? opened.notice;
    return opened;
  }

  async #openPacked(link: string, screen?: Screen): Promise<GameScreen> {
    const { unpack } = await loadChunk(() => import('../navigation/share-link.js'));
    return this.games.bring(await read(this.games.session.engine, { text: await unpack(link) }), { ...screen, link });
  }

  /** Shows the same game in another mode, or from another move. */
  #recast(carried: GameScreen): Promise<GameScreen> {
    const { mode, start = 0 } = this.games.page;
    const { record, state } = carried.source;
    const entry = (mode === 'study') === (state.mode === 'study') ? carried.entry : undefined;
    const index = mode === 'play' ? undefined : startOf(start, record);
    const origin = { entry, link: carried.screen().link, onceChanged: mode !== 'play' };
    return this.games.open({ record, seats: state.seats, mode, index }, origin);
  }
}
