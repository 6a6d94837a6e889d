import { StoreFault } from './store/store.js';

/** One line of JSON. Callers pass no token, invitation, seed or name, and a table only through `shortId`. */
export function log(event: string, details: Record<string, unknown> = {}): void {
  console.log(JSON.stringify({ time: new Date().toISOString(), event, ...details }));
}

/** Enough to find a table in the database, and too little to watch it. */
export const shortId = (table: string): string => table.slice(0, 8);

const REPEAT_MS = 10_000;
const lastLogged = new Map<string, number>();

/** For what may happen thousands of times a second, such as a flood or an outage. */
export function logSeldom(event: string, details?: Record<string, unknown>): void {
  const now = performance.now();
  if (now - (lastLogged.get(event) ?? -Infinity) < REPEAT_MS) return;
  lastLogged.set(event, now);
  log(event, details);
}

export function logFault(error: unknown): void {
  if (error instanceof StoreFault) logSeldom('database-failed', { problem: error.message });
  else logSeldom('failed', { problem: error instanceof Error ? error.stack : String(error) });
}
