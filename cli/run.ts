import { CrosswaysError } from '../src/errors.js';
import { Arguments, UserError, type Command } from './command.js';
import { clearProgress, printable } from './terminal.js';

const print = (text: string): void => void process.stdout.write(`${text}\n`);

/** A failure as `--json` shows it. Anything but the user's fault or the engine's own error is thrown on. */
export function describeFailure(error: unknown): { code: string; message: string; [detail: string]: unknown } {
  if (error instanceof UserError) return { code: error.code, message: error.message };
  if (!(error instanceof CrosswaysError)) throw error;
  const { code, message, rule, figures, index, field } = error;
  return { code, message, rule, figures, index, field };
}

/** Runs a command, prints its result or its failure, and sets the exit code: 1 for bad input, 2 for bad usage. */
export async function runCommand(load: () => Promise<Command>, argv: string[]): Promise<void> {
  // A reader such as `head` may stop listening.
  process.stdout.on('error', () => process.exit());
  try {
    const command = await load();
    const args = new Arguments(argv, command.flags);
    if (args.has('help')) return print(command.help);
    const { json, text, failed } = await command.run(args);
    clearProgress();
    print(args.has('json') ? JSON.stringify(json, null, 2) : printable(text));
    if (failed) process.exitCode = 1;
  } catch (error) {
    clearProgress();
    const failure = describeFailure(error);
    if (argv.includes('--json')) print(JSON.stringify({ error: failure }, null, 2));
    process.stderr.write(`crossways: ${printable(failure.message)}\n`);
    process.exitCode = failure.code === 'usage' ? 2 : 1;
  }
}
