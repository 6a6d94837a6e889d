// Puzzles from what a site gives: a file of them, a single one, or a bare record or view.

import { Field } from '../field.js';
import { checkFormat } from '../records/header.js';
import { unknownKeysOf } from '../records/keys.js';
import { readJson } from '../records/parse.js';
import { leftOut, placed } from '../records/parts.js';
import { readContent, type Content } from '../records/read.js';
import type { Statement } from '../types.js';
import { GOALS, LEVELS, PUZZLE_FORMAT, type Puzzle } from './puzzle.js';

const MOST_PUZZLES = 10_000;
const MOST_MOVES = 100;
const MOST_THEMES = 20;
const PUZZLE_KEYS = ['id', 'record', 'position', 'solution', 'themes', 'level', 'goal'];

/** A puzzle whose shape is checked. It may begin at a view, and the engine has yet to check its moves. */
export interface GivenPuzzle extends Omit<Puzzle, 'id' | 'record'> {
  id?: string;
  start: Content;
  /** Where the puzzle and its start lie in the file. */
  paths: { puzzle: string; start: string };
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

function readStart({ path }: Field, value: object): Content {
  try {
    return readContent(value, path);
  } catch (error) {
    throw placed(error, path);
  }
}

function readPuzzle(field: Field): GivenPuzzle {
  const [id, solution, level, goal] = ['id', 'solution', 'level', 'goal'].map((key) => field.get(key));
  const source = field.get(field.get('position').isMissing ? 'record' : 'position');
  const start = readStart(source, source.object());
  start.warnings.push(...unknownKeysOf(field, PUZZLE_KEYS));
  return {
    id: id.isMissing ? undefined : typeof id.value === 'number' ? String(id.value) : id.text(),
    start,
    paths: { puzzle: field.path, start: source.path },
    solution: readSolution(solution),
    themes: texts(field.get('themes'), MOST_THEMES),
    level: level.isMissing ? undefined : level.int(1, LEVELS.length),
    goal: goal.isMissing ? undefined : GOALS[goal.indexIn(GOALS)],
  };
}

/** A record or a view, which may have a solution among its keys. */
function readBare(file: Field): GivenPuzzle {
  const { solution: _solution, ...rest } = file.object();
  const start = readContent(rest);
  // A record may hold keys of its owner's, so only these are named.
  const slips = start.record ? unknownKeysOf(file, ['solution']).filter(({ figures }) => figures.likely) : [];
  start.warnings.push(...slips);
  return { start, paths: { puzzle: '', start: '' }, solution: readSolution(file.get('solution')), themes: [] };
}

/** The puzzles that can be read. The others are added to `warnings`, unless none is left. */
function readSet(file: Field, warnings: Statement[]): GivenPuzzle[] {
  checkFormat(file, PUZZLE_FORMAT);
  const ids = new Set<string | undefined>();
  const errors: unknown[] = [];
  const fields = file.get('puzzles').list(1, MOST_PUZZLES);
  const puzzles = fields.flatMap((field) => {
    try {
      const puzzle = readPuzzle(field);
      if (puzzle.id !== undefined && ids.has(puzzle.id)) field.get('id').impossible('problem.twice');
      ids.add(puzzle.id);
      return [puzzle];
    } catch (error) {
      errors.push(error);
      return [];
    }
  });
  if (puzzles.length === 0) throw errors[0];
  warnings.push(...unknownKeysOf(file, ['format', 'puzzles']), ...errors.map(leftOut));
  return puzzles;
}

/** Whether parsed JSON is meant as puzzles, and not as a plain record or view. */
export const looksLikePuzzles = (value: unknown): boolean =>
  Array.isArray(value) || ['puzzles', 'record', 'position', 'solution'].some((key) => key in Object(value));

/** Takes a file's bytes, text or parsed JSON, and gives at least one puzzle, with the warnings of the file as a whole. */
export function readPuzzles(given: Uint8Array | string | object): { puzzles: GivenPuzzle[]; warnings: Statement[] } {
  const { value, warnings } = readJson(given);
  const file = new Field(
    Array.isArray(value) ? { format: PUZZLE_FORMAT, puzzles: value } : value,
    'bad-record',
    'data',
  );
  const has = (key: string): boolean => Object.hasOwn(file.object(), key);
  if (has('record') || has('position')) return { puzzles: [readPuzzle(file)], warnings };
  const isBare = !has('puzzles') && (has('game') || has('start'));
  return { puzzles: isBare ? [readBare(file)] : readSet(file, warnings), warnings };
}
