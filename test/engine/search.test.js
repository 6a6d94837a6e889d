import { afterAll, describe, expect, it } from 'vitest';
import { PACKED_CORE as SCALAR_CORE } from '../../build/scalar.js';
import { loadBuild } from '../../src/core/load.js';
import { createEngine } from '../../src/index.js';
import { verdictOf } from '../../src/search/verdict.js';
import { conformanceGames, EACH_GAME, middleGame, moversView, randomGame, thrownBy, upTo } from './games.js';

const { core } = await loadBuild();
const { core: scalar } = await loadBuild(SCALAR_CORE);
const engines = [await createEngine(), await createEngine({ worker: false })];
afterAll(() => engines.forEach((engine) => engine.dispose()));

describe.each(EACH_GAME)('a search of %s', (game, info) => {
  const record = middleGame(game);
  const view = moversView(core, record);
  const effort = { iterations: 1000, seed: 'fixed', lines: 4 };

  it('gives one answer directly, sliced, beside other searches and without SIMD', async () => {
    const expected = core.analyse(view, effort);
    const others = EACH_GAME.map(([other]) => moversView(core, middleGame(other, 1)));
    expect(scalar.analyse(view, effort)).toEqual(expected);
    for (const engine of engines) {
      const answers = await Promise.all(
        others.flatMap((other) => [
          engine.analyse(view, { ...effort, onProgress: () => void engine.legalMoves(other) }),
          engine.analyse(other, { iterations: 300 }).then(() => expected),
        ]),
      );
      for (const answer of answers) expect(answer).toEqual(expected);
    }
  });

  it('gives legal, different, ordered and explained hints all through a game, however short it is', () => {
    for (let seed = 0; seed < 4; seed++) {
      const whole = randomGame(core, info, `hints-${seed}`);
      for (let tenth = 0; tenth < 10; tenth++) {
        const position = upTo(whole, Math.ceil(((whole.moves.length - 1) * tenth) / 9));
        const { hints, iterations } = core.analyse(moversView(core, position), {
          iterations: tenth % 2 ? 1 : 150,
          lines: 5,
        });
        expect(iterations).toBeLessThanOrEqual(150);
        expect(hints.length).toBeGreaterThan(0);
        expect(new Set(hints.map(({ move }) => move)).size).toBe(hints.length);
        expect(hints.map(({ value }) => value)).toEqual(hints.map(({ value }) => value).toSorted((a, b) => b - a));
        for (const { move, value, line, reasons } of hints) {
          expect(core.legalMoves(position)).toContain(move);
          expect(value >= 0 && value <= 1).toBe(true);
          expect(reasons.length).toBeGreaterThan(0);
          for (const { code, text } of reasons) expect(text, code).not.toMatch(/[{}]|undefined|NaN/);
          if (!info.secrets) expect(core.preview(moversView(core, position), [move, ...line]).broken).toBeUndefined();
        }
      }
    }
  });

  it('judges just the moves asked for', () => {
    const moves = core.legalMoves(record).slice(-3);
    const { hints } = core.analyse(view, { iterations: 200, moves: [...moves, moves[0].toUpperCase()] });
    expect(hints.map(({ move }) => move).toSorted()).toEqual(moves.toSorted());
    expect(thrownBy(() => core.analyse(view, { moves: ['nonsense'] })).code).toBe('illegal-move');
  });

  it('chooses a legal move at each level, the same every time', async () => {
    for (const level of [1, 2, 3]) {
      const move = core.chooseMove(view, { level });
      expect(core.legalMoves(record)).toContain(move);
      expect(await engines[0].chooseMove(view, { level })).toBe(move);
    }
    expect(core.legalMoves(record)).toContain(core.chooseMove(view, { level: 5, timeMs: 20 }));
  });

  it.each([40, 1000])('hints first at the move that the strongest bot plays, with %i iterations', (iterations) => {
    for (const seed of ['alike', 'alike too']) {
      const whole = randomGame(core, info, seed);
      for (const share of [0.2, 0.5, 0.8]) {
        const position = moversView(core, upTo(whole, Math.floor(whole.moves.length * share)));
        expect(core.analyse(position, { iterations }).hints[0].move).toBe(core.chooseMove(position, { iterations }));
      }
    }
  });

  it('has nothing to say once the game is over', () => {
    const over = core.view(conformanceGames(game)[0].record, 0);
    expect(core.analyse(over)).toEqual({ hints: [], iterations: 0 });
    expect(thrownBy(() => core.chooseMove(over))).toMatchObject({ code: 'illegal-move', rule: 'move.game-over' });
  });

  it('refuses the view of a seat that is not to move', () => {
    const other = core.view(record, (view.turn + 1) % record.players);
    expect(thrownBy(() => core.analyse(other))).toMatchObject({ code: 'bad-view', field: 'seat' });
  });

  it('reviews each move on its mover’s view alone, and reports progress', async () => {
    const short = upTo(record, 6);
    const progress = [];
    const review = await engines[0].review(short, {
      iterations: 100,
      onProgress: ({ done, total }) => progress.push([done, total]),
    });
    expect(progress).toEqual(short.moves.map((_, index) => [index + 1, short.moves.length]));
    expect(review).toEqual(core.review(short, { iterations: 100 }));
    for (const { index, seat, move, value, best, loss, verdict, reasons } of review) {
      const before = moversView(core, upTo(short, index));
      const [first] = core.analyse(before, { iterations: 100 }).hints;
      expect([seat, move, best]).toEqual([before.turn, short.moves[index], first.move]);
      expect(value + loss).toBeCloseTo(first.value, 6);
      expect(verdict).toBe(core.legalMoves(before).length === 1 ? 'forced' : verdictOf(loss));
      expect(reasons.length).toBeGreaterThan(0);
    }
  });
});

it.each([
  [0, 'best'],
  [0.02, 'good'],
  [0.05, 'inaccuracy'],
  [0.1, 'mistake'],
  [0.2, 'blunder'],
])('calls a loss of %f: %s', (loss, verdict) => expect(verdictOf(loss)).toBe(verdict));
