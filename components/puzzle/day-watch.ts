import type { ReactiveController, ReactiveElement } from 'lit';

/** A timer for midnight would not do: it stands still while the device sleeps, and knows of no change of time zone. */
const LOOK_EVERY_MS = 30_000;
const IDLE_AFTER_MS = 10 * 60_000;

/** Calls `look` whenever the date may have changed, and says whether the element has lain unused for a while. */
export class DayWatch implements ReactiveController {
  #usedAt = 0;
  #stop?: () => void;

  constructor(
    private readonly host: ReactiveElement,
    private readonly look: (isIdle: boolean) => void,
  ) {
    host.addController(this);
  }

  noteUse(): void {
    this.#usedAt = Date.now();
  }

  hostConnected(): void {
    const { host } = this;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const look = (): void => this.look(Math.abs(Date.now() - this.#usedAt) > IDLE_AFTER_MS);
    const timer = setInterval(look, LOOK_EVERY_MS);
    for (const type of ['visibilitychange', 'pageshow', 'focus'])
      host.ownerDocument.defaultView?.addEventListener(type, look, options);
    for (const type of ['pointerdown', 'keydown']) {
      host.addEventListener(type, look, options);
      host.addEventListener(type, () => this.noteUse(), options);
    }
    this.#stop = () => {
      clearInterval(timer);
      listening.abort();
    };
  }

  hostDisconnected(): void {
    this.#stop?.();
  }
}
