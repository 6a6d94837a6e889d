import { expect, test } from 'vitest';
import { movesOf } from '../../components/boards/elfenland/moves.js';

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
