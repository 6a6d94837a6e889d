import { Manager, WebSocket as Transport, type Socket } from 'socket.io-client';
import { PROTOCOL, type Answer, type Health, type Refusal, type Requests, type TableState } from './protocol.js';

/** Waits are counted in ticks, so that time for which this program was frozen is not held against the server. */
const TICK_MS = 250;
/** After this long with nothing heard, the server is pinged. */
const QUIET_MS = 2000;
/** A device has slept if its two clocks have drifted apart by this much. */
const SLEEP_MS = 2000;
/** TCP, the upgrade and Socket.IO's handshake. */
const ROUND_TRIPS_TO_OPEN = 3;

export type Name = keyof Requests;
export type Request<N extends Name> = Parameters<Requests[N]>[0];
export type Result<N extends Name> = ReturnType<Requests[N]>;

/** The `ws` package can hang up without waiting for the other end. */
export type NativeSocket = new (address: string) => WebSocket & { terminate?(): void };

export interface ConnectionListener {
  /** How long opening, or the answer to a ping, is waited for. */
  patienceMs(): number;
  onOpen(): void;
  /** Rounded down to whole ticks. */
  onRoundTrip(ms: number): void;
  onState(state: TableState): void;
  onHealth(health: Health): void;
  /** Not after `close`. */
  onLost(refusal?: Refusal): void;
}

const clockSkew = (): number => Date.now() - performance.now();

/** One WebSocket to a server, with a heartbeat. It is never opened again, so nothing is sent late from a buffer. */
export class Connection {
  isOpen = false;
  readonly #socket: Socket;
  #native?: InstanceType<NativeSocket>;
  readonly #ticker = setInterval(() => this.#tick(), TICK_MS);
  /** Those who wait for an answer. */
  readonly #pending = new Set<() => void>();
  readonly #skew = clockSkew();
  #heardAt = performance.now();
  /** How long the server has owed a sign of life, if it does. */
  #owedMs?: number = 0;

  constructor(
    address: string,
    Native: NativeSocket,
    private readonly listener: ConnectionListener,
  ) {
    const { origin, pathname } = new URL(address);
    const createSocket = (url: string): WebSocket => (this.#native = new Native(url));
    const manager = new Manager(origin, {
      path: pathname,
      transports: [
        class extends Transport {
          override createSocket = createSocket;
        },
      ],
      reconnection: false,
    }).timeout(false);
    this.#socket = manager
      .socket('/', { auth: { protocol: PROTOCOL } })
      .on('connect', () => {
        this.#hear();
        this.isOpen = true;
        listener.onOpen();
      })
      .onAny(() => this.#hear())
      .on('state', (state: TableState) => listener.onState(state))
      .on('health', (health: Health) => listener.onHealth(health))
      .on('connect_error', ({ data }: Error & { data?: Refusal }) => this.#lose(data))
      .on('disconnect', () => this.#lose());
  }

  /** Undefined if the connection is lost first. */
  send<N extends Name>(name: N, request: Request<N>): Promise<Answer<Result<N>> | undefined> {
    return new Promise((resolve) => {
      if (!this.isOpen) return resolve(undefined);
      const giveUp = (): void => resolve(undefined);
      this.#pending.add(giveUp);
      this.#socket.emit(name as string, request, (answer: Answer<Result<N>>) => {
        this.#pending.delete(giveUp);
        this.#hear();
        resolve(answer);
      });
    });
  }

  close(): void {
    this.isOpen = false;
    clearInterval(this.#ticker);
    this.#socket.off().disconnect();
    // Socket.IO leaves one that is still opening, and a browser opens no other to that server until it has gone.
    if (this.#native?.terminate) this.#native.terminate();
    else this.#native?.close();
    for (const giveUp of this.#pending) giveUp();
  }

  #hear(): void {
    if (this.#owedMs !== undefined) this.listener.onRoundTrip(this.#owedMs / (this.isOpen ? 1 : ROUND_TRIPS_TO_OPEN));
    this.#heardAt = performance.now();
    this.#owedMs = undefined;
  }

  #tick(): void {
    // Even if the connection has outlasted the sleep, the time left on the table's clocks must be asked for again.
    if (Math.abs(clockSkew() - this.#skew) > SLEEP_MS) return this.#lose();
    if (this.#owedMs !== undefined) {
      this.#owedMs += TICK_MS;
      if (this.#owedMs >= this.listener.patienceMs()) this.#lose();
    } else if (performance.now() - this.#heardAt >= QUIET_MS) {
      // For a hidden tab with nothing to send, the server's own slower pings will do.
      if (globalThis.document?.hidden && this.#pending.size === 0) return;
      this.#owedMs = 0;
      void this.send('ping', {});
    }
  }

  #lose(refusal?: Refusal): void {
    this.close();
    this.listener.onLost(refusal);
  }
}
