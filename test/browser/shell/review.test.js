import { expect } from 'chai';
import {
  axeFaults,
  boardOf,
  buttonNamed,
  cleanUp,
  find,
  findAll,
  mount,
  testEngine,
  textOf,
  until,
} from '../helpers.js';
import { choose, part, shortRecord, useTool } from './support.js';

afterEach(cleanUp);

const PATIENCE = 100_000;
const verdictOf = (game) => textOf(part(game, 'verdict'));

/** Red's last move throws away a win in one. */
function blundered() {
  const record = shortRecord();
  const [best] = record.moves.splice(-1, 1, 'a0');
  return { record, best, last: record.moves.length - 1 };
}

async function reviewed(attributes, record) {
  const game = await mount(attributes, { record });
  buttonNamed(game, 'Review').click();
  await until(() => part(game, 'graph') && !find(game, 'progress'), PATIENCE);
  return game;
}

describe('a review', () => {
  it('marks a blunder and says why, and hides the better move until it is found', async () => {
    const { record, best, last } = blundered();
    const game = await reviewed({ view: 'replay', start: last }, record);
    const { played } = (await (await testEngine()).review(record)).at(-1);
    await until(() => boardOf(game).interactive);
    expect(verdictOf(game)).to.include('Blunder').and.include(played.reasons[0].text).and.not.include('Better');
    expect(boardOf(game)).to.deep.include({ marks: [{ move: 'a0', kind: 'played' }], hints: [] });
    expect(textOf(part(game, 'graph'))).to.equal('100%50%0%');
    expect(await axeFaults(game)).to.eql([]);

    choose(game, 'a0');
    await until(() => verdictOf(game).includes('falls short') && boardOf(game).interactive, PATIENCE);
    expect(verdictOf(game)).not.to.include('Better');
    choose(game, best);
    await until(() => /Yes!.*Better/.test(verdictOf(game)), PATIENCE);
    expect(game.record).to.eql(record);
    expect(localStorage.getItem('crossways:puzzles:mistakes')).to.include('"solved"');
  });

  it('shows the answer when asked, and each player’s mean loss', async () => {
    const { record, last } = blundered();
    const game = await reviewed({ view: 'replay', start: 'last' }, record);
    const verdicts = await (await testEngine()).review(record);
    const losses = [0, 1].map((seat) => verdicts.filter((move) => move.seat === seat).map(({ loss }) => loss));
    // Not `toFixed`, which can round a half down.
    const { format } = new Intl.NumberFormat('en', { minimumFractionDigits: 1, maximumFractionDigits: 1 });
    const means = losses.map((own) => format(100 * (own.reduce((sum, loss) => sum + loss) / own.length)));
    expect(findAll(game, 'tbody td:last-child').map(textOf)).to.eql(means);

    buttonNamed(game, 'Next mistake').click();
    await until(() => boardOf(game).log.length === verdicts.find(({ loss }) => loss >= 0.05).index);
    await game.goTo(last);
    (await until(() => buttonNamed(game, 'Show the answer'))).click();
    await until(() => boardOf(game).marks.length === 2);
    expect(boardOf(game).marks[1]).to.eql({ move: verdicts[last].best, kind: 'better' });
    expect(boardOf(game).interactive).to.equal(false);
  });

  it('comes back after practice, and a mistake that was solved there stays so', async () => {
    const { record, best, last } = blundered();
    const game = await reviewed({ view: 'replay', persist: 'key' }, record);
    await game.goTo(Infinity);
    (await until(() => buttonNamed(game, /^Practise \d/))).click();
    while ((await until(() => part(game, 'goal') && boardOf(game))).log.length < last) {
      const { view } = boardOf(game);
      await useTool(game, 'Skip this puzzle');
      await until(() => boardOf(game).view !== view);
    }
    choose(game, best);
    const results = await until(() => JSON.parse(localStorage.getItem('key:puzzles:mistakes'))?.results);
    expect(Object.values(results).map(({ end }) => end)).to.eql(['solved']);
    buttonNamed(game, 'Back to the game').click();
    await until(() => part(game, 'graph'));
    expect(find(game, 'progress')).to.equal(undefined);
  });

  it('ends with the costliest turn and habit, which lead to that turn and to a lesson', async () => {
    const { record, last } = blundered();
    const game = await reviewed({ view: 'replay', start: 'last' }, record);
    expect(verdictOf(game)).to.include('The costliest turn').and.include('What cost most');
    expect(await axeFaults(game)).to.eql([]);
    buttonNamed(game, 'Take the lesson').click();
    await until(() => !part(game, 'graph'));
    history.back();
    (await until(() => buttonNamed(game, `Move ${last + 1}`))).click();
    await until(() => verdictOf(game).includes('Find a better move'));
  });

  it('shows progress, and can be cancelled and resumed', async () => {
    const game = await mount({ view: 'replay' }, { record: shortRecord() });
    buttonNamed(game, 'Review').click();
    (await until(() => buttonNamed(game, 'Cancel'))).click();
    (await until(() => buttonNamed(game, 'Resume'))).click();
    await until(() => find(game, 'progress')?.value > 0, PATIENCE);
  });
});
