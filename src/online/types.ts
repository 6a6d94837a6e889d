// The public vocabulary of `crossways/online`.

import type { CrosswaysError } from '../errors.js';
import type { GameRecord, GameStatus, LogEntry, Options, View } from '../types.js';

/** Minutes a player for the whole game, with seconds added after each turn; or days for each move. */
export type Clock = { minutes: number; increment?: number } | { days: number };

export interface JoinOptions {
  /** What the others see. Without it, a seat keeps the name that it has. */
  name?: string;
  /** The address of a page with a widget, which the table's links then open. Default: the server's own page. */
  page?: string;
  /** Gives up the attempt. */
  signal?: AbortSignal;
}

/** There is no seed: the server makes it. */
export interface TableSetup {
  game: string;
  /** `human`, or `bot:1` to `bot:5` in tenths. Whoever opens the table takes the first `human`. Default: two people. */
  seats?: string[];
  options?: Options;
  /** Default: none. */
  clock?: Clock | null;
  /** Whether the widget offers hints. They run in the page, so this is on honour. Default: false. */
  hints?: boolean;
  /** Whether takebacks may be asked for. Default: true. */
  takebacks?: boolean;
}

export interface TableSeat {
  /** `human`, or a bot such as `bot:3`. */
  player: string;
  name: string;
  /** Whether it waits for someone to join. */
  free: boolean;
  /** Whether its person is connected. */
  present: boolean;
  /** Whether a bot plays for its person. */
  standIn: boolean;
  /** Why its person can no longer win. */
  out?: 'resigned' | 'timed-out';
  /** With a clock, the time that was left at the snapshot's `receivedAt`. */
  timeMs?: number;
  /** True while it is to move and its clock waits for it: to see that the game has begun, or to be back after an outage. */
  held?: boolean;
  /** Whether it is out of time or, with no clock, has been left. The others may then give it to a bot, or put it out. */
  overdue: boolean;
  /** True while its person is away, and it is overdue or the others have given it to a bot. They may invite someone back. */
  deserted?: boolean;
  /** True while an invitation back to it stands. */
  invited?: boolean;
}

export type OfferKind = 'takeback' | 'rematch';

export interface Offer {
  id: number;
  kind: OfferKind;
  /** Who made it. */
  seat: number;
  /** Those who have yet to accept. */
  awaits: number[];
}

export interface TableSnapshot {
  /** Null for someone who watches. */
  seat: number | null;
  /** How many moves have been played. */
  index: number;
  /** All that this seat knows. Absent until every seat is taken. */
  view?: View;
  /** The moves as this seat saw them. */
  log: LogEntry[];
  /** It takes resignations and time-outs into account, which `view` does not. */
  status: GameStatus;
  /** Absent until the end. */
  record?: GameRecord;

  phase: 'waiting' | 'playing' | 'over';
  game: string;
  options: Options;
  seats: TableSeat[];
  clock: Clock | null;
  hints: boolean;
  takebacks: boolean;
  takebacksUsed: number;
  /** Whether this seat has a move that could be taken back, with nothing drawn since. */
  mayTakeBack?: boolean;
  offer?: Offer;
  /** True once the host has left a table that is waiting. Its invitation then seats nobody. */
  withdrawn?: boolean;
  /** When the server last sent news, by `performance.now()`. */
  receivedAt: number;
  /** False while the connection is being made again. */
  connected: boolean;
  /** True while the server cannot store moves. The clocks stand still, and actions wait. */
  failing?: boolean;
  /** Why the server will have this client no longer, if so. The table is then closed. */
  error?: CrosswaysError;
}

/** A seat at a table, or a place to watch it from. Each method waits out a lost connection, and acts just once. */
export interface Table {
  readonly snapshot: TableSnapshot;
  /** Takes a free seat. Known to whoever opened the table or came by it, and empty for others. */
  readonly invite: string;
  /** Comes back to this seat. Whoever has it can see its hand and move for it. */
  readonly link: string;
  readonly watch: string;
  /** The `link` of the next table, once a rematch is agreed. */
  readonly rematch: string | undefined;

  /** The listener gets each new snapshot. The result stops the listening. */
  subscribe(listener: (snapshot: TableSnapshot) => void): () => void;
  /** Plays all of the moves or none, in the snapshot's position. It resolves once they are stored and shown. */
  play(moves: string | readonly string[]): Promise<void>;
  /** Before the game has begun, this frees the seat, and the host's withdraws the invitation. */
  resign(): Promise<void>;
  offer(kind: OfferKind): Promise<void>;
  /** Accepts the snapshot's offer. */
  accept(): Promise<void>;
  /** Declines the snapshot's offer, or withdraws one's own. */
  decline(): Promise<void>;
  /** Has a bot play one's own seat, a free seat or an overdue one; or, in a rematch, that of someone who has left. */
  giveToBot(seat: number): Promise<void>;
  /** Takes one's seat back from a bot. */
  reclaim(): Promise<void>;
  /** Puts an overdue seat out of the game. */
  claimTimeOut(seat: number): Promise<void>;
  /** Gives a link that seats whoever follows it at a deserted seat. It takes the place of any earlier one. */
  inviteBack(seat: number): Promise<string>;
  /** This seat's view after that many moves. */
  viewAt(index: number): Promise<View>;
  /** Disconnects. The seat is kept. */
  close(): void;
}
