// Checks a site's own course: first its shape, and then by playing it through.

import { checkOptions } from '../../src/binding/options.js';
import { CrosswaysError } from '../../src/errors.js';
import { Field } from '../../src/field.js';
import { infoOf } from '../../src/games/catalogue.js';
import type { Engine } from '../../src/methods.js';
import { copyPlain } from '../../src/plain.js';
import { MAX_FILE_BYTES } from '../../src/records/index.js';
import { checkFormat } from '../../src/records/header.js';
import { decodeFile, encodingWarnings, parseJson } from '../../src/records/parse.js';
import { readContent } from '../../src/records/read.js';
import { playAll } from '../../src/referee/moves.js';
import { failure, quote } from '../../src/text/english.js';
import type { Statement } from '../../src/types.js';
import { assess } from './judge.js';
import { recordOf } from './lesson-run.js';
import { LEARN_MESSAGES } from './messages.js';
import type { Course, Lesson } from './types.js';

const MOST_ITEMS = 100;

const optionalList = (field: Field): Field[] => field.or([]).list(0, MOST_ITEMS);

function parse(text: string): unknown {
  try {
    return parseJson(text, 'bad-record');
  } catch (error) {
    if ((error as CrosswaysError).rule === 'record.not-utf8') throw error;
    const { line = 1, column = 1 } = (error as CrosswaysError).figures;
    throw failure('bad-record', 'learn.error.not-json', { line, column });
  }
}

function readGiven(given: Uint8Array | string | object): { value: unknown; warnings: Statement[] } {
  if (typeof given !== 'string' && !ArrayBuffer.isView(given)) return { value: given, warnings: [] };
  if ((given as Uint8Array | string).length > MAX_FILE_BYTES) throw failure('bad-record', 'learn.error.too-big');
  if (typeof given === 'string') return { value: parse(given), warnings: [] };
  const text = decodeFile(given as Uint8Array);
  return { value: parse(text), warnings: encodingWarnings(text) };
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

function checkLesson(lesson: Field, place: number, all: Field[]): void {
  checkKeys(lesson, ['id', 'title', 'position', 'tasks', 'done']);
  const id = lesson.get('id');
  checkWords(id);
  if (all.findIndex((other) => other.get('id').value === id.value) < place) id.impossible('problem.twice');
  checkWords(lesson.get('title'));
  lesson.get('position').object();
  lesson.get('tasks').list(1, MOST_ITEMS).forEach(checkTask);
  lesson.get('done').or('').text();
}

/** Says where in the course lies what the engine refuses. */
async function blaming<Result>(field: Field, work: () => Promise<Result> | Result): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof CrosswaysError) || error.code === 'engine-unavailable') throw error;
    return field.impossible('learn.problem.refused', { cause: error.message.replace(/\.$/, '') });
  }
}

async function playThrough(engine: Engine, lesson: Lesson, field: Field): Promise<void> {
  const position = field.get('position');
  let record = await blaming(position, () => recordOf(engine, lesson));
  const { turn: learner } = await blaming(position, () => engine.status(record));
  if (learner === null) position.impossible('problem.over');
  for (const [step, taskField] of field.get('tasks').list(1, MOST_ITEMS).entries()) {
    const task = lesson.tasks[step];
    const solution = taskField.get('solution');
    if ((await engine.status(record)).turn !== learner) taskField.impossible('learn.problem.turn');
    const { isRight } = await blaming(solution, () => assess(engine, record, task, task.solution));
    if (!isRight) solution.impossible('learn.problem.not-right');
    const moves = [...task.solution, ...(task.replies ?? [])];
    record = (await blaming(taskField.get('replies'), () => playAll(engine, record, moves))).at(-1)!;
  }
}

/** A course's own keys that are null count as left out. Those of positions and patterns mean something. */
function withoutNulls(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutNulls);
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).filter(([, part]) => part !== null);
  const isData = (key: string): boolean => ['position', 'effects', 'after'].includes(key);
  return Object.fromEntries(entries.map(([key, part]) => [key, isData(key) ? part : withoutNulls(part)]));
}

/** Reads a course from a file's bytes, from text or from parsed JSON. An error names the field at fault. */
export async function readCourse(
  engine: Engine,
  given: Uint8Array | string | object,
): Promise<{ course: Course; warnings: Statement[] }> {
  const { value, warnings } = readGiven(given);
  const course = withoutNulls(copyPlain(value, 'bad-record')) as Course;
  const whole = new Field(course, 'bad-record', 'course').wordedBy(LEARN_MESSAGES);
  if (!whole.get('format').isMissing && !whole.get('lessons').isMissing) checkFormat(whole, 1);
  const fields = whole.get('lessons').list(1, MOST_ITEMS);
  checkKeys(whole, ['format', 'lessons', 'options']);
  fields.forEach(checkLesson);

  for (const [place, lesson] of course.lessons.entries()) {
    const position = fields[place].get('position');
    const source = await blaming(position, () => readContent(lesson.position));
    lesson.position = source.record ?? source.view;
    warnings.push(...source.warnings);
    const { game } = course.lessons[0].position;
    if (lesson.position.game !== game) position.impossible('learn.problem.game', { game });
    await playThrough(engine, lesson, fields[place]);
  }
  checkOptions(infoOf(course.lessons[0].position.game), whole.get('options'));
  return { course, warnings };
}
