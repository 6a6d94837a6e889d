// The one guard on storage, which may be full or blocked, or hold what another script left.

export const DEFAULT_KEY = 'crossways';

export class Store {
  /** In a sandbox merely naming `localStorage` throws, so it is asked for each time. With none, nothing is stored. */
  constructor(private readonly storage?: () => Storage) {}

  get keys(): string[] {
    // Not `Object.keys`, which in Firefox leaves out keys that are also the names of its methods.
    return this.#use((storage) => Array.from({ length: storage.length }, (_, place) => storage.key(place)!)) ?? [];
  }

  get(key: string): string | undefined {
    return this.#use((storage) => storage.getItem(key)) ?? undefined;
  }

  /** With no text, it removes the key. It says whether it could. */
  set(key: string, text?: string): boolean {
    return (
      this.#use((storage) => (text === undefined ? storage.removeItem(key) : storage.setItem(key, text), true)) ?? false
    );
  }

  /** Undefined if there is no JSON under the key. */
  read(key: string): unknown {
    return this.#use((storage) => JSON.parse(storage.getItem(key)!)) ?? undefined;
  }

  write(key: string, value: unknown): boolean {
    return this.set(key, JSON.stringify(value));
  }

  #use<Result>(work: (storage: Storage) => Result): Result | undefined {
    try {
      return this.storage && work(this.storage());
    } catch {
      return undefined;
    }
  }
}

export const DEVICE = new Store(() => localStorage);
export const TAB = new Store(() => sessionStorage);
