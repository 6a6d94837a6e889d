import { describe, expect, it } from 'vitest';
import { mean } from '../../../bench/statistics.js';
import { loadCore } from '../../../src/core/index.js';
import { thrownBy, upTo } from '../../engine/games.js';

const core = await loadCore();

function playGame(seed, players = 2) {
  const record = core.newGame({ game: 'elfenland', players, seed });
  const match = core.match(record);
  const steps = [];
  for (let seat = match.status().turn; seat !== null; seat = match.status().turn) {
    const views = Array.from({ length: players }, (_, viewer) => match.view(viewer));
    const move = core.chooseMove(views[seat], { iterations: 1 });
    steps.push({ seat, views, move });
    record.moves.push(move);
    match.play(move);
  }
  return { record, steps };
}

const without = ({ history: _history, ...view }) => view;

describe('the history in a view', () => {
  const { record, steps } = playGame('history', 3);

  it('is what the public moves say, and the same for every seat', () => {
    const expected = [0, 1, 2].map(() => ({ journeys: [], draws: [], laid: [] }));
    for (const { seat, views, move } of steps) {
      const [{ round, row }] = views;
      if (round > expected[0].journeys.length) {
        for (const past of expected) Object.assign(past, { journeys: [...past.journeys, []], draws: [], laid: [] });
      }
      const seen = views.map(({ history }) =>
        history.map((past) => ({ ...past, draws: past.draws.map((draw) => ({ ...draw, row: draw.row.toSorted() })) })),
      );
      expect(seen).toEqual([expected, expected, expected]);
      const [verb, first, second] = move.split(' ');
      if (verb === 'draw') expected[seat].draws.push({ took: first, row: row.toSorted() });
      if (verb === 'place') expected[seat].laid.push(second);
      if (['ride', 'caravan', 'raft', 'boatman'].includes(verb)) expected[seat].journeys.at(-1).push(first);
    }
  });

  it('goes on in a preview, and stays away from a view that came without', () => {
    const index = steps.findIndex(({ move }) => move.startsWith('place'));
    const { seat, views, move } = steps[index];
    expect(core.preview(views[seat], move).view).toEqual(core.view(upTo(record, index + 1), seat));
    expect(core.preview(without(views[seat]), move).view).not.toHaveProperty('history');
    expect(core.analyse(without(views[seat]), { iterations: 30 }).hints.length).toBeGreaterThan(0);
  });

  it('may be given in part, and names a part that is wrong', () => {
    const { seat, views } = steps[12];
    const hinting = (history) => () => core.analyse({ ...views[seat], history }, { iterations: 1 });
    expect(hinting([{}, { laid: ['lapphalya-elvenhold'] }, { draws: [{ took: 'pile' }] }])).not.toThrow();
    expect(thrownBy(hinting([{}, { laid: ['nowhere'] }, {}]))).toMatchObject({ field: 'history[1].laid[0]' });
    expect(thrownBy(hinting([{}]))).toMatchObject({ code: 'bad-view', field: 'history' });
  });
});

describe('the guess at the secrets', () => {
  // The moment at which the planning of each round ends, as the first seat sees it.
  const moments = Array.from({ length: 30 }, (_, game) => playGame(`guess-${game}`).steps).flatMap((steps) =>
    steps.filter(({ views }, index) => views[0].phase === 'plan' && steps[index + 1].views[0].phase === 'travel'),
  );
  const guesses = (alter) =>
    moments.map(({ views }) => ({
      round: views[0].round,
      truth: views[1].seats[1],
      guess: core.guessSecrets(alter(views[0]))[1],
    }));
  const [informed, bare] = [guesses((view) => view), guesses(without)];

  it('is sure of what the view shows, and gives a rival as many cards as it holds', () => {
    const [view] = moments[0].views;
    const [own, rival] = core.guessSecrets(view);
    expect(own).toMatchObject({ cards: view.seats[0].hand, townCards: [{ town: view.seats[0].townCard, chance: 1 }] });
    expect(Object.values(rival.cards).reduce((sum, count) => sum + count)).toBeCloseTo(view.seats[1].hiddenCards);
    expect(rival.townCards.map(({ town }) => town)).not.toContain(view.seats[0].townCard);
  });

  it('comes nearer to a hand with the history than without', () => {
    const error = (list) =>
      mean(
        list.flatMap(({ truth, guess }) =>
          Object.entries(guess.cards).map(([kind, count]) => (count - (truth.hand[kind] ?? 0)) ** 2),
        ),
      );
    expect(error(informed)).toBeLessThan(0.85 * error(bare));
  });

  it('gives the true town card of the last round twice the chance of a blind guess', () => {
    const chances = informed
      .filter(({ round }) => round === 4)
      .map(({ truth, guess }) => guess.townCards.find(({ town }) => town === truth.townCard)?.chance ?? 0);
    expect(mean(chances)).toBeGreaterThan(2 / 11);
  });
});
