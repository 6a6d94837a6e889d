import { readCourse } from '../../components/learn/check.js';
import { checkPuzzle } from '../../components/puzzle/check.js';
import { createEngine } from '../../src/index.js';
import type { Engine } from '../../src/methods.js';
import { looksLikePuzzles, readPuzzles } from '../../src/puzzles/read.js';
import { checkAnnotations } from '../../src/records/annotations.js';
import { readJson } from '../../src/records/parse.js';
import { leftOut } from '../../src/records/parts.js';
import { readContent } from '../../src/records/read.js';
import type { Statement } from '../../src/types.js';
import type { Command, Output } from '../command.js';
import { filesNamed, readBytes, warnOf } from '../input.js';
import { describeFailure } from '../failure.js';
import { counted } from '../../bench/figures.js';
import { describeStanding } from '../standing.js';
import { oneLine, showProgress } from '../terminal.js';

/** What could be read of a file. */
interface Reading {
  json: object;
  text: string;
  warnings: Statement[];
}

async function checkPosition(engine: Engine, value: object): Promise<Reading> {
  const { record, view, warnings } = readContent(value);
  const { game, players } = record ?? view;
  if (!record) {
    const { turn, scores, winners } = (await engine.preview(view, [])).view;
    const status = { turn, scores, winners };
    return {
      json: { game, players, ...status },
      text: `A legal view of ${game}. ${describeStanding(status)}`,
      warnings,
    };
  }
  const status = await engine.status(record);
  return {
    json: { game, players, moves: record.moves.length, ...status },
    text: `A legal game of ${game}, ${counted(record.moves.length, 'move')} long. ${describeStanding(status, record)}`,
    warnings: [...warnings, ...(await checkAnnotations(engine, record))],
  };
}

async function checkPuzzles(engine: Engine, value: object): Promise<Reading> {
  const { puzzles, warnings } = readPuzzles(value);
  let count = 0;
  for (const puzzle of puzzles) {
    try {
      warnings.push(...(await checkPuzzle(engine, { id: '', ...puzzle })).warnings);
      count++;
    } catch (error) {
      warnings.push(leftOut(error));
    }
  }
  return { json: { puzzles: count }, text: `${counted(count, 'puzzle')} can be set.`, warnings };
}

async function checkCourse(engine: Engine, value: object): Promise<Reading> {
  const { course, warnings } = await readCourse(engine, value);
  const lessons = course.lessons.length;
  return { json: { lessons }, text: `${counted(lessons, 'lesson')} can be given.`, warnings };
}

async function checkFile(engine: Engine, path: string | undefined): Promise<Output & { json: object }> {
  const file = readJson(await readBytes(path));
  const value = file.value as object;
  const checkKind = 'lessons' in Object(value) ? checkCourse : looksLikePuzzles(value) ? checkPuzzles : checkPosition;
  const reading = await checkKind(engine, value);
  const warnings = [...file.warnings, ...reading.warnings];
  const wrong = warnings.filter(({ code }) => code === 'warning.left-out').length;
  warnOf(path, warnings);
  return {
    json: { valid: wrong === 0, ...reading.json, ...(warnings.length > 0 && { warnings }) },
    text: `${wrong > 0 ? `${counted(wrong, 'part')} ${wrong === 1 ? 'is' : 'are'} wrong. The rest: ` : ''}${reading.text}`,
    failed: wrong > 0,
  };
}

export const check: Command = {
  help: `Usage: crossways check [file...] [options]

Checks records, views, puzzles and courses. It says where each game stands or which rule a move breaks, and names every
variation, note, mark, puzzle or lesson that is wrong. With no file, or -, it reads standard input. It exits with 1 if
any file or part is wrong.

  --json  print JSON: an object, or for several files a list`,
  flags: {},

  async run(args) {
    const words = filesNamed(args.words);
    const engine = await createEngine({ worker: false });
    if (words.length <= 1) return checkFile(engine, words[0]);
    const results: Output[] = [];
    for (const file of words) {
      showProgress(`Checked ${results.length} of ${words.length} files`);
      try {
        const { json, text, failed } = await checkFile(engine, file);
        results.push({ json: { file, ...json }, text: `${oneLine(file)}: ${text}`, failed });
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
