import { fork, type ChildProcess } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { UserError } from '../failure.js';
import type { ArenaRecord, Contest } from './contest.js';
import { endTree } from './lifeline.js';
import type { GameNews, GameOrder } from './play-games.js';

const START_UP_MS = 60_000;
/** How long bots have to tidy up when the contest is over. */
const GRACE_MS = 2000;

function describeSilence(name: string | undefined, isLoading: boolean, ms: number): string {
  const seconds = `${ms / 1000} s`;
  if (!name) return `A process of the arena did not start in ${seconds}.`;
  if (isLoading) return `${name} did not finish loading in ${seconds}. If it needs longer, raise --patience.`;
  const flush = name.startsWith('exec:') ? ' It must end each answer with a line break, and flush its output.' : '';
  return `${name} gave no answer in ${seconds}.${flush} If it needs longer, raise --patience.`;
}

/** Only a module runs in the game's process, and its timers may fire on another's turn. */
function suspects({ challenger, defender }: Contest): string | undefined {
  const modules = [challenger, defender].filter(({ kind }) => kind === 'file');
  return [...new Set(modules.map(({ name }) => name))].join(' or ') || undefined;
}

/** A process that plays games. Unlike a thread, it can be stopped whatever a user's bot is doing. */
export class GameProcess {
  private readonly child: ChildProcess = fork(process.argv[1], ['arena-process'], {
    // The last is the lifeline.
    stdio: ['ignore', 'pipe', 'pipe', 'ipc', 'pipe'],
    // It ends its bots once the arena has gone, so the system must not end it first.
    detached: true,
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
    const suspect = suspects(order.contest);
    const startUpMs = Math.max(this.patienceMs, START_UP_MS);
    let busy: string | undefined;
    let timer: NodeJS.Timeout | undefined;
    return new Promise<ArenaRecord>((resolve, reject) => {
      const fail = (message: string): void => reject(new UserError(message, 'bad-bot'));
      const wait = (name: string | undefined, isLoading: boolean): void => {
        const ms = isLoading ? startUpMs : this.patienceMs;
        busy = name;
        clearTimeout(timer);
        timer = setTimeout(() => fail(describeSilence(name, isLoading, ms)), ms);
      };
      child.on('exit', (code, signal) => {
        const during = busy ? `, while the arena waited for ${busy}` : '';
        if (signal) fail(`A game’s process was killed by ${signal}${during}. It may have run out of memory.`);
        else fail(`${suspect ?? 'The arena'} ended a game’s process with exit code ${code}${during}.`);
      });
      child.on('error', (error) => fail(`A process of the arena failed: ${error.message}`));
      child.on('message', (news: GameNews) => {
        if (news.record) resolve(news.record);
        else if (news.fault) fail(news.fault);
        else if (news.uncaught) fail(`${suspect ?? 'The arena'} left an error uncaught: ${news.uncaught}`);
        else if (news.loading || news.thinking) wait(news.loading ?? news.thinking, !!news.loading);
      });
      wait(undefined, true);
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
    endTree(child);
    for (const stream of child.stdio) stream?.destroy();
  }
}
