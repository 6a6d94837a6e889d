import { GOODS, HIGHEST_ROW, LOWEST_ROW } from '../../../src/games/tradeways/notation.js';
import { extremes } from '../../engine/games.js';

/** A table that no game need reach: far rows, gaps, tall columns, full hands and scores on the brink. */
export function oddView(random) {
  const { between, edgy, times, shuffled, maybe } = extremes(random);
  const players = between(2, 4);
  const options = {
    columns: edgy(3, 6),
    target: edgy(8, 64),
    push: random.pick(['all', 'touching']),
    travel: random.pick(['forward', 'both']),
  };
  const card = (bare) => ({
    exits: shuffled([0, 1, 2, 3]),
    cubes: shuffled(GOODS).map((good) => (bare(good) ? null : good)),
  });
  const base = random.pick([0, 0, -3, LOWEST_ROW + between(0, 12), HIGHEST_ROW - between(10, 90)]);
  const columns = times(options.columns, (column) => {
    let bottom = (random.below(5) ? base : 0) + between(0, 3) - 4;
    const count = column === 0 && !random.below(6) ? between(8, 40) : between(1, 3);
    return times(count, () => ({ ...card(() => random.below(2)), bottom: (bottom += random.pick([4, 4, 4, 5, 9])) }));
  });
  function pawn() {
    const column = between(-1, options.columns);
    if (column < 0) return null;
    const row = random.pick(columns[Math.min(column, options.columns - 1)]).bottom + between(0, 3);
    return { column, row: column === options.columns && !random.below(3) ? edgy(LOWEST_ROW, HIGHEST_ROW) : row };
  }
  const seat = between(0, players - 1);
  return {
    players,
    options,
    seat,
    turn: seat,
    columns,
    pawns: times(players, pawn),
    goods: times(players, () => Object.fromEntries(GOODS.map((good) => [good, edgy(0, 46)]))),
    scores: times(players, () => edgy(0, options.target - 1)),
    faceUp: maybe(card(() => false)),
    deck: maybe(between(0, 2)),
    idleMoves: edgy(0, 8 * players - 1),
  };
}
