/** Runs work one piece at a time, in the order asked for. A piece that fails does not stop the next. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();

  add<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.#last.then(work);
    this.#last = done.catch(() => {});
    return done;
  }

  /** Resolves once all that has been added so far is done. */
  async idle(): Promise<void> {
    await this.#last;
  }
}
