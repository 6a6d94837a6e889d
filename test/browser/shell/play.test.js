import { expect } from 'chai';
import {
  attach,
  axeFaults,
  boardOf,
  buttonNamed,
  cleanUp,
  collect,
  create,
  Crossways,
  find,
  focused,
  mount,
  press,
  testEngine,
  textOf,
  until,
} from '../helpers.js';
import { legalMoves, part, playAny, puppet, rejection, settle, SHORT, shortRecord, statusOf, upTo } from './support.js';

afterEach(cleanUp);

describe('playing', () => {
  it('starts a person against level 3, in a worker, and keeps its random seed out of the page', async () => {
    const readies = collect(document, 'crossways-ready');
    const game = await mount({ game: 'tradeways' });
    expect(readies).to.have.length(1);
    expect(game.record).to.deep.include({
      game: 'tradeways',
      players: 2,
      moves: [],
    });
    expect(game.record.meta).to.eql({ seats: ['human', 'bot:3'], date: new Date().toLocaleDateString('sv') });
    expect(game.engineMode).to.equal('worker');
    expect(game.outerHTML).not.to.include(game.record.seed);
    expect(statusOf(game)).to.equal('Your turn');
  });

  it('reports each move with its source, in its canonical spelling', async () => {
    const game = await mount({ ...SHORT, options: '', seats: 'human,bot:1' });
    const moves = collect(document, 'crossways-move');
    await game.play(` ${(await legalMoves(game))[0].toUpperCase()} `);
    await until(() => moves.length === 2 && boardOf(game).interactive);
    const detail = { moves: (await legalMoves(game)).slice(0, 1) };
    // As from a double click: the second must not become the next seat's move.
    for (let click = 0; click < 2; click++)
      boardOf(game).dispatchEvent(new CustomEvent('crossways-choose', { detail }));
    await until(() => moves.length === 4);
    const sources = ['api', 'bot', 'user', 'bot'];
    expect(moves).to.eql(
      game.record.moves.map((move, index) => ({ seat: index % 2, move, index, source: sources[index] })),
    );
    expect(textOf(find(game, '[role=log]'))).to.match(/Red: .*Blue: .*Your turn/);
  });

  it('plays a seeded game of bots the same way twice', async () => {
    const opening = async () => {
      const game = await mount({ ...SHORT, options: '', seats: 'bot:1,bot:2' });
      await until(() => game.record.moves.length >= 6);
      cleanUp();
      return upTo(game.record, 6);
    };
    expect(await opening()).to.eql(await opening());
  });

  it('ends a game once, after the move that ends it', async () => {
    const events = [];
    const game = await mount({ seats: 'human,human' }, { record: upTo(shortRecord(), -1) });
    for (const type of ['crossways-move', 'crossways-end']) game.addEventListener(type, (event) => events.push(event));
    await game.play('e3');
    await game.goTo(0);
    await game.goTo(Infinity);
    const { scores, ending } = await (await testEngine()).status(game.record);
    expect(events.map(({ type }) => type)).to.eql(['crossways-move', 'crossways-end']);
    expect(events[1]).to.deep.include({ detail: { scores, winners: [0], ending }, bubbles: true, composed: true });
  });

  it('gives the focus to the result, and plays again from it', async () => {
    const record = shortRecord();
    const game = await mount({ seats: 'human,human' }, { record: upTo(record, -1) });
    game.focus();
    await game.play(record.moves.at(-1));
    expect(await axeFaults(game)).to.eql([]);
    expect(part(game, 'result').contains(focused())).to.equal(true);
    buttonNamed(game, 'Play again').focus();
    await press('Enter');
    await until(() => game.record.moves.length === 0 && boardOf(game).matches(':focus-within'));
    // What the record left out was never chosen, and so is as in any new game.
    expect(game.record.options).to.eql({ columns: 3, target: 8, push: 'touching', travel: 'forward' });
  });

  it('refuses an illegal move, says why, and goes on', async () => {
    const game = await mount({ ...SHORT, seats: 'human,human' });
    const errors = collect(game, 'crossways-error');
    const error = await rejection(game.play('c999'));
    expect(error).to.be.instanceOf(Crossways.CrosswaysError);
    expect(errors).to.eql([{ code: 'illegal-move', message: error.message }]);
    await until(() => part(game, 'notice'));
    await playAny(game);
    expect(game.record.moves).to.have.length(1);
    expect(part(game, 'notice')).to.equal(undefined);
  });

  it('plays calls in the order made, even before it is ready', async () => {
    const { moves } = shortRecord();
    const game = attach(create('crossways-game', { ...SHORT, seats: 'remote,remote' }));
    await Promise.all(moves.map((move) => game.play(move)));
    expect(game.record.moves).to.eql(moves);
  });

  it('takes back a person’s move with the reply, unless takebacks are off', async () => {
    const game = await mount({ ...SHORT, seats: 'human,bot:1', takebacks: 'off' });
    await playAny(game);
    await until(() => game.record.moves.length === 2);
    await game.undo();
    expect(game.record.moves).to.have.length(2);
    expect(buttonNamed(game, 'Undo')).to.equal(undefined);
    game.takebacks = 'on';
    await game.undo();
    await game.undo();
    expect(game.record.moves).to.eql([]);
    expect(game.record.meta.takebacksUsed).to.equal(1);
  });

  it('restarts with the given seed, or else a new one', async () => {
    for (const seed of ['winter', '']) {
      const game = await mount({ ...SHORT, seed, seats: 'human,human' });
      const before = game.record;
      await playAny(game);
      await game.restart();
      expect(game.record.moves).to.eql([]);
      expect(game.record.seed === before.seed).to.equal(seed !== '');
    }
  });

  it('keeps its size whatever it shows', async () => {
    const game = attach(create('crossways-game', { ...SHORT, seats: 'human,human' }));
    const heights = [game.offsetHeight];
    await game.updateComplete;
    const stage = () => find(game, '.stage').getBoundingClientRect().toJSON();
    const first = stage();
    for (const step of [() => game.ready, () => game.hint(), () => playAny(game)]) {
      await step();
      heights.push(game.offsetHeight, game.scrollHeight);
      expect(stage()).to.eql(first);
    }
    expect([...new Set(heights)]).to.eql([760]);
  });
});

describe('bots of one’s own', () => {
  it('get their view, the legal moves and a seed, and are cancelled by a takeback', async () => {
    const { bot, calls } = puppet();
    const game = await mount({ ...SHORT, seats: 'human,mine' }, { bots: { mine: bot } });
    await playAny(game);
    const first = await until(() => calls[0]);
    expect(first.view).to.eql(await (await testEngine()).view(game.record, 1));
    expect(first.legalMoves).to.have.members(await legalMoves(game));
    await game.undo();
    expect(first.signal.aborted).to.equal(true);
    first.answer(first.legalMoves[0]);
    await playAny(game);
    const second = await until(() => calls[1]);
    expect(game.record.moves).to.have.length(1);
    expect(second.seed).to.equal(first.seed);
    second.answer(second.legalMoves[0]);
    await until(() => game.record.moves.length === 2);
  });

  for (const [fault, code, pattern, bad] of [
    ['throws', 'bad-option', /mine failed: out of ideas/, () => Promise.reject(new Error('out of ideas'))],
    ['plays illegally', 'illegal-move', /mine failed: The move "c999"/, () => 'c999'],
    ['gives nothing', 'illegal-move', /mine failed: The move undefined/, () => {}],
  ]) {
    it(`give one clear error when one ${fault}, and may try again`, async () => {
      let tries = 0;
      const mine = (_, context) => (tries++ ? context.legalMoves[0] : bad());
      const errors = collect(document, 'crossways-error');
      const game = await mount({ ...SHORT, seats: 'mine,human' }, { bots: { mine } });
      expect(textOf(await until(() => part(game, 'notice')))).to.match(pattern);
      await settle();
      expect(errors.map((error) => error.code)).to.eql([code]);
      buttonNamed(game, 'Try again').click();
      await until(() => game.record.moves.length === 1);
    });
  }

  it('may be given after the element has asked for them', async () => {
    const game = attach(create('crossways-game', { ...SHORT, seats: 'mine,human' }));
    expect((await rejection(game.ready)).code).to.equal('bad-option');
    game.bots = { mine: (_, context) => context.legalMoves[0] };
    await game.ready;
    await until(() => game.record.moves.length === 1);
  });

  it('wait off screen until a method is called, and stop while detached', async () => {
    attach(document.createElement('div')).style.height = '5000px';
    const { bot, calls } = puppet();
    const game = await mount({ ...SHORT, seats: 'mine,human' }, { bots: { mine: bot } });
    await settle();
    expect([calls.length, boardOf(game)]).to.eql([0, undefined]);
    await game.goTo(0);
    await until(() => calls.length === 1);
    game.remove();
    expect(calls[0].signal.aborted).to.equal(true);
    document.body.prepend(game);
    (await until(() => calls[1])).answer(calls[1].legalMoves[0]);
    await until(() => game.record.moves.length === 1);
  });
});
