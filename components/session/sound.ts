import type { MoveSource, Snapshot } from '../../src/referee/source.js';
import { loadChunk } from '../loading/chunk.js';
import type { Session } from './session.js';

let synthesiser: typeof import('./synthesiser.js') | undefined;

/** Whether a widget makes sounds. What makes them is fetched only once it does. */
export class Sound {
  #isPagesOn = false;
  /** The latest word of the player or of a script. Before either, the stored choice outranks the page's. */
  #isWanted?: boolean;

  constructor(private readonly session: Session) {}

  get isOn(): boolean {
    const stored = this.session.library.notes.read(this.#key);
    return this.#isWanted ?? (typeof stored === 'boolean' ? stored : this.#isPagesOn);
  }

  get #key(): string {
    return `${this.session.library.key}:sound`;
  }

  configure(isOn: boolean, isChange: boolean): void {
    if (isChange && isOn !== this.#isPagesOn) this.#isWanted = isOn;
    this.#isPagesOn = isOn;
    if (isChange) this.prepare();
  }

  /** The player's switch. It answers with a sound, so that they can set the volume. */
  async toggle(): Promise<void> {
    const { session } = this;
    this.#isWanted = !this.isOn;
    session.library.notes.write(this.#key, this.#isWanted);
    session.notify();
    if (this.#isWanted) (await this.#load()).play('score');
  }

  /** To be called as a game is shown and at each press, since Safari starts audio only during one. */
  prepare(): void {
    if (!this.isOn) return;
    if (synthesiser) synthesiser.wake();
    // A game goes on in silence if this fails, and the next press tries again.
    else this.#load().catch(() => {});
  }

  /** `before` was on show until the move. */
  hear(before: Snapshot | undefined, after: Snapshot, source: MoveSource): void {
    if (synthesiser && before && this.isOn) synthesiser.play(synthesiser.cueOf(before, after, source));
  }

  async #load(): Promise<NonNullable<typeof synthesiser>> {
    return (synthesiser ??= await loadChunk(() => import('./synthesiser.js')));
  }
}
