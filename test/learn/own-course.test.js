import { expect, test } from 'vitest';
import { readCourse } from '../../components/learn/check.js';
import { assess } from '../../components/learn/judge.js';
import { loadCore } from '../../src/core/index.js';

const engine = await loadCore();
const position = { format: 1, game: 'tradeways', players: 2, seed: 'market', options: {}, moves: [] };
const task = { goal: 'Take a gem.', solution: ['c3'] };
const lessonWith = (changes, taskChanges) => ({
  id: 'gem',
  title: 'Gems',
  position,
  tasks: [{ ...task, ...taskChanges }],
  ...changes,
});
const withLesson = (changes) => ({ lessons: [lessonWith(changes)] });
const withTask = (changes) => ({ lessons: [lessonWith({}, changes)] });
const highway = { ...position, game: 'highway' };

test.each([
  ['{ "lessons": [\n{', /lessons are not valid JSON \(line 2/],
  [new Uint8Array(2 ** 23), /at most 1 MB/],
  [[], /The course must be an object/],
  [position, /^lessons is missing/],
  [{ ...withTask(), format: 2 }, /format 2/],
  [`{ "lessons": [], "a": "${'x'.repeat(2 ** 20)}" }`, /at most 1 MB/],
  [withLesson({ title: ' ' }), /lessons\[0\]\.title must be text/],
  [withLesson({ position: { ...position, moves: ['z9'] } }), /lessons\[0\]\.position\.moves\[0\] cannot be played/],
  [withLesson({ position: { format: 1, game: 'tradeways', players: 2, seat: 0 } }), /position\.columns is missing/],
  [withLesson({ tasks: [task, task] }), /tasks\[1\] .* turn back to the learner/],
  [withTask({ goal: undefined }), /tasks\[0\]\.goal is missing/],
  [withTask({ rigth: {} }), /tasks\[0\] .* key "rigth"/],
  [withTask({ right: { not: { move: ['a0'] } } }), /right\.not .* key "move"/],
  [withTask({ solution: ['a9'] }), /tasks\[0\]\.solution\[0\] cannot be played/],
  [withTask({ right: { wins: true } }), /solution .* does not pass/],
  [withTask({ replies: ['a9'] }), /tasks\[0\]\.replies\[0\] cannot be played/],
])('bad course %# is refused with its cause', async (given, cause) => {
  await expect(readCourse(engine, given)).rejects.toThrow(cause);
});

test.each([
  [{ ...withTask(), options: { target: 1 } }, /^options\.target must be/],
  [{ ...withTask(), option: {} }, /Did you mean "options"/],
  [{ lessons: [lessonWith(), lessonWith()] }, /lessons\[1\]\.id .* listed twice/],
  [{ lessons: [lessonWith(), lessonWith({ id: 'b', position: highway })] }, /lessons\[1\]\.position .* one game/],
  [{ lessons: [lessonWith({ id: 'b' }, { solution: ['a9'] }), lessonWith()] }, /^lessons\[0\]\.tasks\[0\]\.solution/],
])('faulty course %# opens without the part that it names', async (given, cause) => {
  const { course, warnings } = await readCourse(engine, given);
  expect([course.lessons, course.options]).toEqual([[lessonWith()], undefined]);
  expect(warnings).toMatchObject([{ text: expect.stringMatching(cause) }]);
});

test('a key or a move of a lesson that can have no effect is named', async () => {
  const lesson = lessonWith({ remarks: '' }, { wrong: [{ if: { moves: ['a*', 'z9'] }, say: 'No.' }] });
  const { warnings } = await readCourse(engine, { lessons: [lesson] });
  expect(warnings.map(({ figures }) => figures.field)).toEqual([
    'lessons[0].remarks',
    'lessons[0].tasks[0].wrong[0].if.moves[1]',
  ]);
});

test('a file reads alike however it was saved or typed', async () => {
  const text = JSON.stringify(withTask(), null, 2);
  const { course } = await readCourse(engine, text);
  for (const given of [
    Buffer.from(`\ufeff${text}`, 'utf16le'),
    Buffer.from(`\ufeff// Ours\r\n${text.replaceAll('\n', '\r\n').replace(/}$/, ',}')}`),
    withTask({ right: null, wrong: null }),
  ]) {
    expect((await readCourse(engine, given)).course).toEqual(course);
  }
});

test('a file that is not UTF-8 gets a warning, or an error if it cannot be read', async () => {
  const text = JSON.stringify(withTask({ text: 'Voilà' }));
  expect((await readCourse(engine, Buffer.from(text, 'latin1'))).warnings).toMatchObject([
    { code: 'warning.encoding' },
  ]);
  await expect(readCourse(engine, Buffer.from(text, 'utf16le'))).rejects.toThrow('Save it as UTF-8');
});

test.each([
  [undefined, [' C3'], true],
  [undefined, ['a1'], false],
  [{ moves: ['A*'] }, ['a1'], true],
  [{ moves: ['a'] }, ['a1'], false],
  [{ effects: [{ code: 'tradeways.took', good: 'gems' }] }, ['a1'], true],
  [{ effects: [{ code: 'tradeways.took', good: 'gems' }] }, ['a0'], false],
  [{ after: { goods: [{ gems: { min: 1, max: 2 } }] } }, ['a1'], true],
  [{ after: { goods: [{ gems: { min: 2 } }] } }, ['a1'], false],
  [{ after: { no: { such: 'field' } } }, ['a1'], false],
  [{ not: { moves: ['a1'] } }, ['a1'], false],
  [{ wins: false }, ['a1'], true],
])('the test %j of %j gives %s', async (right, moves, isRight) => {
  expect(await assess(engine, position, { ...task, right }, moves)).toEqual({ isRight });
});
