import { expect, test } from 'vitest';
import { tracesOf } from '../../components/boards/tradeways/recent.js';
import { loadCore } from '../../src/core/index.js';
import { infoOf } from '../../src/games/catalogue.js';
import { randomGame, upTo } from '../engine/games.js';

const core = await loadCore();

test.each(['all', 'touching'])('an arrow starts on the space that the pawn left, with push=%s', (push) => {
  const options = [{ name: 'push', values: [push] }];
  const whole = randomGame(core, { ...infoOf('tradeways'), options, minPlayers: 4 }, 'traces');
  const log = core.log(whole, null).slice(0, 80);
  const views = Array.from({ length: log.length + 1 }, (_, index) => core.view(upTo(whole, index), null));
  let checked = 0;
  for (let end = 8; end <= log.length; end++) {
    for (const { entry, from } of tracesOf(views[end], log.slice(0, end), log.slice(end - 3, end))) {
      const { column, row } = views[entry.index].pawns[entry.seat];
      const cardIn = (view, test) => view.columns[column]?.find(test);
      const then = cardIn(views[entry.index], ({ bottom }) => row >= bottom && row < bottom + 4);
      const risen = then ? cardIn(views[end], ({ id }) => id === then.id).bottom - then.bottom : 0;
      expect(from).toEqual({ column, row: row + risen });
      checked += Math.sign(risen);
    }
  }
  expect(checked).toBeGreaterThan(5);
});
