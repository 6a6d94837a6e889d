// A hint's `winsIn` beside a brute-force search of whole positions, which knows nothing of the engine's proofs.
import { describe, expect, it } from 'vitest';
import { legalMove } from '../../src/binding/moves.js';
import { loadBuild } from '../../src/core/load.js';
import { openView } from '../../src/queries/views.js';
import { seedWords } from '../../src/seed.js';
import { upTo } from './games.js';

const { core, binding } = await loadBuild();

function after(position, move) {
  const next = position.clone();
  next.play(move);
  return next;
}

/** Whether the seat wins alone before it has begun more than that many turns. `inTurn` says that it is in one now. */
function wins(position, seat, turns, inTurn, killers) {
  const { turn, winners } = position.status();
  if (turn === null) return winners.length === 1 && winners[0] === seat;
  // The game may end on a rival's turn, so this goes on even with no turns left.
  if (turn !== seat) return position.moves().every((move) => wins(after(position, move), seat, turns, false, killers));
  if (!inTurn && turns === 0) return false;
  const works = (move) => {
    const next = after(position, move);
    const goesOn = next.turn() === seat && next.view(seat).carsToPick > 0;
    return wins(next, seat, turns - Number(!inTurn), goesOn, killers);
  };
  if (killers.some((move) => position.allows(move) && works(move))) return true;
  const found = position.moves().find(works);
  return found !== undefined && killers.push(found) > 0;
}

function winsByBruteForce(view, move, turns, deal) {
  const whole = openView(binding, view).deal(seedWords(deal));
  const next = after(whole, legalMove(whole, move));
  const goesOn = next.turn() === view.seat && next.view(view.seat).carsToPick > 0;
  return wins(next, view.seat, turns - 1, goesOn, []);
}

/** The movers' views in the last few moves of a game between quick bots. */
function lastViews(setup, count) {
  const record = core.newGame(setup);
  const match = core.match(record);
  for (let seat = match.status().turn; seat !== null; seat = match.status().turn) {
    record.moves.push(core.chooseMove(match.view(seat), { iterations: 2 }));
    match.play(record.moves.at(-1));
  }
  return Array.from({ length: count }, (_, back) => {
    const earlier = upTo(record, record.moves.length - 1 - back);
    return core.view(earlier, core.status(earlier).turn);
  });
}

const hintsIn = (setups, count, options) =>
  setups.flatMap((setup) =>
    lastViews(setup, count).flatMap((view) => core.analyse(view, options).hints.map((hint) => ({ view, hint }))),
  );
const seeded = (count, setup) => Array.from({ length: count }, (_, index) => ({ ...setup, seed: `wins-in-${index}` }));

describe.each([
  ['Tradeways', seeded(12, { game: 'tradeways' }), 5, 60, 3],
  ['Tradeways with three seats', seeded(10, { game: 'tradeways', players: 3 }), 4, 60, 2],
  ['Highway', seeded(3, { game: 'highway' }), 3, 1500, 2],
  ['Highway’s missions', seeded(3, { game: 'highway', options: { mode: 'missions' } }), 7, 1500, 2],
])('%s', (_, setups, count, iterations, longest) => {
  const found = hintsIn(setups, count, { iterations, lines: 2 });
  const proved = found.filter(({ hint }) => hint.winsIn <= longest);
  const deals = setups[0].game === 'highway' ? ['any'] : ['a', 'b', 'c'];

  it('wins as soon as it says, in any deal, and shows a certain chance', () => {
    expect(new Set(proved.map(({ hint }) => hint.winsIn)).size).toBe(longest);
    for (const { view, hint } of proved) {
      expect(hint.value).toBe(1);
      for (const deal of deals) expect(winsByBruteForce(view, hint.move, hint.winsIn, deal), hint.move).toBe(true);
    }
  });

  it('says 1 of a move that wins at once, and of no other', () => {
    for (const { view, hint } of found.filter(({ view }) => !view.carsToPick)) {
      const { winners, carsToPick } = core.preview(view, hint.move).view;
      if (winners.length === 1 && winners[0] === view.seat) expect(hint.winsIn).toBe(1);
      else if (!carsToPick && view.game === 'tradeways') expect(hint.winsIn).not.toBe(1);
    }
  });
});

it('finds every win in two among the hints of a Tradeways duel, if it holds in any deal', () => {
  const deals = Array.from({ length: 40 }, (_, deal) => `deal-${deal}`);
  const forced = hintsIn(seeded(12, { game: 'tradeways' }), 4, { iterations: 60, lines: 2 }).filter(({ view, hint }) =>
    deals.every((deal) => winsByBruteForce(view, hint.move, 2, deal)),
  );
  expect(forced.length).toBeGreaterThan(15);
  for (const { hint } of forced) expect(hint.winsIn).toBeLessThanOrEqual(2);
});

it('is true of an Elfenland journey in any deal, against the best journeys of the others', () => {
  const setups = [...seeded(8, { game: 'elfenland' }), ...seeded(3, { game: 'elfenland', players: 3 })];
  const proved = hintsIn(setups, 14, { iterations: 30, lines: 2 }).filter(({ hint }) => hint.winsIn);
  expect(proved.length).toBeGreaterThan(10);
  for (const { view, hint } of proved) {
    for (let deal = 0; deal < 12; deal++) {
      const match = core.sample(view, `deal-${deal}`);
      for (const move of [hint.move, ...hint.line]) if (match.status().turn === view.seat) match.play(move);
      for (let seat = match.status().turn; seat !== null; seat = match.status().turn) {
        match.play(core.planJourney(match.view(seat)).moves[0]);
      }
      expect([hint.winsIn, hint.value, match.status().winners]).toEqual([1, 1, [view.seat]]);
    }
  }
});
