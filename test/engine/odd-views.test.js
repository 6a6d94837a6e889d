// Whatever view the engine accepts: listed moves play, hints are listed moves, and what it gives it also takes.
import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../bench/random.js';
import { loadCore } from '../../src/core/index.js';
import { EACH_GAME } from './games.js';

const VIEWS = Number(process.env.ODD_VIEWS ?? 80);
const MOVES_TRIED = 12;
const MOVES_PLAYED = 40;
const UNFILLED = /[{}]|undefined|null|NaN|Infinity/;

const core = await loadCore();

function isAccepted(view) {
  try {
    return !!core.preview(view, []);
  } catch (error) {
    expect(error).toMatchObject({ code: 'bad-view', field: expect.any(String) });
    expect(error.text).not.toMatch(/[{}]|undefined|NaN|\.problem\./);
    // A figure is a code, a name or a number, and never a phrase.
    expect(JSON.stringify({ ...error.figures, found: '' })).not.toContain(' ');
    return false;
  }
}

const expectTaken = (view) => expect(core.preview(view, []).view).toEqual(view);

function checkMoves(view, random) {
  const legal = core.legalMoves(view);
  core.choices(view);
  for (let count = 0; count < Math.min(MOVES_TRIED, legal.length); count++) {
    const preview = core.preview(view, legal.length > MOVES_TRIED ? random.pick(legal) : legal[count]);
    expect(preview.broken).toBeUndefined();
    expectTaken(preview.view);
  }
  const { hints } = core.analyse(view, { iterations: 4 });
  expect(hints.length > 0).toBe(legal.length > 0);
  for (const { move, value, reasons, idea } of hints) {
    expect(legal).toContain(move);
    expect(value >= 0 && value <= 1).toBe(true);
    expect(reasons.length).toBeGreaterThan(0);
    for (const { text } of [...reasons, idea]) expect(text).not.toMatch(UNFILLED);
  }
  if (legal.length > 0) expect(legal).toContain(core.chooseMove(view, { level: 1 + random.below(2) }));
  const threat = core.threat(view, { iterations: 1 });
  if (threat) expect(core.preview(threat.view, threat.moves).legal).toBe(true);
}

function checkPlayingOn(view, random) {
  const record = core.newGame({ start: view, seed: random.below(1e6) });
  const match = core.match(record);
  for (let count = 0; ; count++) {
    const { turn, winners, ending } = match.status();
    expectTaken(match.view(random.pick([null, turn ?? 0])));
    if (turn === null) {
      expect(winners.length).toBeGreaterThan(0);
      for (const { text } of [ending, ...ending.scores]) expect(text).not.toMatch(UNFILLED);
    }
    if (turn === null || count === MOVES_PLAYED) return;
    match.play(random.pick(match.legalMoves()));
  }
}

describe.each(EACH_GAME)('odd views of %s', (game) => {
  it('are refused with a code, or else can be played and searched', async () => {
    const { oddView, KNOWN_ODD_VIEWS = [] } = await import(`../games/${game}/odd-views.js`);
    let accepted = 0;
    for (let index = -KNOWN_ODD_VIEWS.length; accepted < VIEWS; index++) {
      expect(index, 'too few are accepted').toBeLessThan(30 * VIEWS);
      const random = seededRandom(`odd-${index}`);
      const view = { format: 1, game, ...(KNOWN_ODD_VIEWS.at(index < 0 ? index : Infinity) ?? oddView(random)) };
      try {
        if (!isAccepted(view)) continue;
        accepted++;
        const read = core.preview(view, []).view;
        expectTaken(read);
        checkMoves({ ...read, seat: read.turn ?? read.seat }, random);
        checkPlayingOn(view, random);
      } catch (error) {
        error.message += `\nin view ${index}: ${JSON.stringify(view)}`;
        throw error;
      }
    }
  });
});
