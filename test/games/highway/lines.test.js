import { expect, it } from 'vitest';
import { loadCore } from '../../../src/core/index.js';
import { joinCrossings } from '../../../src/games/highway/crossings.js';
import { comparisons, lineReasons } from '../../engine/games.js';

const core = await loadCore();

/** Each turn of a line, with its effects and the points that it scores. */
function turnsOf(view, moves) {
  const turns = [];
  for (const move of moves) {
    const { view: after, effects } = core.preview(view, move);
    if (!move.startsWith('car') || turns.at(-1)?.seat !== view.turn)
      turns.push({ seat: view.turn, effects: [], points: 0 });
    turns.at(-1).effects.push(...effects);
    turns.at(-1).points += after.scores[view.turn] - view.scores[view.turn];
    view = after;
  }
  return turns;
}

function offers(view, seat) {
  if (view.turn === null || view.out.includes(seat)) return [];
  const asked = { ...view, turn: seat, seat, carsToPick: 0 };
  return core.preview(asked, []).view.turn === seat
    ? core.choices(asked).pillars.flatMap(({ verdicts }) => verdicts.flat())
    : [];
}

it.each([
  [2, {}],
  [2, { mode: 'missions' }],
  [3, { finish: 'cars' }],
])('says nothing of a line that replaying it does not bear out, with %i seats and %j', (players, options) => {
  const seen = new Set();
  for (const { name, code, figures, view, moves } of lineReasons(
    comparisons(core, { game: 'highway', players, options }, 40),
  )) {
    const { legal, view: after } = core.preview(view, moves);
    const { seat, amount } = figures;
    const turns = turnsOf(view, moves).filter((turn) => turn.seat === seat);
    const crossed = ({ effects }) =>
      effects.filter((effect) => effect.code === 'highway.scores').map((effect) => effect.figures.road);
    const scored = (test) => turns.some((turn) => turn.points === amount && test(turn));
    const crosses = () => scored((turn) => String(crossed(turn)) === String(figures.roads ?? figures.road));
    const holds = {
      score: () => after.scores[seat] - view.scores[seat] === amount,
      reply: () => (turns[0]?.points ?? 0) === amount,
      offer: () => Math.max(0, ...offers(after, seat).map((reward) => reward?.cars ?? 0)) === amount,
      open: () => after.posts.reduce((sum, { owner, open }) => sum + (owner === seat ? open : 0), 0) === amount,
      yellow: () => after.supplies[seat].yellow === amount,
      grey: () => after.supplies[seat].grey === amount,
      room: () => after.phase !== 'build' || amount > 0 === offers(after, seat).length > 0,
      in: () => !after.out.includes(seat),
      out: () => after.out.includes(view.turn),
      outscored: () => String(after.winners) === String(figures.winners) && after.scores[view.turn] === figures.next,
      crosses,
      'crosses-exits': crosses,
      exits: () => scored(({ effects }) => effects.some((effect) => effect.code === 'highway.exit')),
      scores: () => scored((turn) => crossed(turn).length === 0),
      builds: () => scored(() => amount === 0),
      car: () => !after.supplies[seat].carTypes.includes(figures.type),
      wins: () => after.winners.includes(view.turn),
    };
    const check = name.replace(/^(line|deed)\.(own-|rival-)?/, '');
    expect(legal && holds[check](), `${name} after ${moves.join('; ')}`).toBe(true);
    if (code === 'highway.line.last-car')
      expect([after.supplies[seat].cars, after.winners.includes(seat)]).toEqual([0, true]);
    seen.add(check);
  }
  expect(seen.size).toBeGreaterThanOrEqual(3);
});

it('words two crossings as one', () => {
  const crossing = (side, owner, road) => ({ code: 'highway.scores', figures: { side, owner, road } });
  expect(joinCrossings([crossing('over', 1, 2), crossing('under', 1, 3)])).toEqual([
    { code: 'highway.scores-many', figures: { side: 'both', owner: 1, count: 2, roads: [2, 3] } },
  ]);
  expect(joinCrossings([crossing('over', 1, 2), crossing('over', 2, 3)])[0].figures.owners).toEqual([1, 2]);
});
