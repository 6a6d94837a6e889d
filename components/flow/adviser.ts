import type { AnalyseOptions, Hint } from '../../src/types.js';
import type { Flow } from './flow.js';
import { upTo } from './scene.js';

const HINT_MS = 1200;
const QUESTION_MS = 500;
const LINES = 5;

/** Hints for the position on show. They never outlive it. */
export class Adviser {
  hints: readonly Hint[] = [];
  /** The move that the player is weighing on the board. */
  considered: string | null = null;
  selection: string[] = [];
  /** The engine's opinion of a move that the player asked about. */
  answer?: Hint;
  /** The place in `shown` that the player points at. The hint there changes as the search reorders them. */
  pointed: number | null = null;
  /** How many searches are running. */
  searches = 0;
  #request?: Promise<Hint[]>;
  #controller = new AbortController();

  constructor(private readonly flow: Flow) {}

  get available(): boolean {
    const { scene, settings } = this.flow;
    if (!settings.hints || !scene || scene.view.turn === null) return false;
    return !scene.info.secrets || scene.view.seat === scene.view.turn;
  }

  /** The answer, then the other hints. */
  get shown(): readonly Hint[] {
    const { answer, hints } = this;
    return answer ? [answer, ...hints.filter(({ move }) => move !== answer.move)] : hints;
  }

  get asked(): boolean {
    return this.#request !== undefined;
  }

  get showing(): boolean {
    return this.asked || this.answer !== undefined;
  }

  /** Shows hints as they sharpen, and gives the last: none, if the position changes first. */
  hint(): Promise<Hint[]> {
    if (!this.available) return Promise.resolve([]);
    return (this.#request ??= this.#search({ timeMs: HINT_MS, lines: LINES }, (hints) => (this.hints = hints)));
  }

  async ask(move: string): Promise<void> {
    await this.#search({ timeMs: QUESTION_MS, moves: [move] }, ([hint]) => (this.answer = hint));
  }

  consider(moves: string[]): void {
    this.selection = moves;
    this.considered = moves[0] ?? null;
    this.flow.notify();
  }

  point(place: number | null): void {
    this.pointed = place;
    this.flow.notify();
  }

  clear(): void {
    this.#controller.abort();
    this.#controller = new AbortController();
    this.hints = [];
    this.#request = this.answer = undefined;
    this.pointed = null;
  }

  async #search(options: AnalyseOptions, keep: (hints: Hint[]) => void): Promise<Hint[]> {
    const { flow } = this;
    const { record, cursor, view, live } = flow.scene!;
    const { signal } = this.#controller;
    const onProgress = ({ hints }: { hints: Hint[] }): void => {
      if (signal.aborted) return;
      keep(hints);
      flow.notify();
    };
    if (live && !this.showing) flow.attempt(flow.table.countHint());
    this.searches++;
    flow.notify();
    try {
      const analysis = await flow.withEngine(async (engine) => {
        const known = view.seat === view.turn ? view : await engine.view(upTo(record, cursor), view.turn);
        return engine.analyse(known, { ...options, signal, onProgress });
      });
      onProgress(analysis);
      return signal.aborted ? [] : analysis.hints;
    } catch (error) {
      if (signal.aborted) return [];
      this.clear();
      throw error;
    } finally {
      this.searches--;
      flow.notify();
    }
  }
}
