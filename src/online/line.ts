import type { CrosswaysError } from '../errors.js';
import { pause } from '../referee/pause.js';
import { failure } from '../text/english.js';
import { Connection, type Name, type NativeSocket, type Request, type Result } from './connection.js';
import { errorOf, MAX_MESSAGE_BYTES, type Refusal, type TableState } from './protocol.js';

/** How long an attempt to connect and a ping are waited for. On a slow network it is longer, up to a limit. */
const OPEN_MS = 3500;
const PING_MS = 2000;
const MOST_PATIENCE_MS = 12_000;
const ROUND_TRIPS_OF_PATIENCE = 6;
/** From the start of one attempt to that of the next. It doubles with each that fails. */
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 2500;
const PLAIN_PATH_EVERY = 4;
const RESEND_MS = 300;
/** Until the line is established: how long a server that is down or failing is tried, and one that is silent. */
const DOWN_MS = 3500;
const SILENT_MS = 14_500;

export interface LineListener {
  /** Runs on each later connection, before any request that waits. */
  greet(send: Line['ask']): Promise<unknown>;
  /** There is no connection, whether or not there was one. */
  onDrop(): void;
  /** `isFailing` has changed. */
  onHealth(): void;
  /** The server has refused this client, and the line is closed. */
  onRefused(error: CrosswaysError): void;
}

/**
 * A connection to a server, which is made again whenever it is lost. A request is resent until it is answered. A line
 * that is not established in time closes itself.
 */
export class Line {
  onState?: (state: TableState) => void;
  /** Whether the server has said that it is failing, and whether its last answer was "again". */
  #health = { failing: false, again: false };
  #listener?: LineListener;
  #connection?: Connection;
  /** The connection, once it has been greeted. */
  #ready?: Connection;
  /** Those who wait for that. */
  #waiting: (() => void)[] = [];
  readonly #closing = new AbortController();
  readonly #openedAt = performance.now();
  readonly #deadline = setTimeout(() => this.#giveUp(), SILENT_MS);
  #retry?: ReturnType<typeof setTimeout>;
  #failures = 0;
  #roundTripMs = 0;

  static async open(server: string): Promise<Line> {
    // Node's own WebSocket, where it has one, cannot hang up on a silent server, and would keep a script from ending.
    const isNode = !globalThis.WebSocket || (!globalThis.document && globalThis.process?.release?.name === 'node');
    return new Line(
      server,
      isNode ? ((await import('ws')).WebSocket as unknown as NativeSocket) : globalThis.WebSocket,
    );
  }

  private constructor(
    private readonly server: string,
    private readonly Native: NativeSocket,
  ) {
    this.#connect();
  }

  /** Whether the server cannot store moves. */
  get isFailing(): boolean {
    return this.#health.failing || this.#health.again;
  }

  /** From now on it outwaits any outage. */
  establish(listener: LineListener): void {
    clearTimeout(this.#deadline);
    this.#listener = listener;
  }

  async ask<N extends Name>(name: N, request: Request<N>): Promise<Result<N>> {
    // The server hangs up on more, and resending would never end. The rest is room for Socket.IO's own few bytes.
    if (new TextEncoder().encode(JSON.stringify(request)).length > MAX_MESSAGE_BYTES - 64) {
      throw failure('too-large', 'refused.size', { limit: MAX_MESSAGE_BYTES });
    }
    for (;;) {
      this.#closing.signal.throwIfAborted();
      if (!this.#ready) await new Promise<void>((resolve) => this.#waiting.push(resolve));
      else {
        const result = await this.#askOver(this.#ready, name, request);
        if (result) return result;
      }
    }
  }

  /** Disconnects until `resume`. Requests wait meanwhile. */
  suspend(): void {
    clearTimeout(this.#retry);
    this.#connection?.close();
    this.#connection = this.#ready = this.#retry = undefined;
    this.#listener?.onDrop();
  }

  resume(): void {
    if (!this.#closing.signal.aborted && !this.#connection && !this.#retry) this.#connect();
  }

  /** Requests that wait, and any later ones, fail with the reason. */
  close(reason: unknown = failure('disposed', 'refused.closed')): void {
    this.#listener = undefined;
    this.#closing.abort(reason);
    clearTimeout(this.#deadline);
    this.suspend();
    this.#wake();
  }

  #connect(): void {
    const startedAt = performance.now();
    const connection: Connection = new Connection(this.#address, this.Native, {
      patienceMs: () => this.#patienceMs,
      onOpen: () => void this.#greet(connection),
      onRoundTrip: (ms) => (this.#roundTripMs = ms),
      onState: (state) => this.onState?.(state),
      onHealth: ({ failing }) => this.#noteHealth({ failing }),
      onLost: (refusal) => this.#reconnect(performance.now() - startedAt, refusal),
    });
    this.#connection = connection;
  }

  /**
   * Firefox waits up to a minute before it tries a path that has failed, on top of the backoff here. Socket.IO answers
   * beneath its own path too, so most retries take a new one. The rest are for a proxy that passes only the plain one.
   */
  get #address(): string {
    const isPlain = !this.#listener || this.#failures <= 1 || this.#failures % PLAIN_PATH_EVERY === 0;
    return `${this.server}socket.io/${isPlain ? '' : `${this.#failures}/`}`;
  }

  get #patienceMs(): number {
    // Nothing is known yet of the network, and a first state may be long.
    if (!this.#listener && (this.#failures > 0 || this.#ready)) return MOST_PATIENCE_MS;
    const leastMs = this.#connection?.isOpen ? PING_MS : OPEN_MS;
    return Math.min(Math.max(leastMs, ROUND_TRIPS_OF_PATIENCE * this.#roundTripMs), MOST_PATIENCE_MS);
  }

  #reconnect(lastedMs: number, refusal?: Refusal): void {
    // A seated player outwaits a server that is full.
    if (refusal && !(refusal.code === 'too-many' && this.#listener)) return this.#fail(errorOf(refusal));
    if (this.#isOutOfTime && lastedMs < OPEN_MS / 2) return this.#giveUp();
    // With jitter, so that a server's clients do not all come back at once.
    const apartMs = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LAST_RETRY_MS) * (1 - Math.random() / 4);
    this.#connection = this.#ready = undefined;
    this.#retry = setTimeout(
      () => {
        this.#retry = undefined;
        this.#connect();
      },
      Math.max(0, apartMs - lastedMs),
    );
    this.#listener?.onDrop();
  }

  /** Undefined if the connection is lost first. */
  async #askOver<N extends Name>(connection: Connection, name: N, request: Request<N>): Promise<Result<N> | undefined> {
    for (let answer; (answer = await connection.send(name, request)); await pause(RESEND_MS)) {
      this.#noteHealth({ again: 'again' in answer });
      if ('refusal' in answer) throw errorOf(answer.refusal);
      if ('result' in answer) return answer.result;
      if (this.#isOutOfTime) this.#giveUp();
    }
    return undefined;
  }

  async #greet(connection: Connection): Promise<void> {
    const send: Line['ask'] = async (name, request) =>
      (await this.#askOver(connection, name, request)) ?? Promise.reject(failure('disposed', 'refused.closed'));
    this.#noteHealth({ failing: false, again: false });
    try {
      await this.#listener?.greet(send);
    } catch (error) {
      if (connection.isOpen) this.#fail(error as CrosswaysError);
    }
    if (!connection.isOpen) return;
    this.#failures = 0;
    this.#ready = connection;
    this.#wake();
  }

  #noteHealth(news: { failing?: boolean; again?: boolean }): void {
    const wasFailing = this.isFailing;
    Object.assign(this.#health, news);
    if (this.isFailing !== wasFailing) this.#listener?.onHealth();
  }

  get #isOutOfTime(): boolean {
    return !this.#listener && performance.now() - this.#openedAt > DOWN_MS;
  }

  #giveUp(): void {
    const rule = this.isFailing ? 'refused.storage' : 'refused.unreachable';
    this.close(failure('server-unavailable', rule, { server: new URL(this.server).host }));
  }

  #fail(error: CrosswaysError): void {
    const listener = this.#listener;
    this.close(error);
    listener?.onRefused(error);
  }

  #wake(): void {
    for (const resolve of this.#waiting.splice(0)) resolve();
  }
}
