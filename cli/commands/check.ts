import { loadCore } from '../../src/core/index.js';
import type { Core } from '../../src/methods.js';
import type { Command, Output } from '../command.js';
import { readRecord } from '../input.js';
import { describeFailure } from '../failure.js';
import { describeStanding } from '../standing.js';
import { oneLine, showProgress } from '../terminal.js';

async function checkFile(core: Core, path: string | undefined): Promise<Output & { json: object }> {
  const record = await readRecord(path);
  const { game, players, moves } = record;
  const status = core.status(record);
  const length = `${moves.length} ${moves.length === 1 ? 'move' : 'moves'}`;
  return {
    json: { valid: true, game, players, moves: moves.length, ...status },
    text: `A legal game of ${game}, ${length} long. ${describeStanding(status, record)}`,
  };
}

export const check: Command = {
  help: `Usage: crossways check [file...] [options]

Replays records, and says where each game stands or which rule a move breaks. With no file, or -, it reads standard
input. It exits with 1 if any record is bad.

  --json  print JSON: an object, or for several files a list`,
  flags: {},

  async run({ words }) {
    const core = await loadCore();
    if (words.length <= 1) return checkFile(core, words[0]);
    const results: Output[] = [];
    for (const file of words) {
      showProgress(`Checked ${results.length} of ${words.length} records`);
      try {
        const { json, text } = await checkFile(core, file);
        results.push({ json: { file, ...json }, text: `${oneLine(file)}: ${text}` });
      } catch (thrown) {
        const error = describeFailure(thrown);
        results.push({ json: { file, valid: false, error }, text: `${oneLine(file)}: ${error.message}`, failed: true });
      }
    }
    return {
      json: results.map(({ json }) => json),
      text: results.map(({ text }) => text).join('\n'),
      failed: results.some(({ failed }) => failed),
    };
  },
};
