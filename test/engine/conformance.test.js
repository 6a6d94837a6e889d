import { describe, expect, it } from 'vitest';
import { loadCore } from '../../src/core/index.js';
import { hashText } from '../../src/seed.js';
import { conformanceExamples, conformanceGames, EACH_GAME } from './games.js';

const core = await loadCore();

const digest = (moves) => hashText(moves.toSorted().join('\n')).toString(16).padStart(8, '0');

function describePosition(match, withJourney) {
  const { turn, scores } = match.status();
  const moves = match.legalMoves();
  const position = [turn, scores, moves.length, digest(moves)];
  if (!withJourney) return position;
  const { value, cardsLeft } = core.planJourney(match.view(turn));
  return [...position, [value, cardsLeft]];
}

describe.each(EACH_GAME)('%s', (game) => {
  // These are records of format 1, so they also hold every later version to opening that format.
  it.each(conformanceGames(game).map((line, index) => [index + 1, line]))(
    'agrees with conformance game %i',
    (_, line) => {
      const { record, positions, winners } = line;
      const match = core.match({ ...record, moves: [] });
      const seen = positions.map((expected, index) => {
        const position = describePosition(match, expected.length > 4);
        if (index < record.moves.length) match.play(record.moves[index]);
        return position;
      });
      expect(seen).toEqual(positions);
      expect(core.status(record)).toMatchObject({ turn: null, scores: positions.at(-1)[1], winners });
    },
  );

  it('lists the legal moves of the examples', () => {
    const own = conformanceExamples(game);
    expect(own).not.toHaveLength(0);
    for (const { record, legalMoves } of own) expect(core.legalMoves(record).toSorted()).toEqual(legalMoves.toSorted());
  });
});
