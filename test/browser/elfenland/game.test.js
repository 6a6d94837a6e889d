import { expect } from 'chai';
import { lateGame } from '../../games/elfenland/late-game.js';
import { axeFaults, boardOf, cleanUp, collect, find, focused, mount, press, testEngine, until } from '../helpers.js';

afterEach(cleanUp);

/** Tabs, in either direction, to a control of the board. */
async function tabTo(board, selector) {
  const target = await until(() => find(board, selector));
  while (focused() !== target) {
    expect(board.shadowRoot.contains(focused()), 'the board keeps the focus').to.equal(true);
    const isAhead = focused().compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
    await press(isAhead ? 'Tab' : 'Shift+Tab');
  }
}

/** Another key comes first, or the shell would take a quick Enter for the second half of a double press. */
const enter = () => press('Shift', 'Enter');

const KEYS = {
  async plan(board) {
    const counter = '[data-piece]:not([data-piece=obstacle])';
    const places = find(board, counter) && Object.keys(board.view.counters).length < 4;
    await tabTo(board, places ? counter : '[data-move=pass]');
    if (places) await enter();
  },
  async travel(board) {
    await tabTo(board, '.target[tabindex="0"]');
    await enter();
    await tabTo(board, '.go');
  },
};

describe('a game', () => {
  it('is played to its end by keyboard alone, and axe finds nothing', async () => {
    const game = await mount(
      { game: 'elfenland', seats: 'human,bot:1' },
      { record: await lateGame(await testEngine()) },
    );
    const ends = collect(game, 'crossways-end');
    const board = await until(() => boardOf(game));
    const phases = new Set();
    let before;
    game.focus();
    const isReady = () =>
      board.view !== before && board.interactive && !board.isUpdatePending && find(board, '.controls button');
    while ((await until(() => ends.length || isReady())) !== 1) {
      before = board.view;
      if (!phases.has(before.phase)) expect(await axeFaults(board), before.phase).to.eql([]);
      phases.add(before.phase);
      expect(board.shadowRoot.contains(focused()), `focus while in ${before.phase}`).to.equal(true);
      await KEYS[before.phase]?.(board);
      await enter();
    }
    expect([...phases]).to.have.members(['draw', 'plan', 'travel', 'discard', 'keep']);
    expect(ends[0].scores).to.eql((await (await testEngine()).status(game.record)).scores);
    expect(await axeFaults(board)).to.eql([]);
  });
});

describe('secrets', () => {
  const markup = (board) => board.shadowRoot.innerHTML.replace(/<!--.*?-->/g, '');

  it('shows nothing of a hand until its owner has the screen', async () => {
    const game = await mount({ game: 'elfenland', seats: 'human,human', seed: 'winter' });
    const engine = await testEngine();
    const board = await until(() => boardOf(game));
    const { townCard } = (await engine.view(game.record, 0)).seats[0];
    const goal = `Town card ${board.t(`elfenland.town.${townCard}`)}`;
    expect(markup(board)).not.to.contain('Town card');
    expect(find(board, '.hand .token')).to.equal(undefined);

    find(game, '.overlay button').click();
    await until(() => find(board, '.hand .token') && find(board, '[data-move="draw pile"]'));
    expect(markup(board)).to.contain(goal);

    find(board, '[data-move="draw pile"]').click();
    await until(() => find(game, '.overlay button'));
    await board.updateComplete;
    expect(markup(board)).not.to.contain('Town card');
    expect(find(board, '.hand .token')).to.equal(undefined);
  });
});
