// Nothing here names a game. Each game's own measures are replayed in test/games/<game>/lines.test.js.
import { describe, expect, it, vi } from 'vitest';
import { loadCore } from '../../src/core/index.js';
import { comparisons, EACH_GAME, middleGame, moversView, upTo, conformanceGames } from './games.js';

const core = await loadCore();
const UNFILLED = /[{}]|undefined|null|NaN|\w\.\w+\.\w/;
const textOf = ({ reasons }) => reasons.map(({ text }) => text).join('; ');

describe.each(EACH_GAME)('hints for %s', (game, info) => {
  const analyses = comparisons(core, { game });
  const pairs = analyses.flatMap(({ hints }) =>
    hints.flatMap((better) =>
      hints.filter((worse) => better.value - worse.value >= 0.1).map((worse) => [better, worse]),
    ),
  );

  it('say first what goes wrong with a move that is ten points worse than the best', () => {
    const worse = analyses.flatMap(({ hints }) => hints.filter(({ value }) => hints[0].value - value >= 0.1));
    expect(worse.length).toBeGreaterThan(20);
    expect(worse.filter(({ reasons }) => !/\bline\./.test(reasons[0].code)).map(textOf)).toEqual([]);
  });

  it('say first what a clearly best move gains', () => {
    const clear = analyses.filter(({ hints }) => hints[0].value - hints[1]?.value >= 0.1).map(({ hints }) => hints[0]);
    const said = clear.filter(({ reasons }) => /^line\.gain$|\.(wins|shares)$/.test(reasons[0].code));
    expect(said.length).toBeGreaterThan(0.9 * clear.length);
  });

  it('give equal reasons for under 2% of the pairs that are ten points apart', () => {
    expect(pairs.filter(([better, worse]) => textOf(better) === textOf(worse)).length).toBeLessThan(
      0.02 * pairs.length,
    );
  });

  it('have up to four whole reasons, and an idea that does not name the move', () => {
    for (const hint of analyses.flatMap(({ hints }) => hints)) {
      expect(hint.reasons.length).toBeLessThanOrEqual(4);
      expect(`${textOf(hint)} ${hint.idea.text}`).not.toMatch(UNFILLED);
      expect(textOf(hint)).not.toMatch(/(^|; )but|%/i);
      expect(Object.keys(hint.idea.figures).filter((name) => !['seat', 'count'].includes(name))).toEqual([]);
    }
  });

  it('are explained in brief, but all given, when many moves are asked for and the time is up', () => {
    const view = moversView(core, middleGame(game));
    const moves = core.legalMoves(view).slice(0, 40);
    let now = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 1));
    const { hints } = core.analyse(view, { moves, timeMs: 2 });
    clock.mockRestore();
    expect(hints.map(({ move }) => move).toSorted()).toEqual(moves.toSorted());
    const { move, reasons } = hints.at(-1);
    expect(reasons).toEqual(core.preview(view, move).effects.slice(0, 2));
  });

  it('have a threat that is a rival’s legal turn, and rests on the mover’s view alone', () => {
    const { record } = conformanceGames(game)[1];
    let found = 0;
    for (let length = 0; length < record.moves.length; length += Math.ceil(record.moves.length / 15)) {
      const view = moversView(core, upTo(record, length));
      const threat = core.threat(view, { iterations: 10 });
      expect(core.threat(structuredClone(view), { iterations: 10 })).toEqual(threat);
      if (!threat) continue;
      found++;
      expect(threat.seat).not.toBe(view.turn);
      expect(threat.view).toMatchObject({ seat: threat.seat, turn: threat.seat });
      expect(core.preview(threat.view, threat.moves).legal).toBe(true);
      expect(threat.supposed.length > 0).toBe(info.secrets);
      for (const { text } of [threat.statement, ...threat.supposed]) expect(text).not.toMatch(UNFILLED);
    }
    expect(found).toBeGreaterThan(5);
    expect(core.threat(core.view(record, 0))).toBeNull();
  });
});
