import type { Engine } from '../../src/methods.js';
import { pause } from '../../src/referee/pause.js';
import type { Snapshot } from '../../src/referee/source.js';

const STEP_MS = 1100;
const LAST_STEP_MS = 1800;
const MOST_STEPS = 12;

export type Frame = Pick<Snapshot, 'view' | 'log'>;

/** Plays a line out on the board, a step at a time, and then returns. The game is not touched. */
export class Playback {
  /** The step on show, counted from 1. */
  current?: Frame & { step: number; steps: number };
  /** The moves being shown, as they were given. */
  line?: readonly string[];
  #controller?: AbortController;

  constructor(
    private readonly engine: Engine,
    private readonly changed: () => void,
  ) {}

  /** Resolves once the board is back. The line ends where it would need what the view hides. */
  async play(from: Frame, line: readonly string[]): Promise<void> {
    this.stop();
    const { signal } = (this.#controller = new AbortController());
    this.line = line;
    try {
      const frames = await this.#framesOf(from, line.slice(0, MOST_STEPS));
      for (const [place, frame] of frames.entries()) {
        if (signal.aborted) return;
        this.current = { ...frame, step: place + 1, steps: frames.length };
        this.changed();
        await pause(place < frames.length - 1 ? STEP_MS : LAST_STEP_MS, signal);
      }
    } finally {
      if (!signal.aborted) this.stop();
    }
  }

  stop(): void {
    if (!this.line) return;
    this.#controller?.abort();
    this.current = this.line = undefined;
    this.changed();
  }

  async #framesOf(from: Frame, line: readonly string[]): Promise<Frame[]> {
    const frames: Frame[] = [];
    for (const move of line) {
      const { view: before, log } = frames.at(-1) ?? from;
      const { legal, view, effects } = await this.engine.preview(before, move);
      if (!legal) break;
      frames.push({ view, log: [...log, { index: log.length, seat: before.turn!, move, effects }] });
    }
    return frames;
  }
}
