import { afterAll, afterEach, describe, expect, it, vi } from 'vitest';
import { loadCore } from '../../src/core/index.js';
import { createEngine } from '../../src/index.js';
import { conformanceGames, EACH_GAME, upTo } from './games.js';
import { allStopped, watchWorkers } from './workers.js';

const core = await loadCore();
const engine = await createEngine({ workers: 3 });
afterAll(() => engine.dispose());
afterEach(() => vi.restoreAllMocks());

const opening = (game, length = 16) => upTo(conformanceGames(game)[1].record, length);

describe.each(EACH_GAME)('a review of %s', (game) => {
  const record = opening(game);
  const alone = core.review(record, { iterations: 30 });

  it('is the same over several workers, which report in order and then stop', async () => {
    const count = watchWorkers();
    const heard = [];
    expect(await engine.review(record, { iterations: 30, onProgress: (news) => heard.push(news) })).toEqual(alone);
    expect(heard).toEqual(alone.map((move, index) => ({ done: index + 1, total: alone.length, move })));
    expect(count.started).toBe(2);
    await allStopped(count);
  });

  it('builds on an earlier one, wherever that stopped, and searches none of its turns again', async () => {
    const marked = (moves) => moves.map((move) => ({ ...move, value: -1 }));
    for (const length of [3, 7, 15]) {
      const known = core.review(upTo(record, length), { iterations: 30 });
      expect(core.review(record, { iterations: 30, known })).toEqual(alone);
      expect(await engine.review(record, { iterations: 30, known })).toEqual(alone);
    }
    const { index } = alone.findLast(({ index, partOf }) => index < 8 && partOf === undefined);
    const known = marked(alone.slice(0, index));
    expect(await engine.review(record, { iterations: 30, known })).toEqual([...known, ...alone.slice(index)]);
    const takenBack = marked(alone).with(index, { ...alone[index], move: 'another' });
    expect(core.review(record, { iterations: 30, known: takenBack })).toEqual([...known, ...alone.slice(index)]);
  });

  it('gives the played move and the best one each a line that can be played', () => {
    for (const { index, seat, move, value, best, line, played } of alone) {
      expect(played).toMatchObject({ move, value });
      const view = core.view(upTo(record, index), seat);
      for (const moves of [
        [move, ...played.line],
        [best, ...line],
      ]) {
        expect(core.preview(view, moves).broken?.code ?? 'move.not-your-turn').toBe('move.not-your-turn');
      }
    }
  });
});

describe('a review over several workers', () => {
  const record = opening(EACH_GAME[0][0], 40);

  it('is finished by the engine’s own worker if the others cannot start', async () => {
    const count = watchWorkers((worker) => worker.terminate());
    expect(await engine.review(record, { iterations: 30 })).toEqual(core.review(record, { iterations: 30 }));
    await allStopped(count);
  });

  it('stops them all when it is aborted, or its engine disposed of', async () => {
    const count = watchWorkers();
    const controller = new AbortController();
    const onProgress = vi.fn(() => controller.abort('enough'));
    await expect(engine.review(record, { signal: controller.signal, onProgress })).rejects.toBe('enough');
    expect(onProgress).toHaveBeenCalledOnce();
    const other = await createEngine({ workers: 2 });
    await expect(other.review(record, { onProgress: other.dispose })).rejects.toMatchObject({ code: 'disposed' });
    await allStopped(count);
  });

  it.each([
    [{ ...record, moves: [...record.moves, 'zz'] }, {}, { code: 'illegal-move', index: 40 }],
    [record, { timeMs: -1 }, { code: 'bad-option', field: 'timeMs' }],
    [record, { known: [1] }, { code: 'bad-option', field: 'known[0]' }],
    [record, { lines: 1 }, { code: 'bad-option', field: 'lines' }],
  ])('refuses bad input as one worker does: %#', async (given, options, error) => {
    await expect(engine.review(given, options)).rejects.toMatchObject(error);
  });

  it('judges every move when its time is short', async () => {
    expect(await engine.review(record, { timeMs: 1 })).toHaveLength(40);
  });

  it('needs a whole number of them', async () => {
    await expect(createEngine({ workers: 0 })).rejects.toMatchObject({ code: 'bad-option', field: 'workers' });
  });
});
