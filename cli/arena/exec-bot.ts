import { spawn } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { quote } from '../../src/text/english.js';
import type { BotContext, View } from '../../src/types.js';
import { LONGEST_LINE_BYTES, readLines } from '../lines.js';
import { safeJson } from '../output.js';

/** How long after a program's end its last words may come, or after the end of its output, its own. */
const LAG_MS = 1000;
/** What a POSIX shell means by these exit codes. */
const SHELL_FAULTS: Record<number, string> = {
  126: ', which a shell gives for a file that it may not run',
  127: ', which a shell gives for a command that it cannot find',
};

interface Response {
  id?: unknown;
  result?: unknown;
  error?: { message?: unknown } | null;
}

function parseResponse(line: string): Response {
  try {
    return { ...JSON.parse(line) };
  } catch {
    throw new Error(`it printed ${quote(line)}, which is not JSON. Print anything else to standard error.`);
  }
}

/** A program in any language, asked for each move by JSON-RPC on its standard input. */
export class ExecBot {
  private readonly child;
  private readonly lines;
  /** Says how the program ended. */
  private readonly ended: Promise<string>;
  private lastId = 0;

  constructor(command: string) {
    this.child = spawn(command, { shell: true, windowsHide: true, stdio: ['pipe', 'pipe', 'inherit'] });
    this.lines = readLines(this.child.stdout);
    // Writing to a program that has ended fails, and `ended` says why.
    this.child.stdin.on('error', () => {});
    this.ended = new Promise((resolve) => {
      this.child.on('exit', (code, signal) => resolve(signal ?? `exit code ${code}${SHELL_FAULTS[code!] ?? ''}`));
      this.child.on('error', (error) => resolve(error.message));
    });
    // Something that it started may hold its output open.
    this.child.on('exit', () => setTimeout(() => this.child.stdout.destroy(), LAG_MS));
  }

  async choose(view: View, { legalMoves, seed }: BotContext): Promise<string> {
    const request = { jsonrpc: '2.0', id: ++this.lastId, method: 'chooseMove', params: [view, { legalMoves, seed }] };
    this.child.stdin.write(`${safeJson(request)}\n`);
    const line = await this.nextLine();
    const { id, result, error } = parseResponse(line);
    if (error) throw new Error(`it answered with an error: ${String(error.message ?? safeJson(error))}`);
    if (id === request.id && typeof result === 'string') return result;
    const [key, value] = id === request.id ? ['result', result] : ['id', id];
    const found = value === undefined ? `has no ${key}` : `has the ${key} ${quote(value)}`;
    throw new Error(
      `its answer, ${quote(line)}, ${found}. Print {"jsonrpc":"2.0","id":${request.id},"result":"<move>"}.`,
    );
  }

  /** Ends the program's input, which is its sign to finish. */
  async close(): Promise<void> {
    this.child.stdin.end();
    await this.ended;
  }

  private async nextLine(): Promise<string> {
    for (;;) {
      const { done, value } = await this.lines.next().catch(() => ({ done: true, value: null }));
      if (done) {
        const end = await Promise.race([this.ended, delay(LAG_MS)]);
        throw new Error(end ? `it ended without an answer (${end}).` : 'it closed its output without an answer.');
      }
      if (!value) throw new Error(`it printed a line of over ${LONGEST_LINE_BYTES} bytes.`);
      const line = value.toString().trim();
      if (line !== '') return line;
    }
  }
}
