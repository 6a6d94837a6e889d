import { describe, expect, it } from 'vitest';
import { loadCore } from '../../src/core/index.js';
import { conformanceGames, EACH_GAME, randomGame, upTo } from './games.js';

const core = await loadCore();

describe.each(EACH_GAME)('the ending of %s', (game, info) => {
  const records = [
    ...conformanceGames(game).map(({ record }) => record),
    ...Array.from({ length: 10 }, (_, index) => randomGame(core, info, `ending-${index}`)),
  ];

  it('comes with the last move, and names the winners and every score', () => {
    for (const record of records) {
      expect(core.status(upTo(record, record.moves.length - 1))).not.toHaveProperty('ending');
      const { ending, winners, scores } = core.status(record);
      expect(ending.figures.winners).toEqual(winners);
      expect(ending.scores.map(({ figures }) => [figures.seat, figures.score])).toEqual([...scores.entries()]);
      for (const { code, text } of [ending, ...ending.scores]) {
        expect(text, code).not.toMatch(new RegExp(`[{}]|undefined|null|NaN|Infinity|${game}\\.`));
      }
      expect(core.match(record).status().ending).toEqual(ending);
    }
  });

  it('follows from a spectator’s last view alone', () => {
    for (const record of records) {
      expect(core.status(core.newGame({ start: core.view(record, null) }))).toEqual(core.status(record));
    }
  });
});
