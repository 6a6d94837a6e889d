import { infoOf } from '../../src/games/catalogue.js';
import { cutAt, namesOf, seatedNames, seatOrderOf, today, withMeta } from '../../src/referee/meta.js';
import { Referee, type Opening } from '../../src/referee/referee.js';
import { askedSeats, DEFAULT_SEATS, seatsFor } from '../../src/referee/seats.js';
import type { Mode } from '../../src/referee/secrets.js';
import type { GameRecord, Options, View } from '../../src/types.js';
import type { NavigatingElement } from '../frame/navigating-element.js';
import { continues, type Entry, type Mistake } from '../keeping/entry.js';
import { withAutoLevels } from '../keeping/results.js';
import { forGame, signatureOf, type PageGame } from '../keeping/resume.js';
import { loadChunk } from '../loading/chunk.js';
import type { Screen } from '../navigation/screen.js';
import type { Content } from '../session/input.js';
import { warningOf, type Notice, type Session } from '../session/session.js';
import { parseList, startOf } from '../session/settings.js';
import { GameScreen, type Origin } from './game-screen.js';

/** What the page's settings say of any game that is opened there. */
export interface PageTerms {
  /** Empty if the page names none. */
  game: string;
  seats: string[];
  options: Options;
  seed?: string | number;
  mode: Mode;
  isArticle?: boolean;
  /** Where a replay opens. */
  start?: string | number;
  /** The game that it asks for. A page of lessons asks for none. */
  own?: PageGame;
}

export interface Setup {
  game: string;
  seats: string[];
  options: Options;
}

export const loadStudy = (): Promise<typeof import('../study/index.js')> =>
  loadChunk(() => import('../study/index.js'));
export const loadPractice = (): Promise<typeof import('../solving/practice.js')> =>
  loadChunk(() => import('../solving/practice.js'));

/** What an entry says of a record that somebody else made. */
export const theirs = ({ moves: { length } }: GameRecord): Partial<Entry> => ({
  fixed: length,
  given: length,
  opened: true,
});

/** Makes the screens of records, for the navigator to show: new games, saved ones, and those that a player brings. */
export class Games {
  page: PageTerms = { game: '', seats: parseList(DEFAULT_SEATS), options: {}, mode: 'play' };
  /** The record that was last on show. */
  latest?: GameScreen;

  constructor(readonly element: NavigatingElement & { server: string }) {}

  get session(): Session {
    return this.element.session;
  }

  /** Undefined during a lesson, or a game at a table. */
  get shown(): GameScreen | undefined {
    return this.latest === this.session.activity ? this.latest : undefined;
  }

  /** What another game is like, unless the player changes it: like the one on show. */
  get nextSetup(): Setup & Pick<GameRecord, 'start' | 'meta'> {
    // After a game online, only its rules carry over.
    const state = this.shown?.source.state;
    const last = state?.record.meta?.online ? undefined : state;
    const { game, options, start, meta }: Omit<Games['nextSetup'], 'seats'> =
      last?.record ?? this.session.snapshot!.view;
    // An option that a record leaves out was never chosen, so it follows the page or today's default.
    const changed = game === this.page.game ? infoOf(game).options.filter((spec) => 'leftOut' in spec) : [];
    const pages = Object.fromEntries(changed.map(({ name }) => [name, this.page.options[name]]));
    const seats = last ? askedSeats(last.seats, meta) : this.page.seats;
    return { game, options: { ...pages, ...options }, start, meta, seats };
  }

  /** What lets this page know an entry again. Where the address names the game, it is as a page for each. */
  signatureFor(game: string): Pick<Entry, 'savedFor' | 'widget'> {
    const { own } = this.page;
    if (!own) return { savedFor: '' };
    return { savedFor: signatureOf(this.element.gameParam ? forGame(own, game) : own), widget: own.widget };
  }

  /** A record with no moves, with what the widget knows of it. */
  deal(
    setup: Omit<Setup, 'seats'> | { start: View },
    seats: string[],
    { seed }: Pick<PageTerms, 'seed'> = this.page,
  ): Promise<GameRecord> {
    const { engine, settings } = this.session;
    const { names } = settings;
    const meta = { ...(!('start' in setup) && { seats }), date: today(), ...(names.some(Boolean) && { names }) };
    return engine.newGame(
      'start' in setup ? { ...setup, seed, meta } : { ...setup, players: seats.length, seed, meta },
    );
  }

  async open(asked: Opening, origin: Origin = {}): Promise<GameScreen> {
    const { engine, refereeOptions, library } = this.session;
    const { opened, given } = origin.entry ?? origin.facts ?? {};
    const opening = {
      ...(await withAutoLevels(engine, library.entries, asked)),
      ...(opened && { othersMoves: given }),
    };
    if (opening.mode === 'replay' && this.page.isArticle)
      return (await loadChunk(() => import('../article/index.js'))).openArticle(this, opening, origin);
    const hasTree = opening.mode === 'study' || (opening.mode === 'replay' && opening.record.meta?.variations?.length);
    if (hasTree) return (await loadStudy()).openTree(this, opening, origin);
    return new GameScreen(this, await new Referee(engine, refereeOptions).open(opening), origin);
  }

  /** Opens a saved game as `screen` had it, or else where it was left. */
  resume(entry: Entry, screen?: Partial<Screen>): Promise<GameScreen> {
    const { record, study, path } = entry;
    const { kind, link, isReviewing } = screen ?? {};
    const { index, line } = screen?.kind ? screen : { index: path?.length, line: path };
    const seats = seatsFor(record, this.page.seats, this.session.settings.bots, false);
    const mode = kind === 'replay' ? kind : study ? 'study' : 'play';
    return this.open({ record, seats, mode, index, line }, { entry, link, isReviewing });
  }

  /** A notice with a button that resumes a saved game. */
  offerOf(cause: string, entry: Entry): Notice {
    const run = (): unknown =>
      this.element.navigator.turn(() => this.resume(this.session.library.get(entry.id) ?? entry));
    return { cause, action: { label: 'games.resume', run }, isNews: true };
  }

  /** Opens a record or a view that the player brought, as a file, a text or a link. */
  async bring({ record: given, view, warnings }: Content, screen: Partial<Screen> = {}): Promise<GameScreen> {
    const { page, session } = this;
    const { library, settings } = session;
    const record = given ?? (await this.deal({ start: view }, []));
    const seats = seatsFor(record, page.seats, settings.bots, false);
    const mode = page.mode === 'play' && record.meta?.variations?.length ? 'study' : page.mode;
    const { link, line, index = mode === 'replay' ? startOf(page.start ?? 0, record) : undefined } = screen;
    const entry = library.twinOf({ record, study: mode === 'study' || undefined });
    // A link that is on show again with no entry had one, which has been deleted.
    const origin = { entry, facts: theirs(record), link, onceChanged: screen.id !== undefined };
    const brought = await this.open({ record, seats, mode, index, line }, origin);
    const further = library.entries.find(
      (each) => !each.study && each.record.moves.length > record.moves.length && continues(each.record, record),
    );
    brought.notice = warningOf(warnings) ?? (further && this.offerOf('games.further', further));
    return brought;
  }

  /** Starts another game. With `rotates`, everyone moves one seat earlier, so that someone else begins. */
  async startNew(chosen?: Setup, rotates = false): Promise<void> {
    const { navigator } = this.element;
    const next = this.nextSetup;
    const { game, options, seats: sitting } = chosen ?? next;
    const start = chosen ? undefined : next.start;
    const seated = <Item>(items: Item[]): Item[] => (rotates && !start ? [...items.slice(1), items[0]] : items);
    const seats = seated(sitting);
    const seatOrder = seated(seatOrderOf(next.meta, seats.length));
    const open = async (): Promise<GameScreen> => {
      const record = await this.deal(start ? { start } : { game, options }, seats);
      const [pageNames, lastNames] = [namesOf(record.meta), namesOf(next.meta)];
      const hasNames = pageNames.length > 0 || lastNames.length === seats.length;
      const names = pageNames.length > 0 ? seatedNames(pageNames, { seatOrder }, seats.length) : seated(lastNames);
      const hasMoved = seatOrder.some((place, seat) => place !== seat);
      const meta = { seats, ...(hasNames && { names }), ...(hasMoved && { seatOrder }) };
      return this.open({ record: withMeta(record, meta), seats, mode: 'play' });
    };
    // One game after another does not fill the history.
    const isOpen = await (navigator.top!.kind === 'game' ? navigator.replace(open) : navigator.turn(open));
    if (isOpen) this.session.dispatch('crossways-new', null);
  }

  /** Opens the record on show on the study board, from which the player can come back to it. */
  study(): Promise<boolean> {
    const beneath = this.shown!;
    return this.element.navigator.push(async () => (await loadStudy()).openStudyOf(this, beneath));
  }

  /** Sets mistakes as puzzles: these of the record on show, or else those of the whole library. */
  practise(mistakes?: readonly Mistake[]): Promise<boolean> {
    const { element } = this;
    const beneath = element.navigator.stack.at(-1);
    return element.navigator.push(
      async () => (await (await loadPractice()).openPractice(element, { mistakes }, beneath))!,
    );
  }

  /** Plays on from the position on show, as a game of its own. */
  playOn(seats: string[]): Promise<boolean> {
    const { source } = this.session.activity!;
    const { index } = source.snapshot;
    const record = withMeta(cutAt(source.line ?? source.record!, index), { seats });
    delete record.meta!.autoSeats;
    return this.element.navigator.turn(() =>
      this.open({ record, seats, mode: 'play' }, { facts: { fixed: index, given: index } }),
    );
  }
}
