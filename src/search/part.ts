// One part of a search. Another worker may be doing the same part, and whichever is further on is believed.

import { CERTAIN, MERIT_UNIT, PREPARING } from '../../assembly/codes.js';
import type { Position } from '../binding/position.js';
import type { RankedLine } from './split.js';

/** The clock is read about this often. */
const BATCH_MS = 0.5;

/** How far one part of a search has come. */
export interface PartReport {
  lines: RankedLine[];
  iterations: number;
  isOver: boolean;
}

/** Where a task finds the latest report of another worker that is doing its search's last part. */
export interface Inbox {
  report?: PartReport;
}

export class Part {
  private done = 0;
  private isDone = false;
  private batch = 1;

  constructor(
    private readonly position: Position,
    private readonly room: number,
    readonly wanted: number,
    private readonly inbox: Inbox = {},
  ) {}

  get iterations(): number {
    return this.furtherReport?.iterations ?? this.done;
  }

  get isOver(): boolean {
    return this.furtherReport?.isOver ?? this.isDone;
  }

  /** The part with the least is run next. One that another worker has is run only when there is nothing else to do. */
  get precedence(): number {
    return this.isOver ? Infinity : this.done / this.wanted + Number(!!this.inbox.report);
  }

  private get furtherReport(): PartReport | undefined {
    const { report } = this.inbox;
    return report && (report.isOver || report.iterations > this.done) ? report : undefined;
  }

  runBatch(): void {
    const { binding, handle } = this.position;
    const asked = Math.min(this.batch, this.wanted - this.done);
    const started = performance.now();
    const ran = binding.request().runSearch(handle, this.room, asked);
    if (ran === PREPARING) return;
    this.done += ran;
    this.isDone = ran < asked || this.done === this.wanted;
    const took = performance.now() - started;
    if (took < BATCH_MS / 2) this.batch *= 2;
    else if (took > BATCH_MS * 2) this.batch = Math.ceil(this.batch / 2);
  }

  report(): PartReport {
    if (this.furtherReport) return this.furtherReport;
    const { binding, handle } = this.position;
    binding.request().writeLines(handle, this.room);
    const output = binding.output();
    const lines = output.rest(() => ({
      move: output.move(),
      value: output.int() / CERTAIN,
      merit: output.int() / MERIT_UNIT,
      winsIn: output.int() || undefined,
      followers: output.list(output.int(), () => output.move()),
    }));
    return { lines, iterations: this.done, isOver: this.isDone };
  }
}
