import { expect } from 'chai';
import { attach, axeFaults, boardOf, buttonNamed, collect, create, find, focused, mount, press } from '../helpers.js';
import { testEngine, textOf, until } from '../helpers.js';
import { choose, fillStorage, forgetAll, noticeOf, openDialog, part, rejection, replace } from './support.js';
import { shortRecord, statusOf, upTo } from './support.js';

afterEach(forgetAll);

const PATIENCE = 100_000;
/** Red wins with `e3`. */
const winInOne = () => upTo(shortRecord(), 8);
const shipped = async (game) => (await (await fetch(`/dist/puzzles/${game}.json`)).json()).puzzles;
const feedbackOf = (puzzle) => (part(puzzle, 'feedback') ? textOf(part(puzzle, 'feedback')) : '');
const streakOf = (puzzle) => textOf(find(puzzle, '.streak .words'));

function place(attributes, properties, child) {
  const puzzle = create('crossways-puzzle', { pace: 0, ...attributes }, properties);
  if (child) puzzle.append(create('script', { type: 'application/json' }, { textContent: JSON.stringify(child) }));
  return attach(puzzle);
}

async function open(...settings) {
  const puzzle = place(...settings);
  await puzzle.ready;
  return puzzle;
}

const threeWins = () => ({
  format: 1,
  puzzles: ['a', 'b', 'c'].map((id) => ({ id, record: winInOne(), solution: ['e3'] })),
});

describe('<crossways-puzzle>', () => {
  it('states the goal, refutes a wrong answer, hints, and tells of the right one', async () => {
    const puzzle = await open({ pace: 1 }, {}, winInOne());
    const solved = collect(puzzle, 'crossways-solved');
    expect(statusOf(puzzle)).to.equal('Win in 1 move');
    expect(textOf(part(puzzle, 'goal'))).to.equal(
      'You are Red. Find the move that wins the game at once. A sliding card pushes: All cards above',
    );

    choose(puzzle, 'a0');
    await until(() => boardOf(puzzle).view.winners[0] === 1, PATIENCE);
    expect(feedbackOf(puzzle)).to.include('Not quite').and.include('Blue');
    expect(await axeFaults(puzzle)).to.eql([]);
    buttonNamed(puzzle, 'Hint').click();
    await until(() => feedbackOf(puzzle).includes('sells') && boardOf(puzzle).interactive);
    expect(feedbackOf(puzzle)).not.to.include('e3');

    choose(puzzle, 'e3');
    choose(puzzle, 'e3');
    await until(() => solved.length);
    expect(solved).to.eql([{ id: puzzle.puzzleId, tries: 2 }]);
    expect(feedbackOf(puzzle)).to.include('Solved in 2 tries');
    expect(await axeFaults(puzzle)).to.eql([]);
  });

  it('comes back after a reload at the same move, and has a way back to the day’s', async () => {
    const { id, record, solution } = (await shipped('tradeways')).find((each) => each.solution.length > 2);
    const first = await open({ game: 'tradeways', puzzle: id, persist: 'key' });
    await first.play(solution[0]);
    first.remove();
    const again = await open({ game: 'tradeways', puzzle: id, persist: 'key' });
    expect((await until(() => boardOf(again))).log.length).to.equal(record.moves.length + 2);

    const daily = await open({ game: 'tradeways', daily: '' });
    const todays = daily.puzzleId;
    await daily.next();
    expect(daily.puzzleId).not.to.equal(todays);
    buttonNamed(daily, 'Today’s puzzle').click();
    await until(() => daily.puzzleId === todays);
  });

  for (const game of ['tradeways', 'highway', 'elfenland']) {
    it(`plays the replies in a puzzle of ${game}, and goes on to another`, async () => {
      const { id, record, solution } = (await shipped(game)).find((each) => each.solution.length > 2);
      const puzzle = await open({ game, puzzle: id });
      const [moves, solved] = [collect(puzzle, 'crossways-move'), collect(puzzle, 'crossways-solved')];
      expect(boardOf(puzzle).assist).to.equal(false);
      while (moves.length < solution.length) await puzzle.play(solution[moves.length]);
      expect(moves.map(({ move }) => move)).to.eql(solution);
      expect(moves[0].index).to.equal(record.moves.length);
      expect(solved).to.eql([{ id, tries: 1 }]);
      buttonNamed(puzzle, 'Next puzzle').click();
      await puzzle.ready;
      expect(puzzle.puzzleId)
        .to.match(new RegExp(`^${game}-`))
        .and.not.equal(id);
    });
  }

  it('plays the solution for the keyboard, keeps the focus, and counts that as no success', async () => {
    const puzzle = await open({}, {}, threeWins());
    const solved = collect(puzzle, 'crossways-solved');
    buttonNamed(puzzle, 'Solution').focus();
    await press('Enter');
    await until(() => buttonNamed(puzzle, 'Watch what follows'));
    expect(feedbackOf(puzzle)).to.include('e3');
    expect(textOf(focused())).to.equal('Next puzzle');
    expect([solved, streakOf(puzzle)]).to.eql([[], 'Streak: 0']);
    focused().click();
    await until(() => puzzle.puzzleId === 'b' && boardOf(puzzle).matches(':focus-within'));
  });

  it('keeps the streak and the place, and a reload hides no miss', async () => {
    const visit = () => open({ persist: 'mine' }, {}, threeWins());
    await (await visit()).play('e3');
    const second = await visit();
    expect([second.puzzleId, streakOf(second)]).to.eql(['b', 'Streak: 1']);
    await second.play('a0');
    await second.play('a0');
    const third = await visit();
    const solved = collect(third, 'crossways-solved');
    await third.play('e3');
    expect([solved, streakOf(third)]).to.eql([[{ id: 'b', tries: 2 }], 'Streak: 0']);
  });

  it('goes on with a damaged or a full storage', async () => {
    localStorage.setItem('mine:puzzles:tradeways', '{"streak":"many","results":{"a":null');
    fillStorage();
    const puzzle = await open({ persist: 'mine' }, {}, threeWins());
    await puzzle.play('e3');
    expect(streakOf(puzzle)).to.equal('Streak: 1');
  });

  it('sets one puzzle a date, and shares a result that gives nothing away', async () => {
    const daily = (date) => open({ game: 'elfenland', daily: '', date, persist: 'mine' });
    const ids = [];
    for (const date of ['2030-01-01', '2030-01-02', '2030-01-01']) ids.push((await daily(date)).puzzleId);
    expect(ids[0]).to.equal(ids[2]).and.not.equal(ids[1]);

    const first = await daily('2030-01-01');
    await first.play('stop');
    await first.play((await shipped('elfenland')).find(({ id }) => id === ids[0]).solution);
    const again = await daily('2030-01-01');
    expect(feedbackOf(again)).to.include('You have solved');
    replace(navigator.clipboard, 'writeText', () => Promise.reject(new Error('Denied')));
    buttonNamed(again, 'Share').click();
    const { value } = await until(() => find(again, 'textarea'));
    expect(value.split('\n').slice(0, -1)).to.eql(['Elfenland, daily puzzle of 2030-01-01', '🟥🟩 Solved in 2 tries']);
  });

  it('takes a view, with the author’s solution, and keeps it when equal settings come again', async () => {
    const position = await (await testEngine()).view(winInOne(), 0);
    const puzzle = await open({ solution: 'E3' }, { position });
    await puzzle.play('e3');
    puzzle.position = structuredClone(position);
    await puzzle.ready;
    expect(feedbackOf(puzzle)).to.include('Solved!');
    expect(part(puzzle, 'streak')).to.equal(undefined);
  });

  const blob = (text) => URL.createObjectURL(new Blob([text]));
  for (const [what, settings, notice] of [
    [
      'a missing file',
      () => [{ src: '/nowhere.json' }],
      /Could not load \/nowhere\.json: the site answered with error 404/,
    ],
    ['a cut file', () => [{ src: blob('{"format":1,"puzzles":[{"id') }], /puzzles in blob.* cannot be read.*JSON/],
    ['an empty set', () => [{ src: blob('{"format":1,"puzzles":[]}') }], /cannot be read\. puzzles must be/],
    [
      'an illegal move',
      () => [{}, {}, { id: 'x', record: { ...winInOne(), moves: ['a99'] } }],
      /record\.moves\[0\] cannot be played: no card lies at a99/,
    ],
    ['a finished game', () => [{}, { record: shortRecord() }], /its game is over/],
    ['an unknown game', () => [{ game: 'chess' }], /no puzzles for "chess"/],
    ['a wrong date', () => [{ daily: '', date: '2030-02-30' }], /date must be written/],
  ]) {
    it(`gives a notice for ${what}`, async () => {
      const puzzle = place(...settings());
      const errors = collect(puzzle, 'crossways-error');
      await rejection(puzzle.ready);
      expect(await noticeOf(puzzle)).to.match(notice);
      expect(errors).to.have.length(1);
    });
  }
});

describe('one’s own mistakes', () => {
  it('are offered by the review and, after a reload, by My games, and the game is as it was', async () => {
    const record = { ...winInOne(), meta: { seats: ['human', 'bot:1'] } };
    const settings = { game: 'tradeways', persist: 'mine' };
    const game = await mount(settings, { record });
    await game.play('a0');
    await until(() => buttonNamed(game, 'Review'), PATIENCE);
    const played = game.record;
    buttonNamed(game, 'Review').click();
    (await until(() => buttonNamed(game, /^Practise \d+ mistake/), PATIENCE)).click();
    await until(() => part(game, 'goal'));
    buttonNamed(game, 'Back to the game').click();
    await until(() => buttonNamed(game, /^Practise \d+ mistake/));
    expect(game.record).to.eql(played);

    game.remove();
    const again = await mount(settings);
    const waiting = again.record;
    const solved = collect(again, 'crossways-solved');
    buttonNamed(await openDialog(again, 'My games'), /^Practise your/).click();
    await until(() => part(again, 'goal'));
    const moves = collect(again, 'crossways-move');
    while (!textOf(part(again, 'goal')).includes('In your game you played a0')) {
      const { view } = boardOf(again);
      buttonNamed(again, 'Skip this puzzle').click();
      await until(() => boardOf(again).view !== view);
    }
    choose(again, 'a0');
    await until(() => feedbackOf(again).includes('Not quite'), PATIENCE);
    choose(again, 'e3');
    await until(() => solved.length);
    expect([solved[0].tries, moves, again.record]).to.eql([2, [], waiting]);
  });
});
