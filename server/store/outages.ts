// The time for which no process could store a move, found from the gaps between their beats.

export const BEAT_MS = 1000;
/** A longer gap between beats is an outage, all of it. */
const LONGEST_GAP_MS = 2 * BEAT_MS;

export interface Outages {
  /** All that there have ever been. */
  totalMs: number;
  /** When the latest ended, or the present while it lasts. */
  endedAt: number;
}

/** The outages as of the latest beat of any process. */
export interface Uptime extends Outages {
  beatAt: number;
}

/** `wasDown` says that the time since the latest beat is an outage, however short. */
export const outagesAt = ({ totalMs, endedAt, beatAt }: Uptime, now: number, wasDown = false): Outages =>
  wasDown || now - beatAt > LONGEST_GAP_MS
    ? { totalMs: totalMs + Math.max(0, now - beatAt), endedAt: now }
    : { totalMs, endedAt };
