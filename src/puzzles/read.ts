// Puzzles from what a site gives: a file of them, a single one, or a bare record or view.

import { Field } from '../field.js';
import { MAX_FILE_BYTES } from '../records/check.js';
import { checkFormat } from '../records/header.js';
import { decodeFile, encodingWarnings, parseJson } from '../records/parse.js';
import { readContent, type Content } from '../records/read.js';
import { CrosswaysError } from '../errors.js';
import { failure } from '../text/english.js';
import { GOALS, LEVELS, PUZZLE_FORMAT, type Puzzle } from './puzzle.js';

const MOST_PUZZLES = 10_000;
const MOST_MOVES = 100;
const MOST_THEMES = 20;

/** A puzzle whose shape is checked. It may begin at a view, and the engine has yet to check its moves. */
export interface GivenPuzzle extends Omit<Puzzle, 'id' | 'record'> {
  id?: string;
  start: Content;
}

/** Moves as an attribute lists them. */
export const splitMoves = (text: string): string[] => text.split(';').flatMap((move) => move.trim() || []);

const texts = (list: Field, most: number): string[] =>
  list
    .or([])
    .list(0, most)
    .map((item) => item.text());

const readSolution = (field: Field): string[] =>
  typeof field.value === 'string' ? splitMoves(field.value) : texts(field, MOST_MOVES);

/** A fault is named by its whole path, so that it can be found in a long file. */
function readStart(field: Field): Content {
  const value = field.object();
  try {
    return readContent(value);
  } catch (error) {
    if (!(error instanceof CrosswaysError) || !error.field) throw error;
    const place = { field: `${field.path}.${error.field}` };
    throw failure(error.code, error.rule, { ...error.figures, ...place }, place);
  }
}

function readPuzzle(field: Field): GivenPuzzle {
  const [id, solution, level, goal] = ['id', 'solution', 'level', 'goal'].map((key) => field.get(key));
  return {
    id: id.isMissing ? undefined : typeof id.value === 'number' ? String(id.value) : id.text(),
    start: readStart(field.get(field.get('position').isMissing ? 'record' : 'position')),
    solution: readSolution(solution),
    themes: texts(field.get('themes'), MOST_THEMES),
    level: level.isMissing ? undefined : level.int(1, LEVELS.length),
    goal: goal.isMissing ? undefined : GOALS[goal.indexIn(GOALS)],
  };
}

/** Takes a file's bytes, text or parsed JSON, and gives at least one puzzle. */
export function readPuzzles(given: Uint8Array | string | object): GivenPuzzle[] {
  if (ArrayBuffer.isView(given)) {
    if (given.byteLength > MAX_FILE_BYTES) throw failure('too-large', 'record.too-big');
    const text = decodeFile(given as Uint8Array);
    const [puzzles, warnings] = [readPuzzles(text), encodingWarnings(text)];
    for (const { start } of puzzles) start.warnings.unshift(...warnings);
    return puzzles;
  }
  const value = typeof given === 'string' ? parseJson(given, 'bad-record') : given;
  const file = new Field(
    Array.isArray(value) ? { format: PUZZLE_FORMAT, puzzles: value } : value,
    'bad-record',
    'data',
  );
  const has = (key: string): boolean => Object.hasOwn(file.object(), key);
  if (has('record') || has('position')) return [readPuzzle(file)];
  if (!has('puzzles') && (has('game') || has('start'))) {
    const { solution: _solution, ...start } = file.object();
    return [{ start: readContent(start), solution: readSolution(file.get('solution')), themes: [] }];
  }
  checkFormat(file, PUZZLE_FORMAT);
  const ids = new Set<string | undefined>();
  return file
    .get('puzzles')
    .list(1, MOST_PUZZLES)
    .map((field) => {
      const puzzle = readPuzzle(field);
      if (puzzle.id !== undefined && ids.has(puzzle.id)) field.get('id').impossible('problem.twice');
      ids.add(puzzle.id);
      return puzzle;
    });
}
