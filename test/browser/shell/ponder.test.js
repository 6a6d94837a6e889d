import { expect } from 'chai';
import { buttonNamed, cleanUp, click, find, findAll, mount, testEngine, textOf, until } from '../helpers.js';
import { position } from '../elfenland/support.js';
import { legalMoves, SHORT } from './support.js';

afterEach(cleanUp);

const TWO = { ...SHORT, options: '', seats: 'human,human' };
const cards = (game) => findAll(game, '[part=hint]');

/** The searches that the widget asks for from now on, each with whether it has finished. */
function watchSearches({ session }) {
  const searches = [];
  const { engine } = session;
  const watched = new Proxy(engine, {
    get: (_, name) => async (subject, options) => {
      const search = { name, signal: options?.signal };
      if (name === 'analyse' || name === 'review') searches.push(search);
      const result = await engine[name](subject, options);
      search.isDone = true;
      return result;
    },
  });
  session.hints.engine = watched;
  Object.defineProperty(session, 'engine', {
    value: new Proxy(engine, { get: (_, name) => (name === 'review' || name === 'analyse' ? watched : engine)[name] }),
  });
  session.notify();
  return searches;
}

async function playAny(game) {
  await game.play((await legalMoves(game))[0]);
  await game.ready;
}

describe('thinking on the player’s time', () => {
  it('has the next hints ready once one has been used, and counts none until it is asked for', async () => {
    const game = await mount(TWO);
    await click(buttonNamed(game, 'Hint'));
    await game.hint();
    const searches = watchSearches(game);
    await playAny(game);
    await until(() => searches.some(({ name, isDone }) => name === 'analyse' && isDone));
    expect(cards(game)).to.eql([]);
    expect(game.record.meta.hintsUsed).to.equal(1);
    const hints = await game.hint();
    expect(searches.filter(({ name }) => name === 'analyse')).to.have.length(1);
    const engine = await testEngine();
    expect(hints).to.eql((await engine.analyse(await engine.view(game.record, 1), { lines: 5 })).hints);
  });

  it('gives Elfenland’s Best button the same hints, with no search of its own', async () => {
    const own = { hand: { pig: 2, cloud: 2 } };
    const view = position({ own, counters: { 'elvenhold-lapphalya': 'pig' } });
    const game = await mount({ game: 'elfenland', seats: 'human,bot:1' }, { position: view });
    const [first] = await game.hint();
    game.session.hints.clear();
    const searches = watchSearches(game);
    await game.ready;
    await click(await until(() => buttonNamed(game, 'Best')));
    await until(() => game.session.selection.length > 0);
    expect(game.session.selection).to.eql(game.session.movesOf(first));
    expect(searches.map(({ name }) => name)).not.to.include('analyse');
  });

  it('reviews the moves so far, but only once the player has acted, and not in a hidden tab', async () => {
    const game = await mount(TWO);
    const searches = watchSearches(game);
    await playAny(game);
    await playAny(game);
    game.session.setTabHidden(true);
    game.session.library.hasActed = false;
    game.session.setTabHidden(false);
    await new Promise((resolve) => setTimeout(resolve, 700));
    expect(searches.filter(({ signal }) => !signal.aborted)).to.eql([]);

    game.session.library.act();
    await playAny(game);
    await until(() => searches.some(({ signal }) => !signal.aborted));
    game.session.setTabHidden(true);
    expect(searches.every(({ signal }) => signal.aborted)).to.equal(true);
    game.session.setTabHidden(false);
    await until(() => game.session.ponder.reviewOf(game.record).length === 3);
    expect(searches.map(({ name }) => name)).not.to.include('analyse');
  });

  it('thinks longer on request, with the hints still on show', async () => {
    const game = await mount(TWO);
    await game.hint();
    await until(() => buttonNamed(game, 'Think longer'));
    buttonNamed(game, 'Think longer').click();
    await until(() => find(game, '.longer progress')?.value > 0);
    expect(cards(game)).not.to.eql([]);
    await until(() => textOf(find(game, '.longer')).includes('4 times'));
    const engine = await testEngine();
    const { hints } = await engine.analyse(await engine.view(game.record, 0), { lines: 5, work: 4 });
    expect(await game.hint()).to.eql(hints);
  });
});
