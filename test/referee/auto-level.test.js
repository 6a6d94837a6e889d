import { describe, expect, it } from 'vitest';
import { autoLevel } from '../../src/referee/auto-level.js';

const won = (level) => ({ levels: [level], share: 1 });
const lost = (level) => ({ levels: [level], share: 0 });

/** The chance that a player of a fixed level has in their eleventh game, over every way that the first ten can go. */
function chanceAfterTen(own, halfLevelShare, results = []) {
  const level = autoLevel(results);
  const chance = 1 / (1 + ((1 - halfLevelShare) / halfLevelShare) ** (2 * (own - level)));
  if (results.length === 10) return chance;
  const after = (result) => chanceAfterTen(own, halfLevelShare, [...results, result]);
  return chance * after(won(level)) + (1 - chance) * after(lost(level));
}

describe('the level of bot:auto', () => {
  it('starts at the lowest, and stays there for a player who keeps losing', () => {
    expect(autoLevel([])).toBe(1);
    expect(autoLevel([lost(1), lost(1)])).toBe(1);
  });

  it('rises by a level at most after a win, and falls after a loss', () => {
    expect(autoLevel([won(1)])).toBe(2);
    const results = [won(1), won(2), lost(3)];
    expect(autoLevel([...results, lost(autoLevel(results))])).toBeLessThan(autoLevel(results));
  });

  it('ends at the highest for a player who keeps winning', () => {
    const results = [];
    while (results.length < 8) results.push(won(autoLevel(results)));
    expect(autoLevel(results)).toBe(5);
  });

  it('takes a loss at a large table more lightly', () => {
    const before = [won(1), won(2), won(3)];
    expect(autoLevel([...before, { levels: [3, 3, 3], share: 0 }])).toBeGreaterThan(autoLevel([...before, lost(3)]));
  });

  it.each([0.58, 0.75])('gives any player an even game within ten, where a half level wins %d', (share) => {
    for (let own = 1; own <= 5; own += 0.5) {
      expect(Math.abs(chanceAfterTen(own, share) - 0.5), `level ${own}`).toBeLessThanOrEqual(0.1);
    }
  });
});
