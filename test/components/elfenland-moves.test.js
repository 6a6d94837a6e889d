import { expect, test } from 'vitest';
import { movesOf } from '../../components/boards/elfenland/moves.js';
import { describeChoice } from '../../components/boards/elfenland/words.js';
import { boardMessages } from '../../components/boards/elfenland/messages.js';
import { translator } from '../../components/text/language.js';
import { MESSAGES } from '../../src/games/elfenland/messages.js';

test.each([
  ['ride virst; raft ixara; stop; discard pig; ride beata', 'ride virst; raft ixara; stop'],
  ['ride virst; raft ixara', 'ride virst; raft ixara'],
  ['stop; ride beata; stop', 'stop'],
  ['discard pig; discard raft; stop; discard ?', 'discard pig; discard raft'],
  ['place pig ixara-virst; pass', 'place pig ixara-virst'],
])('the hint "%s" stands for "%s"', (text, moves) => {
  const [move, ...line] = text.split('; ');
  expect(movesOf({ move, line })).toEqual(moves.split('; '));
});

test.each([
  ['ride virst; caravan ixara pig pig raft; stop', 'Ride to Virst → Ixara'],
  ['discard pig; discard pig; discard raft', 'Discard: giant pig ×2, raft ×1'],
  ['discard ?; discard ?', undefined],
  ['ride virst; stop; ride beata', undefined],
  ['pass; pass', undefined],
])('"%s" is the one choice "%s"', (text, words) => {
  expect(describeChoice(translator('en', { ...MESSAGES, ...boardMessages }), text.split('; '))).toBe(words);
});
