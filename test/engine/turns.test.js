import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../bench/random.js';
import { loadCore } from '../../src/core/index.js';
import { verdictOf } from '../../src/search/verdict.js';
import { EACH_GAME, randomGame, thrownBy, upTo } from './games.js';

const core = await loadCore();
// It remembers no search of the first.
const other = await loadCore();
const effort = { iterations: 12 };
const MOST_MOVES = 60;

const movesIn = ({ move, line }) => [move, ...line];

/** A game in which each move is a bot's or, now and then, any at all. */
function mixedGame(info, seed) {
  const random = seededRandom(seed);
  const record = upTo(randomGame(core, info, seed), 0);
  const match = core.match(record);
  while (match.status().turn !== null && record.moves.length < MOST_MOVES) {
    const view = match.view(match.status().turn);
    record.moves.push(random.below(4) ? core.chooseMove(view, { level: 2 }) : random.pick(match.legalMoves()));
    match.play(record.moves.at(-1));
  }
  return record;
}

describe.each(EACH_GAME)('the turns of %s', (game, info) => {
  const reviews = ['a', 'b', 'c'].map((seed) => {
    const record = mixedGame(info, seed);
    return { record, moves: core.review(record, effort) };
  });
  const turns = reviews.flatMap(({ record, moves }) =>
    moves
      .filter(({ partOf }) => partOf === undefined)
      .map((judged) => {
        const view = core.view(upTo(record, judged.index), judged.seat);
        return { judged, view, hints: core.analyse(view, { ...effort, lines: 5 }).hints };
      }),
  );

  it('have one verdict each, and the review still has an entry for every move', () => {
    for (const { record, moves } of reviews) {
      expect(moves.map(({ move }) => move)).toEqual(record.moves);
      expect(moves.flatMap(({ turn = [] }) => turn)).toEqual(record.moves);
      for (const { index, seat, move, best, loss, verdict, partOf, reasons } of moves) {
        expect(['forced', verdictOf(loss)]).toContain(verdict);
        expect(reasons.length).toBeGreaterThan(0);
        if (partOf === undefined) continue;
        expect({ best, loss, seat }).toEqual({ best: move, loss: 0, seat: moves[partOf].seat });
        expect(moves[partOf].turn[index - partOf]).toBe(move);
      }
    }
  });

  it('are weighed alike by a review and one at a time, with the first hint as the best', () => {
    for (const { judged, view, hints } of turns) {
      const { played, loss, verdict, bestTurn, isHinted } = judged;
      expect(other.weigh(view, { ...effort, turn: judged.turn })).toMatchObject({ played, loss, verdict, isHinted });
      expect(movesIn(played).slice(0, judged.turn.length)).toEqual(judged.turn);
      expect(movesIn(hints[0]).slice(0, bestTurn.length)).toEqual(bestTurn);
      expect(judged.value + loss).toBeCloseTo(Math.max(hints[0].value, judged.value), 3);
    }
  });

  it('get the chance of their hint, however many hints were asked for', () => {
    for (const { view, hints } of turns.filter((_, place) => place % 4 === 0)) {
      const [first] = core.analyse(view, { ...effort, lines: 1 }).hints;
      expect([first.move, first.value]).toEqual([hints[0].move, hints[0].value]);
      for (const [rank, hint] of hints.entries()) {
        const { turn, played, loss, isHinted } = core.weigh(view, { ...effort, turn: hint.move });
        expect({ value: played.value, isHinted }).toEqual({ value: hint.value, isHinted: true });
        expect(core.weigh(view, { ...effort, turn }).played).toEqual(played);
        if (rank === 0) expect(loss).toBe(0);
      }
    }
  });

  it('can be analysed as lists, whose hints begin with them', () => {
    for (const { judged, view } of turns.filter(({ judged }) => judged.turn.length + judged.bestTurn.length > 2)) {
      const asked = [...new Set([judged.turn, judged.bestTurn].map((turn) => turn.join(';')))];
      const { hints } = core.analyse(view, { ...effort, moves: [judged.turn, judged.bestTurn] });
      expect(hints).toHaveLength(asked.length);
      for (const turn of asked) expect(hints.some((hint) => movesIn(hint).join(';').startsWith(turn))).toBe(true);
      expect(hints[0].value).toBeGreaterThanOrEqual(hints.at(-1).value);
    }
    const [{ view, judged }] = turns;
    const analysis = (move) => core.analyse(view, { ...effort, moves: [move] });
    expect(analysis([judged.move])).toEqual(analysis(judged.move));
  });

  it('are refused if they are empty, illegal, or run into the next', () => {
    const place = turns.findIndex(({ judged }, at) => judged.seat !== turns[at + 1].judged.seat);
    const { view, judged } = turns[place];
    for (const [turn, code] of [
      [[], 'bad-option'],
      [['zz'], 'illegal-move'],
      [[...judged.turn, turns[place + 1].judged.move], 'bad-option'],
    ]) {
      expect(thrownBy(() => core.analyse(view, { moves: [turn] })).code).toBe(code);
      expect(thrownBy(() => core.weigh(view, { turn })).code).toBe(code);
    }
  });
});
