import type { TableClient } from '../../src/online/client.js';
import type { TableSnapshot } from '../../src/online/types.js';
import { pause } from '../../src/referee/pause.js';
import { Queue } from '../../src/referee/queue.js';
import type { RefereeOptions } from '../../src/referee/referee.js';
import { isBot } from '../../src/referee/seats.js';
import { Emitter, indexOfPlace, type MoveSource, type Place, type Snapshot } from '../../src/referee/source.js';
import type { Source, SourceEvent } from '../../src/referee/source.js';
import type { View } from '../../src/types.js';

/** With a clock running, watching the others' moves must not cost much of it. */
const LONGEST_PAUSE_ON_CLOCK_MS = 300;

interface Position {
  index: number;
  view: View;
}

/** Who plays each seat, as this screen sees it. */
export const seatsAt = ({ seat: own, seats }: Pick<TableSnapshot, 'seat' | 'seats'>): string[] =>
  seats.map(({ player }, seat) => (seat === own ? 'human' : isBot(player) ? player : 'remote'));

const isSameMoment = (one: TableSnapshot, other: TableSnapshot): boolean =>
  one.index === other.index && one.takebacksUsed === other.takebacksUsed;

/** A table on a server. It holds no record, and shows the moves that it hears of one at a time. */
export class TableSource extends Emitter<SourceEvent> implements Source {
  snapshot!: Snapshot;
  /** The table as far as it has been shown. */
  table: TableSnapshot;
  /** Who chose the moves that are on their way to the server. */
  #sending?: MoveSource;
  #latest: Position;
  /** An earlier position that is on show, and the one that has been asked for. */
  #browsed?: Position;
  #wanted?: number;
  #pauseUntil = 0;
  #isAwake = false;
  readonly #queue = new Queue();

  /** `blank` stands in for the view until the game begins. It is never drawn. */
  constructor(
    private readonly client: TableClient,
    blank: View,
    private readonly pacing: RefereeOptions,
  ) {
    super();
    this.table = client.snapshot;
    this.#latest = { index: this.table.index, view: this.table.view ?? blank };
    this.#show();
    client.subscribe((table) => {
      const { steps } = client;
      void this.#queue.add(() => this.#follow(table, steps));
    });
  }

  async play(moves: string[], source: MoveSource, basis?: View): Promise<void> {
    if (basis && (basis !== this.snapshot.view || !this.snapshot.allows.move)) return;
    this.#sending = source;
    this.#pauseUntil = 0;
    this.#show();
    try {
      await this.client.play(moves);
      await this.#queue.idle();
    } finally {
      this.#sending = undefined;
      this.#show();
    }
  }

  undo(): Promise<void> {
    return this.client.offer('takeback');
  }

  async goTo(place: Place): Promise<void> {
    const index = indexOfPlace(place, { ...this.snapshot, index: this.#wanted ?? this.snapshot.index });
    const wanted = (this.#wanted = index < this.#latest.index ? index : undefined);
    const browsed = wanted === undefined ? undefined : { index, view: await this.viewAt(index) };
    if (this.#wanted !== wanted) return;
    this.#browsed = browsed;
    this.#show();
  }

  viewAt(index: number): Promise<View> {
    return this.client.viewAt(index);
  }

  setAwake(isAwake: boolean): void {
    this.#isAwake = isAwake;
  }

  async #follow(table: TableSnapshot, steps: readonly View[]): Promise<void> {
    const before = this.table;
    const goesOn = table.takebacksUsed === before.takebacksUsed && table.index > before.index;
    if (!goesOn) {
      // The same view again would clear what the player has picked.
      if (table.view && !(before.view && isSameMoment(table, before))) {
        this.#latest = { index: table.index, view: table.view };
        this.#browsed = this.#wanted = undefined;
      }
      this.table = table;
      return this.#show();
    }
    const views = [...steps, table.view!];
    for (const [step, view] of views.entries()) {
      const isWatched = this.#isAwake && !document.hidden;
      if (isWatched) await pause(this.#pauseUntil - performance.now());
      const from = this.#latest.index;
      this.table = table;
      this.#latest = { index: table.index - (views.length - 1 - step), view };
      this.#show();
      for (const entry of table.log.slice(from, this.#latest.index)) {
        this.emit({ type: 'move', entry, source: this.#sourceOf(entry.seat) });
      }
      if (isWatched && !this.#browsed) this.#pauseUntil = performance.now() + this.#pauseAfterLast();
    }
  }

  #sourceOf(seat: number): MoveSource {
    const { player, standIn } = this.table.seats[seat];
    if (standIn || isBot(player)) return 'bot';
    return (seat === this.table.seat && this.#sending) || 'remote';
  }

  #pauseAfterLast(): number {
    const { clock } = this.table;
    const ms = this.pacing.pauseAfter?.(this.snapshot, this.#sourceOf(this.snapshot.moves.at(-1)!.seat)) ?? 0;
    return clock && 'minutes' in clock ? Math.min(ms, LONGEST_PAUSE_ON_CLOCK_MS) : ms;
  }

  #show(): void {
    const { table } = this;
    const { seat, log, seats, phase } = table;
    const { index, view } = this.#browsed ?? this.#latest;
    const { turn, scores, winners } = this.#latest.view;
    const isCaughtUp = this.#latest.index === table.index;
    const status = isCaughtUp ? table.status : { turn, scores, winners };
    const live = !this.#browsed && status.turn !== null;
    const isOwnTurn = live && phase === 'playing' && status.turn === seat && !seats[seat!].standIn;
    const move = isOwnTurn && isCaughtUp && !this.#sending && !table.error && isSameMoment(table, this.client.snapshot);
    this.snapshot = {
      view,
      index,
      log: this.snapshot?.view === view ? this.snapshot.log : log.slice(0, index),
      moves: log.slice(0, this.#latest.index),
      status,
      seats: seatsAt(table),
      you: seat,
      live,
      handOver: false,
      meta: { online: true, names: seats.map(({ name }) => name) },
      allows: { move, hints: move && table.hints, review: [], share: false, study: false, replace: true },
    };
    this.emit({ type: 'snapshot' });
  }
}
