import { expect } from 'chai';
import { axeFaults, buttonNamed, cleanUp, click, find, findAll, press, tap, textOf, until } from '../helpers.js';
import {
  cardsShown,
  centre,
  apart,
  litPlaces,
  place,
  played,
  position,
  promptOf,
  showBoard,
  untilPrompt,
} from './support.js';

afterEach(cleanUp);

const ticked = (board) => findAll(board, '.picker [aria-pressed=true]');

function pastDoublePress() {
  const start = performance.now();
  return until(() => performance.now() - start > 400);
}

/** Both clicks are made at once, so that no load on the machine can part them. */
function doubleClick(element) {
  const [clientX, clientY] = centre(element);
  const clicks = [1, 2].map((detail) => new MouseEvent('click', { bubbles: true, detail, clientX, clientY }));
  for (const event of clicks) element.dispatchEvent(event);
}

describe('placing', () => {
  const view = position({
    phase: 'plan',
    counters: { 'lapphalya-virst': 'pig' },
    own: { hand: { pig: 2, cloud: 1 }, openCounters: ['pig', 'cloud'], secretCounters: ['dragon'] },
  });

  it('lights just the legal roads of a counter, with their prices', async () => {
    const { board, engine } = await showBoard(view);
    await click(find(board, '[data-piece=cloud]'));
    const legal = (await engine.choices(view)).placements.filter(({ counter }) => counter === 'cloud');
    expect(litPlaces(board)).to.have.members(legal.map(({ road }) => road));
    for (const { road, price } of legal) {
      const shown = findAll(board, '.price').find((each) => apart(centre(each), centre(place(board, road))) < 5);
      expect(textOf(shown), road).to.equal(String(price));
    }
    expect(await axeFaults(board)).to.eql([]);
  });

  it('previews the better journey, and places only when confirmed', async () => {
    const { board, chosen, selected } = await showBoard(view);
    await click(find(board, '[data-piece=pig]'));
    await click(place(board, 'elvenhold-lapphalya'));
    await untilPrompt(board, 'score 0 → 2');
    expect(findAll(board, '.gain').map(textOf)).to.contain('+2');
    expect(selected.at(-1).moves).to.eql(['place pig elvenhold-lapphalya']);
    expect(chosen).to.eql([]);
    await click(buttonNamed(board, 'Place'));
    expect(await played(chosen)).to.eql(['place pig elvenhold-lapphalya']);
  });

  it('gives no advice when hints are off', async () => {
    const { board, engine } = await showBoard(view, { assist: false });
    await click(find(board, '[data-piece=pig]'));
    await click(place(board, 'elvenhold-lapphalya'));
    await engine.choices(view);
    expect(promptOf(board)).not.to.contain('journey');
    expect(find(board, '.gain')).to.equal(undefined);
    expect(find(board, '.trail')).to.equal(undefined);
  });

  it('blocks a road with a second click, under a scaled ancestor too', async () => {
    const { board, chosen } = await showBoard(view);
    board.style.transform = 'scale(0.6)';
    await click(find(board, '[data-piece=obstacle]'));
    expect(litPlaces(board)).to.eql(['lapphalya-virst']);
    await click(place(board, 'lapphalya-virst'));
    await pastDoublePress();
    await click(place(board, 'lapphalya-virst'));
    expect(await played(chosen)).to.eql(['block lapphalya-virst']);
  });

  it('takes a double click on a road as one', async () => {
    const { board, chosen } = await showBoard(view);
    await click(find(board, '[data-piece=obstacle]'));
    doubleClick(place(board, 'lapphalya-virst'));
    await untilPrompt(board, 'Obstacle on Lapphalya–Virst');
    expect(chosen).to.eql([]);
  });

  it('takes a touch beside a road for that road, and never places by a second one', async () => {
    const { board, chosen, selected } = await showBoard(view);
    await tap(find(board, '[data-piece=dragon]'));
    const [x, y] = centre(await until(() => place(board, 'elvenhold-ergeren')));
    await tap([x + 22, y]);
    await until(() => selected.length);
    await tap([x, y]);
    await tap(place(board, 'albaran-wylhien'));
    await untilPrompt(board, 'Dragon on Al’Baran–Wylhien');
    expect(selected[0].moves).to.eql(['place dragon elvenhold-ergeren']);
    expect(chosen).to.eql([]);
  });

  it('says why a piece has nowhere to go, and when a pass ends the planning', async () => {
    const { board } = await showBoard({ ...view, counters: {}, passes: 1 });
    await untilPrompt(board, 'pass to end the planning');
    await click(find(board, '[data-piece=obstacle]'));
    await untilPrompt(board, 'An obstacle needs a road with a counter');
  });

  it('drops a half-made move when the view changes', async () => {
    const { board } = await showBoard(view);
    await click(find(board, '[data-piece=pig]'));
    board.view = { ...view, counters: {} };
    await untilPrompt(board, 'Pick a counter');
    expect(litPlaces(board)).to.eql([]);
  });
});

describe('travelling', () => {
  const view = position({
    counters: { 'elvenhold-lapphalya': 'pig', 'lapphalya-virst': 'dragon', 'ixara-virst': 'troll' },
    own: { hand: { pig: 1, cycle: 2, cloud: 1, dragon: 1, troll: 1, raft: 1 } },
  });

  it('sketches town by town, takes a step back, and goes', async () => {
    const { board, chosen } = await showBoard(view);
    await click(place(board, 'lapphalya'));
    await click(place(board, 'virst'));
    await untilPrompt(board, 'Pay 2, 5 left. Score 2.');
    expect(cardsShown(board).filter((label) => label.endsWith('×0'))).to.have.length(2);
    expect(await axeFaults(board)).to.eql([]);
    await pastDoublePress();
    await click(place(board, 'virst'));
    await untilPrompt(board, 'Pay 1, 6 left. Score 1.');
    await click(buttonNamed(board, 'Go'));
    expect(await played(chosen)).to.eql(['ride lapphalya', 'stop']);
  });

  it('finds the way to a far town, and says when there is none', async () => {
    const { board } = await showBoard(view);
    await click(place(board, 'virst'));
    await untilPrompt(board, 'Score 2.');
    await click(place(board, 'usselen'));
    await untilPrompt(board, 'cannot reach Usselen');
    expect(findAll(board, '.legs button')).to.have.length(2);
  });

  it('takes a double click on a town as one', async () => {
    const { board, selected } = await showBoard(view);
    doubleClick(place(board, 'lapphalya'));
    await click(place(board, 'virst'));
    await untilPrompt(board, 'Score 2.');
    expect(selected.map(({ moves }) => moves.length)).to.eql([2, 3]);
  });

  it('keeps taps in order when they come faster than the engine', async () => {
    const { board } = await showBoard(view);
    for (const town of ['lapphalya', 'virst', 'ixara']) {
      place(board, town).dispatchEvent(new MouseEvent('click', { bubbles: true }));
    }
    await untilPrompt(board, 'Pay 3, 4 left. Score 3.');
  });

  it('lets a step go by road or by river', async () => {
    for (const [way, move] of [
      [/^Raft/, 'raft ixara'],
      [/^Ride/, 'ride ixara'],
    ]) {
      const { board, chosen } = await showBoard({
        ...view,
        seats: [{ ...view.seats[0], town: 'virst', markers: ['virst'] }, view.seats[1]],
      });
      await click(place(board, 'ixara'));
      await click(await until(() => find(board, '.legs button')));
      await click(buttonNamed(board, way));
      await click(await until(() => buttonNamed(board, 'Go')));
      expect(await played(chosen)).to.eql([move, 'stop']);
      cleanUp();
    }
  });

  it('pays a caravan with the cards that the person picks', async () => {
    const { board, engine, chosen } = await showBoard(view);
    await click(place(board, 'lapphalya'));
    await click(await until(() => find(board, '.legs button')));
    await click(buttonNamed(board, /^Caravan/));
    while (ticked(board).length) await click(ticked(board)[0]);
    expect(buttonNamed(board, 'Done').getAttribute('aria-disabled')).to.equal('true');
    for (const kind of ['raft', 'troll', 'cloud']) await click(find(board, `.picker [data-kind=${kind}]`));
    expect(await axeFaults(board)).to.eql([]);
    await click(buttonNamed(board, 'Done'));
    await untilPrompt(board, 'Pay 3, 4 left.');
    await click(buttonNamed(board, 'Go'));
    expect(await played(chosen)).to.eql(['caravan lapphalya cloud troll raft', 'stop']);
    expect((await engine.preview(view, chosen[0].moves)).legal).to.equal(true);
  });

  it('leaves the journey as it was when the caravan is cancelled', async () => {
    const { board, chosen } = await showBoard(view);
    await click(place(board, 'lapphalya'));
    await click(await until(() => find(board, '.legs button')));
    await click(buttonNamed(board, /^Caravan/));
    await click(ticked(board)[0]);
    await click(buttonNamed(board, 'Cancel'));
    await click(buttonNamed(board, 'Go'));
    expect(await played(chosen)).to.eql(['ride lapphalya', 'stop']);
  });

  it('asks before a stop that gives up towns in reach', async () => {
    const { board, engine, chosen } = await showBoard(view);
    const inReach = Object.keys((await engine.costRoutes(view)).towns).filter((town) => town !== 'elvenhold');
    await click(buttonNamed(board, 'Stop'));
    await untilPrompt(board, `${inReach.length} towns with your marker are in reach`);
    expect(await axeFaults(board)).to.eql([]);
    await click(buttonNamed(board, 'Travel on'));
    await click(buttonNamed(board, 'Stop'));
    const anyway = await until(() => buttonNamed(board, 'Stop anyway'));
    expect(chosen).to.eql([]);
    await click(anyway);
    expect(await played(chosen)).to.eql(['stop']);
  });

  it('asks too when the town card could be nearer, and not when nothing is lost', async () => {
    const own = { hand: { raft: 1 }, markers: ['rivinia'], townCard: 'tichih' };
    const last = await showBoard(position({ round: 4, own }));
    await click(buttonNamed(last.board, 'Stop'));
    await untilPrompt(last.board, 'nearer to your town card');
    cleanUp();
    const { board, chosen } = await showBoard(position({ own }));
    await click(buttonNamed(board, 'Stop'));
    expect(await played(chosen)).to.eql(['stop']);
  });

  it('shows what the town card would cost from round 1, and spells out the last round’s score', async () => {
    const own = { ...view.seats[0], townCard: 'mahdavikia' };
    const { board } = await showBoard({ ...view, seats: [own, view.seats[1]] });
    await until(() => textOf(find(board, '.goal')) === 'Town card −3 Mah’Davikia');
    board.view = { ...board.view, round: 4 };
    await untilPrompt(board, '0 markers, less 3');
    await click(place(board, 'lapphalya'));
    await untilPrompt(board, '1 marker, less 2 for the town card. 6 cards left to break a tie.');
    await until(() => textOf(find(board, '.goal')).includes('−2'));
  });

  it('sketches the first hint’s journey as the best', async () => {
    const { board, engine, selected } = await showBoard(view);
    const { bestTurn } = await engine.weigh(view, { turn: 'stop' });
    await click(buttonNamed(board, 'Best'));
    await until(() => selected.length);
    expect(selected.at(-1).moves).to.eql(bestTurn);
  });

  it('sketches the journey with the most towns on request', async () => {
    const { board, engine } = await showBoard(view);
    const { value, cardsLeft } = await engine.planJourney(view);
    await click(buttonNamed(board, 'Most towns'));
    await untilPrompt(board, `${cardsLeft} left. Score ${value}.`);
    await press('Backspace');
    await untilPrompt(board, `Score ${value - 1}.`);
  });
});

describe('discarding', () => {
  it('proposes the cards, and lets one be swapped', async () => {
    const view = position({ phase: 'discard', own: { hand: { pig: 3, cycle: 2, raft: 1 } } });
    const { board, engine, chosen } = await showBoard(view);
    const [, kept] = (await engine.choices(view)).proposedDiscards;
    expect(await axeFaults(board)).to.eql([]);
    const [dropped] = (await engine.choices(view)).proposedDiscards;
    await click(ticked(board).find(({ dataset }) => dataset.kind === dropped));
    await untilPrompt(board, 'Pick 1 card');
    await click(findAll(board, '.picker [data-kind=pig]').at(-1));
    await click(buttonNamed(board, /^Discard/));
    expect(await played(chosen)).to.eql([`discard ${kept}`, 'discard pig']);
  });
});
