import { Store } from './storage.js';

/** Small JSON values by key, such as a streak. One that cannot be stored, or may not be yet, is held in memory. */
export class Notes {
  /** Each with the stored text that it is to replace. If another tab has written since, that stands. */
  readonly #held = new Map<string, { replaces?: string; value: unknown }>();
  #mayWrite = false;

  constructor(private readonly store = new Store()) {}

  keys(prefix: string): string[] {
    const all = new Set([...this.store.keys, ...this.#held.keys()]);
    return [...all].filter((key) => key.startsWith(prefix) && this.read(key) !== undefined);
  }

  read(key: string): unknown {
    return this.isHeld(key) ? this.#held.get(key)!.value : this.store.read(key);
  }

  /** With no value, it removes the note. */
  write(key: string, value?: unknown): void {
    this.#held.set(key, { replaces: this.store.get(key), value });
    if (this.#mayWrite) this.flush();
  }

  isHeld(key: string): boolean {
    return this.#held.has(key) && this.#held.get(key)!.replaces === this.store.get(key);
  }

  /** Stores all that is held, and from now on all that is written. */
  flush(): void {
    this.#mayWrite = true;
    for (const [key, { value }] of this.#held)
      if (!this.isHeld(key) || this.store.write(key, value)) this.#held.delete(key);
  }
}
