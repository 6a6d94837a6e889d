import { COSTS, COUNTERS, KINDS, ROADS, TOWN_CARDS, TOWN_IDS } from '../../../src/games/elfenland/map.js';
import { extremes } from '../../engine/games.js';

const discarding = (hand, hiddenCards) => ({
  players: 2,
  seat: 0,
  turn: 0,
  round: 1,
  phase: 'discard',
  seats: [{ hand, hiddenCards }, {}],
});

export const KNOWN_ODD_VIEWS = [discarding({ cycle: 1 }, 4), discarding({ cycle: 1 }, 6), discarding({ pig: 2 }, 8)];

/** A table with whatever a view may leave unknown, its own seat's cards too, and with supplies at their limits. */
export function oddView(random) {
  const { between, edgy, times, shuffled, maybe } = extremes(random);
  const players = edgy(2, 6);
  const phase = random.pick(['draw', 'plan', 'plan', 'travel', 'travel', 'discard', 'discard', 'keep', 'keep', 'over']);
  const counter = () => (random.below(4) ? random.pick(COUNTERS) : null);
  function cards(most) {
    const hand = {};
    for (const kind of times(edgy(0, most), () => random.pick(KINDS))) hand[kind] = (hand[kind] ?? 0) + 1;
    return hand;
  }
  const seat = between(0, players - 1);
  const townCards = shuffled(TOWN_CARDS);
  function pieces(index) {
    const most = index === seat || !random.below(2) ? 6 : 2;
    return {
      town: random.pick(TOWN_IDS),
      markers: shuffled(TOWN_IDS).slice(edgy(0, TOWN_IDS.length)),
      hand: index === seat ? cards(random.pick([2, 8, 12])) : maybe({}),
      hiddenCards: index === seat ? maybe(edgy(0, 8)) : edgy(0, phase === 'plan' ? 12 : 4),
      paid: maybe(cards(2)),
      hiddenDiscards: maybe(edgy(0, 2)),
      openCounters: times(edgy(0, most >> 1), counter),
      secretCounters: times(edgy(0, most > 2 ? 2 : 1), counter),
      obstacle: !random.below(2),
      townCard: maybe(townCards[index]),
    };
  }
  const laid = phase === 'draw' ? [] : shuffled(ROADS).slice(0, edgy(0, 30));
  const fitting = (terrain) => random.pick(COUNTERS.filter((kind) => COSTS[kind][terrain]));
  const options = { rules: random.pick(['classic', 'amigo']), boatman: maybe(true), townCards: maybe(false) };
  return {
    players,
    options,
    seat,
    turn: seat,
    round: between(1, 4),
    phase,
    drawsLeft: maybe(between(1, 3)),
    passes: edgy(0, players - 1),
    row: times(edgy(0, 5), counter),
    counters: Object.fromEntries(laid.map(({ id, terrain }) => [id, fitting(terrain)])),
    obstacles: Object.fromEntries(
      laid.slice(0, edgy(0, 6)).map(({ id }) => [id, options.rules === 'amigo' ? 1 : edgy(1, players)]),
    ),
    seats: times(players, pieces),
  };
}
