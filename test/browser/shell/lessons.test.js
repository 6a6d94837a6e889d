import { expect } from 'chai';
import { attach, axeFaults, boardOf, buttonNamed, collect, create, find, findAll } from '../helpers.js';
import { focused, mount, press, textOf, until } from '../helpers.js';
import { choose, forgetAll, noticeOf, openDialog, part, playAny, rejection, settle, statusOf } from './support.js';
import { useTool } from './support.js';

const LEARN = { game: 'tradeways', view: 'learn' };
const FRESH = { game: 'tradeways', seed: 'winter', seats: 'human,human' };
const OWN = {
  lessons: [
    {
      id: 'gem',
      title: '<b>Gems</b>',
      position: { format: 1, game: 'tradeways', players: 2, seed: 'market', moves: [] },
      tasks: [{ goal: 'Take {a} gem.', solution: ['c3'] }],
    },
  ],
};

const says = (game, words) => until(() => part(game, 'lesson') && textOf(part(game, 'lesson')).includes(words));
const shows = (game, status) => until(() => statusOf(game) === status);
const pressButton = async (root, name) => (await until(() => buttonNamed(root, name))).click();

describe('lessons', () => {
  afterEach(forgetAll);

  for (const name of ['tradeways', 'elfenland', 'highway']) {
    it(`lead through ${name} to a game against level 1`, async () => {
      const { lessons } = await (await fetch(`/components/learn/courses/${name}/course.json`)).json();
      const game = await mount({ game: name, view: 'learn', persist: 'off' });
      const solved = collect(game, 'crossways-solved');
      for (const [place, { tasks }] of lessons.entries()) {
        await until(() => textOf(part(game, 'banner')).includes(`Lesson ${place + 1} of`));
        for (const { solution } of tasks) {
          const { view } = await until(() => boardOf(game)?.interactive && boardOf(game));
          choose(game, ...solution);
          await until(() => boardOf(game).view !== view);
        }
        await until(() => solved.length > place);
        await pressButton(part(game, 'lesson'), /Next|Play Level 1/);
      }
      expect(solved).to.deep.equal(lessons.map(({ id }) => ({ id, tries: 1 })));
      await shows(game, 'Your turn');
      expect(game.record).to.deep.include({ game: name, moves: [] });
      expect(game.record.meta.seats).to.deep.equal(['human', 'bot:1']);
      expect([localStorage.length, part(game, 'offer')]).to.deep.equal([0, undefined]);
    });
  }

  it('explain a wrong move, leave it unplayed, and count the tries', async () => {
    const game = await mount(LEARN);
    const solved = collect(game, 'crossways-solved');
    await game.play('a0');
    await says(game, 'That space holds spice');
    expect(game.record.moves).to.deep.equal([]);
    expect(await axeFaults(game)).to.deep.equal([]);
    await game.play('a1');
    expect(await until(() => solved[0])).to.deep.equal({ id: 'tradeways-take', tries: 2 });
    expect(await axeFaults(game)).to.deep.equal([]);
    await game.restart();
    expect(game.record.moves).to.deep.equal([]);
  });

  it('draw the answer when asked', async () => {
    const game = await mount(LEARN, { lessons: OWN });
    expect((await until(() => boardOf(game))).marks).to.deep.equal([]);
    await pressButton(game, 'Show me');
    await says(game, 'The answer: c3');
    expect(await until(() => boardOf(game).marks[0])).to.deep.equal({ move: 'c3', kind: 'arrow' });
  });

  it('pass the focus from the board to Next, and back', async () => {
    const game = await mount(LEARN);
    await until(() => find(game, '[data-move]'));
    expect(focused()).to.equal(document.body);
    game.focus();
    choose(game, 'c3');
    await until(() => focused() === buttonNamed(game, 'Next'));
    await press('Enter');
    await shows(game, 'Sell it');
    await until(() => boardOf(game).matches(':focus-within'));
  });

  it('keep progress with persist, and open any lesson from the list', async () => {
    localStorage.setItem('club:lessons', '{damaged');
    const first = await mount({ ...LEARN, persist: 'club' });
    await first.play('c3');
    first.remove();
    const game = await mount({ ...LEARN, persist: 'club' });
    expect(statusOf(game)).to.equal('Sell it');
    const list = await openDialog(game, 'Lessons');
    expect(findAll(list, '.solved')).to.have.length(1);
    await pressButton(list, /Reach 32/);
    await shows(game, 'Reach 32');
  });

  it('come back after a reload at the same task', async () => {
    const { lessons } = await (await fetch('/components/learn/courses/tradeways/course.json')).json();
    const course = { lessons: [lessons.find(({ tasks }) => tasks.length > 1)] };
    const first = await mount({ ...LEARN, persist: 'club' }, { lessons: course });
    await first.play(course.lessons[0].tasks[0].solution[0]);
    const left = [first.record, textOf(part(first, 'lesson'))];
    first.remove();
    const game = await mount({ ...LEARN, persist: 'club' }, { lessons: course });
    expect([game.record, textOf(part(game, 'lesson'))]).to.deep.equal(left);
  });

  it('leave a game as it was, and out of the page’s sight', async () => {
    const game = await mount(FRESH);
    await playAny(game);
    const { record } = game;
    const moves = collect(game, 'crossways-move');
    await useTool(game, 'Learn to play');
    await says(game, 'Land on a gem');
    await until(() => boardOf(game).interactive);
    choose(game, 'c3');
    await says(game, 'Well done');
    expect([game.record, moves]).to.deep.equal([record, []]);
    await useTool(game, 'Back to the game');
    await shows(game, 'Blue to move');

    await useTool(game, 'Learn to play');
    await shows(game, 'Sell it');
    const move = await playAny(game);
    expect([game.record.moves, statusOf(game)]).to.deep.equal([[...record.moves, move], 'Red to move']);

    await useTool(game, 'Learn to play');
    await shows(game, 'Sell it');
    await pressButton(await openDialog(game, 'Lessons'), 'Play Level 1');
    expect(await noticeOf(game)).to.include('My games');
    await pressButton(part(game, 'notice'), 'Resume');
    await until(() => game.record.moves.length === 2);
  });

  it('come and go with the view, and the game stays', async () => {
    const game = await mount(FRESH);
    const move = await playAny(game);
    game.view = 'learn';
    await game.ready;
    expect(statusOf(game)).to.equal('Take a good');
    game.view = 'play';
    await game.ready;
    expect([game.record.moves, statusOf(game)]).to.deep.equal([[move], 'Blue to move']);
  });

  it('take a site’s own course as a child or by src, and keep its words as text', async () => {
    const text = JSON.stringify(OWN);
    const withChild = create('crossways-game', { view: 'learn' });
    withChild.append(create('script', { type: 'application/json' }, { textContent: text }));
    const withSrc = create('crossways-game', { view: 'learn', src: URL.createObjectURL(new Blob([text])) });
    for (const game of [withChild, withSrc]) {
      await attach(game).ready;
      expect(statusOf(game)).to.equal('<b>Gems</b>');
      await game.play('a0');
      await says(game, 'That does not reach the goal. Try again. Take {a} gem.');
    }
  });

  it('name the fault in a bad course, and recover with a good one', async () => {
    const lessons = { lessons: [{ ...OWN.lessons[0], tasks: [{ goal: 'Go.', solution: ['a9'] }] }] };
    const game = attach(create('crossways-game', LEARN, { lessons }));
    const errors = collect(game, 'crossways-error');
    await rejection(game.ready);
    expect(await noticeOf(game)).to.include('lessons[0].tasks[0].solution[0] cannot be played');
    expect(errors).to.have.length(1);
    game.lessons = OWN;
    await game.ready;
    expect([statusOf(game), part(game, 'notice')]).to.deep.equal(['<b>Gems</b>', undefined]);
  });
});

describe('the offer of lessons', () => {
  afterEach(forgetAll);

  it('takes no focus, stores nothing of its own, and goes with the first move', async () => {
    const game = await mount(FRESH);
    expect(textOf(part(game, 'offer'))).to.include('Learn to play');
    expect([focused(), localStorage.length]).to.deep.equal([document.body, 0]);
    await until(() => boardOf(game));
    choose(game, 'c3');
    await until(() => !part(game, 'offer'));
    expect(Object.keys(localStorage)).to.eql(['crossways']);
  });

  it('is not made in a replay, a study or a game that a script drives', async () => {
    const driven = await mount(FRESH);
    await driven.goTo(0);
    const others = [{ view: 'replay' }, { view: 'study' }, { seats: 'human,remote' }];
    const games = await Promise.all(others.map((attributes) => mount({ ...FRESH, ...attributes })));
    games.push(driven, await mount(FRESH, { record: driven.record }));
    await settle();
    expect(games.filter((game) => part(game, 'offer'))).to.deep.equal([]);
  });

  it('opens the lessons', async () => {
    const game = await mount({ game: 'highway' });
    await pressButton(part(game, 'offer'), 'Learn to play');
    await shows(game, 'Pass over');
  });

  it('is not made again once it is declined', async () => {
    const game = await mount({ game: 'elfenland' });
    await pressButton(part(game, 'offer'), 'No thanks');
    await until(() => !part(game, 'offer'));
    expect(localStorage.getItem('crossways:lessons-offered:elfenland')).to.equal('1');
    localStorage.setItem('crossways:lessons-offered:tradeways', '1');
    expect(part(await mount(FRESH), 'offer')).to.equal(undefined);
  });
});
