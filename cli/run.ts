import { Arguments, type Command } from './command.js';
import { describeFailure } from './failure.js';
import { print, ReaderGone, safeJson } from './output.js';
import { clearProgress, printable, tellUser } from './terminal.js';

async function runAndPrint(command: Command, argv: string[]): Promise<void> {
  const args = new Arguments(argv, command.flags);
  if (args.has('help')) return print(command.help);
  const output = await command.run(args);
  clearProgress();
  if (!output) return;
  if (output.failed) process.exitCode = 1;
  await print(args.has('json') ? safeJson(output.json, 2) : printable(output.text));
}

/** Does the work, prints any failure, and sets the exit code: 2 for bad usage, and 1 for all else. */
export async function reportFailure(work: () => Promise<void>, asJson: boolean = false): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (error instanceof ReaderGone) return;
    const failure = describeFailure(error);
    tellUser(failure.message);
    process.exitCode = failure.code === 'usage' ? 2 : 1;
    // Standard output may be the very thing that failed, and the message has been given.
    if (asJson) await print(safeJson({ error: failure }, 2)).catch(() => {});
  }
}

export const runCommand = (load: () => Promise<Command>, argv: string[]): Promise<void> =>
  reportFailure(async () => runAndPrint(await load(), argv), argv.includes('--json'));
