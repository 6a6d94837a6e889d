import type { Engine } from '../../src/methods.js';
import type { Hint, Threat, View, Weighing } from '../../src/types.js';

const LINES = 5;

/** `idea` gives the best move's idea without the move, and `threat` what the rival would do next. */
export type Question = 'moves' | 'idea' | 'threat' | 'selection';

/** What the engine has said of one position. It never outlives that position. */
export class Hints {
  /** What is on show. */
  question?: Question;
  /** Best first, as the search has them so far. */
  found: readonly Hint[] = [];
  /** The engine's opinion of the moves that the player asked about. */
  answer?: Weighing & { moves: readonly string[] };
  /** Null if there is none. */
  threat?: Threat | null;
  /** The place in `listed` that the player points at. The hint there changes as the search reorders them. */
  pointed?: number;
  /** How many searches are running. */
  searches = 0;
  #search?: Promise<Hint[]>;
  #controller = new AbortController();

  constructor(
    private readonly engine: Engine,
    private readonly changed: () => void,
  ) {}

  /** The hints to list. */
  get listed(): readonly Hint[] {
    if (this.question === 'selection') return this.answer ? [this.answer.played] : [];
    return this.question === 'moves' ? this.found : [];
  }

  /** Shows hints as they sharpen, and gives the last: none, if the position changes first. */
  ask(question: 'moves' | 'idea', view: View): Promise<Hint[]> {
    this.#show(question);
    return this.#find(view);
  }

  async askAbout(moves: readonly string[], view: View): Promise<void> {
    this.answer = undefined;
    this.#show('selection');
    await this.#run(async (signal) => {
      // The engine weighs by the hints, and remembers these.
      if ((await this.#find(view)).length === 0) return;
      const weighing = await this.engine.weigh(view, { turn: [...moves], signal });
      if (!signal.aborted) this.answer = { ...weighing, moves };
    });
  }

  async askThreat(view: View): Promise<void> {
    this.#show('threat');
    if (this.threat === undefined)
      await this.#run(async (signal) => (this.threat = await this.engine.threat(view, { signal })));
  }

  point(place?: number): void {
    this.pointed = place;
    this.changed();
  }

  clear(): void {
    this.#controller.abort();
    this.#controller = new AbortController();
    this.found = [];
    this.#search = this.question = this.answer = this.threat = this.pointed = undefined;
    this.changed();
  }

  #show(question: Question): void {
    this.question = question;
    this.pointed = undefined;
    this.changed();
  }

  /** With no time limit, so that a position always gets the same hints. */
  #find(view: View): Promise<Hint[]> {
    return (this.#search ??= this.#run(async (signal) => {
      const onProgress = ({ hints }: { hints: Hint[] }): void => {
        if (signal.aborted) return;
        this.found = hints;
        this.changed();
      };
      const analysis = await this.engine.analyse(view, { lines: LINES, signal, onProgress });
      onProgress(analysis);
      return analysis.hints;
    }).then((hints) => hints ?? []));
  }

  /** Gives undefined if the position changes first. */
  async #run<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result | undefined> {
    const { signal } = this.#controller;
    this.searches++;
    try {
      const result = await work(signal);
      return signal.aborted ? undefined : result;
    } catch (error) {
      if (signal.aborted) return undefined;
      this.clear();
      throw error;
    } finally {
      this.searches--;
      this.changed();
    }
  }
}
