import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Draft } from '../../components/boards/highway/draft.js';
import { ghostOf } from '../../components/boards/highway/ghost.js';
import { highwayKit } from '../../components/boards/highway/kit.js';
import { piecesNamed } from '../../components/boards/highway/named-pieces.js';
import { step } from '../../components/boards/highway/places.js';
import { rules } from '../../components/boards/highway/rulebook/pages.js';
import { framing, groundAt, OVERHEAD, projection } from '../../components/boards/highway/scene/camera.js';
import { paintingOrder } from '../../components/boards/highway/scene/order.js';
import { buildScene, extentOf, photograph } from '../../components/boards/highway/scene/scene.js';
import { barsOf, wayOf } from '../../components/boards/highway/ways.js';
import { translator } from '../../components/text/language.js';
import { loadCore } from '../../src/core/index.js';

const core = await loadCore();
const records = readFileSync('test/fixtures/conformance/highway.jsonl', 'utf8')
  .trim()
  .split('\n')
  .slice(0, 12)
  .map((line) => JSON.parse(line).record);
const SIZE = { width: 700, height: 500 };

function viewAt(record, share) {
  const part = { ...record, moves: record.moves.slice(0, Math.floor(record.moves.length * share)) };
  return core.view(part, core.status(part).turn);
}

const t = translator('en', highwayKit.messages);
const viewAfter = (moves, options = { city: 'none' }) =>
  core.view(
    { ...core.newGame({ game: 'highway', seed: 'winter', options: { ...options, entrances: 'facing' } }), moves },
    null,
  );

const camerasFor = (view) =>
  [0.35, 0.7, 1.1, OVERHEAD].flatMap((pitch) =>
    [0, 0.9, 1.7, 2.6, 3.5, 4.4, 5.3].map((yaw) => framing(extentOf(view, true), yaw, pitch, SIZE)),
  );

/** How near the eye each of two lines is where they cross on the screen, if they do. */
function nearnessAtCrossing([a, b], [c, d]) {
  const turn = (p, q, r) => (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0]);
  const shares = [turn(c, d, a) / (turn(c, d, a) - turn(c, d, b)), turn(a, b, c) / (turn(a, b, c) - turn(a, b, d))];
  if (!shares.every((share) => share >= 0 && share <= 1)) return null;
  return [a[2] + (b[2] - a[2]) * shares[0], c[2] + (d[2] - c[2]) * shares[1]];
}

describe('the painting order', () => {
  it('puts the higher of two crossing roads on top, and otherwise what is nearer, from every angle', () => {
    const checked = { crossing: 0, other: 0 };
    const wrong = { crossing: 0, other: 0 };
    for (const record of records) {
      const view = viewAt(record, 1);
      const { solids, crossings } = buildScene(view);
      const passesOver = (a, b) => crossings.some(({ over, under }) => over === a.deck && under === b.deck);
      for (const camera of camerasFor(view)) {
        const project = projection(camera, SIZE);
        const ordered = paintingOrder(solids, crossings, project, camera.scale).filter((s) => s.rides === undefined);
        const spines = ordered.map(({ spine }) => spine.map(project));
        ordered.forEach((front, place) => {
          ordered.slice(0, place).forEach((back, earlier) => {
            const nearness = nearnessAtCrossing(spines[place], spines[earlier]);
            if (!nearness || front.deck === back.deck) return;
            const cross = passesOver(front, back) || passesOver(back, front);
            checked[cross ? 'crossing' : 'other']++;
            const isRight = cross ? passesOver(front, back) : nearness[0] > nearness[1] - camera.scale;
            if (!isRight) wrong[cross ? 'crossing' : 'other']++;
          });
        });
      }
    }
    expect(wrong.crossing).toBe(0);
    // Seen from low down, keeping a steep road under the one that crosses it can misplace a third piece.
    expect(wrong.other / checked.other).toBeLessThan(0.003);
    expect(Math.min(checked.crossing, checked.other)).toBeGreaterThan(1000);
  });
});

describe('a rough picture', () => {
  it('has far fewer faces, and still shows every seat’s colour', () => {
    const view = viewAt(records[0], 1);
    const scene = buildScene(view);
    const seatPaints = (faces) => new Set(faces.map(({ paint }) => paint).filter((paint) => paint.startsWith('var(')));
    for (const camera of camerasFor(view)) {
      const [fine, rough] = ['fine', 'rough'].map((detail) => photograph(scene, camera, SIZE, 0, detail));
      expect(rough.length).toBeLessThan(fine.length * 0.6);
      expect(seatPaints(rough)).toEqual(seatPaints(fine));
    }
  });
});

describe('a road’s sign', () => {
  it('points up while the way over is free, and down while the way under is', () => {
    const view = viewAt(records[0], 0.6);
    const signs = buildScene(view).solids.filter(({ faces }) => faces[0]?.anchor);
    const shows = (road, way) =>
      signs.some(({ rides, faces }) => rides === road && faces.some(({ runs }) => Math.sign(runs[0][0][1]) === way));
    const free = view.roads.map(({ overFree, underFree }) => [overFree, underFree]);
    expect(view.roads.map((_, road) => [shows(road, -1), shows(road, 1)])).toEqual(free);
    expect(new Set(free.map(String)).size).toBe(4);
  });
});

describe('the illustrated rules', () => {
  it('follow the options', () => {
    const titles = (options) => rules((code) => code.split('.').at(-1), options).map(({ title }) => title);
    expect(titles({ mode: 'basic', city: 'none' })).toEqual(['build', 'cars', 'junction', 'exit']);
    expect(titles({ mode: 'missions', city: 'random' })).toEqual([
      'build',
      'cars',
      'junction',
      'city',
      'exit',
      'missions',
    ]);
  });
});

describe('the camera', () => {
  it('frames every piece, and finds the point of the table under a pixel', () => {
    const view = viewAt(records[1], 1);
    for (const camera of camerasFor(view)) {
      for (const post of view.posts) {
        const [x, y] = projection(camera, SIZE)([post.x, post.y, 0]);
        expect(x >= 0 && x <= SIZE.width && y >= 0 && y <= SIZE.height).toBe(true);
        const spot = groundAt(camera, x - SIZE.width / 2, y - SIZE.height / 2);
        expect([spot.x, spot.y]).toEqual([expect.closeTo(post.x), expect.closeTo(post.y)]);
      }
    }
  });
});

describe('a draft', () => {
  const views = records
    .slice(0, 6)
    .flatMap((record) => [viewAt(record, 0), viewAt(record, 0.7)])
    .filter(({ phase }) => phase !== 'car');
  const draftOf = (view, assist = true) => new Draft(core.choices(view), assist);

  it('offers exactly the legal moves', () => {
    for (const view of views) {
      const draft = draftOf(view);
      const moves = new Set();
      const collect = () => {
        for (const place of draft.places) moves.add(Object.assign(draft, { aim: place }).move);
        draft.aim = undefined;
      };
      if (view.phase === 'city') collect();
      for (const pillar of draft.choices.pillars) {
        draft.clear();
        draft.pickPillar(pillar);
        for (const ending of pillar.endings) {
          if (draft.way === 'junction' && ending.kind === 'junction') draft.raiseJunction(1);
          else {
            draft.pickWay(wayOf(pillar, ending));
            while (draft.junctionBeside(-1)) draft.raiseJunction(-1);
          }
          collect();
        }
      }
      expect([...moves].sort()).toEqual(core.legalMoves(view).sort());
    }
  });

  it('takes over any legal move exactly, and no other', () => {
    for (const view of views) {
      const draft = draftOf(view);
      const legal = core.legalMoves(view);
      for (const move of legal.filter((_, index) => index % 211 === 0)) {
        draft.adopt(move);
        expect(draft.selected).toBe(move);
      }
      for (const move of ['road 1,1 20,1 2', 'car taxi', 'nonsense', `${legal[0]} 1`]) {
        draft.adopt(move);
        expect(draft.move).toBeUndefined();
      }
    }
  });

  it('gives a place the grey pillar that earns most there, and never a junction or an exit unasked', () => {
    for (const view of views.filter(({ phase }) => phase === 'build')) {
      const draft = draftOf(view);
      if (!draft.pillar.endings.some(({ kind }) => kind === 'road')) continue;
      for (const landmark of draft.landmarks) {
        draft.pick(landmark);
        expect(draft.selected).toMatch(/^road /);
        expect(core.preview(view, draft.selected).view.scores[view.turn] - view.scores[view.turn]).toBe(
          landmark.points,
        );
      }
    }
  });

  it('comes down where going up would earn no more', () => {
    const view = viewAfter(['road 50,60 50,80 2', 'road 70,60 70,40 2']);
    for (const assist of [true, false]) {
      const draft = draftOf(view, assist);
      draft.pick({ x: 30, y: 80 });
      expect(draft.selected).toBe('road 50,80 30,80 1');
    }
  });

  it('prefers a legal place to the pillar in front of it, and keeps a junction on changing pillar', () => {
    const view = viewAfter([
      'junction 50,60 50,80 4',
      'road 70,60 70,40 2',
      'road 50,80 30,80 3',
      'road 70,40 90,40 3',
    ]);
    const draft = draftOf(view);
    const [other, current] = draft.choices.pillars;
    draft.pickWay('junction');
    draft.point({ x: 30, y: 100 }, other);
    expect(draft.move).toBe('junction 30,80 30,100 2');
    draft.point(other, other);
    expect([draft.pillar, draft.way]).toEqual([other, 'junction']);
    draft.point({ x: 10, y: 80 });
    expect([draft.pillar, draft.move]).toEqual([current, 'junction 30,80 10,80 2']);
  });

  it('reaches every place by nudges', () => {
    for (const view of views.filter(({ phase }) => phase === 'build')) {
      const draft = draftOf(view);
      draft.pick();
      const reached = new Set([draft.aim]);
      for (const place of reached) {
        for (const [round, out] of [
          [1, 0],
          [0, 1],
          [0, -1],
        ]) {
          reached.add(step(draft.places, draft.hub, place, round, out) ?? place);
        }
      }
      expect(reached.size).toBe(draft.places.length);
    }
  });

  it('marks scoring places only when hints are allowed', () => {
    const scores = (assist) => views.some((view) => draftOf(view, assist).places.some(({ points }) => points > 0));
    expect([scores(true), scores(false)]).toEqual([true, false]);
  });
});

describe('a ghost', () => {
  it('warns of just those moves that leave nothing to build', async () => {
    const risks = new Set();
    for (const record of records) {
      const match = core.match({ ...record, moves: [] });
      for (const move of record.moves) {
        const before = match.view(null);
        const { risk, view } = await ghostOf(core, before, move);
        match.play(move);
        risks.add(risk);
        const mover = before.turn;
        if (before.phase !== 'build' || view.turn === null || !view.supplies[mover].cars) continue;
        const next = core.preview({ ...view, turn: mover, carsToPick: 0, out: [] }, []).view;
        expect(risk !== undefined, move).toBe(next.out.includes(mover));
      }
      match.dispose();
    }
    expect(risks.size).toBeGreaterThan(2);
  });

  it('warns of grey while coming down would still leave enough for every road', async () => {
    const own = ['road 50,60 50,80 2', 'road 50,80 30,80 3', 'road 30,80 10,80 4'];
    const rivals = ['road 70,60 70,40 2', 'road 70,40 90,40 1', 'road 90,40 90,20 2'];
    const view = viewAfter(own.flatMap((move, turn) => [move, rivals[turn]]));
    expect((await ghostOf(core, view, 'road 10,80 10,100 5')).leavesLittleGrey).toBe(true);
    expect((await ghostOf(core, view, 'road 10,80 10,100 3')).leavesLittleGrey).toBe(false);
  });

  it('warns of a pillar that takes the last grey pieces', async () => {
    const moves = ['junction 50,60 50,80 10', 'road 70,60 70,40 2', 'road 50,80 30,80 9', 'road 70,40 90,40 3'];
    const view = viewAfter([
      ...moves,
      'junction 50,80 50,100 2',
      'road 90,40 90,20 2',
      'junction 50,100 70,100 3',
      'road 90,20 70,20 1',
    ]);
    expect((await ghostOf(core, view, 'road 30,80 10,80 8')).risk).toBe('stuck');
    expect((await ghostOf(core, view, 'road 70,100 90,100 2')).risk).toBeUndefined();
    const bars = await barsOf(core, view, core.choices(view).pillars[0]);
    expect([bars.up.figures.piece, bars.junction.figures.piece, bars.exit.code]).toEqual([
      'grey',
      'yellow',
      'highway.height',
    ]);
  });
});

describe('a move in words', () => {
  const moves = ['road 50,60 71,56 2', 'road 70,60 53,53 2'];

  it('names what a player sees, from the position before it or a later one', () => {
    for (const view of [viewAfter(moves.slice(0, 1)), viewAfter([...moves, 'road 71,56 60,40 3'])]) {
      expect(highwayKit.describeMove(t, moves[1], view)).toBe('Road west, under Red’s road, height 2');
    }
    const city = [{ kind: 'tower', x: 50, y: 88, radius: 3 }];
    expect(highwayKit.describeMove(t, 'exit 50,60 50,80', { ...viewAfter([]), city })).toBe(
      'Exit south, beside the tower',
    );
  });

  it('words a double crossing once', () => {
    const entries = records.flatMap((record) => core.log(record, null));
    const crossings = (effects) => effects.filter(({ code }) => code.startsWith('highway.scores'));
    const { effects } = entries.find((entry) => crossings(entry.effects).length === 2);
    const said = crossings(highwayKit.joinEffects(effects)).map(({ code, figures }) => t(code, figures));
    expect(said).toEqual([expect.stringContaining('2 cars')]);
  });

  it('has no coordinates, and agrees with the engine on over and under', () => {
    let crossings = 0;
    for (const record of records) {
      const view = viewAt(record, 1);
      for (const { move, seat, effects } of core.log(record, null)) {
        const words = highwayKit.describeMove(t, move, view);
        expect(words).not.toMatch(/\d,\d|highway\.|[{}]/);
        const passed = effects.filter(({ figures }) => figures.side && figures.owner !== seat);
        if (passed.length === 1)
          expect(words).toContain(`${passed[0].figures.side} ${t(`seat.${passed[0].figures.owner}`)}’s`);
        else expect(/ roads/.test(words)).toBe(passed.length > 1);
        crossings += passed.length;
      }
    }
    expect(crossings).toBeGreaterThan(20);
  });
});

describe('a reason', () => {
  const view = viewAfter(['road 50,60 71,56 2', 'road 70,60 53,53 2']);
  const named = (figures) => piecesNamed({ figures }, view).map(({ list, index }) => `${list} ${index}`);

  it('lights the pieces that its figures name, or else its seat’s', () => {
    expect(named({ owner: 0, road: 2 })).toEqual(['roads 2']);
    expect(named({ owner: 0, count: 2 })).toEqual(['roads 2']);
    expect(named({ seat: 1 })).toEqual(['posts 5']);
    expect(named({ count: 1 })).toEqual([]);
  });
});
