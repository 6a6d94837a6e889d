import type { Engine } from '../../src/methods.js';
import type { AnalysisProgress, Hint, Threat, View, Weighing } from '../../src/types.js';

const LINES = 5;
/** "Think longer" multiplies the work by this, up to the most. */
const LONGER = 4;
const MOST_WORK = 16;

/** `idea` gives the best move's idea without the move, and `threat` what the rival would do next. */
export type Question = 'moves' | 'idea' | 'threat' | 'selection';

interface Finished {
  /** As JSON. */
  view: string;
  work: number;
  hints: Hint[];
}

/** What the engine has said of the position on show. */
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
  /** How many times the usual work `found` has had. */
  work = 1;
  /** How far a longer search has come, from 0 to 1, while it runs. */
  progress?: number;
  /** Whether the player has ever asked, and so may well ask again. */
  isWanted = false;
  /** The last finished search. It is kept when the hints are put away, and may have been made before they were asked for. */
  #kept?: Finished;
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

  get canThinkLonger(): boolean {
    return this.work < MOST_WORK && this.found.length > 1 && !this.found[0].winsIn;
  }

  /** Shows hints as they sharpen, and gives the last: none, if the position changes first. */
  ask(question: 'moves' | 'idea', view: View): Promise<Hint[]> {
    this.#show(question);
    return this.#find(view);
  }

  /** The hints on show stay until the longer search has finished, since its first guesses would be worse. */
  async thinkLonger(view: View): Promise<void> {
    if (this.progress !== undefined) return;
    const work = this.work * LONGER;
    this.progress = 0;
    this.changed();
    await this.#run(async (signal) => {
      const hints = await this.#analyse(view, work, signal, ({ done }) => (this.progress = done));
      if (signal.aborted) return;
      Object.assign(this, { found: hints, work, progress: undefined, answer: undefined, pointed: undefined });
      this.#search = Promise.resolve(hints);
    });
  }

  /** Searches before the player has asked, and shows nothing. */
  async prepare(view: View, signal: AbortSignal): Promise<void> {
    if (!this.#keptFor(view)) await this.#analyse(view, 1, signal);
  }

  /** The first hint, for a board that shows it in its own way. */
  readonly best = async (view: View): Promise<Hint> => {
    this.isWanted = true;
    return (this.#keptFor(view)?.hints ?? (await this.#analyse(view, 1)))[0];
  };

  async askAbout(moves: readonly string[], view: View): Promise<void> {
    this.answer = undefined;
    this.#show('selection');
    await this.#run(async (signal) => {
      // The engine weighs by the hints, and remembers these.
      if ((await this.#find(view)).length === 0) return;
      const weighing = await this.engine.weigh(view, { turn: [...moves], work: this.work, signal });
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
    this.work = 1;
    this.#search = this.progress = this.question = this.answer = this.threat = this.pointed = undefined;
    this.changed();
  }

  #show(question: Question): void {
    this.question = question;
    this.pointed = undefined;
    this.changed();
  }

  #find(view: View): Promise<Hint[]> {
    this.isWanted = true;
    return (this.#search ??= this.#run(async (signal) => {
      const kept = this.#keptFor(view);
      const hints = kept?.hints ?? (await this.#analyse(view, 1, signal, (sofar) => (this.found = sofar.hints)));
      if (!signal.aborted) [this.found, this.work] = [hints, kept?.work ?? 1];
      return hints;
    }).then((hints) => hints ?? []));
  }

  #keptFor(view: View): Finished | undefined {
    return this.#kept?.view === JSON.stringify(view) ? this.#kept : undefined;
  }

  /** With no time limit, so that a position always gets the same hints. */
  async #analyse(
    view: View,
    work: number,
    signal?: AbortSignal,
    hear?: (progress: AnalysisProgress) => void,
  ): Promise<Hint[]> {
    const onProgress = (progress: AnalysisProgress): void => {
      hear!(progress);
      this.changed();
    };
    const { hints } = await this.engine.analyse(view, { lines: LINES, work, signal, onProgress: hear && onProgress });
    this.#kept = { view: JSON.stringify(view), work, hints };
    return hints;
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
