// Sees to it that no bot outlives the arena, however the arena ends and whatever the bot is doing.

import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

/** Each game process leads a group, which holds all that its bots start. Windows ends children with their parent. */
export const HAS_GROUPS = process.platform !== 'win32';

/** A pipe from the arena that carries nothing. The system closes it when the arena ends. */
const LIFELINE_FD = 4;

const WATCH = `import('node:net').then(({ Socket }) => {
  const endGroup = () => process.kill(-process.pid, 'SIGKILL');
  new Socket({ fd: ${LIFELINE_FD}, writable: false }).on('error', endGroup).on('close', endGroup).resume();
})`;

/** Watches from a thread of its own, since a bot in an endless loop holds the main one. */
export async function watchLifeline(): Promise<void> {
  if (HAS_GROUPS) await once(new Worker(WATCH, { eval: true, execArgv: [], env: {} }), 'online');
}
