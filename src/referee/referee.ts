import type { Engine } from '../methods.js';
import { asFailure, failure } from '../text/english.js';
import type { GameRecord, View } from '../types.js';
import { Logbook } from './logbook.js';
import { counted, cutAt } from './meta.js';
import { botMove, lastChoice, playAll, upTo } from './moves.js';
import { pause } from './pause.js';
import { Queue } from './queue.js';
import { isBot, type Bots } from './seats.js';
import { buildSnapshot, type GameState, type Ruling } from './snapshot.js';
import { Emitter, indexOfPlace, type MoveSource, type Place, type Snapshot } from './source.js';
import type { Source, SourceEvent } from './source.js';

/** A game to open. It is shown at its last position unless `index` says otherwise. */
export interface Opening extends Pick<GameState, 'record' | 'seats' | 'mode' | 'othersMoves'> {
  index?: number;
  /** In a tree of variations, the moves of the line to show. */
  line?: readonly string[];
}

export interface RefereeOptions {
  /** Asked for each time, since a page may change its bots. */
  bots?(): Bots;
  /** Milliseconds to leave a move on show before one that nobody chooses at the screen, or a journey's next leg. */
  pauseAfter?(snapshot: Snapshot, source: MoveSource): number;
}

/** Holds a record, and plays its bots and forced moves. Changes happen one at a time, and one that fails changes nothing. */
export class Referee extends Emitter<SourceEvent> implements Source {
  #ruling!: Ruling;
  readonly #logbook = new Logbook();
  readonly #queue = new Queue();
  /** The places of moves that were chosen together with the one before, and are taken back with it. */
  readonly #sequels = new Set<number>();
  #awake = false;
  #pauseUntil = 0;
  /** The move that is being worked out, by the view that it answers. */
  #thought?: { view: View; controller: AbortController };

  constructor(
    protected readonly engine: Engine,
    private readonly options: RefereeOptions = {},
  ) {
    super();
  }

  get snapshot(): Snapshot {
    return this.#ruling.snapshot;
  }

  get record(): GameRecord {
    return this.#ruling.state.record;
  }

  /** What is being played, and how. */
  get state(): Readonly<GameState> {
    return this.#ruling.state;
  }

  /** Comes before all else. It rejects if the record does not replay. */
  async open({ index = Infinity, line: _line, ...opening }: Opening): Promise<this> {
    const start = Math.max(0, Math.min(Math.trunc(index) || 0, opening.record.moves.length));
    await this.change(() => this.show({ ...opening, index: start, holder: null }));
    return this;
  }

  play(moves: string[], source: MoveSource, basis?: View): Promise<void> {
    return this.change(async () => {
      const { view, status } = this.snapshot;
      if (basis && basis !== view) return;
      if (status.turn === null && view.turn !== null) throw failure('illegal-move', 'error.earlier-position');
      await this.append(this.state.record, moves, source);
    });
  }

  /** Takes back the last thing that a person chose, with all that followed; with no people, the last move. */
  undo(): Promise<void> {
    return this.change(async () => {
      const { record, seats } = this.state;
      const { moves } = this.snapshot;
      const index = seats.includes('human')
        ? await lastChoice(
            this.engine,
            record,
            moves,
            (move) => seats[move.seat] === 'human' && !this.#sequels.has(move.index),
          )
        : moves.at(-1)?.index;
      if (index === undefined) return;
      await this.show({ ...this.state, record: counted(cutAt(record, index), 'takebacksUsed'), index });
    });
  }

  goTo(place: Place): Promise<void> {
    return this.change(async () => {
      const index = indexOfPlace(place, this.snapshot);
      if (index !== this.state.index) await this.show({ ...this.state, index });
    });
  }

  viewAt(index: number): Promise<View> {
    return this.engine.view(upTo(this.state.record, index), this.snapshot.view.seat);
  }

  takeScreen(): Promise<void> {
    return this.change(async () => {
      const { handOver, status } = this.snapshot;
      if (handOver) await this.show({ ...this.state, holder: status.turn });
    });
  }

  countHint(): Promise<void> {
    return this.change(async () => {
      if (this.snapshot.live) this.annotate(counted(this.state.record, 'hintsUsed'));
    });
  }

  setAwake(awake: boolean): void {
    this.#awake = awake;
    this.#think();
  }

  /** Resolves once the changes asked for so far are made. */
  idle(): Promise<void> {
    return this.#queue.idle();
  }

  protected change(work: () => Promise<void>): Promise<void> {
    return this.#queue.add(work);
  }

  /** Plays the moves after the record's last, and shows each in turn. */
  protected async append(before: GameRecord, moves: readonly string[], source: MoveSource): Promise<void> {
    const records = await playAll(this.engine, before, moves);
    for (const [step, record] of records.entries()) {
      const place = record.moves.length - 1;
      if (step > 0) this.#sequels.add(place);
      else this.#sequels.delete(place);
      // A reader who has stepped back through a replay stays there as it grows.
      const staysBehind = this.state.mode === 'replay' && this.state.index < place;
      const goesOn = step < records.length - 1;
      await this.show({ ...this.state, record, index: staysBehind ? this.state.index : place + 1 }, source, goesOn);
      this.emit({ type: 'move', entry: this.snapshot.moves[place], source });
      if (goesOn) await pause(this.#pauseUntil - performance.now());
    }
  }

  /** `source` made the move that led to this state. While `goesOn`, more moves are on their way, and nobody may choose. */
  protected async show(state: GameState, source?: MoveSource, goesOn = false): Promise<void> {
    const ruling = await buildSnapshot(this.engine, state, this.#logbook);
    if (goesOn) ruling.snapshot.allows.move = false;
    this.#ruling = { ...ruling, snapshot: await this.amend(ruling) };
    if (source) this.#pauseUntil = performance.now() + this.pauseAfter(source);
    this.#think();
    this.emit({ type: 'snapshot' });
  }

  protected pauseAfter(source: MoveSource): number {
    return this.options.pauseAfter?.(this.snapshot, source) ?? 0;
  }

  /** Lets a study or an exercise have the last word on a snapshot before it is shown. */
  protected async amend({ snapshot }: Ruling): Promise<Snapshot> {
    return snapshot;
  }

  /** Takes a record that differs only in its `meta`, and leaves the position alone. */
  protected annotate(record: GameRecord, meta = record.meta): void {
    const { state, snapshot } = this.#ruling;
    this.#ruling = { ...this.#ruling, state: { ...state, record }, snapshot: { ...snapshot, meta } };
    this.emit({ type: 'snapshot' });
  }

  /** Starts or stops working out a move that nobody chooses at the screen. */
  #think(): void {
    const { snapshot, forced } = this.#ruling;
    const { view, live, seats, status } = snapshot;
    const isDue = this.#awake && live && (forced !== undefined || isBot(seats[status.turn!]));
    if (isDue && this.#thought?.view === view) return;
    this.#thought?.controller.abort();
    this.#thought = isDue ? { view, controller: new AbortController() } : undefined;
    if (this.#thought) void this.#autoplay(this.#ruling, this.#thought.controller.signal);
  }

  async #autoplay({ state, snapshot, forced }: Ruling, signal: AbortSignal): Promise<void> {
    const name = state.seats[snapshot.status.turn!];
    try {
      const [move] = await Promise.all([
        forced ?? botMove(this.engine, state.record, name, { bots: this.options.bots?.(), signal }),
        pause(this.#pauseUntil - performance.now(), signal),
      ]);
      if (signal.aborted) return;
      await this.change(async () => {
        if (snapshot.view === this.snapshot.view) await this.append(this.state.record, [move], forced ? 'user' : 'bot');
      });
    } catch (error) {
      const retry = (): void => {
        this.#thought?.controller.abort();
        this.#thought = undefined;
        this.#think();
      };
      if (!signal.aborted) this.emit({ type: 'failure', error: asFailure(error), retry });
    }
  }
}
