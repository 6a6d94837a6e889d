import { fork, type ChildProcess } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { UserError } from '../failure.js';
import type { ArenaRecord } from './contest.js';
import { HAS_GROUPS } from './lifeline.js';
import type { GameNews, GameOrder } from './play-games.js';

const START_UP_MS = 60_000;
/** How long bots have to tidy up when the contest is over. */
const GRACE_MS = 2000;

/** A process that plays games. Unlike a thread, it can be stopped whatever a user's bot is doing. */
export class GameProcess {
  private readonly child: ChildProcess = fork(process.argv[1], ['arena-process'], {
    // The last is the lifeline.
    stdio: ['ignore', 'pipe', 'pipe', 'ipc', 'pipe'],
    detached: HAS_GROUPS,
  });
  private readonly outputs = [this.child.stdout, this.child.stderr].filter((stream) => stream !== null);
  /** The process and its bots have ended, and all that they printed has been passed on. */
  private readonly silent = Promise.all(
    this.outputs.map((stream) => new Promise((resolve) => stream.on('close', resolve))),
  );

  constructor(private readonly patienceMs: number) {
    // What a bot prints cannot spoil `--json` there. It goes by way of this process, so that a bot never meets a closed pipe.
    for (const stream of this.outputs) stream.on('data', (chunk) => process.stderr.write(chunk));
  }

  play(order: GameOrder): Promise<ArenaRecord> {
    const { child } = this;
    let thinker = 'A player';
    let timer: NodeJS.Timeout | undefined;
    return new Promise<ArenaRecord>((resolve, reject) => {
      const fail = (message: string): void => reject(new UserError(message, 'bad-bot'));
      const wait = (ms: number): void => {
        clearTimeout(timer);
        timer = setTimeout(() => {
          const flush = thinker.startsWith('exec:') ? ' It must flush its output after each line.' : '';
          fail(`${thinker} gave no answer in ${ms / 1000} s.${flush} If it needs longer, raise --patience.`);
        }, ms);
      };
      child.on('exit', (code, signal) => fail(`${thinker} ended its process (${signal ?? `exit code ${code}`}).`));
      child.on('error', (error) => fail(`A process of the arena failed: ${error.message}`));
      child.on('message', (news: GameNews) => {
        if ('record' in news) resolve(news.record);
        else if ('fault' in news) fail(news.fault);
        else {
          thinker = news.thinking;
          wait(this.patienceMs);
        }
      });
      wait(Math.max(this.patienceMs, START_UP_MS));
      child.send(order);
    }).finally(() => {
      clearTimeout(timer);
      for (const event of ['exit', 'error', 'message']) child.removeAllListeners(event);
    });
  }

  async close(): Promise<void> {
    const { child } = this;
    if (child.connected) child.disconnect();
    await Promise.race([this.silent, delay(GRACE_MS, undefined, { ref: false })]);
    try {
      if (HAS_GROUPS && child.pid) process.kill(-child.pid, 'SIGKILL');
      else child.kill('SIGKILL');
    } catch {
      // They have all ended by themselves.
    }
    for (const stream of child.stdio) stream?.destroy();
  }
}
