#!/usr/bin/env node
import { version } from '../package.json';
import type { Command } from './command.js';
import { UserError } from './failure.js';
import { print } from './output.js';
import { reportFailure, runCommand } from './run.js';

const HELP = `Usage: crossways <command> [options]

  hint      the best moves in a record or a view, and why
  review    judge each move of records, and follow each player's mean loss
  check     replay records, and say where they stand or what is wrong
  diagram   draw a position as an SVG
  arena     play bots against each other
  selfplay  print positions for training, as JSON Lines
  engine    answer JSON-RPC on standard input, for a program in any language
  bench     time the core on this machine

Each takes --json and --help.`;

const COMMANDS: Record<string, () => Promise<Command>> = {
  hint: async () => (await import('./commands/hint.js')).hint,
  review: async () => (await import('./commands/review.js')).review,
  check: async () => (await import('./commands/check.js')).check,
  diagram: async () => (await import('./commands/diagram.js')).diagram,
  arena: async () => (await import('./commands/arena.js')).arena,
  selfplay: async () => (await import('./commands/selfplay.js')).selfplay,
  engine: async () => (await import('./commands/engine.js')).engine,
  bench: async () => (await import('./commands/bench.js')).benchCommand(),
};

const [name, ...argv] = process.argv.slice(2);

async function load(): Promise<Command> {
  if (Object.hasOwn(COMMANDS, name)) return COMMANDS[name]();
  throw new UserError(`${name ? `There is no command ${JSON.stringify(name)}.` : 'Name a command.'}\n\n${HELP}`);
}

// The arena starts this same program for each of its processes.
if (name === 'arena-process' && process.send) await (await import('./arena/play-games.js')).serveGames();
else if (['--help', '-h', 'help'].includes(name)) await reportFailure(() => print(HELP));
else if (['--version', '-v'].includes(name)) await reportFailure(() => print(version));
else await runCommand(load, argv);
