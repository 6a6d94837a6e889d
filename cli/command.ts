// What the subcommands share: their shape, and the reading of flags.

import { parseArgs, type ParseArgsConfig } from 'node:util';
import type { Effort } from '../src/types.js';
import { UserError } from './failure.js';

export interface Output {
  json: unknown;
  text: string;
  /** Whether to exit non-zero after printing. */
  failed?: boolean;
}

export interface Command {
  help: string;
  /** The flags beside `--json` and `--help`. */
  flags: Record<string, 'value' | 'values' | 'switch'>;
  /** A command that prints as it goes returns nothing. */
  run(args: Arguments): Promise<Output | void>;
}

export class Arguments {
  readonly words: string[];
  private readonly values: Record<string, unknown>;

  constructor(argv: string[], flags: Command['flags']) {
    const options: ParseArgsConfig['options'] = { json: { type: 'boolean' }, help: { type: 'boolean', short: 'h' } };
    for (const [name, kind] of Object.entries(flags)) {
      options[name] = { type: kind === 'switch' ? 'boolean' : 'string', multiple: kind === 'values' };
    }
    try {
      ({ values: this.values, positionals: this.words } = parseArgs({ args: argv, options, allowPositionals: true }));
    } catch (error) {
      const [cause] = (error as Error).message.split(/\. |\n/);
      throw new UserError(`${cause.replace(/\.$/, '')}. Add --help to see the options.`);
    }
  }

  has(name: string): boolean {
    return this.values[name] !== undefined;
  }

  text(name: string): string | undefined {
    return this.values[name] as string | undefined;
  }

  list(name: string): string[] | undefined {
    return this.values[name] as string[] | undefined;
  }

  int(name: string, min: number, max: number = 2 ** 31 - 1): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    const range = max < 2 ** 31 - 1 ? `from ${min} to ${max}` : `of ${min} or more`;
    throw new UserError(`--${name} takes a whole number ${range}, not ${JSON.stringify(text)}.`);
  }

  refuseWords(command: string): void {
    if (this.words.length > 0)
      throw new UserError(
        `${command} takes only options, not ${JSON.stringify(this.words[0])}. Add --help to see them.`,
      );
  }

  /** From `--time` and `--iterations`. */
  effort(): Effort {
    return { timeMs: this.duration('time'), iterations: this.int('iterations', 1) };
  }

  /** Milliseconds, from `250`, `250ms` or `2.5s`. */
  duration(name: string): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    const [, amount, unit] = /^(\d+(?:\.\d+)?) ?(ms|s)?$/i.exec(text) ?? [];
    if (Number(amount) > 0) return Number(amount) * (unit?.toLowerCase() === 's' ? 1000 : 1);
    throw new UserError(`--${name} takes a time such as 250 (milliseconds) or 2s, not ${JSON.stringify(text)}.`);
  }
}
