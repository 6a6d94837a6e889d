import { html, nothing } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';
import type { TableSnapshot } from '../../src/online/types.js';
import { seatBadge } from '../boards/seats.js';
import type { SessionElement } from '../session/session-element.js';

const HOUR_S = 3600;
const DAY_S = 24 * HOUR_S;
const LOW_MS = 20_000;

/** `2d 5h`, `23h`, `5h 30m` or `4:07`: short enough for three clocks abreast on a phone. */
export function timeText(locale: string, ms: number): string {
  const seconds = Math.ceil(Math.max(0, ms) / 1000);
  const minutes = Math.floor(seconds / 60) % 60;
  const hours = Math.floor(seconds / HOUR_S) % 24;
  const amount = (count: number, unit: string): string =>
    count.toLocaleString(locale, { style: 'unit', unit, unitDisplay: 'narrow' });
  const roughly = (count: number, unit: string, rest: number, restUnit: string): string =>
    count >= 10 || rest === 0 ? amount(count, unit) : `${amount(count, unit)} ${amount(rest, restUnit)}`;
  if (seconds >= DAY_S) return roughly(Math.floor(seconds / DAY_S), 'day', hours, 'hour');
  if (seconds >= HOUR_S) return roughly(hours, 'hour', minutes, 'minute');
  return `${minutes}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Counts down by itself, so that nothing else is drawn each second. */
class Countdown extends AsyncDirective {
  #timer?: ReturnType<typeof setTimeout>;
  #tick?: () => void;
  #stoppedAt?: number;
  #wasLow = false;

  /** `timeMs` was left at `since`, by `performance.now()`. Without that, the clock has not run. `onLow` is called once a turn. */
  render(locale: string, timeMs: number, since: number | undefined, isStopped: boolean, onLow?: (seconds: number) => void): unknown {
    this.#stoppedAt = isStopped ? (this.#stoppedAt ?? performance.now()) : undefined;
    const left = since === undefined ? timeMs : timeMs - Math.max(0, (this.#stoppedAt ?? performance.now()) - since);
    this.#tick = () => this.setValue(this.render(locale, timeMs, since, isStopped, onLow));
    clearTimeout(this.#timer);
    if (since !== undefined && !isStopped && left > 0 && this.isConnected)
      this.#timer = setTimeout(this.#tick, (left % 1000) + 1);
    if (left < LOW_MS && !this.#wasLow && since !== undefined) onLow?.(Math.ceil(left / 1000));
    this.#wasLow = left < LOW_MS && since !== undefined;
    return html`<b role="timer" class=${left < LOW_MS ? 'low blunder' : nothing}>${timeText(locale, left)}</b>`;
  }

  protected override disconnected(): void {
    clearTimeout(this.#timer);
  }

  protected override reconnected(): void {
    this.#tick?.();
  }
}

const countdown = directive(Countdown);

/** They stand still while the server fails or is out of reach, since its outages are charged to nobody. */
export function clocks({ session: { t }, herald }: SessionElement, { seat: own, seats, status, receivedAt, failing, connected }: TableSnapshot): unknown {
  const timed = [...seats.entries()].filter(([, { timeMs, out }]) => timeMs !== undefined && !out);
  const warn = (count: number): unknown => count > 0 && herald.say(t('online.low-time', { count }));
  return html`<ul class="clocks ${timed.length > 2 ? 'many' : ''}" part="clocks" aria-label=${t('online.clocks')}>
    ${timed.map(([seat, { timeMs, standIn, held }]) => {
      const isToMove = seat === status.turn && !standIn;
      return html`<li class="boxed row seat-${seat}" aria-current=${isToMove ? 'true' : nothing}>
        ${seatBadge(seat)}<bdi class="grow clipped">${t(`seat.${seat}`)}</bdi>
        ${countdown(t.tag, timeMs!, isToMove && !held ? receivedAt : undefined, !connected || !!failing, seat === own ? warn : undefined)}
      </li>`;
    })}
  </ul>`;
}
