import { describe, expect, it } from 'vitest';
import { core, offered, RECORDS, scalar, table, viewAt, whole } from './support.js';

const START = ['30,60,0 50,60,1', '90,60,0 70,60,1'];
const TOWER = { kind: 'tower', x: 50, y: 80 };

const withCity = (city, highways = START, options = {}) => ({ ...table(highways), options, city });

describe('a view with part of a city', () => {
  it('comes back with just those objects, in the order of placing', () => {
    const view = whole(withCity([{ kind: 'green', x: 90, y: 20 }, TOWER]));
    expect(view.city.map(({ kind }) => kind)).toEqual(['tower', 'green']);
    expect(view.phase).toBe('build');
    expect(whole(view)).toEqual(view);
  });

  it('names the object in the way by its place in that list', () => {
    expect(core.preview(withCity([TOWER]), 'road 50,60 50,80 2').broken.figures).toMatchObject({
      object: 'tower',
      index: 0,
    });
  });

  it('scores a loop once, by its place in that list', () => {
    const highways = ['24,74,0 43,68,1 36,48,2 20,60,3', START[1]];
    const before = withCity([{ ...TOWER, x: 32, y: 60 }], highways, { mode: 'missions' });
    const { view, effects } = core.preview(before, 'road 20,60 33,77 4');
    expect(effects.find(({ code }) => code === 'highway.loop').figures).toMatchObject({ object: 'tower', index: 0 });
    expect(view.missions[0].loops).toEqual([0]);
    expect(whole(view)).toEqual(view);
  });

  it('is still being placed only if the players have laid no road', () => {
    const phaseOf = (highways) => whole(withCity([{ x: 20, y: 20 }], highways, { city: 'players' })).phase;
    expect([phaseOf(START), phaseOf([`${START[0]} 50,40,2`, START[1]])]).toEqual(['city', 'build']);
  });

  it('is refused for an object too many', () => {
    const view = withCity([TOWER, { ...TOWER, x: 10 }]);
    expect(() => core.legalMoves(view)).toThrow(expect.objectContaining({ field: 'city[1].kind' }));
  });

  it('plays as a table with no city does if it lists nothing, and gets hints in both builds', () => {
    const sources = RECORDS.filter(({ options }) => options.mode === 'missions' && options.city !== 'none');
    const views = sources
      .slice(0, 6)
      .map((record) => viewAt(record, -6))
      .filter(({ phase }) => phase === 'build');
    expect(views.length).toBeGreaterThan(0);
    for (const view of views) {
      const empty = { ...view, city: [] };
      expect(offered(empty)).toEqual(offered({ ...empty, options: { ...view.options, city: 'none' } }));
      const part = { ...view, city: view.city.slice(2, 5), missions: undefined, scores: undefined };
      const [hint] = core.analyse(part, { iterations: 20 }).hints;
      expect(core.preview(part, [hint.move, ...hint.line]).legal).toBe(true);
      expect(offered(part, scalar)).toEqual(offered(part));
    }
  });
});
