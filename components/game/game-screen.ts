import { seatedNames, withMeta } from '../../src/referee/meta.js';
import type { Referee } from '../../src/referee/referee.js';
import type { GameRecord } from '../../src/types.js';
import { continues, isBlank, isSameRecord, type Entry } from '../keeping/entry.js';
import type { Library, OpenGame } from '../keeping/library.js';
import type { Screen } from '../navigation/screen.js';
import { openReview } from '../parts/open-review.js';
import type { GameReview } from '../review/game-review.js';
import type { ScreenActivity } from '../session/activity.js';
import type { Notice, Session } from '../session/session.js';
import type { Games } from './games.js';

export interface Origin {
  /** The saved game that this is. */
  entry?: Entry;
  /** What a new entry is to say of it. */
  facts?: Partial<Entry>;
  /** The packed game of the link that it came from. */
  link?: string;
  /** Whether it is saved only once it has been changed. */
  onceChanged?: boolean;
  isReviewing?: boolean;
}

/** A record on show, as a game, a replay or a study. It saves each change to the library. */
export class GameScreen<Source extends Referee = Referee> implements ScreenActivity {
  notice?: Notice;
  protected readonly session: Session;
  protected readonly library: Library;
  protected saved?: OpenGame;
  /** The record as it was opened, and as it was last saved. */
  readonly opened: GameRecord;
  #latest: GameRecord;
  #link?: string;
  #isReviewing?: boolean;
  /** It waits here while another screen lies over this one. */
  #reviewer?: GameReview;
  #stop?: () => void;

  constructor(
    protected readonly games: Games,
    readonly source: Source,
    protected readonly origin: Origin,
  ) {
    this.session = games.session;
    this.library = games.session.library;
    this.opened = this.#latest = source.record;
    this.#link = origin.link;
    this.#isReviewing = origin.isReviewing;
  }

  get entry(): Entry | undefined {
    return this.saved?.entry ?? this.origin.entry;
  }

  /** The record as it is copied or saved: with who plays it, and their names. */
  get record(): GameRecord {
    const { record, snapshot } = this.source;
    const { settings } = this.session;
    const seats = snapshot.seats.length > 0 ? { seats: [...snapshot.seats] } : undefined;
    const isNamedByPage = settings.names.some(Boolean) && !record.meta?.online;
    const names = isNamedByPage ? { names: seatedNames(settings.names, record.meta, record.players) } : undefined;
    return seats || names ? withMeta(record, { ...seats, ...names }) : record;
  }

  /** Whether it is in progress, and would not outlast the page if another took its place. */
  get isAtRisk(): boolean {
    return this.isUnsaved() && (this.entry!.study === true || this.source.snapshot.status.turn !== null);
  }

  isUnsaved(): boolean {
    return !!this.saved && !isBlank(this.saved.entry) && !this.library.isStored(this.saved.entry);
  }

  isStale(): boolean {
    const stored = this.saved && this.library.get(this.saved.entry.id);
    return !!stored && !isSameRecord(stored.record, this.saved!.entry.record);
  }

  screen(): Screen {
    const { state, snapshot, record } = this.source as Referee;
    const isAtEnd = state.mode === 'play' && snapshot.index === snapshot.moves.length;
    return {
      kind: state.mode === 'play' ? 'game' : state.mode,
      game: record.game,
      id: this.entry?.id,
      link: this.#link,
      index: isAtEnd ? undefined : snapshot.index,
      line: record.meta?.variations ? state.record.moves : undefined,
      isReviewing: (this.#stop ? this.session.reviewer?.isOpen : this.#isReviewing) || undefined,
    };
  }

  shown(): void {
    const { session, origin } = this;
    this.games.latest = this;
    if (!this.saved && (origin.entry || !origin.onceChanged)) this.#open();
    const stops = [this.source.subscribe(() => this.save()), session.subscribe(() => this.#saveReview())];
    this.#stop = () => stops.forEach((stop) => stop());
    session.reviewer = this.#reviewer;
    if (this.#isReviewing) openReview(session);
  }

  close(): void {
    if (!this.#stop) return;
    this.#stop();
    this.#stop = undefined;
    this.#reviewer = this.session.reviewer;
    this.#isReviewing = this.#reviewer?.isOpen;
  }

  protected save(): void {
    const { library, opened } = this;
    const { record, snapshot, state } = this.source as Referee;
    if (record === this.#latest || state.mode === 'replay') return;
    this.#latest = record;
    if (!this.saved) this.#open();
    const { entry } = this.saved!;
    const isOver = state.mode === 'play' && snapshot.status.turn === null;
    const isTakenUp =
      entry.study || snapshot.moves.slice(entry.given).some(({ seat }) => snapshot.seats[seat] === 'human');
    library.update(this.saved!, this.record, {
      ...(isOver && { fixed: record.moves.length }),
      ...(isTakenUp && { opened: undefined }),
    });
    // With nothing stored, the link's game is still the nearest thing to this one that a reload can find.
    const hasMoved = record.moves.length !== opened.moves.length || entry.study;
    if (hasMoved && (library.isStored(this.saved!.entry) || !continues(record, opened))) this.#link = undefined;
    this.session.notify();
  }

  #open(): void {
    const { record, origin } = this;
    const { state, snapshot } = this.source;
    const study = state.mode === 'study' || undefined;
    const isFixed = snapshot.status.turn === null || (record.start && study);
    const ending = isFixed && { fixed: record.moves.length, given: record.moves.length };
    const wanted = { ...ending, ...origin.facts, ...this.games.signatureFor(record.game), record, study };
    this.saved = this.library.open(wanted, origin.entry);
  }

  #saveReview(): void {
    const { reviewer } = this.session;
    if (!this.saved || !reviewer?.mistakes || reviewer.mistakes === this.saved.entry.mistakes) return;
    const you = this.source.snapshot.you ?? -1;
    this.library.amend(this.saved, {
      loss: reviewer.meanLoss(you),
      habits: reviewer.habitCosts(you),
      mistakes: reviewer.mistakes,
    });
  }
}
