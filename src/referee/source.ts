// What feeds the elements: snapshots out, and moves in.

import type { CrosswaysError } from '../errors.js';
import type { GameRecord, GameStatus, LogEntry, RecordMeta, Status, View } from '../types.js';

/** Who made a move: a person at this screen, a bot, a script through `play()`, or a person elsewhere at a table. */
export type MoveSource = 'user' | 'bot' | 'api' | 'remote';

/** What a source lets the people at this screen do. */
export interface Permissions {
  /** Choose a move in the position on show. */
  move: boolean;
  /** Take a move back. Undefined where that is never on offer. */
  undo?: boolean;
  /** Ask for hints in the position on show. */
  hints: boolean;
  /** The seats whose moves may be reviewed. */
  review: readonly number[];
  /** Copy the record. */
  share: boolean;
  /** Open the game on the study board. */
  study: boolean;
  /** Put another game in this one's place. */
  replace: boolean;
}

/** All that the elements draw. It holds nothing that the people at this screen may not see. */
export interface Snapshot {
  /** The position on show. */
  view: View;
  /** How many moves led to it. */
  index: number;
  /** Those moves, as the view's seat saw them. */
  log: readonly LogEntry[];
  /** Every move, as everyone at this screen may see it. */
  moves: readonly LogEntry[];
  /** After the last move, wherever `index` is. */
  status: GameStatus;
  /** Who plays each seat. Empty where nobody does, as in a replay. */
  seats: readonly string[];
  /** The seat of the only person who plays at this screen, if there is just one. */
  you: number | null;
  /** Whether the game is being played, and its latest position is on show. */
  live: boolean;
  /** Whether the screen must go to the seat to move before its hand is shown. */
  handOver: boolean;
  meta?: RecordMeta;
  /** The position that a study or a replay began at. What `view` shows beyond it is supposed. */
  start?: View;
  allows: Permissions;
}

export type SourceEvent =
  | { type: 'snapshot' }
  /** After the snapshot that shows the move. */
  | { type: 'move'; entry: LogEntry; source: MoveSource }
  /** Something failed that nobody awaits, such as a bot. */
  | { type: 'failure'; error: CrosswaysError; retry?(): void };

/** A number of moves played, or a function from the present number to another. */
export type Place = number | ((index: number) => number);

export interface Source {
  readonly snapshot: Snapshot;
  /** The whole game, secrets included, where this side holds it. Elements only copy, save and review it. */
  readonly record?: GameRecord;
  /** Where the record is a tree, the line on show as a record of its own. */
  readonly line?: GameRecord;
  /** The result stops the listening. */
  subscribe(listener: (event: SourceEvent) => void): () => void;
  /** Plays all of the moves or none. With `basis`, they are dropped if that view is no longer on show. */
  play(moves: string[], source: MoveSource, basis?: View): Promise<void>;
  goTo(place: Place): Promise<void>;
  /** Where the record is a tree, goes as far along these moves from the start as it can. */
  follow?(moves: readonly string[]): Promise<void>;
  /** An earlier position, as the seat of the view on show saw it. */
  viewAt?(index: number): Promise<View>;
  undo?(): Promise<void>;
  /** Shows the hand of the seat to move, whose person now has the screen. */
  takeScreen?(): Promise<void>;
  countHint?(): Promise<void>;
  /** Says whether anyone is watching. A source starts asleep, and its bots think only while it is awake. */
  setAwake?(awake: boolean): void;
}

/** The listeners of one source. */
export class Emitter<Event> {
  readonly #listeners = new Set<(event: Event) => void>();

  subscribe(listener: (event: Event) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  protected emit(event: Event): void {
    for (const listener of this.#listeners) listener(event);
  }
}

/** The status of the position on show. A view does not know of a forfeit. */
export const shownStatus = ({
  view,
  status,
  index,
  moves,
}: Pick<Snapshot, 'view' | 'status' | 'index' | 'moves'>): Status =>
  status.turn === null && index === moves.length ? status : view;

export function indexOfPlace(place: Place, { index, moves }: Snapshot): number {
  const wanted = typeof place === 'function' ? place(index) : place;
  return Math.max(0, Math.min(Math.trunc(wanted) || 0, moves.length));
}
