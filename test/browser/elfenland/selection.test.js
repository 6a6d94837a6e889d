// What is drawn, what is named and what is played are one move, whoever put it on show.
import { expect } from 'chai';
import { buttonNamed, cleanUp, click, find, findAll, textOf, until } from '../helpers.js';
import { apart, centre, place, played, position, promptOf, showBoard, untilPrompt } from './support.js';

afterEach(cleanUp);

describe('a placement on show', () => {
  const view = position({ phase: 'plan', own: { hand: { pig: 2 }, openCounters: ['pig', 'dragon'] } });

  it('is the hint’s once that is selected, silently, and Place plays it', async () => {
    const { board, chosen, selected } = await showBoard(view);
    await click(find(board, '[data-piece=pig]'));
    await click(place(board, 'elvenhold-lapphalya'));
    board.selection = ['place dragon albaran-feodor'];
    await untilPrompt(board, 'Dragon on Al’Baran–Feodor');
    expect(findAll(board, '.drop')).to.have.length(1);
    expect(apart(centre(find(board, '.drop')), centre(place(board, 'albaran-feodor')))).to.be.below(5);
    await click(buttonNamed(board, 'Place'));
    expect(await played(chosen)).to.eql(['place dragon albaran-feodor']);
    expect(selected).to.eql([{ moves: ['place pig elvenhold-lapphalya'] }]);
  });

  it('stays when the mouse crosses another road or Pass', async () => {
    const { board, chosen } = await showBoard(view, { selection: ['place dragon albaran-feodor'] });
    await click(place(board, 'beata-elvenhold'), 'move');
    expect(promptOf(board)).to.contain('Al’Baran–Feodor');
    await click(buttonNamed(board, 'Pass'), 'move');
    await click(buttonNamed(board, 'Place'));
    expect(await played(chosen)).to.eql(['place dragon albaran-feodor']);
  });

  it('goes when the selection is emptied or illegal, and leaves the piece that was in hand', async () => {
    const { board } = await showBoard(view);
    await click(find(board, '[data-piece=pig]'));
    for (const selection of [[], ['place troll albaran-feodor']]) {
      board.selection = ['place dragon albaran-feodor'];
      await until(() => buttonNamed(board, 'Place'));
      board.selection = selection;
      await until(() => !buttonNamed(board, 'Place'));
      expect(find(board, '[data-piece][aria-pressed=true]').dataset.piece).to.equal('pig');
    }
  });
});

describe('a journey on show', () => {
  const view = position({
    counters: { 'elvenhold-lapphalya': 'pig', 'lapphalya-virst': 'dragon' },
    own: { hand: { pig: 2, cycle: 2, cloud: 1, dragon: 1, raft: 1 } },
  });
  const HINTED = ['caravan lapphalya cycle cycle cloud', 'ride virst', 'raft ixara', 'stop'];
  const untilLegs = (board, count) => until(() => findAll(board, '.step').length === count);

  it('is reported whole, with its stop', async () => {
    const { board, selected } = await showBoard(view);
    for (const town of ['lapphalya', 'elvenhold']) await click(place(board, town));
    await untilLegs(board, 2);
    expect(selected.at(-1).moves).to.eql(['ride lapphalya', 'ride elvenhold', 'stop']);
  });

  it('is the hint’s, with its very payments, and then the person’s again', async () => {
    const { board, chosen, selected } = await showBoard(view);
    await click(place(board, 'lapphalya'));
    await untilLegs(board, 1);
    const own = board.selection;
    for (const moves of [HINTED, own]) {
      board.selection = moves;
      await untilLegs(board, moves.length - 1);
      await click(buttonNamed(board, 'Go'));
      expect(await played(chosen)).to.eql(moves);
      chosen.length = 0;
    }
    expect(selected).to.have.length(1);
  });

  it('is the last of several that come faster than the engine', async () => {
    const { board, chosen } = await showBoard(view);
    for (const moves of [['raft rivinia', 'stop'], [], ['ride usselen', 'stop'], HINTED]) {
      board.selection = moves;
      await board.updateComplete;
    }
    await untilLegs(board, 3);
    await click(buttonNamed(board, 'Go'));
    expect(await played(chosen)).to.eql(HINTED);
  });

  it('is drawn and named while the board is not interactive', async () => {
    const { board } = await showBoard(view, { interactive: false, selection: HINTED });
    await untilLegs(board, 3);
    expect(promptOf(board)).to.equal('Caravan to Lapphalya, elfcycle ×2, magic cloud ×1 → Virst → Ixara');
  });
});

describe('other moves on show', () => {
  it('can be confirmed when a hint’s counter is selected, whatever the mouse crosses', async () => {
    const { board, chosen } = await showBoard(position({ phase: 'draw', drawsLeft: 3 }), { selection: ['draw cloud'] });
    await click(find(board, '[data-move="draw pile"]'), 'move');
    expect(textOf(find(board, '.on-show'))).to.equal('Draw: magic cloud');
    await click(buttonNamed(board, 'Take'));
    expect(await played(chosen)).to.eql(['draw cloud']);
  });

  it('are the proposed discards, until a hint’s are selected', async () => {
    const view = position({ phase: 'discard', own: { hand: { pig: 3, cycle: 2, raft: 1 } } });
    const { board, engine, chosen, selected } = await showBoard(view);
    expect(selected[0].moves).to.eql((await engine.choices(view)).proposedDiscards.map((kind) => `discard ${kind}`));
    board.selection = ['discard raft', 'discard cycle'];
    await click(await until(() => buttonNamed(board, 'Discard: raft ×1, elfcycle ×1')));
    expect(await played(chosen)).to.eql(['discard raft', 'discard cycle']);
  });
});
