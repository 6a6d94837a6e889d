import type { Inbox, PartReport } from '../search/part.js';
import { SEARCH_SLOTS, type Task } from '../search/slices.js';
import { failed, type Outcome } from './outcome.js';

/** What a search has said since it was last asked. It has ended if there is an outcome. */
export interface News {
  progress: unknown[];
  outcome?: Outcome;
}

interface Job {
  task: Task<unknown, unknown>;
  slices?: Generator<unknown, unknown, void>;
  news: News;
  inbox: Inbox;
  /** Answers the caller that waits for news. */
  wake?: () => void;
}

/** Runs `next` once waiting messages have been handled. Timers are far slower, and microtasks let nothing in. */
function afterMessages(next: () => void): () => void {
  if (typeof setImmediate === 'function') return () => void setImmediate(next);
  let channel: MessageChannel | undefined;
  return () => {
    channel ??= new MessageChannel();
    channel.port1.onmessage = () => {
      // A port with a listener is never collected.
      (channel as MessageChannel).port1.onmessage = null;
      next();
    };
    channel.port2.postMessage(0);
  };
}

/** Runs searches a slice at a time, as many in turn as the core has slots, while the rest queue. */
export class Scheduler {
  private readonly jobs = new Map<number, Job>();
  private readonly slots: (Job | undefined)[] = Array.from({ length: SEARCH_SLOTS });
  private readonly requestSlice = afterMessages(() => this.runSlice());
  private sliceRequested = false;
  private turn = 0;

  add(id: number, task: Task<unknown, unknown>): void {
    this.jobs.set(id, { task, news: { progress: [] }, inbox: {} });
    this.proceed();
  }

  /** Waits until the search has something to say. */
  async news(id: number): Promise<News> {
    const job = this.jobs.get(id);
    if (!job) return { progress: [], outcome: { value: undefined } };
    if (job.news.progress.length === 0 && !job.news.outcome) await new Promise<void>((wake) => (job.wake = wake));
    const { news } = job;
    job.news = { progress: [] };
    if (news.outcome) this.jobs.delete(id);
    return news;
  }

  supply(id: number, report: PartReport): void {
    const job = this.jobs.get(id);
    if (job) job.inbox.report = report;
  }

  cancel(id: number): void {
    const job = this.jobs.get(id);
    this.jobs.delete(id);
    if (job) this.end(job, { value: undefined });
  }

  private end(job: Job, outcome: Outcome): void {
    job.news.outcome = outcome;
    job.wake?.();
    if (this.slots.includes(job)) this.slots[this.slots.indexOf(job)] = undefined;
    this.proceed();
  }

  private proceed(): void {
    for (const job of this.jobs.values()) {
      const slot = this.slots.indexOf(undefined);
      if (slot < 0) break;
      if (job.slices) continue;
      job.slices = job.task(slot, job.inbox);
      this.slots[slot] = job;
    }
    if (this.sliceRequested || !this.slots.some(Boolean)) return;
    this.sliceRequested = true;
    this.requestSlice();
  }

  private runSlice(): void {
    this.sliceRequested = false;
    const running = this.slots.filter((job) => job !== undefined);
    const job = running[this.turn++ % running.length];
    if (!job?.slices) return;
    try {
      const step = job.slices.next();
      if (step.done) return this.end(job, { value: step.value });
      if (step.value) {
        job.news.progress.push(step.value);
        job.wake?.();
      }
      this.proceed();
    } catch (error) {
      this.end(job, failed(error));
    }
  }
}
