import type { Engine } from '../../src/methods.js';
import { pause } from '../../src/referee/pause.js';
import type { Snapshot, Source } from '../../src/referee/source.js';
import type { LogEntry } from '../../src/types.js';
import type { BoardKit } from '../boards/contract.js';

const STEP_MS = 1100;
const LAST_STEP_MS = 1800;
/** How long a replay rests on the position before its first move, and at least on the one after its last. */
const REPLAY_REST_MS = 700;
/** A replay is for someone who missed the moves, so it is slower than they were. */
const REPLAY_SLOWNESS = 1.6;

export type Frame = Pick<Snapshot, 'view' | 'log'>;

/** A position on show, with the moves to mark on it. */
interface Step extends Frame {
  recent: readonly LogEntry[];
}

/** Plays moves out on the board, a step at a time, and then returns. The game is not touched. */
export class Playback {
  /** The step on show. Those of a line are counted, from 1. */
  current?: Step & { step?: number; steps?: number };
  /** The moves being shown, as they were given. A replay has none. */
  line?: readonly string[];
  #controller?: AbortController;

  constructor(
    private readonly engine: Engine,
    private readonly changed: () => void,
  ) {}

  /** Whether what is on show has happened, and is not a line that might. */
  get isReplay(): boolean {
    return this.line?.length === 0;
  }

  /** Resolves once the board is back. The line ends where it would need what the view hides. */
  play(from: Frame, line: readonly string[]): Promise<void> {
    return this.#run(line, async (signal) => {
      const frames = await this.#framesOf(from, line);
      for (const [place, frame] of frames.entries()) {
        const step = { ...frame, recent: frame.log.slice(from.log.length), step: place + 1, steps: frames.length };
        await this.#show(step, place < frames.length - 1 ? STEP_MS : LAST_STEP_MS, signal);
      }
    });
  }

  /** Shows the source's recent moves again, as the seat on show saw them. */
  replay(source: Source, moves: readonly LogEntry[], { pauseAfter }: BoardKit): Promise<void> {
    const { log } = source.snapshot;
    const [first, last] = [moves[0].index, moves.at(-1)!.index + 1];
    return this.#run([], async (signal) => {
      for (let index = first; index <= last && !signal.aborted; index++) {
        const view = await source.viewAt!(index);
        const rest = index === first || index === last ? REPLAY_REST_MS : 0;
        const ms = index === first ? 0 : pauseAfter(log[index - 1].move, view) * REPLAY_SLOWNESS;
        const recent = moves.filter((entry) => entry.index < index);
        await this.#show({ view, log: log.slice(0, index), recent }, Math.max(ms, rest), signal);
      }
    });
  }

  stop(): void {
    if (!this.line) return;
    this.#controller?.abort();
    this.current = this.line = undefined;
    this.changed();
  }

  async #run(line: readonly string[], showSteps: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.stop();
    const { signal } = (this.#controller = new AbortController());
    this.line = line;
    this.changed();
    try {
      await showSteps(signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (!signal.aborted) this.stop();
    }
  }

  async #show(step: Playback['current'], ms: number, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    this.current = step;
    this.changed();
    await pause(ms, signal);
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
