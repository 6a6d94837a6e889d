import { Manager, WebSocket as Transport, type Socket } from 'socket.io-client';
import type { CrosswaysError } from '../errors.js';
import { pause } from '../referee/pause.js';
import { errorOf, MAX_MESSAGE_BYTES, PROTOCOL } from './protocol.js';
import type { Answer, Refusal, Requests, TableState } from './protocol.js';
import { failure } from '../text/english.js';

/** How long a server that has never answered is tried again, and how long one try may take. */
const PATIENCE_MS = 4000;
const CONNECT_MS = 15_000;
const ANSWER_MS = 15_000;
const RESEND_MS = 300;

type Name = keyof Requests;
type Request<N extends Name> = Parameters<Requests[N]>[0];

export interface LineListener {
  /** Runs on each connection, before any request that waits. */
  greet?(send: Line['ask']): Promise<unknown>;
  onState?(state: TableState): void;
  onDrop?(): void;
  /** The server has refused this client, and the line is closed. */
  onRefused?(error: CrosswaysError): void;
}

/** A connection to a server, which is made again whenever it is lost. A request is resent until it is answered. */
export class Line {
  listener: LineListener = {};
  readonly #socket: Socket;
  readonly #closing = new AbortController();
  /** Those who wait for a connection that has been greeted. */
  #waiting: (() => void)[] = [];
  #isReady = false;
  #hasConnected = false;

  static async open(server: string): Promise<Line> {
    // Node 20 has no WebSocket of its own.
    return new Line(server, globalThis.WebSocket ?? (await import('ws')).WebSocket);
  }

  private constructor(server: string, Native: typeof WebSocket) {
    const { origin, host, pathname } = new URL(server);
    const manager = new Manager(origin, {
      path: `${pathname}socket.io/`,
      transports: [
        class extends Transport {
          override createSocket = (address: string): WebSocket => new Native(address);
        },
      ],
      timeout: CONNECT_MS,
      reconnectionDelay: 300,
      reconnectionDelayMax: 2000,
    });
    this.#socket = manager.socket('/', { auth: { protocol: PROTOCOL } });
    this.#socket.on('connect', () => void this.#greet());
    this.#socket.on('state', (state: TableState) => this.listener.onState?.(state));
    this.#socket.on('disconnect', () => {
      this.#isReady = false;
      this.listener.onDrop?.();
    });
    const giveUpAt = performance.now() + PATIENCE_MS;
    this.#socket.on('connect_error', ({ data }: Error & { data?: Refusal }) => {
      // A seated player outwaits a server that is full.
      if (data?.code === 'too-many' && this.#hasConnected)
        void pause(PATIENCE_MS, this.#closing.signal).then(() => this.resume());
      else if (data) this.#fail(errorOf(data));
      else if (!this.#hasConnected && performance.now() > giveUpAt)
        this.close(failure('server-unavailable', 'refused.unreachable', { server: host }));
    });
  }

  async ask<N extends Name>(name: N, request: Request<N>): Promise<ReturnType<Requests[N]>> {
    for (;;) {
      this.#closing.signal.throwIfAborted();
      if (!this.#isReady) await new Promise<void>((resolve) => this.#waiting.push(resolve));
      else {
        const result = await this.#send(name, request);
        if (result) return result;
      }
    }
  }

  /** Disconnects until `resume`. Requests wait meanwhile. */
  suspend(): void {
    this.#socket.disconnect();
  }

  resume(): void {
    if (!this.#closing.signal.aborted && !this.#socket.active) this.#socket.connect();
  }

  /** Requests that wait, and any later ones, fail with the reason. */
  close(reason: unknown = failure('disposed', 'refused.closed')): void {
    this.#closing.abort(reason);
    this.#socket.disconnect();
    this.#wake();
  }

  /** Undefined if the request is to be sent again. */
  async #send<N extends Name>(name: N, request: Request<N>): Promise<ReturnType<Requests[N]> | undefined> {
    // The server hangs up on more, and resending would never end. The rest is room for Socket.IO's own few bytes.
    if (new TextEncoder().encode(JSON.stringify(request)).length > MAX_MESSAGE_BYTES - 64) {
      throw failure('too-large', 'refused.size', { limit: MAX_MESSAGE_BYTES });
    }
    const answer: Answer<ReturnType<Requests[N]>> = await this.#socket
      .timeout(ANSWER_MS)
      .emitWithAck(name, request)
      .catch(() => ({ again: true }));
    if ('result' in answer) return answer.result;
    if ('refusal' in answer) throw errorOf(answer.refusal);
    await pause(RESEND_MS);
    return undefined;
  }

  async #greet(): Promise<void> {
    this.#hasConnected = true;
    const { id } = this.#socket;
    const isLost = (): boolean => this.#socket.id !== id;
    const send: Line['ask'] = async (name, request) => {
      while (!isLost()) {
        const result = await this.#send(name, request);
        if (result) return result;
      }
      throw failure('disposed', 'refused.closed');
    };
    try {
      await this.listener.greet?.(send);
    } catch (error) {
      if (!isLost()) this.#fail(error as CrosswaysError);
    }
    if (isLost()) return;
    this.#isReady = true;
    this.#wake();
  }

  #fail(error: CrosswaysError): void {
    this.close(error);
    this.listener.onRefused?.(error);
  }

  #wake(): void {
    for (const resolve of this.#waiting.splice(0)) resolve();
  }
}
