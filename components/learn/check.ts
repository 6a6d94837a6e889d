// Checks a site's own course: first its shape, and then by playing it through.

import { checkOptions } from '../../src/binding/options.js';
import type { CrosswaysError } from '../../src/errors.js';
import { Field } from '../../src/field.js';
import { infoOf } from '../../src/games/catalogue.js';
import type { Engine } from '../../src/methods.js';
import { copyPlain } from '../../src/plain.js';
import { checkAnnotations } from '../../src/records/annotations.js';
import { checkFormat } from '../../src/records/header.js';
import { unknownKeysOf } from '../../src/records/keys.js';
import { readJson } from '../../src/records/parse.js';
import { at, leftOut, unplayable } from '../../src/records/parts.js';
import { readContent } from '../../src/records/read.js';
import { failure, inEnglish, quote } from '../../src/text/english.js';
import type { GameRecord, Statement } from '../../src/types.js';
import { assess, fitsMove } from './judge.js';
import { recordOf } from './lesson-run.js';
import { LEARN_MESSAGES } from './messages.js';
import type { Course, Lesson } from './types.js';

const MOST_ITEMS = 100;
const LESSON_KEYS = ['id', 'title', 'position', 'tasks', 'done'];

const optionalList = (field: Field): Field[] => field.or([]).list(0, MOST_ITEMS);

function readFile(given: Uint8Array | string | object): ReturnType<typeof readJson> {
  try {
    return readJson(given);
  } catch (error) {
    const { code, rule, figures } = error as CrosswaysError;
    if (rule === 'record.not-utf8') throw error;
    if (code === 'too-large') throw failure('bad-record', 'learn.error.too-big');
    throw failure('bad-record', 'learn.error.not-json', { line: figures.line ?? 1, column: figures.column ?? 1 });
  }
}

/** A key that is not known is most often a slip, which would leave a test that passes anything. */
function checkKeys(field: Field, known: string[]): void {
  const key = Object.keys(field.object()).find((each) => !known.includes(each));
  if (key !== undefined) field.impossible('learn.problem.key', { key: quote(key), known });
}

function checkWords(field: Field): void {
  if (field.text().trim() === '') field.expected('text');
}

function checkTest(test: Field): void {
  if (test.isMissing) return;
  checkKeys(test, ['moves', 'effects', 'after', 'wins', 'not']);
  optionalList(test.get('moves')).forEach(checkWords);
  for (const effect of optionalList(test.get('effects'))) checkWords(effect.get('code'));
  test.get('after').or({}).object();
  test.get('wins').or(false).bool();
  checkTest(test.get('not'));
}

function checkTask(task: Field): void {
  checkKeys(task, ['text', 'goal', 'solution', 'arrows', 'right', 'wrong', 'replies']);
  task.get('text').or('').text();
  checkWords(task.get('goal'));
  task.get('solution').list(1, MOST_ITEMS).forEach(checkWords);
  task.get('arrows').or(false).bool();
  checkTest(task.get('right'));
  for (const mistake of optionalList(task.get('wrong'))) {
    checkKeys(mistake, ['if', 'say']);
    checkTest(mistake.get('if'));
    checkWords(mistake.get('say'));
  }
  optionalList(task.get('replies')).forEach(checkWords);
}

function checkLesson(lesson: Field, earlier: Lesson[]): void {
  const id = lesson.get('id');
  checkWords(id);
  if (earlier.some((other) => other.id === id.value)) id.impossible('problem.twice');
  checkWords(lesson.get('title'));
  lesson.get('position').object();
  lesson.get('tasks').list(1, MOST_ITEMS).forEach(checkTask);
  lesson.get('done').or('').text();
}

async function playList(engine: Engine, from: GameRecord, moves: Field): Promise<GameRecord> {
  let record = from;
  for (const move of optionalList(moves)) record = await at(move.path, () => engine.play(record, move.text()));
  return record;
}

/** The moves that a test names, and those of the tests within it. */
const movesIn = (test: Field): Field[] =>
  test.isMissing ? [] : [...optionalList(test.get('moves')), ...movesIn(test.get('not'))];

/** A warning for each move in a task's tests that no learner could choose. */
async function checkNamedMoves(engine: Engine, record: GameRecord, task: Field): Promise<Statement[]> {
  const tests = [task.get('right'), ...optionalList(task.get('wrong')).map((mistake) => mistake.get('if'))];
  const named = tests.flatMap(movesIn);
  const legal = named.length > 0 ? await engine.legalMoves(record) : [];
  return named
    .filter((pattern) => !legal.some((move) => fitsMove(move, pattern.text())))
    .map(({ path }) => leftOut(unplayable(path, inEnglish({ code: 'problem.no-such-move', figures: {} }))));
}

async function playThrough(engine: Engine, lesson: Lesson, field: Field): Promise<Statement[]> {
  const warnings: Statement[] = [];
  const position = field.get('position');
  let record = await at(position.path, () => recordOf(engine, lesson));
  const { turn: learner } = await at(position.path, () => engine.status(record));
  if (learner === null) position.impossible('problem.over');
  for (const [step, taskField] of field.get('tasks').list(1, MOST_ITEMS).entries()) {
    const task = lesson.tasks[step];
    const solution = taskField.get('solution');
    if ((await engine.status(record)).turn !== learner) taskField.impossible('learn.problem.turn');
    const solved = await playList(engine, record, solution);
    if (!(await assess(engine, record, task, task.solution)).isRight) solution.impossible('learn.problem.not-right');
    // Elsewhere a move may be legal after another right answer, or later in its choice.
    const isOnlyPosition = task.solution.length === 1 && lesson.tasks.slice(0, step).every(({ right }) => !right);
    if (isOnlyPosition) warnings.push(...(await checkNamedMoves(engine, record, taskField)));
    record = await playList(engine, solved, taskField.get('replies'));
  }
  return warnings;
}

/** Adds the lesson to `lessons`, and gives its warnings. It rejects if the lesson cannot be given. */
async function readLesson(engine: Engine, field: Field, lessons: Lesson[]): Promise<Statement[]> {
  checkLesson(field, lessons);
  const position = field.get('position');
  const { record, view, warnings } = await at(position.path, () => readContent(position.object(), position.path));
  const lesson = { ...(field.value as Lesson), position: record ?? view };
  const { game } = (lessons[0] ?? lesson).position;
  if (lesson.position.game !== game) position.impossible('learn.problem.game', { game });
  warnings.push(...unknownKeysOf(field, LESSON_KEYS), ...(await playThrough(engine, lesson, field)));
  lessons.push(lesson);
  return [...warnings, ...(record ? await checkAnnotations(engine, record, position.path) : [])];
}

/** A course's own keys that are null count as left out. Those of positions and patterns mean something. */
function withoutNulls(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutNulls);
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).filter(([, part]) => part !== null);
  const isData = (key: string): boolean => ['position', 'effects', 'after'].includes(key);
  return Object.fromEntries(entries.map(([key, part]) => [key, isData(key) ? part : withoutNulls(part)]));
}

/** Reads a course from a file's bytes, from text or from parsed JSON. A faulty lesson is left out, unless none is left. */
export async function readCourse(
  engine: Engine,
  given: Uint8Array | string | object,
): Promise<{ course: Course; warnings: Statement[] }> {
  const { value, warnings } = readFile(given);
  const course = withoutNulls(copyPlain(value, 'bad-record')) as Course;
  const whole = new Field(course, 'bad-record', 'course').wordedBy(LEARN_MESSAGES);
  if (!whole.get('format').isMissing && !whole.get('lessons').isMissing) checkFormat(whole, 1);
  const fields = whole.get('lessons').list(1, MOST_ITEMS);
  warnings.push(...unknownKeysOf(whole, ['format', 'lessons', 'options']));

  const lessons: Lesson[] = [];
  const errors: unknown[] = [];
  for (const field of fields) {
    try {
      warnings.push(...(await readLesson(engine, field, lessons)));
    } catch (error) {
      errors.push(error);
    }
  }
  if (lessons.length === 0) throw errors[0];
  try {
    checkOptions(infoOf(lessons[0].position.game), whole.get('options'));
  } catch (error) {
    errors.push(error);
    delete course.options;
  }
  return { course: { ...course, lessons }, warnings: [...warnings, ...errors.map(leftOut)] };
}
