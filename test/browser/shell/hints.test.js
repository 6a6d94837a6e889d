import { expect } from 'chai';
import {
  axeFaults,
  boardOf,
  buttonNamed,
  cleanUp,
  click,
  collect,
  find,
  findAll,
  focused,
  mount,
  press,
  testEngine,
  textOf,
  until,
} from '../helpers.js';
import { fixture, legalMoves, settle, SHORT, shortRecord, upTo } from './support.js';

afterEach(cleanUp);

const cards = (game) => findAll(game, '[part=hint]');
const TWO = { ...SHORT, options: '', seats: 'human,human' };

describe('hints', () => {
  it('lists them with chances and reasons, previews the one pointed at, and plays it', async () => {
    const game = await mount(TWO);
    const hints = await game.hint();
    expect(hints.length).to.be.within(2, 5);
    expect(boardOf(game).hints).to.eql(hints);
    expect(cards(game)).to.have.length(hints.length);
    expect(textOf(cards(game)[0]))
      .to.include(`${Math.round(hints[0].value * 100)}%`)
      .and.include(hints[0].reasons[0].text);
    const signs = findAll(game, '.reasons [role=img]').map((sign) => sign.getAttribute('aria-label').toLowerCase());
    expect(signs).to.eql(hints.flatMap(({ reasons }) => reasons.map(({ tone }) => tone)));
    expect(game.record.meta.hintsUsed).to.equal(1);

    await click(cards(game)[1], 'move');
    await until(() => boardOf(game).selection[0] === hints[1].move);
    const moves = collect(game, 'crossways-move');
    buttonNamed(cards(game)[1], /^Play/).focus();
    await press('Enter');
    await until(() => moves.length && cards(game).length === 0);
    await game.ready;
    expect(moves).to.eql([{ seat: 0, move: hints[1].move, index: 0, source: 'user' }]);
    expect(boardOf(game)).to.deep.include({ hints: [], selection: [] });
    expect(focused()).to.equal(buttonNamed(game, 'Hint'));
  });

  it('keeps previewing the card under the pointer when the search reorders them', async () => {
    const game = await mount(TWO);
    const hints = await game.hint();
    await click(cards(game)[0], 'move');
    await until(() => boardOf(game).selection[0] === hints[0].move);
    game.session.hints.found = hints.toReversed();
    game.session.notify();
    await until(() => boardOf(game).selection[0] === hints.at(-1).move);
  });

  it('drops a search that a move overtakes', async () => {
    const game = await mount(TWO);
    const [move] = await legalMoves(game);
    const search = game.hint();
    await until(() => cards(game).length);
    await game.play(move);
    await search;
    await settle();
    expect([cards(game), boardOf(game).hints]).to.eql([[], []]);
  });

  it('judges the move being considered', async () => {
    const game = await mount(TWO);
    const move = (await legalMoves(game)).at(-1);
    boardOf(game).dispatchEvent(new CustomEvent('crossways-select', { detail: { moves: [move] } }));
    (await until(() => buttonNamed(game, 'How good is this?'))).click();
    expect(['Idea', 'Threat?'].filter((name) => !buttonNamed(game, name))).to.eql([]);
    (await until(() => buttonNamed(game, /^Play /))).click();
    await until(() => game.record.moves[0] === move);
  });

  it('judges a whole journey, and not its first leg', async () => {
    const game = await mount({ seats: 'human,human' }, { record: await fixture('elfenland-journey') });
    buttonNamed(game, 'Show my hand').click();
    await until(() => boardOf(game).interactive);
    const [best] = await game.hint();
    const chances = [];
    for (const moves of [game.session.movesOf(best), [best.move, 'stop']]) {
      game.session.hints.clear();
      boardOf(game).dispatchEvent(new CustomEvent('crossways-select', { detail: { moves } }));
      (await until(() => buttonNamed(game, 'How good is this?'))).click();
      await until(() => String(game.session.hints.answer?.moves) === String(moves));
      chances.push(game.session.hints.answer.played.value);
    }
    expect(chances[0]).to.be.above(chances[1] + 0.05);
  });

  it('gives the same hints each time', async () => {
    expect(await (await mount(TWO)).hint()).to.eql(await (await mount(TWO)).hint());
  });

  it('gives the idea before the move, for those who ask', async () => {
    const game = await mount(TWO);
    buttonNamed(game, 'Idea').click();
    const reveal = await until(() => buttonNamed(game, 'Show the answer'));
    expect(boardOf(game).hints).to.eql([]);
    const idea = textOf(cards(game)[0]).toLowerCase();
    reveal.click();
    const [best] = await until(() => boardOf(game).hints.length && boardOf(game).hints);
    expect(idea).to.include(best.idea.text.toLowerCase());
    expect(game.record.meta.hintsUsed).to.equal(1);
  });

  it('shows what the rival threatens', async () => {
    const record = upTo(shortRecord(), -2);
    const game = await mount({ seats: 'human,human' }, { record });
    const engine = await testEngine();
    const { statement } = await engine.threat(await engine.view(record, 1));
    buttonNamed(game, 'Threat?').click();
    await until(() => cards(game)[0] && textOf(cards(game)[0]).includes(statement.text));
    expect(await axeFaults(game)).to.eql([]);
  });

  it('plays a line out on the board and returns, and lights what a reason speaks of', async () => {
    const game = await mount(TWO);
    const [best] = await game.hint();
    const { view } = boardOf(game);
    find(cards(game)[0], '.reasons li').focus();
    await until(() => boardOf(game).lit?.code === best.reasons[0].code);
    buttonNamed(cards(game)[0], 'Watch what follows').click();
    await until(() => boardOf(game).log.length === 2);
    expect(boardOf(game).log.map(({ move }) => move)).to.eql([best.move, best.line[0]]);
    expect(boardOf(game).interactive).to.equal(false);
    await until(() => boardOf(game).view === view && boardOf(game).interactive);
    expect(game.record.moves).to.eql([]);
  });

  it('gives none when they are off', async () => {
    const game = await mount({ ...TWO, hints: 'off' });
    expect(await game.hint()).to.eql([]);
    expect([buttonNamed(game, 'Hint'), boardOf(game).assist]).to.eql([undefined, false]);
  });
});
