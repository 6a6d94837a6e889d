import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { MOST_PARTS, PREPARING } from '../../../assembly/codes.js';
import { openView } from '../../../src/queries/views.js';
import { Search } from '../../../src/search/slices.js';
import { binding, core, crowdedView, RECORDS, scalar, table, viewAt, whole } from './support.js';

const SLOW = JSON.parse(readFileSync(new URL('../../fixtures/views/highway-slow.json', import.meta.url), 'utf8'));
const MIDDLE = ['basic', 'missions'].flatMap((mode) =>
  ['a', 'b', 'c'].map((seed) => crowdedView(seed, 2, { mode }, 8)),
);

/** Plays a hint's move and its own cars, and gives the rival's view with the rest of the line. */
function handOver(view, { move, line }) {
  const cars = line.findIndex((next) => !next.startsWith('car'));
  const after = core.preview(view, [move, ...line.slice(0, cars)]).view;
  return { after: { ...after, seat: after.turn }, replies: line.slice(cars) };
}

describe('a hint', () => {
  it('means the same from the rival’s side', () => {
    const sums = MIDDLE.map((view) => {
      const [hint] = core.analyse(view, { iterations: 400, lines: 1 }).hints;
      return hint.value + core.analyse(handOver(view, hint).after, { iterations: 400, lines: 1 }).hints[0].value;
    });
    expect(Math.abs(sums.reduce((all, sum) => all + sum) / sums.length - 1)).toBeLessThan(0.1);
  });

  it('that is best is the move that the strongest bot plays', () => {
    for (const view of MIDDLE) {
      for (const iterations of [1, 40, 300]) {
        expect(core.analyse(view, { iterations }).hints[0].move).toBe(core.chooseMove(view, { iterations }));
      }
    }
  });

  it('has a reply in its line, however short the search', () => {
    for (const view of MIDDLE) {
      const { hints } = core.analyse(view, { iterations: 1, lines: 5 });
      for (const hint of hints) expect(handOver(view, hint).replies[0]).toMatch(/^(road|junction|exit)/);
    }
  });

  it('that lets the rival win shows the winning reply', () => {
    const view = whole(table(['30,60,0 50,60,1 50,40,2*8 70,40,1', '90,90,0 70,90,1'], { turn: 1, seat: 1 }));
    const moves = ['road 70,90 50,90 2', 'road 70,90 70,110 2'];
    for (const { move, value, line } of core.analyse(view, { moves, iterations: 1 }).hints) {
      expect(value).toBe(0);
      expect(core.preview(view, [move, ...line]).view.winners).toEqual([0]);
    }
  });

  it('is the same when its search takes turns with another', () => {
    const requests = [MIDDLE[3], MIDDLE[4]].map((view) => ({
      position: openView(binding, view),
      budget: { iterations: 300, deadline: Infinity },
      seed: 'turns',
      lines: 1,
    }));
    const step = (slot) => binding.request().runSearch(requests[0].position.handle, slot * MOST_PARTS, 10);
    const alone = requests.map((request) => {
      const search = new Search(request, 0);
      for (let round = 0; round < 30; round++) step(0);
      return search.lines();
    });
    const searches = requests.map((request, slot) => new Search(request, slot));
    for (let round = 0; round < 30; round++) for (const slot of searches.keys()) step(slot);
    expect(searches.map((search) => search.lines())).toEqual(alone);
    expect(alone[0]).not.toEqual(alone[1]);
  });

  it('is the same in both builds after a long search', () => {
    for (const view of [MIDDLE[0], MIDDLE[3], crowdedView('long', 3, { mode: 'missions' }, 30)]) {
      expect(scalar.analyse(view, { iterations: 300 })).toEqual(core.analyse(view, { iterations: 300 }));
    }
  });
});

describe('the exact work on wins in one', () => {
  it('finds in missions what trying every move finds', () => {
    const records = RECORDS.filter(({ options }) => options.mode === 'missions').slice(0, 12);
    const views = records.flatMap((record) => [-1, -2, -3, -4].map((count) => viewAt(record, count)));
    const answers = views
      .filter((view) => view.phase === 'build')
      .map((view) => {
        const position = openView(binding, view);
        const wins = position.moves().some((move) => {
          const after = position.clone();
          after.play(move);
          return after.turn() === null && `${after.status().winners}` === `${view.turn}`;
        });
        // A win that needs cars to be picked is found too, but not by this walk.
        if (wins) expect(position.request().highwayCanWin(position.address)).toBe(1);
        return wins;
      });
    expect(answers).toContain(true);
  });

  it('comes in parts when it is long, so that a time limit can cut it short', () => {
    // Red's exit wins whatever Blue does, and Blue has thousands of moves to try.
    const lost = table(['30,60,0 50,60,1 50,40,2*8 70,40,1', '90,90,0 70,90,1'], { turn: 1, seat: 1 });
    const position = openView(binding, lost);
    const search = new Search({ position, budget: { iterations: 1, deadline: Infinity }, seed: 'a', lines: 1 }, 0);
    expect(binding.request().runSearch(position.handle, 0, 1)).toBe(PREPARING);
    expect(search.lines()).toHaveLength(1);
    while (search.runSlice());
    expect(search.iterations).toBe(1);
  });

  it('values 256 moves of a crowded position', () => {
    const moves = core.legalMoves(SLOW).slice(0, 256);
    const { hints, iterations } = core.analyse(SLOW, { moves, iterations: 1 });
    expect([hints.length, iterations]).toEqual([256, 1]);
  });
});
