import { afterAll, describe, expect, test, vi } from 'vitest';
import { Recap } from '../../components/session/recap.js';
import { loadCore } from '../../src/core/index.js';
import { createEngine } from '../../src/index.js';
import { recentMoves } from '../../src/referee/recap.js';
import { Referee } from '../../src/referee/referee.js';
import { EACH_GAME, randomGame, upTo } from '../engine/games.js';

const core = await loadCore();
const engine = await createEngine({ worker: false });
afterAll(() => engine.dispose());

const indexes = (entries) => entries.map(({ index }) => index);

/** The places of the recent moves after moves by these seats, with `turn` to move. */
function recentAfter(movers, turn, seats, you = null) {
  const log = movers.map((seat, index) => ({ index, seat }));
  const status = { turn };
  return indexes(recentMoves({ log, moves: log, index: log.length, view: status, status, seats, you }, () => false));
}

test('at one device the moves are news to the person to move, and pile up while bots move', () => {
  const seats = ['human', 'bot:1', 'bot:1', 'human'];
  expect(recentAfter([0, 1, 2], 3, seats)).toEqual([0, 1, 2]);
  expect(recentAfter([0, 1, 2, 3], 0, seats)).toEqual([1, 2, 3]);
  expect(recentAfter([0, 1, 2, 3, 0], 1, seats)).toEqual([]);
  expect(recentAfter([0, 1, 2, 3, 0, 1], 2, seats)).toEqual([5]);
});

test('a spectator is shown the latest turn, and a loser the moves that won', () => {
  expect(recentAfter([0, 1, 1, 2, 2], 2, [])).toEqual([3, 4]);
  expect(recentAfter([0, 1, 2], null, ['human', 'remote', 'remote'], 0)).toEqual([1, 2]);
});

describe.each(EACH_GAME)('%s', (game, info) => {
  const whole = randomGame(core, info, 'recap');
  const seats = Array.from({ length: whole.players }, (_, seat) => (seat ? 'remote' : 'human'));
  const open = (length) => new Referee(engine).open({ record: upTo(whole, length), seats, mode: 'play' });

  test('a game opened anywhere has the others’ moves since the last that the player chose', async () => {
    const match = core.match(upTo(whole, 0));
    let expected = [];
    for (const [index, move] of whole.moves.slice(0, 120).entries()) {
      const isForced = match.legalMoves().length === 1 && info.playsItself?.(move);
      if (match.status().turn !== 0) expected.push(index);
      else if (!isForced) expected = [];
      match.play(move);
      const [referee, recap] = [await open(index + 1), new Recap(engine, () => {})];
      await vi.waitFor(() => expect(indexes(recap.movesOf(referee))).toEqual(expected), {
        interval: 1,
        timeout: 20_000,
      });
    }
  });

  test('an earlier view is the player’s own, whoever was to move', async () => {
    const referee = await open(8);
    for (let index = 0; index <= 8; index++)
      expect(await referee.viewAt(index)).toEqual(core.view(upTo(whole, index), 0));
  });
});
