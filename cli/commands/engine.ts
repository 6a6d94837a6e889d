import { createEngine } from '../../src/engine/engine.js';
import type { Engine } from '../../src/methods.js';
import type { ChooseOptions, View } from '../../src/types.js';
import type { Command } from '../command.js';
import { answerLine, type Methods } from '../json-rpc.js';
import { readLines } from '../lines.js';
import { printPart } from '../output.js';

/** The arena sends a bot its legal moves beside its seed. The engine finds its own, so it can be such a bot. */
function withoutLegalMoves(options: unknown): unknown {
  if (typeof options !== 'object' || options === null || !('legalMoves' in options)) return options;
  return Object.fromEntries(Object.entries(options).filter(([key]) => key !== 'legalMoves'));
}

function methodsOf(engine: Engine): Methods {
  const methods: Methods = new Map(Object.entries(engine).filter(([, member]) => typeof member === 'function'));
  return methods.set('chooseMove', (view, options) =>
    engine.chooseMove(view as View, withoutLegalMoves(options) as ChooseOptions),
  );
}

export const engine: Command = {
  help: `Usage: crossways engine

Speaks JSON-RPC 2.0 on standard input and output, a message a line, until the input ends. The methods are the engine's,
with their arguments as a list:

  {"jsonrpc":"2.0","id":1,"method":"newGame","params":[{"game":"tradeways","seed":"winter"}]}`,
  flags: {},

  async run(args) {
    args.refuseWords('engine');
    const running = await createEngine();
    const methods = methodsOf(running);
    try {
      for await (const line of readLines(process.stdin)) {
        for await (const part of answerLine(methods, line)) await printPart(part);
      }
    } finally {
      running.dispose();
    }
  },
};
