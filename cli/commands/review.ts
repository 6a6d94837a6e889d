import { createEngine } from '../../src/engine/engine.js';
import type { Engine } from '../../src/methods.js';
import type { Effort } from '../../src/types.js';
import type { Command, Output } from '../command.js';
import { describeFailure, type Failure } from '../failure.js';
import { filesNamed, readRecord } from '../input.js';
import { describeGame, type ReviewedGame } from '../review/game.js';
import { describeGames, followPlayers, inOrderPlayed, type ReviewedFile } from '../review/trend.js';
import { oneLine, showProgress, tellUser } from '../terminal.js';

async function reviewFile(
  engine: Engine,
  path: string | undefined,
  effort: Effort,
  stage: string,
): Promise<ReviewedGame> {
  const record = await readRecord(path);
  const moves = await engine.review(record, {
    ...effort,
    onProgress: ({ done, total }) => showProgress(`Reviewed ${done} of ${total} moves${stage}`),
  });
  return { record, moves, status: await engine.status(record) };
}

async function reviewMany(engine: Engine, files: string[], effort: Effort): Promise<Output> {
  const reviewed: ReviewedFile[] = [];
  const failures: { file: string; error: Failure }[] = [];
  for (const [index, file] of files.entries()) {
    try {
      reviewed.push({ file, ...(await reviewFile(engine, file, effort, ` in game ${index + 1} of ${files.length}`)) });
    } catch (thrown) {
      const error = describeFailure(thrown);
      tellUser(`${oneLine(file)}: ${error.message}`);
      failures.push({ file, error });
    }
  }
  const games = inOrderPlayed(reviewed);
  const players = followPlayers(games);
  return {
    json: { games: [...games.map(({ file, status, moves }) => ({ file, ...status, moves })), ...failures], players },
    text: games.length > 0 ? describeGames(games, players) : 'No game could be reviewed.',
    failed: failures.length > 0,
  };
}

export const review: Command = {
  help: `Usage: crossways review [file...] [options]

Judges each turn of a record on what its mover could know. With no file, or -, it reads standard input. For several
files, it prints each player's mean loss in each game, and its trend.

  --time <time>     spend this long on each game, such as 30s
  --iterations <n>  do this much work for each turn's hints (default: that of level 5)
  --seed <text>     seed the searches
  --json            print JSON`,
  flags: { time: 'value', iterations: 'value', seed: 'value' },

  async run(args) {
    const effort = { ...args.effort(), seed: args.text('seed') };
    const files = filesNamed(args.words);
    const engine = await createEngine();
    try {
      if (files.length > 1) return await reviewMany(engine, files, effort);
      const game = await reviewFile(engine, files[0], effort, '');
      return { json: { ...game.status, moves: game.moves }, text: describeGame(game) };
    } finally {
      engine.dispose();
    }
  },
};
