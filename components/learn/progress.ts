/** The ids of the lessons that have been solved. With a `persist` key they are stored under `<key>:lessons`. */
export class Progress {
  readonly #solved = new Set<string>();

  constructor(readonly persist: string) {
    this.#read();
  }

  has(id: string): boolean {
    return this.#solved.has(id);
  }

  add(id: string): void {
    // Another tab may have solved more.
    this.#read();
    this.#solved.add(id);
    try {
      if (this.persist) localStorage.setItem(this.#key, JSON.stringify([...this.#solved]));
    } catch {
      // Storage is full or blocked, so progress lasts as long as the page.
    }
  }

  get #key(): string {
    return `${this.persist}:lessons`;
  }

  #read(): void {
    try {
      if (this.persist) for (const id of JSON.parse(localStorage.getItem(this.#key) ?? '[]')) this.#solved.add(id);
    } catch {
      // What cannot be read counts as no progress.
    }
  }
}
