import type { Messages } from '../../src/text/format.js';

export const LEARN_MESSAGES: Messages = {
  'learn.place': 'Lesson {n} of {total}',
  'learn.list': 'Lessons',
  'learn.leave': 'Back to the game',
  'learn.restart': 'Start the lesson again',
  'learn.show': 'Show me',
  'learn.answer': 'The answer: {move}. Now play it yourself.',
  'learn.solved': 'Solved',
  'learn.right': 'Well done.',
  'learn.wrong': 'That does not reach the goal.',
  'learn.again': 'Try again.',
  'learn.play': 'Play Level 1',
  'learn.finale': 'Now take on the easiest bot.',
  'learn.kept': 'Your earlier game is under My games.',
  'learn.stuck': 'The goal cannot be reached from here.',

  'input.course': 'The course',
  'learn.problem.key': 'it has a key {key}, and the only keys are {known}',
  'learn.problem.game': 'the first lesson is of {game}, and a course teaches one game',
  'learn.problem.turn': 'the replies before it do not bring the turn back to the learner',
  'learn.problem.not-right': 'it does not pass the test in "right"',
};
