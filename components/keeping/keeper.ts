import { infoOf } from '../../src/games/catalogue.js';
import { cutAt, namesOf, seatedNames, seatOrderOf, today, withMeta } from '../../src/referee/meta.js';
import type { Opening, Referee } from '../../src/referee/referee.js';
import { askedSeats, seatsFor } from '../../src/referee/seats.js';
import type { Mode } from '../../src/referee/secrets.js';
import type { GameRecord, Options, View } from '../../src/types.js';
import type { Activity } from '../session/activity.js';
import type { Content } from '../session/input.js';
import type { Session } from '../session/session.js';
import { startOf } from '../session/settings.js';
import { continues, isBlank, type Entry } from './entry.js';
import { Library, type OpenGame } from './library.js';
import { withAutoLevels } from './results.js';

export type GameActivity = Activity & { source: Referee };

/** What the page's settings say of any game that is opened there. */
export interface PageSettings {
  /** Empty if the page names none. */
  game: string;
  seats: string[];
  options: Options;
  seed?: string | number;
  mode: Mode;
  /** Where a replay opens. */
  start?: string | number;
  /** For `savedFor`. */
  signature: string;
}

export interface Origin {
  /** The saved game that this is. */
  entry?: Entry;
  /** Whether the player brought it, so that it is kept just as it came. */
  brought?: boolean;
  /** The packed game of the link in the address, if it came from there. */
  link?: string;
  /** Whether it is saved only once it has been changed. */
  onceChanged?: boolean;
  /** The game that a study was opened from. */
  from?: KeptGame;
}

export interface KeptGame {
  activity: GameActivity;
  origin: Origin;
  /** The record as it was opened, and as it was last saved. */
  opened: GameRecord;
  latest: GameRecord;
  saved?: OpenGame;
}

export interface KeeperHost {
  activityFor(opening: Opening, origin: Origin): Promise<GameActivity>;
  /** Takes the link out of the address, which no longer says what is on show. */
  dropLink(): void;
}

/** Puts games on show, and keeps each in the library as it changes. No game leaves the screen but through here. */
export class Keeper {
  library = new Library('', () => localStorage);
  page: PageSettings = { game: '', seats: [], options: {}, mode: 'play', signature: '' };
  /** The latest game. It is not on show during a lesson or a game on a server. */
  current?: KeptGame;
  #saveFailed = false;

  constructor(
    private readonly session: Session,
    private readonly host: KeeperHost,
  ) {
    session.subscribe(() => this.#save());
  }

  /** Whether a game in progress would not outlast the page if another took its place. */
  get isAtRisk(): boolean {
    const { saved, activity } = this.current ?? {};
    if (!saved || isBlank(saved.entry) || this.library.isStored(saved)) return false;
    return saved.entry.study === true || activity!.source.snapshot.status.turn !== null;
  }

  /** The record on show as it is copied or saved: with who plays it, and their names. */
  get record(): GameRecord | undefined {
    const { activity, settings } = this.session;
    const { record, snapshot } = activity?.source ?? {};
    if (!record) return undefined;
    const seats = snapshot!.seats.length > 0 ? { seats: [...snapshot!.seats] } : undefined;
    const isNamedByPage = settings.names.some(Boolean) && !record.meta?.online;
    const names = isNamedByPage ? { names: seatedNames(settings.names, record.meta, record.players) } : undefined;
    return seats || names ? withMeta(record, { ...seats, ...names }) : record;
  }

  useKey(key: string): void {
    if (key !== this.library.key) this.library = new Library(key, () => localStorage);
  }

  async put(opening: Opening, origin: Origin = {}, signal?: AbortSignal): Promise<void> {
    const seated = await withAutoLevels(this.session.engine, this.library.entries, opening);
    await this.adopt(await this.host.activityFor(seated, origin), origin, signal);
  }

  /** As `put`, for a game whose activity has been made already. */
  async adopt(activity: GameActivity, origin: Origin, signal?: AbortSignal): Promise<void> {
    const { record } = activity.source;
    await this.session.show(activity, signal);
    if (!signal?.aborted) this.#takeUp({ activity, origin, opened: record, latest: record });
  }

  /** Puts a game that was on show earlier back, as it was. */
  async restore(game: KeptGame): Promise<void> {
    await this.session.show(game.activity);
    this.#takeUp({ ...game, origin: { ...game.origin, entry: game.saved?.entry, link: undefined } });
  }

  /** A record with no moves, with what the widget knows of it. */
  deal(setup: { game: string; options: Options } | { start: View }, seats: string[]): Promise<GameRecord> {
    const { engine, settings } = this.session;
    const { names } = settings;
    const meta = { ...(!('start' in setup) && { seats }), date: today(), ...(names.some(Boolean) && { names }) };
    const { seed } = this.page;
    return engine.newGame(
      'start' in setup ? { ...setup, seed, meta } : { ...setup, players: seats.length, seed, meta },
    );
  }

  /** What another game is like, unless the player changes it: like the one on show. */
  get nextSetup(): Pick<GameRecord, 'game' | 'options' | 'start' | 'meta'> & { seats: string[] } {
    const { activity, snapshot } = this.session;
    const state = activity?.link ? undefined : this.current?.activity.source.state;
    // After a game online, only its rules carry over.
    const last = state?.record.meta?.online ? undefined : state;
    const { game, options, start, meta }: Omit<Keeper['nextSetup'], 'seats'> = last?.record ?? snapshot!.view;
    // An option that a record leaves out was never chosen, so it follows the page or today's default.
    const changed = game === this.page.game ? infoOf(game).options.filter((spec) => 'leftOut' in spec) : [];
    const pages = Object.fromEntries(changed.map(({ name }) => [name, this.page.options[name]]));
    const seats = last ? askedSeats(last.seats, meta) : this.page.seats;
    return { game, options: { ...pages, ...options }, start, meta, seats };
  }

  /** Starts another game. With `rotates`, everyone moves one seat earlier, so that someone else begins. */
  async startNew(chosen?: { game: string; seats: string[]; options: Options }, rotates = false): Promise<void> {
    const next = this.nextSetup;
    const { game, options, seats: sitting } = chosen ?? next;
    const start = chosen ? undefined : next.start;
    const seated = <Item>(items: Item[]): Item[] => (rotates && !start ? [...items.slice(1), items[0]] : items);
    const seats = seated(sitting);
    const seatOrder = seated(seatOrderOf(next.meta, seats.length));
    const record = await this.deal(start ? { start } : { game, options }, seats);
    const [pageNames, lastNames] = [namesOf(record.meta), namesOf(next.meta)];
    const hasNames = pageNames.length > 0 || lastNames.length === seats.length;
    const names = pageNames.length > 0 ? seatedNames(pageNames, { seatOrder }, seats.length) : seated(lastNames);
    const hasMoved = seatOrder.some((place, seat) => place !== seat);
    const meta = { seats, ...(hasNames && { names }), ...(hasMoved && { seatOrder }) };
    await this.put({ record: withMeta(record, meta), seats, mode: 'play' });
    this.session.dispatch('crossways-new', null);
  }

  /** Plays on from the position on show, as a game of its own. */
  playOn(seats: string[]): Promise<void> {
    const { source } = this.session.activity!;
    const record = withMeta(cutAt(source.line ?? source.record!, source.snapshot.index), { seats });
    delete record.meta!.autoSeats;
    return this.put({ record, seats, mode: 'play' }, { brought: true });
  }

  /** Opens the game on show on the study board, from which the player can come back to it. */
  study(): Promise<void> {
    const { source } = this.session.activity!;
    const record = this.record!;
    const seats = Array<string>(record.players).fill('human');
    return this.put(
      { record, seats, mode: 'study', index: source.snapshot.index },
      { onceChanged: true, from: this.current },
    );
  }

  /** Opens a record or a view that the player brought, as a file, a text or a link. */
  async bring({ record: given, view, warnings }: Content, link?: string, signal?: AbortSignal): Promise<void> {
    const { page, session } = this;
    const record = given ?? (await this.deal({ start: view }, []));
    const seats = seatsFor(record, page.seats, session.settings.bots, false);
    const mode = page.mode === 'play' && record.meta?.variations?.length ? 'study' : page.mode;
    const further = this.library.entries.find(
      (entry) => entry.record.moves.length > record.moves.length && continues(entry.record, record),
    );
    const index = mode === 'replay' ? startOf(page.start ?? 0, record) : undefined;
    await this.put({ record, seats, mode, index }, { brought: true, link }, signal);
    if (signal?.aborted) return;
    if (further)
      session.tell({
        cause: 'games.further',
        action: { label: 'games.resume', run: () => this.resume(further) },
        isNews: true,
      });
    session.warn(warnings);
  }

  resume(entry: Entry, signal?: AbortSignal): Promise<void> {
    const { record, study } = entry;
    const seats = seatsFor(record, this.page.seats, this.session.settings.bots, false);
    return this.put({ record, seats, mode: study ? 'study' : 'play' }, { entry }, signal);
  }

  /** Deletes a game of the library. If it is the one on show, it is saved again only if it is played on. */
  remove(item: Entry | string): void {
    const { current } = this;
    this.library.remove(item);
    if (typeof item === 'string' || current?.saved?.entry.id !== item.id) return;
    current.saved = undefined;
    current.origin = { onceChanged: true };
  }

  #takeUp(game: KeptGame): void {
    const { origin, activity } = game;
    if (this.current?.origin.link && !origin.link) this.host.dropLink();
    this.current = game;
    this.#saveFailed = false;
    const isPagesReplay = activity.source.state.mode === 'replay' && !origin.brought;
    if (!isPagesReplay && (origin.entry || !origin.onceChanged)) this.#open(game);
    else game.saved = undefined;
    this.session.notify();
  }

  #open(game: KeptGame): void {
    const { origin, activity } = game;
    const { state, snapshot } = activity.source;
    const record = this.record!;
    const isFixed = origin.brought || snapshot.status.turn === null || (record.start && state.mode === 'study');
    game.latest = activity.source.record;
    game.saved = this.library.open({
      id: origin.entry?.id,
      record,
      savedFor: this.page.signature,
      fixed: isFixed ? (origin.entry?.fixed ?? record.moves.length) : undefined,
      study: state.mode === 'study' || undefined,
    });
    this.#report();
  }

  #save(): void {
    const { current: game, session, library } = this;
    if (!game || session.activity !== game.activity) return;
    const { record, snapshot, state } = game.activity.source;
    const { reviewer } = session;
    if (game.saved && reviewer?.mistakes && reviewer.mistakes !== game.saved.entry.mistakes) {
      library.noteReview(game.saved, reviewer.meanLoss(snapshot.you ?? -1), reviewer.mistakes);
    }
    if (record === game.latest || state.mode === 'replay') return;
    game.latest = record;
    if (game.saved) library.update(game.saved, this.record!, state.mode === 'play' && snapshot.status.turn === null);
    else this.#open(game);

    // A reload then resumes the saved game. With nothing saved, the link's game is still the nearest thing to it.
    const hasMoved = record.moves.length !== game.opened.moves.length || state.mode === 'study';
    if (game.origin.link && hasMoved && (library.isStored(game.saved!) || !continues(record, game.opened))) {
      game.origin.link = undefined;
      this.host.dropLink();
    }
    this.#report();
  }

  #report(): void {
    const { session, library, current } = this;
    const failed = library.key !== '' && !library.isStored(current!.saved!);
    if (failed === this.#saveFailed) return;
    this.#saveFailed = failed;
    if (failed) session.tell({ cause: 'save.failed' });
    else if (session.notice?.cause === 'save.failed') session.tell();
  }
}
