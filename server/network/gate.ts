// Who may connect, and how much they may ask.

import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { PROTOCOL } from '../../src/online/protocol.js';
import { failure } from '../../src/text/english.js';
import { shorten } from '../../src/text/shorten.js';
import type { Settings } from '../settings.js';

const LOOPBACK = /^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/;
const HOUR_S = 3600;

/** One address may take this share of the connections. */
const SHARE_OF_ADDRESS = 0.5;

/** What limits go by. One subscriber has a whole /64 of IPv6, and may use any address in it. */
function networkOf(given: string): string {
  // Some proxies add the port.
  const text = given.trim().replace(/^(?:\[(.*)\](?::\d+)?|([\d.]+):\d+)$/, '$1$2');
  if (!ipaddr.isValid(text)) return shorten(text, 50);
  const address = ipaddr.process(text);
  if (!(address instanceof ipaddr.IPv6)) return address.toString();
  return `${new ipaddr.IPv6([...address.parts.slice(0, 4), 0, 0, 0, 0])}/64`;
}

export class Gate {
  readonly #connections = new Map<string, number>();
  readonly #tables: RateLimiterMemory;
  #total = 0;

  constructor(private readonly settings: Settings) {
    this.#tables = new RateLimiterMemory({ points: settings.tablesAnHour, duration: HOUR_S });
  }

  /** Each proxy adds the address that it saw to the end of the header. Any before those is only the client's word. */
  addressOf({ headers, socket }: IncomingMessage): string {
    const chain = [...String(headers['x-forwarded-for'] ?? '').split(','), socket.remoteAddress ?? ''];
    return networkOf(chain.at(-1 - this.settings.proxies) || chain.at(-1)!);
  }

  /** Throws the reason to refuse a connection. Otherwise it is counted, until the result is called. */
  admit(request: IncomingMessage, protocol: unknown): () => void {
    this.#checkOrigin(request);
    if (protocol !== PROTOCOL)
      throw failure(
        'newer-format',
        typeof protocol === 'number' && protocol > PROTOCOL ? 'refused.old-server' : 'refused.old-client',
      );
    const address = this.addressOf(request);
    const { connections } = this.settings;
    const share = Math.ceil(connections * SHARE_OF_ADDRESS);
    if (this.#total >= connections) throw failure('too-many', 'refused.connections', { limit: connections });
    if (this.#count(address, 0) >= share) throw failure('too-many', 'refused.connections', { limit: share });
    this.#count(address, 1);
    return () => this.#count(address, -1);
  }

  async countTable(address: string): Promise<void> {
    await this.#tables.consume(address).catch(() => {
      throw failure('too-many', 'refused.tables', { limit: this.settings.tablesAnHour });
    });
  }

  /** CORS does not cover WebSocket. Programs send no origin, and have no visitor to misuse. */
  #checkOrigin({ headers: { origin, host } }: IncomingMessage): void {
    const { origins } = this.settings;
    if (!origin || LOOPBACK.test(origin) || origin.split('://')[1] === host) return;
    if (!origins.includes(origin) && !origins.includes('*'))
      throw failure('not-allowed', 'refused.origin', { origin: shorten(origin, 200) });
  }

  #count(address: string, change: number): number {
    const count = (this.#connections.get(address) ?? 0) + change;
    this.#total += change;
    if (count > 0) this.#connections.set(address, count);
    else this.#connections.delete(address);
    return count;
  }
}
