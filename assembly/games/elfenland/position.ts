import { emit } from '../../exchange';
import { Bag, UNKNOWN } from './bag';
import { Fact, LAST_ROUND, Phase, ROW_LENGTH } from './codes';
import { History, HISTORY_BYTES } from './history';
import { distance, MARKER_COUNT, NO_TOWN } from './map';
import { RouteGraph, GRAPH_BYTES } from './routes/graph';
import { Random } from '../../random';

export { HAND_LIMIT, LAST_ROUND, Phase, ROW_LENGTH } from './codes';

export const MAX_PLAYERS: i32 = 6;

/** Its fields are words, in the order in which a view crosses to TypeScript. */
@unmanaged
export class Seat {
  town: i32;
  /** The towns where its marker still stands. */
  wanted: u32;
  hand: Bag;
  paid: Bag;
  discarded: Bag;
  openCounters: Bag;
  secretCounters: Bag;
  obstacles: i32;
  /** `NO_TOWN` if it is unknown, or the game has none. */
  townCard: i32;

  get counters(): Bag {
    return this.openCounters + this.secretCounters;
  }

  get markers(): i32 {
    return MARKER_COUNT - <i32>popcnt(this.wanted);
  }
}

const GRAPH_AT: usize = 80;
const SEATS_AT: usize = GRAPH_AT + GRAPH_BYTES;
const ROW_AT: usize = SEATS_AT + MAX_PLAYERS * offsetof<Seat>();
const PILE_AT: usize = ROW_AT + ROW_LENGTH;
/** The pile has room for all 72 travel cards, which are dealt from it before the counters. */
const HISTORY_AT: usize = (PILE_AT + 72 + 3) & ~3;
export const POSITION_SIZE: i32 = (<i32>HISTORY_AT + MAX_PLAYERS * HISTORY_BYTES + 15) & ~15;

/** These fields, and then the graph, the seats, the row, the pile and each seat's history. */
@unmanaged
export class Position {
  /** Room for `random`. */
  generatorLow: u64;
  generatorHigh: u64;
  players: i32;
  round: i32;
  phase: Phase;
  turn: i32;
  /** The draws that the seat to move has left. */
  drawsLeft: i32;
  passes: i32;
  pileSize: i32;
  pileTaken: i32;
  amigo: bool;
  boatman: bool;
  stackObstacles: bool;
  townCards: bool;
  /** False for a view, in which whatever is dealt or drawn is unknown. */
  whole: bool;
  /** Whether to keep effects and broken rules from being emitted. */
  silent: bool;
  /** False for a view that came without, and in a search's worlds, which have no use for it. */
  hasHistory: bool;

  @inline
  get random(): Random {
    return changetype<Random>(this);
  }

  @inline
  get graph(): RouteGraph {
    return changetype<RouteGraph>(changetype<usize>(this) + GRAPH_AT);
  }

  @inline
  get pile(): usize {
    return changetype<usize>(this) + PILE_AT;
  }

  @inline
  seat(index: i32): Seat {
    return changetype<Seat>(changetype<usize>(this) + SEATS_AT + <usize>index * offsetof<Seat>());
  }

  history(index: i32): History {
    return changetype<History>(changetype<usize>(this) + HISTORY_AT + <usize>(index * HISTORY_BYTES));
  }

  forgetHistory(): void {
    this.hasHistory = false;
    memory.fill(changetype<usize>(this.history(0)), 0, MAX_PLAYERS * HISTORY_BYTES);
  }

  get mover(): Seat {
    return this.seat(this.turn);
  }

  get firstSeat(): i32 {
    return (this.round - 1) % this.players;
  }

  /** Whether the game has ended in such a way that town cards count. */
  get cardsScored(): bool {
    return this.phase == Phase.Over && this.round == LAST_ROUND;
  }

  row(slot: i32): i32 {
    return load<u8>(changetype<usize>(this) + <usize>slot, ROW_AT);
  }

  setRow(slot: i32, kind: i32): void {
    store<u8>(changetype<usize>(this) + <usize>slot, kind, ROW_AT);
  }

  /** The first place in the row that holds this kind, or -1. */
  slotOf(kind: i32): i32 {
    for (let slot = 0; slot < ROW_LENGTH; slot++) if (this.row(slot) == kind) return slot;
    return -1;
  }

  setPile(place: i32, item: i32): void {
    store<u8>(this.pile + <usize>place, item);
  }

  takeFromPile(): i32 {
    if (this.pileTaken == this.pileSize) return UNKNOWN;
    const place = this.pileTaken++;
    return load<u8>(this.pile + <usize>place);
  }

  /** The town whose distance comes off the value of a seat's journey in this round. */
  goalOf(seat: Seat): i32 {
    return this.round == LAST_ROUND ? seat.townCard : NO_TOWN;
  }

  scoreOf(seat: Seat): i32 {
    return seat.markers - (this.cardsScored ? distance(seat.townCard, seat.town) : 0);
  }

  clearRoads(): void {
    this.graph.reset(this.amigo ? 2 : 1, this.boatman);
  }

  copyFrom(other: Position): void {
    memory.copy(
      changetype<usize>(this),
      changetype<usize>(other),
      other.hasHistory ? <usize>POSITION_SIZE : HISTORY_AT,
    );
  }

  /** Emits a fact. It gives false, so that a check can end with it. */
  report(fact: Fact, a: i32 = 0, b: i32 = 0, c: i32 = 0, d: i32 = 0, e: i32 = 0): bool {
    if (!this.silent) emit(fact, a, b, c, d, e);
    return false;
  }
}

if (offsetof<Position>() > GRAPH_AT) ERROR('The fields of a position overrun its graph');
if (offsetof<Random>() > offsetof<Position>('players')) ERROR('The generator overruns its room');
