import { fork, type ChildProcess } from 'node:child_process';
import { UserError } from '../command.js';
import type { ArenaRecord } from './contest.js';
import type { GameNews, GameOrder } from './play-games.js';

const START_UP_MS = 60_000;

/** A process that plays games. Unlike a thread, it can be stopped whatever a user's bot is doing. */
export class GameProcess {
  // What a bot prints goes to standard error, so that it cannot spoil `--json`.
  private readonly child: ChildProcess = fork(process.argv[1], ['arena-process'], { stdio: ['ignore', 2, 2, 'ipc'] });

  constructor(private readonly patienceMs: number) {}

  play(order: GameOrder): Promise<ArenaRecord> {
    const { child } = this;
    let thinker = 'A player';
    let timer: NodeJS.Timeout | undefined;
    return new Promise<ArenaRecord>((resolve, reject) => {
      const fail = (message: string): void => reject(new UserError(message, 'bad-bot'));
      const wait = (ms: number): void => {
        clearTimeout(timer);
        timer = setTimeout(
          () => fail(`${thinker} gave no answer in ${ms / 1000} s. If it needs longer, raise --patience.`),
          ms,
        );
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

  close(): void {
    this.child.kill('SIGKILL');
  }
}
