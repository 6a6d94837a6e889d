// Positions of real games, entered piece by piece from a cleared table with the changes that each editor's controls make.
import { describe, expect, test } from 'vitest';
import { doubtsAbout as elfenlandDoubts } from '../../components/boards/elfenland/editor/doubts.js';
import * as elfenland from '../../components/boards/elfenland/editor/edits.js';
import { movesOf } from '../../components/boards/elfenland/moves.js';
import { moveObject, newObject, withCity } from '../../components/boards/highway/editor/city.js';
import { doubtsAbout as highwayDoubts } from '../../components/boards/highway/editor/doubts.js';
import * as highway from '../../components/boards/highway/editor/highways.js';
import { completed, freshTable } from '../../components/boards/highway/editor/setup.js';
import { doubtsAbout as tradewaysDoubts } from '../../components/boards/tradeways/editor/doubts.js';
import * as tradeways from '../../components/boards/tradeways/editor/edits.js';
import { toggleArrow } from '../../components/study/arrows.js';
import { infoOf } from '../../src/games/catalogue.js';
import { loadCore } from '../../src/core/index.js';
import { createEngine } from '../../src/index.js';
import { conformanceGames, moversView, randomGame, upTo } from '../engine/games.js';
import { IS_FULL } from '../full.js';

const core = await loadCore();
const engine = await createEngine({ worker: false });

async function enterTradeways(real) {
  let view = moversView(core, core.newGame({ game: 'tradeways', seed: 1 }));
  async function change(apply) {
    const copy = structuredClone(view);
    apply(copy);
    view = await tradeways.complete(engine, copy, view);
  }
  function copyCard(card, { exits, cubes }) {
    exits.forEach((exit, lane) => tradeways.setExit(card, lane, exit));
    cubes.forEach((good, lane) => tradeways.setCube(card, lane, good));
  }
  await change(tradeways.clearTable);
  await change((copy) => tradeways.changeSetup(copy, real));
  for (const [column, cards] of real.columns.entries()) {
    await change((copy) => {
      for (const [index, card] of cards.entries()) {
        if (index > 0) tradeways.addCard(copy, column, 1);
        const own = copy.columns[column][index];
        while (own.bottom !== card.bottom)
          tradeways.slideCard(copy, { column, index }, Math.sign(card.bottom - own.bottom));
        copyCard(own, card);
      }
    });
  }
  await change((copy) => (real.faceUp ? copyCard(copy.faceUp, real.faceUp) : tradeways.setFaceUp(copy, false)));
  await change((copy) => ['pawns', 'goods', 'scores', 'idleMoves'].forEach((key) => (copy[key] = real[key])));
  return view;
}

async function enterHighway(real) {
  let view = await freshTable(engine, real);
  for (const [index, object] of real.city.entries())
    view = moveObject(withCity(view, [...view.city, newObject(view, object.kind)]), index, object);
  for (const [index, { from, to, cars, carTypes, inRun }] of real.roads.entries()) {
    const { kind, height } = real.posts[to];
    if (index < real.players) {
      for (const post of [from, to]) view = highway.movePost(view, post, real.posts[post]);
    } else {
      view = highway.addRoad(view, from, real.posts[to]);
      view = highway.setHeight(kind === 'junction' ? highway.setJunction(view, to, true) : view, to, height);
    }
    view = highway.changeRoad(view, index, { cars, carTypes, inRun });
  }
  return completed(engine, { ...view, missions: real.missions, out: real.out, carsToPick: real.carsToPick });
}

async function enterElfenland(real) {
  const { round, drawsLeft, passes, row } = real;
  let view = { ...elfenland.withPhase(elfenland.freshView(real), real.phase), round, drawsLeft, passes, row };
  for (const [road, kind] of Object.entries(real.counters)) view = elfenland.useOnRoad(view, kind, road);
  for (const [road, count] of Object.entries(real.obstacles))
    for (let laid = 0; laid < count; laid++) view = elfenland.useOnRoad(view, 'obstacle', road);
  for (const [seat, own] of real.seats.entries()) {
    const taps = [['boot', own.town], ...own.markers.map((town) => ['markers', town])];
    if (own.townCard) taps.push(['townCard', own.townCard]);
    for (const [tool, town] of taps) view = elfenland.useOnTown(view, seat, tool, town);
    for (const pile of ['hand', 'paid', 'discarded', 'openCounters', 'secretCounters']) {
      for (const kind of elfenland.pileOf(view.seats[seat], pile))
        view = elfenland.withPile(view, seat, pile, kind, -1);
      for (const kind of elfenland.pileOf(own, pile)) view = elfenland.withPile(view, seat, pile, kind, 1);
    }
    view = elfenland.withSeat(view, seat, { obstacle: own.obstacle });
  }
  return elfenland.settled(view);
}

/** A table shows neither a card's number in the deck nor the moves that led to it. */
const onTheTable = (view) =>
  JSON.parse(JSON.stringify(view, (key, value) => (key === 'id' || key === 'history' ? undefined : value)));

const EDITORS = {
  tradeways: { enter: enterTradeways, doubtsAbout: tradewaysDoubts },
  highway: { enter: enterHighway, doubtsAbout: highwayDoubts },
  elfenland: { enter: enterElfenland, doubtsAbout: elfenlandDoubts },
};

test.each(Object.entries(EDITORS))('real positions of %s come back unchanged, with no doubt', async (game, editor) => {
  const random = Array.from({ length: IS_FULL ? 60 : 3 }, (_, seed) =>
    randomGame(core, infoOf(game), `editor ${seed}`),
  );
  const played = conformanceGames(game).map(({ record }) => record);
  for (const [number, record] of [...played.slice(0, IS_FULL ? undefined : 8), ...random].entries()) {
    const match = core.match(upTo(record, 0));
    const stride = Math.ceil(record.moves.length / 3);
    for (const [index, move] of record.moves.entries()) {
      const real = match.view(match.status().turn);
      expect(editor.doubtsAbout(real), `game ${number}, move ${index}`).toEqual([]);
      if ((index + number) % stride === 0) expect(onTheTable(await editor.enter(real))).toEqual(onTheTable(real));
      match.play(move);
    }
  }
});

describe('a slip', () => {
  const fresh = (game, options) => moversView(core, core.newGame({ game, seed: 'winter', options }));
  const planning = () =>
    moversView(core, { ...core.newGame({ game: 'elfenland', seed: 1 }), moves: Array(6).fill('draw pile') });
  const STARTS = {
    tradeways: () => fresh('tradeways'),
    highway: () => fresh('highway', { mode: 'missions', city: 'none', entrances: 'facing' }),
    elfenland: planning,
  };
  const road = (view, x, y, change) =>
    Object.assign(view, highway.changeRoad(highway.addRoad(view, 1, { x, y }), 2, { ...change }), { carsToPick: 0 });
  const tower = (view, x, y) => view.city.push({ kind: 'tower', x, y, radius: 3 }) && (view.options.city = 'random');

  test.each([
    ['tradeways', 'goods', 'goods[0].gems', (view) => (view.goods[0].gems = 20)],
    ['tradeways', 'points', 'scores[1]', (view) => (view.scores[1] = 5)],
    ['tradeways', 'pawn', 'pawns[0]', (view) => (view.pawns[0] = { column: 0, row: 2 })],
    ['tradeways', 'row', 'columns[1][0]', (view) => (Object.assign(view, { deck: null }).columns[1][0].bottom = -2)],
    ['tradeways', 'blank', 'columns[0][0]', (view) => (view.columns[0][0].exits = [0, 1, 2, 3])],
    ['tradeways', 'deck', 'deck', (view) => (view.deck = 30)],
    ['tradeways', 'face-up', 'faceUp', (view) => (view.faceUp = null)],
    ['highway', 'cars', 'roads[2].cars', (view) => road(view, 50, 40, { cars: 6 })],
    ['highway', 'on-object', 'posts[4]', (view) => tower(road(view, 50, 40), 50, 39)],
    ['highway', 'through', 'roads[2]', (view) => tower(road(view, 50, 40), 50, 50)],
    ['highway', 'crowded', 'posts[3]', (view) => road(view, 70, 61)],
    ['highway', 'turn', 'turn', (view) => road(view, 50, 40)],
    ['highway', 'mission', 'missions[1]', (view) => (view.missions[1].airport = true)],
    ['elfenland', 'ask.hand', 'seats[0].hand', (view) => Object.assign(view.seats[0], { hand: {}, hiddenCards: 8 })],
    ['elfenland', 'ask.counter', 'seats[0].secretCounters', (view) => (view.seats[0].secretCounters = [null])],
    ['elfenland', 'ask.row', 'row[2]', (view) => Object.assign(view, fresh('elfenland')).row.fill(null, 2, 3)],
    [
      'elfenland',
      'ask.town-card',
      'seats[0].townCard',
      (view) => (Object.assign(view, { round: 4 }).seats[0].townCard = null),
    ],
    [
      'elfenland',
      'cut-off',
      'seats[1].markers.yttar',
      (view) => (Object.assign(view, { round: 2 }).seats[1].town = 'yttar'),
    ],
    [
      'elfenland',
      'no-counters',
      'seats[0].openCounters',
      (view) => Object.assign(view.seats[0], { openCounters: [], secretCounters: [] }),
    ],
    ['elfenland', 'set-out', 'round', (view) => (view.seats[1].town = 'beata')],
    ['elfenland', 'counters', 'counters.ixara-virst', (view) => (view.counters['ixara-virst'] = 'pig')],
    [
      'elfenland',
      'spent',
      'seats[1].paid',
      (view) => Object.assign(view.seats[1], { paid: { pig: 1 }, hiddenCards: 7 }),
    ],
  ])('in %s is doubted as %s, at %s', (game, name, field, slip) => {
    const view = STARTS[game]();
    slip(view);
    const [doubt] = EDITORS[game].doubtsAbout(
      core.preview({ ...view, ...(game === 'highway' && { scores: null }) }, []).view,
    );
    expect([doubt.code.endsWith(`.${name}`), doubt.fields[0]], doubt.code).toEqual([true, field]);
    expect(!!doubt.isNeeded).toBe(/^ask|^face-up/.test(name));
  });
});

test('arrows that share a leg are drawn and erased each by itself', () => {
  const toggle = (marks, moves) => toggleArrow(marks, moves, ([move, ...line]) => movesOf({ move, line }));
  const long = ['ride beata', 'ride virst', 'stop'];
  const others = [['ride beata', 'stop'], ['ride virst', 'stop'], ['stop']];
  const all = [long, ...others].reduce(toggle, []);
  expect(all).toEqual([long, ...others].flat());
  expect(toggle(all, long)).toEqual(others.flat());
  expect(others.reduce(toggle, all)).toEqual(long);
});
