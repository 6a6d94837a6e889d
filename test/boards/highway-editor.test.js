import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../bench/random.js';
import { newObject, removeObject, withCity } from '../../components/boards/highway/editor/city.js';
import * as highways from '../../components/boards/highway/editor/highways.js';
import { completed, freshTable, refit } from '../../components/boards/highway/editor/setup.js';
import { core } from '../games/highway/support.js';

const { addRoad, changeRoad, isOfEntrance, movePost, removePost, setHeight, setJunction } = highways;
/** The core as the editor meets it, whose refusals are rejections. */
const engine = new Proxy(core, {
  get:
    (_, name) =>
    async (...input) =>
      core[name](...input),
});
const fresh = (players = 2, options = { mode: 'basic', city: 'random' }) =>
  freshTable(engine, { players, options, turn: 0 });

function faultOf(view) {
  try {
    core.preview(view, []);
  } catch (error) {
    return error;
  }
}

describe('Highway’s editor', () => {
  it('keeps every road a legal length, however roads are tapped in, dragged and removed', async () => {
    const random = seededRandom('editor');
    const anywhere = () => ({ x: random.below(1600) / 10 - 20, y: random.below(1600) / 10 - 20 });
    for (let game = 0; game < 6; game++) {
      let view = await fresh(2 + (game % 3));
      for (let step = 0; step < 30; step++) {
        const post = random.below(view.posts.length);
        if (view.posts[post].open && random.below(4)) view = addRoad(view, post, anywhere());
        else if (isOfEntrance(view, post) || random.below(3)) view = movePost(view, post, anywhere());
        else view = removePost(view, post);
        for (const { from, to } of view.roads) {
          const [a, b] = [view.posts[from], view.posts[to]];
          expect(Math.abs(Math.hypot(a.x - b.x, a.y - b.y) - 20)).toBeLessThanOrEqual(2);
          expect([b.x, b.y].every((value) => Number.isInteger(value) && value >= 0 && value <= 120)).toBe(true);
        }
      }
    }
  });

  it('leaves the real fault to be named when a position is impossible', async () => {
    const built = addRoad(addRoad(await fresh(), 1, { x: 50, y: 30 }), 4, { x: 50, y: 0 });
    const view = await completed(engine, changeRoad(setHeight(built, 4, 9), 2, { cars: 2 }));
    expect(faultOf(view).field).toBe('roads[3]');
    expect(faultOf(await completed(engine, setJunction(view, 5, false)))).toBeUndefined();
  });

  it('keeps a position possible under every other set-up', async () => {
    const start = addRoad(await fresh(3, { mode: 'missions', city: 'random' }), 1, { x: 40, y: 40 });
    const view = withCity(changeRoad(start, 0, { carTypes: ['taxi'] }), [newObject(start, 'tower')]);
    for (const players of [2, 3, 4]) {
      for (const options of [
        { mode: 'basic', city: 'none' },
        { mode: 'missions', city: 'players' },
      ]) {
        const refitted = await completed(engine, refit(view, await fresh(players, options)));
        expect(faultOf(refitted)).toBeUndefined();
        expect([refitted.roads.length, refitted.city.length]).toEqual([players + 1, Number(options.city !== 'none')]);
      }
    }
  });

  it('keeps a loop with its object as the city changes', async () => {
    let view = await fresh(2, { mode: 'missions', city: 'none' });
    view = withCity(view, [newObject(view, 'tower')]);
    view.missions[0].loops = [0];
    view = await completed(engine, withCity(view, [...view.city, newObject(view, 'building')]));
    expect([view.missions[0].loops, view.scores[0]]).toEqual([[1], 2]);
    expect((await completed(engine, removeObject(view, 1))).scores[0]).toBe(1);
  });
});
