import { expect } from 'chai';
import { axeFaults, boardOf, click, find, findAll, mount, press, testEngine, textOf, until } from '../helpers.js';
import { choose, forgetAll, legalMoves, part, playAny, replace, settle, statusOf, useTool } from './support.js';

afterEach(forgetAll);

const PHONE = 'width: 344px; height: 624px';
const lineOf = (game) => part(game, 'last-move');
const markedSeats = (game) => [...new Set(findAll(game, '.recent').map(({ dataset }) => Number(dataset.seat)))].sort();
const isReplaying = (game) => lineOf(game).getAttribute('aria-pressed') === 'true';

/** A game in which each of the others has just put something on the board. */
async function afterRivals(name, seats = 'human,remote,remote') {
  const engine = await testEngine();
  let record = await engine.newGame({ game: name, players: 3, seed: 'recap' });
  for (;;) {
    const moves = await engine.legalMoves(record);
    const isDue = record.moves.length >= 6 && !record.moves.at(-1).startsWith('draw');
    if (isDue && (await engine.status(record)).turn === 0) break;
    record = await engine.play(record, moves.find((move) => /^(place|road) /.test(move)) ?? moves.at(-1));
  }
  return mount({ seats, style: PHONE }, { record });
}

for (const name of ['tradeways', 'elfenland', 'highway']) {
  describe(`what just happened in ${name}`, () => {
    it('is marked and told until the player moves, and the board keeps its place', async () => {
      const game = await afterRivals(name);
      await until(() => String(markedSeats(game)) === '1,2');
      expect(textOf(lineOf(game))).to.match(/^Blue .+ Green /);
      const words = find(game, '.deeds');
      expect(words.scrollHeight).to.be.below(words.clientHeight + 6);
      expect(await axeFaults(game)).to.eql([]);
      const box = part(game, 'board').getBoundingClientRect().toJSON();
      await playAny(game);
      expect([lineOf(game), markedSeats(game)]).to.eql([undefined, []]);
      expect(part(game, 'board').getBoundingClientRect().toJSON()).to.eql(box);
    });

    it('comes back after Undo', async () => {
      const game = await afterRivals(name, 'human,bot:1,bot:1');
      await until(() => !textOf(lineOf(game)).includes('Red') && String(markedSeats(game)) === '1,2');
      const told = textOf(lineOf(game));
      await playAny(game);
      await game.undo();
      await until(() => textOf(lineOf(game)) === told && String(markedSeats(game)) === '1,2');
    });

    it('is replayed in the player’s own views, and the game is as it was', async () => {
      const game = await afterRivals(name);
      const { record } = game;
      const board = boardOf(game);
      const seen = new Map();
      await click(lineOf(game));
      await until(() => board.replaying);
      await until(() => (seen.set(board.log.length, board.view), !board.replaying));
      expect(seen.size).to.be.at.least(3);
      for (const [length, view] of seen) {
        expect(view).to.eql(await (await testEngine()).view({ ...record, moves: record.moves.slice(0, length) }, 0));
      }
      expect([game.record, statusOf(game), board.interactive]).to.eql([record, 'Your turn', true]);
    });
  });
}

describe('a replay', () => {
  it('starts from the keyboard, and ends at any key', async () => {
    const game = await afterRivals('tradeways');
    lineOf(game).focus();
    await press('Enter');
    await until(() => boardOf(game).replaying);
    await press('Escape');
    expect(isReplaying(game)).to.equal(false);
  });

  it('goes on after a double press', async () => {
    const game = await afterRivals('tradeways');
    for (const detail of [1, 2]) {
      lineOf(game).dispatchEvent(new PointerEvent('pointerdown', { bubbles: true, composed: true }));
      lineOf(game).dispatchEvent(new MouseEvent('click', { detail, bubbles: true, composed: true }));
      await game.updateComplete;
    }
    expect(isReplaying(game)).to.equal(true);
  });

  it('ends at a click on the board, which plays no move', async () => {
    const game = await afterRivals('tradeways');
    const { moves } = game.record;
    lineOf(game).click();
    await until(() => boardOf(game).replaying);
    find(game, '.window').dispatchEvent(new PointerEvent('pointerdown', { bubbles: true, composed: true }));
    const target = await until(() => find(boardOf(game), '.target'));
    target.dispatchEvent(new MouseEvent('click', { detail: 1, bubbles: true, composed: true }));
    await settle();
    expect([isReplaying(game), game.record.moves, boardOf(game).selection]).to.eql([false, moves, []]);
  });
});

describe('sound', () => {
  function listen() {
    const notes = [];
    // With no sound card, Firefox waits for one for ever.
    replace(AudioContext.prototype, 'resume', async () => {});
    replace(OscillatorNode.prototype, 'start', () => notes.push(1));
    replace(OscillatorNode.prototype, 'stop', () => {});
    return notes;
  }
  const open = (attributes) => mount({ game: 'tradeways', seats: 'human,human', ...attributes });
  async function isSwitchedOn(game) {
    find(game, '.opener').click();
    const isOn = (await until(() => find(game, '[role=switch]'))).getAttribute('aria-checked') === 'true';
    find(game, '.opener').click();
    await game.updateComplete;
    return isOn;
  }

  it('is off until the menu’s switch is used, which is remembered', async () => {
    const notes = listen();
    const game = await open();
    await click(part(game, 'banner'));
    choose(game, (await legalMoves(game))[0]);
    await until(() => lineOf(game));
    await settle();
    expect([notes, await isSwitchedOn(game)]).to.eql([[], false]);
    await useTool(game, 'Sound');
    expect(await isSwitchedOn(await open())).to.equal(true);
    expect(await isSwitchedOn(await open({ persist: 'off' }))).to.equal(false);
  });

  it('follows the attribute, and the player may turn it off', async () => {
    const notes = listen();
    const game = await open({ sound: 'on' });
    await click(part(game, 'banner'));
    await until(async () => notes.length > 0 || void (await playAny(game)));
    await useTool(game, 'Sound');
    expect(await isSwitchedOn(await open({ sound: 'on' }))).to.equal(false);
  });
});
