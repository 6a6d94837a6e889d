import { CrosswaysError } from '../errors.js';
import { Field } from '../field.js';
import { copyPlain } from '../plain.js';
import { Emitter } from '../referee/source.js';
import type { View } from '../types.js';
import { Line } from './line.js';
import { linkTo, type Pass, type Venue } from './links.js';
import {
  MAX_MOVES_AT_ONCE,
  MAX_TABLES_A_PEEK,
  randomSecret,
  type Action,
  type TableAccess,
  type TableState,
} from './protocol.js';
import { failure } from '../text/english.js';
import type { JoinOptions, OfferKind, Table, TableSetup, TableSnapshot } from './types.js';

type Arrival = Pick<JoinOptions, 'name' | 'signal'>;

/** Whether it is the server's word that a token has no seat, and that any invitation beside it gave it none. */
export const holdsNoSeat = (error: unknown): boolean =>
  error instanceof CrosswaysError &&
  ['refused.token', 'refused.invite', 'refused.withdrawn', 'refused.full'].includes(error.rule);

/** Runs the first requests on a new line, which is closed if they fail or are called off. */
async function dial<Result>(
  server: string,
  signal: AbortSignal | undefined,
  work: (line: Line) => Promise<Result>,
): Promise<Result> {
  const line = await Line.open(server);
  const abort = (): void => line.close(signal!.reason);
  signal?.addEventListener('abort', abort);
  try {
    signal?.throwIfAborted();
    return await work(line);
  } catch (error) {
    line.close();
    throw error;
  } finally {
    signal?.removeEventListener('abort', abort);
  }
}

/** How the tables stand, without joining them. Null for any that has gone. */
export function peekTables(server: string, places: TableAccess[]): Promise<(TableState | null)[]> {
  return dial(server, undefined, async (line) => {
    const states = [];
    for (let from = 0; from < places.length; from += MAX_TABLES_A_PEEK) {
      states.push(...(await line.ask('peek', { places: places.slice(from, from + MAX_TABLES_A_PEEK) })).states);
    }
    line.close();
    return states;
  });
}

/** A `Table`, with the few things more that the widget needs. */
export class TableClient extends Emitter<TableSnapshot> implements Table {
  snapshot!: TableSnapshot;
  /** The views between the snapshot and the one before it, if the server sent them. */
  steps: readonly View[] = [];
  readonly #line: Line;
  #pass: Pass;
  #next?: string;
  readonly #sending = new Map<Action, Promise<unknown>>();

  static open(
    venue: Venue,
    setup: TableSetup,
    { name, signal }: Arrival,
    token = randomSecret(),
  ): Promise<TableClient> {
    const request = { ...(copyPlain(setup, 'bad-option') as TableSetup), token, name };
    return dial(venue.server, signal, async (line) => {
      const { table } = await line.ask('open', request);
      return new TableClient(line, venue, { table, token }).#join();
    });
  }

  /** An invitation with no token takes a seat under a new one. */
  static join(venue: Venue, pass: Pass, { name, signal }: Arrival = {}): Promise<TableClient> {
    const token = pass.token ?? (pass.invite && randomSecret());
    return dial(venue.server, signal, (line) => new TableClient(line, venue, { ...pass, token }).#join(name));
  }

  private constructor(
    line: Line,
    readonly venue: Venue,
    pass: Pass,
  ) {
    super();
    this.#line = line;
    this.#pass = pass;
  }

  get pass(): Pass {
    return this.#pass;
  }

  /** For the table of an agreed rematch, where the same token holds a seat. */
  get nextPass(): Pass | undefined {
    return this.#next ? { table: this.#next, token: this.#pass.token } : undefined;
  }

  /** The actions that the server is not yet known to have stored. */
  get sending(): Action['type'][] {
    return [...this.#sending.keys()]
      .filter((action) => action.type !== 'play' || action.index === this.snapshot.index)
      .map(({ type }) => type);
  }

  get invite(): string {
    const { table, invite } = this.#pass;
    return invite ? linkTo({ table, invite }, this.venue) : '';
  }

  get link(): string {
    return linkTo({ table: this.#pass.table, token: this.#pass.token }, this.venue);
  }

  get watch(): string {
    return linkTo({ table: this.#pass.table }, this.venue);
  }

  get rematch(): string | undefined {
    return this.nextPass && linkTo(this.nextPass, this.venue);
  }

  async play(given: string | readonly string[]): Promise<void> {
    const list = new Field(typeof given === 'string' ? [given] : given, 'illegal-move', 'data', 'moves');
    const moves = list.list(1, MAX_MOVES_AT_ONCE).map((move) => move.text());
    const { index, takebacksUsed } = this.snapshot;
    await this.#act({ type: 'play', moves, index, takebacksUsed });
  }

  async resign(): Promise<void> {
    const wasWaiting = this.snapshot.phase === 'waiting' && this.snapshot.seat !== null;
    await this.#act({ type: 'resign' }).catch((error: unknown) => {
      // A freed seat forgets its keys, so a resent request finds only that the seat is gone.
      const isGone = error instanceof CrosswaysError && ['refused.token', 'refused.no-seat'].includes(error.rule);
      if (!wasWaiting || !isGone) throw error;
    });
  }

  offer(kind: OfferKind): Promise<void> {
    return this.#act({ type: 'offer', kind });
  }

  accept(): Promise<void> {
    return this.#answer('accept');
  }

  decline(): Promise<void> {
    return this.#answer('decline');
  }

  giveToBot(seat: number): Promise<void> {
    return this.#act({ type: 'give-to-bot', seat });
  }

  reclaim(): Promise<void> {
    return this.#act({ type: 'reclaim' });
  }

  claimTimeOut(seat: number): Promise<void> {
    return this.#act({ type: 'claim-time-out', seat });
  }

  async inviteBack(seat: number): Promise<string> {
    const invite = randomSecret();
    await this.#act({ type: 'invite-back', seat, invite });
    return linkTo({ table: this.#pass.table, invite }, this.venue);
  }

  async viewAt(index: number): Promise<View> {
    return (await this.#line.ask('look', { index })).view;
  }

  /** Disconnects for a while, or connects again. */
  setConnected(isWanted: boolean): void {
    if (isWanted) this.#line.resume();
    else this.#line.suspend();
  }

  close(): void {
    this.#line.close();
    if (this.snapshot) this.snapshot = { ...this.snapshot, connected: false };
  }

  async #join(name?: string): Promise<this> {
    const line = this.#line;
    line.onState = (state) => this.#hear(state);
    const { invite } = await line.ask('join', { ...this.#pass, name });
    this.#pass = { ...this.#pass, invite: this.#pass.invite ?? invite };
    line.establish({
      greet: (send) => {
        const { index, takebacksUsed } = this.snapshot;
        const { table, token } = this.#pass;
        return send('join', { table, token, has: { index, takebacksUsed } });
      },
      onDrop: () => this.snapshot.connected && this.#show({ ...this.snapshot, connected: false }),
      onHealth: () => this.#show({ ...this.snapshot, failing: line.isFailing }),
      onRefused: (error) => this.#show({ ...this.snapshot, connected: false, error }),
    });
    return this;
  }

  #hear({ from, steps = [], next, ...state }: TableState): void {
    const log = (this.snapshot?.log.slice(0, from) ?? []).concat(state.log);
    this.#next = next;
    this.#show({ ...state, log, receivedAt: performance.now(), connected: true, failing: this.#line.isFailing }, steps);
  }

  #show(snapshot: TableSnapshot, steps: readonly View[] = []): void {
    Object.assign(this, { snapshot, steps });
    this.emit(snapshot);
  }

  async #answer(type: 'accept' | 'decline'): Promise<void> {
    const { offer } = this.snapshot;
    if (!offer) throw failure('stale', 'refused.no-offer');
    await this.#act({ type, offer: offer.id });
  }

  async #act(action: Action): Promise<void> {
    const text = JSON.stringify(action);
    // A second press, while the first is on its way, would be refused for what the first did.
    const twin = action.type !== 'play' && [...this.#sending].find(([other]) => JSON.stringify(other) === text);
    const done = twin ? twin[1] : this.#line.ask('act', { ...action, key: randomSecret() });
    this.#sending.set(action, done);
    await done.finally(() => this.#sending.delete(action));
  }
}
