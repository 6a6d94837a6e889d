// Sees to it that no bot outlives the arena, however the arena ends and whatever the bot is doing.

import { spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

/** Each game process leads a group, which holds all that its bots start. Windows has a command that follows the tree. */
const HAS_GROUPS = process.platform !== 'win32';
const END_TREE = ['/T', '/F', '/PID'];

/** A pipe from the arena that carries nothing. The system closes it when the arena ends. */
const LIFELINE_FD = 4;

/** Detached, or else Windows would end the command along with the first process that it ends. */
const END_OWN_TREE = HAS_GROUPS
  ? `process.kill(-process.pid, 'SIGKILL')`
  : `spawn('taskkill', [...${JSON.stringify(END_TREE)}, process.pid], { detached: true, windowsHide: true, stdio: 'ignore' })`;

const WATCH = `Promise.all([import('node:net'), import('node:child_process')]).then(([{ Socket }, { spawn }]) => {
  new Socket({ fd: ${LIFELINE_FD}, writable: false }).on('error', () => {}).on('close', () => ${END_OWN_TREE}).resume();
})`;

/** Watches from a thread of its own, since a bot in an endless loop holds the main one. */
export async function watchLifeline(): Promise<void> {
  await once(new Worker(WATCH, { eval: true, execArgv: [], env: { PATH: process.env.PATH } }), 'online');
}

/** Ends a game process, and all that its bots have started. */
export function endTree({ pid, exitCode, signalCode }: ChildProcess): void {
  if (!pid) return;
  try {
    if (HAS_GROUPS) process.kill(-pid, 'SIGKILL');
    // Windows soon gives the number of a process that has ended to another.
    else if (exitCode === null && !signalCode) spawnSync('taskkill', [...END_TREE, String(pid)], { windowsHide: true });
  } catch {
    // They have all ended by themselves.
  }
}
