import { it } from 'vitest';
import { elfenlandInfo } from '../../../src/games/elfenland/info.js';
import { COSTS, ROADS, ROUTES } from '../../../src/games/elfenland/map.js';
import { analysesOf, expectClaims, setupsOf } from '../../engine/claims.js';
import { core } from './support.js';

const OPTIONS = [{}, { rules: 'amigo' }, { townCards: false }];

const ownIn = (view) => view.seats[view.seat];
const heldIn = (view) => [...ownIn(view).openCounters, ...ownIn(view).secretCounters];
const reachIn = (view) => core.planJourney(view).markers.length;
const valueIn = (view) => core.planJourney(view).value;
const besides = (town) => ROUTES.flatMap(({ a, b }) => (a === town ? b : b === town ? a : []));
const needs = (seat, town) => town !== 'elvenhold' && !seat.markers.includes(town);
const distance = (towns, goal) => (towns.includes(goal) ? 0 : 1 + distance([...new Set(towns.flatMap(besides))], goal));

/** The view where a journey stops, before any discard or new deal. */
const arrival = ({ before, moves }) =>
  core.preview(
    before,
    moves.filter((move) => !/^(stop|discard)/.test(move)),
  ).view;
const takenIn = (turn) => ownIn(arrival(turn)).markers.filter((town) => needs(ownIn(turn.before), town));
const cardsIn = (turn) => Object.values(ownIn(arrival(turn)).hand).reduce((sum, count) => sum + count, 0);
const nextDoor = (turn, town) => new Set(besides(town).filter((other) => needs(ownIn(arrival(turn)), other))).size;
const endsIn = (turn, town) => ownIn(arrival(turn)).town === town;

/** Whether the counters in hand can be laid on those roads, for a journey that takes so many markers. */
function canPlan({ count, roads }, { after }) {
  const { town, hand, markers } = ownIn(after);
  const { obstacles, options } = after;
  const tries = (counters, held, [road, ...rest]) => {
    if (!road) return core.planJourney({ town, hand, markers, counters, obstacles, options }).markers.length >= count;
    const { terrain } = ROADS.find(({ id }) => id === road);
    return held.some(
      (kind, at) => COSTS[kind][terrain] && tries({ ...counters, [road]: kind }, held.toSpliced(at, 1), rest),
    );
  };
  return tries(after.counters, heldIn(after), roads);
}

const isNeeded = ({ seat, town, road }, turn) =>
  seat !== turn.seat && turn.moves[0].endsWith(road) && road.includes(town) && needs(turn.before.seats[seat], town);
const isAway = ({ count, town }, turn) =>
  turn.before.round === 4 &&
  ownIn(turn.before).townCard === town &&
  distance([ownIn(arrival(turn)).town], town) === count;
const isWaiting = ({ seat, count }, { before }) =>
  before.passes === before.players - 1 && heldIn({ ...before, seat }).length === count;
const isShort = ({ count }, turn) => takenIn(turn).length === count && reachIn(turn.before) > count;

const CHECKS = {
  towns: ({ count, towns }, turn) => towns.length === count && `${takenIn(turn).toSorted()}` === `${towns.toSorted()}`,
  'all-markers': (_, turn) => ownIn(arrival(turn)).markers.length === 20,
  'stops-short': isShort,
  'gives-up': isShort,
  'nothing-more': (_, { before }) => valueIn(before) === core.planJourney(before, { exact: true }).value,
  home: ({ town }, turn) => isAway({ count: 0, town }, turn),
  nearer: isAway,
  away: isAway,
  strands: ({ towns }, turn) => towns.every((town) => needs(ownIn(arrival(turn)), town) && nextDoor(turn, town) === 0),
  'well-placed': ({ town, count }, turn) => endsIn(turn, town) && nextDoor(turn, town) === count,
  'dead-end': ({ town }, turn) => endsIn(turn, town) && nextDoor(turn, town) === 0,
  leaves: ({ count }, turn) => Math.min(cardsIn(turn), 4) === count,
  'tie-break': ({ count }, turn) => turn.before.round === 4 && cardsIn(turn) === count,
  caravan: ({ town, count }, { effects }) =>
    effects.some(({ figures }) => figures.town === town && figures.cards?.length === count),
  'more-towns': ({ count, was }, { before, after }) => reachIn(before) === was && reachIn(after) === count,
  tour: canPlan,
  allows: canPlan,
  saves: ({ count }, { before, after }) =>
    core.planJourney(after).cardsLeft - core.planJourney(before).cardsLeft === count,
  'better-end': ({ count }, { before, after }) => before.round === 4 && valueIn(after) - valueIn(before) === count,
  'no-gain': (_, { before, after }) => reachIn(after) <= reachIn(before),
  'last-counter': (_, { after }) => after.round < 4 && heldIn(after).length === 0,
  helps: isNeeded,
  'sets-price': (figures, turn) =>
    isNeeded(figures, turn) && COSTS[figures.kind][ROADS.find(({ id }) => id === figures.road).terrain] === 2,
  hinders: isNeeded,
  hurts: ({ count }, { before, after }) => valueIn(before) - valueIn(after) === count,
  'only-obstacle': ({ count }, { after }) => !ownIn(after).obstacle && after.round + count === 4,
  enough: ({ count }, { before }) => reachIn(before) === count,
  'passes-early': ({ count, was }, { before }) =>
    reachIn(before) === was &&
    core.ratePlacements(before).placements.some(({ move }) => reachIn(core.preview(before, move).view) === count),
  prolongs: isWaiting,
  'ends-planning': (figures, turn) => isWaiting(figures, turn) && turn.after.phase === 'travel',
  'spare-counter': (_, { after }) => after.round < 4 && heldIn(after).length > 0,
  matches: ({ kind, count }, { before, moves }) => moves[0].endsWith(kind) && ownIn(before).hand[kind] === count,
  'no-cards': ({ kind }, { before, moves }) => moves[0].endsWith(kind) && !ownIn(before).hand[kind],
  'no-spare-cards': ({ kind }, { before }) =>
    heldIn(before).filter((held) => held === kind).length >= ownIn(before).hand[kind],
  pile: (_, { before }) => before.row.every((kind) => !ownIn(before).hand[kind]),
  'still-holds': ({ kind, count }, { before, moves }) =>
    heldIn(before).includes(kind) &&
    ownIn(before).hand[kind] - moves.filter((move) => move.endsWith(kind)).length === count,
};

it('says nothing of a turn that replaying it does not bear out', () => {
  const analyses = analysesOf(core, setupsOf(elfenlandInfo, OPTIONS), { stride: 3, iterations: 20 });
  const common = ['towns', 'leaves', 'away', 'strands', 'more-towns', 'tour', 'enough', 'matches', 'hinders'];
  const checks = Object.fromEntries(Object.entries(CHECKS).map(([name, check]) => [`why.${name}`, check]));
  const rare = Object.keys(CHECKS).flatMap((name) => (common.includes(name) ? [] : `why.${name}`));
  expectClaims(core, analyses, checks, { joins: /^(ride|caravan|raft|boatman|stop|discard)/, rare });
});
