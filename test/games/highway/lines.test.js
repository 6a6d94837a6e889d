import { expect, it } from 'vitest';
import { loadCore } from '../../../src/core/index.js';
import { joinCrossings } from '../../../src/games/highway/crossings.js';
import { highwayInfo } from '../../../src/games/highway/info.js';
import { analysesOf, expectClaims, isAsSoon, setupsOf } from '../../engine/claims.js';

const core = await loadCore();

const OPTIONS = [{}, { mode: 'missions' }, { finish: 'cars' }, { crossing: 'both-ways', entrances: 'facing' }];

/** The most cars among a seat's legal roads, if it were to move; -1 if it has none. */
function mostCars(view, seat) {
  const asked = { ...view, turn: seat, seat, carsToPick: 0 };
  if (view.out.includes(seat) || core.preview(asked, []).view.turn !== seat) return -1;
  const rewards = core.choices(asked).pillars.flatMap(({ verdicts }) => verdicts.flat());
  return Math.max(-1, ...rewards.map((reward) => reward?.cars ?? -1));
}

const canFinish = (view, seat) => view.options.mode === 'basic' && mostCars(view, seat) === view.supplies[seat].cars;
const scored = ({ seat, amount }, turn) =>
  turn.seat === seat && turn.after.scores[seat] - turn.before.scores[seat] === amount;

function earned(figures, turn) {
  const all = (name) => turn.effects.filter(({ code }) => code === `highway.${name}`).map((effect) => effect.figures);
  const crossings = all('scores');
  const isDone = (way) => {
    if (way === 'crossings') return crossings.length > 1 && crossings.length === figures.roads.length;
    if (way !== 'crossing') return all(way).length > 0;
    return crossings.length === 1 && crossings[0].side === figures.side && crossings[0].owner === figures.owner;
  };
  const roads = crossings.map(({ road }) => road);
  return (
    scored(figures, turn) && figures.ways.length > 0 && figures.ways.every(isDone) && `${roads}` === `${figures.roads}`
  );
}

const spent = ({ seat, count, grey }, { before, after }) =>
  after.supplies[seat].grey === grey && before.supplies[seat].grey - grey === count;
const inReach = ({ seat, count = 0 }, { after }) => after.turn === seat && mostCars(after, seat) === count;
const isOut = ({ seat }, { before, after }) => !before.out.includes(seat) && after.out.includes(seat);

const CHECKS = {
  earns: earned,
  'will-earn': (...claim) => scored(...claim) && isAsSoon(...claim),
  prepares: inReach,
  'no-reach': inReach,
  threatens: ({ seat, count }, { after }) => canFinish(after, seat) && after.supplies[seat].cars === count,
  'stops-win': ({ seat }, { before, after }) => canFinish(before, seat) && !canFinish(after, seat),
  denies: (figures, turn) => inReach(figures, turn) && mostCars(turn.before, figures.seat) === figures.was,
  leaves: inReach,
  'leaves-none': inReach,
  'last-road': ({ seat }, { after }) => mostCars(after, seat) < 0 && after.supplies[seat].roads > 0,
  out: isOut,
  traps: isOut,
  branches: (_, { moves }) => moves[0].startsWith('junction'),
  'one-way': ({ seat }, { after }) =>
    `${after.posts.flatMap(({ owner, open }) => (owner === seat && open) || [])}` === '1',
  spends: spent,
  'builds-high': (figures, turn) => spent(figures, turn) && figures.count > 2,
  saves: ({ seat, grey }, turn) => [1, 2].some((count) => spent({ seat, grey, count }, turn)),
  unmatchable: ({ type }, { seat, after }) =>
    after.supplies.every(
      ({ carTypes }, rival) => rival === seat || after.out.includes(rival) || !carTypes.includes(type),
    ),
  'deed.earns': earned,
  'deed.finishes': (figures, turn) =>
    earned(figures, turn) &&
    turn.before.supplies[figures.seat].cars === figures.count &&
    turn.after.supplies[figures.seat].cars === 0,
  'deed.will-finish': ({ seat, count }, { after }) => canFinish(after, seat) && after.supplies[seat].cars === count,
  'end.rival-out': (figures, turn) => isOut(figures, turn) && `${turn.after.winners}` === `${figures.winners}`,
};

it('says nothing of a line that replaying it does not bear out', () => {
  const analyses = analysesOf(core, setupsOf(highwayInfo, OPTIONS));
  const common = ['earns', 'will-earn', 'prepares', 'denies', 'leaves-none', 'branches', 'deed.earns', 'deed.finishes'];
  const rare = Object.keys(CHECKS).filter((name) => !common.includes(name));
  expectClaims(core, analyses, CHECKS, { joins: /^car /, rare });
});

it('words two crossings as one', () => {
  const crossing = (side, owner, road) => ({ code: 'highway.scores', figures: { side, owner, road } });
  expect(joinCrossings([crossing('over', 1, 2), crossing('under', 1, 3)])).toEqual([
    { code: 'highway.scores-many', figures: { side: 'both', owner: 1, count: 2, roads: [2, 3] } },
  ]);
  expect(joinCrossings([crossing('over', 1, 2), crossing('over', 2, 3)])[0].figures.owners).toEqual([1, 2]);
});
