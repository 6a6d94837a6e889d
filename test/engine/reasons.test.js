// Nothing here names a game. Each game's own claims are replayed in test/games/<game>/lines.test.js.
import { describe, expect, it, vi } from 'vitest';
import { loadCore } from '../../src/core/index.js';
import { GAMES } from '../../src/games/index.js';
import { analysesOf, setupsOf, turnsOf } from './claims.js';
import { conformanceGames, EACH_GAME, middleGame, moversView, upTo } from './games.js';

const core = await loadCore();
const UNFILLED = /[{}]|undefined|null|NaN|\w\.\w+\.\w/;
const textOf = ({ reasons }) => reasons.map(({ text }) => text).join('; ');
const isClearlyBetter = (one, other) => Number((one.value - other.value).toFixed(4)) >= 0.05;

/** Whether each statement of the stakes is true of the winners at a line's end. */
const STAKES = {
  'line.wins': (winners, mover) => `${winners}` === `${mover}`,
  'line.winning': (winners, mover) => `${winners}` === `${mover}`,
  'line.wins-by-force': (winners, mover) => `${winners}` === `${mover}`,
  'line.shares': (winners, mover) => winners.length > 1 && winners.includes(mover),
  'line.sharing': (winners, mover) => winners.length > 1 && winners.includes(mover),
  'line.loses': (winners, mover) => winners.length > 0 && !winners.includes(mover),
  'line.losing': (winners, mover) => winners.length > 0 && !winners.includes(mover),
  'line.ends': (winners) => winners.length === 0,
};

describe.each(EACH_GAME)('hints for %s', (game, info) => {
  const analyses = analysesOf(core, setupsOf(info), { stride: info.secrets ? 5 : 1, iterations: 30 });
  const { messages } = GAMES.find((each) => each.info.id === game);
  const all = analyses.flatMap(({ view, hints }) => hints.map((hint) => ({ view, hint, best: hints[0] })));
  const endOf = (view, hint) => turnsOf(core, view, hint).at(-1).after;

  it('say first how their line ends the game, and never that it does when it does not', () => {
    let endings = 0;
    for (const { view, hint } of all) {
      const { turn, winners } = endOf(view, hint);
      const [{ code }] = hint.reasons;
      if (turn === null) expect(STAKES[code]?.(winners, view.turn), textOf(hint)).toBe(true);
      else expect(code in STAKES && !hint.winsIn, textOf(hint)).toBe(false);
      if (code === 'line.wins') expect(new Set(turnsOf(core, view, hint).map(({ seat }) => seat)).size).toBe(1);
      endings += Number(turn === null);
    }
    expect(endings).toBeGreaterThan(0);
  });

  it('say only what is wrong with a mistake', () => {
    const mistakes = all.filter(({ hint, best }) => isClearlyBetter(best, hint));
    expect(mistakes.length).toBeGreaterThan(20);
    for (const { hint } of mistakes) expect(hint.reasons.filter(({ tone }) => tone !== 'against')).toEqual([]);
  });

  it('lead with what a good move gains, unless its line loses, and name one drawback at most', () => {
    for (const { hint } of all.filter((each) => !isClearlyBetter(each.best, each.hint))) {
      if (hint.reasons[0].code in STAKES) continue;
      expect(hint.reasons.map(({ tone }) => tone).join(), textOf(hint)).toMatch(/^for(,for)*(,against)?$/);
    }
  });

  it('call a choice close, or a win missed, only where it is', () => {
    for (const { view, hints } of analyses) {
      for (const [rank, hint] of hints.entries()) {
        const codes = hint.reasons.map(({ code }) => code);
        const other = hints[Number(rank === 0)];
        if (codes.includes('line.close')) expect(Math.abs(hint.value - other.value)).toBeLessThan(0.05);
        if (codes.includes('line.holds-off'))
          expect(STAKES['line.losing'](endOf(view, other).winners, view.turn)).toBe(true);
        if (codes.includes('line.misses-win')) expect(other.reasons[0].code).toBe('line.wins');
        if (codes.includes('line.misses-winning-line')) expect(endOf(view, other).winners).toEqual([view.turn]);
      }
    }
  });

  it('have one to three whole reasons, none twice, and an idea that does not name the move', () => {
    for (const { hint } of all) {
      const texts = hint.reasons.map(({ text }) => text);
      expect([1, 2, 3]).toContain(texts.length);
      expect(new Set(texts).size).toBe(texts.length);
      expect(`${textOf(hint)} ${hint.idea.text}`).not.toMatch(UNFILLED);
      expect(hint.idea.text).not.toContain(hint.move);
    }
  });

  it('never say “you”, since the mover may be anyone', () => {
    const said = Object.entries(messages).filter(([code]) => /\.(why|deed|idea)\./.test(code));
    const texts = [...said.map(([, text]) => text), ...all.map(({ hint }) => `${textOf(hint)} ${hint.idea.text}`)];
    expect(texts.filter((text) => /\byour?\b/i.test(text))).toEqual([]);
  });

  const ideaCodes = Object.keys(messages).filter((code) => /\.idea\./.test(code));
  it.skipIf(ideaCodes.length < 3)('have no idea that covers more than a third of the positions', () => {
    const ideas = [...new Map(analyses.toReversed().map(({ view, hints }) => [view, hints[0].idea.code])).values()];
    expect(ideaCodes.filter((code) => ideas.filter((idea) => idea === code).length > ideas.length / 3)).toEqual([]);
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
    expect(reasons).toMatchObject(core.preview(view, move).effects.slice(0, 2));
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
