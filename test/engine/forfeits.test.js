import { afterAll, describe, expect, it } from 'vitest';
import { loadCore } from '../../src/core/index.js';
import { createEngine } from '../../src/index.js';
import { upTo } from '../../src/referee/moves.js';
import { Referee } from '../../src/referee/referee.js';
import { Study } from '../../src/referee/study.js';
import { conformanceGames, EACH_GAME, middleGame } from './games.js';

const core = await loadCore();
const engine = await createEngine({ worker: false });
afterAll(() => engine.dispose());

function forfeited(record, changes) {
  const forfeit = { at: record.moves.length, cause: 'resigned', seats: [0], winners: [1], ...changes };
  return { ...record, meta: { forfeit } };
}

describe.each(EACH_GAME)('a forfeit in %s', (game) => {
  const middle = middleGame(game);
  const record = forfeited(middle);
  const before = upTo(record, record.moves.length - 1);
  const otherMove = core.legalMoves(before).find((move) => move !== record.moves.at(-1));

  it('ends the game where it stands', () => {
    expect(core.status(record)).toMatchObject({
      turn: null,
      winners: [1],
      scores: core.status(middle).scores,
      ending: { code: 'result.resigned', figures: { seats: [0] } },
    });
    expect(core.status(forfeited(middle, { cause: 'timed-out' })).ending.code).toBe('result.timed-out');
  });

  it('takes the win from a bot that played on', () => {
    const { record: whole, winners } = conformanceGames(game).find(({ winners }) => winners.length === 1);
    const others = [(winners[0] + 1) % whole.players];
    const { ending, ...status } = core.status(forfeited(whole, { seats: winners, winners: others }));
    expect([status.winners, ending.scores]).toEqual([others, core.status(whole).ending.scores]);
  });

  it('counts as absent if it is malformed, or is for another move', () => {
    for (const changes of [{ at: 0 }, { winners: [] }, { winners: [9] }, { seats: 'all' }])
      expect(core.status(forfeited(middle, changes))).toEqual(core.status(middle));
  });

  it('does not end another line of the same length', async () => {
    expect(core.status(core.play({ ...record, moves: before.moves }, otherMove)).turn).not.toBeNull();
    const seats = Array(record.players).fill('human');
    const study = await new Study(engine).open({ record, seats, mode: 'study' });
    await study.goTo(Infinity);
    expect(study.snapshot.allows.move).toBe(true);
    const played = study.node;
    await study.undo();
    await study.play([otherMove], 'user');
    expect([study.line, study.record].map((each) => core.status(each).turn === null)).toEqual([false, true]);
    await study.promote(study.node);
    expect(core.status(study.record).turn).not.toBeNull();
    await study.promote(played);
    expect(core.status(study.record).winners).toEqual([1]);
  });

  it('leaves every seat of a table open to review', async () => {
    const seats = Array.from({ length: record.players }, (_, seat) => (seat === 0 ? 'human' : 'remote'));
    const online = { ...record, meta: { ...record.meta, online: true } };
    const { snapshot } = await new Referee(engine).open({ record: online, seats, mode: 'play' });
    expect([snapshot.status.winners, snapshot.allows.review]).toEqual([[1], [...seats.keys()]]);
  });
});
