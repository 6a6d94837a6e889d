import { expect } from 'chai';
import { setViewport } from '@web/test-runner-commands';
import { axeFaults, buttonNamed, cleanUp, click, find, findAll, focused, press, textOf, until } from '../helpers.js';
import {
  apart,
  centre,
  CHAIN,
  FULL_HAND,
  hint,
  litPlaces,
  overlap,
  PHONE,
  place,
  position,
  showBoard,
  textSizes,
  untilPrompt,
} from './support.js';

before(() => setViewport({ width: 1000, height: 760 }));
after(() => setViewport({ width: 800, height: 600 }));
afterEach(cleanUp);

const boxOf = (element) => element.getBoundingClientRect();
/** A text's own box is taller than its letters, and in Firefox by twice as much as elsewhere. */
function lettersOf(text) {
  const { left, right, top, bottom } = boxOf(text);
  const size = parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().d;
  const width = text.textLength.baseVal.value * text.getScreenCTM().a;
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  return { left: x - width / 2, right: x + width / 2, top: y - size / 2, bottom: y + size / 2 };
}
const PLANNING = {
  phase: 'plan',
  own: { hand: FULL_HAND, openCounters: ['pig', 'cloud', 'troll', 'unicorn'], secretCounters: ['dragon'] },
};

describe('hints', () => {
  it('numbers the counters to draw', async () => {
    const view = position({ phase: 'draw', drawsLeft: 3, own: { hand: FULL_HAND } });
    const { board } = await showBoard(view, { hints: [hint('draw cloud'), hint('draw pile')] });
    const ranks = findAll(board, '.rank').map((rank) => [rank.closest('button').dataset.move, rank.textContent]);
    expect(ranks).to.eql([
      ['draw cloud', '1'],
      ['draw pile', '2'],
    ]);
    expect(await axeFaults(board)).to.eql([]);
  });

  it('draws a placement on its road', async () => {
    const { board } = await showBoard(position(PLANNING), {
      hints: [hint('pass'), hint('place dragon albaran-feodor')],
    });
    await click(find(board, '[data-piece=dragon]'));
    const mark = find(board, '.suggestion');
    expect(textOf(find(board, '.hint-rank'))).to.equal('2');
    expect(apart(centre(mark.querySelector('circle')), centre(place(board, 'albaran-feodor')))).to.be.below(2);
  });

  it('leaves a counter in sight under a hint to block it', async () => {
    const view = position({ ...PLANNING, counters: { 'albaran-feodor': 'dragon' } });
    const { board } = await showBoard(view, { hints: [hint('block albaran-feodor')] });
    const onTop = board.shadowRoot.elementFromPoint(...centre(find(board, '.suggestion circle')));
    expect(onTop.closest('.suggestion, .drop').matches('.drop')).to.equal(true);
  });

  it('draws the whole journey that a hint begins, and no later seat’s', async () => {
    const hints = [hint('raft rivinia', ['raft tichih', 'stop', 'raft rivinia'])];
    const { board } = await showBoard(position({ own: { hand: { raft: 2 } } }), { hints });
    expect(find(board, '.trail.hint path').getAttribute('d').match(/M/g)).to.have.length(2);
  });
});

describe('marks and reasons', () => {
  const mark = (kind, ...moves) => moves.map((move) => ({ move, kind }));

  it('draws each kind of mark its own way, for any seat, and leaves out what it cannot draw', async () => {
    const marks = [
      ...mark('better', 'ride lapphalya', 'ride virst', 'stop'),
      ...mark('played', 'stop'),
      ...mark('arrow', 'ride usselen', 'place pig nowhere', 'nonsense', 'raft beata'),
    ];
    const view = position({ counters: CHAIN, seat: null });
    const { board } = await showBoard(view, { interactive: false, marks });
    const legs = (kind) => find(board, `.trail.${kind} path`)?.getAttribute('d').match(/M/g).length;
    expect(['better', 'played', 'arrow'].map(legs)).to.eql([2, undefined, 1]);
    expect(findAll(board, '.marked .token').map((sign) => sign.getAttribute('aria-label'))).to.eql(['Played: Stop']);
    expect(await axeFaults(board)).to.eql([]);
  });

  it('lights the towns, roads, cards and seat that a reason names', async () => {
    const figures = { towns: ['virst', 'ixara'], road: 'albaran-feodor', kind: 'pig', by: 'raft', seat: 1, count: 0 };
    const { board } = await showBoard(position(PLANNING), { lit: { code: 'any', figures, text: '' } });
    expect(findAll(board, '[data-at]').map(({ dataset }) => dataset.at)).to.have.members([
      'virst',
      'ixara',
      'albaran-feodor',
      'elvenhold',
    ]);
    expect(findAll(board, '.hand .named').map(textOf)).to.eql(['giant pig ×2 2']);
    expect(findAll(board, '.seat-card').map((seat) => Boolean(find(seat, '.named')))).to.eql([false, true]);
  });
});

describe('zoomed into a corner', () => {
  it('still has its ground, and its dusk, under all of the picture', async () => {
    const { board } = await showBoard(position(PLANNING));
    const map = find(board, '.land');
    const box = map.getBoundingClientRect();
    const wheel = { ctrlKey: true, deltaY: -30, clientX: box.right - 5, clientY: box.bottom - 5 };
    for (let notch = 0; notch < 4; notch++) map.dispatchEvent(new WheelEvent('wheel', wheel));
    await board.updateComplete;
    for (const sheet of [map.querySelector('rect'), find(board, '.dusk')]) {
      const { left, right, bottom } = sheet.getBoundingClientRect();
      expect(left).to.be.below(box.left - 100);
      expect(right).to.be.at.least(box.right - 1);
      expect(bottom).to.be.at.least(box.bottom - 1);
    }
  });
});

describe('zooming by button', () => {
  it('enlarges the map, brings a selection into view, and goes back', async () => {
    const { board } = await showBoard(position(PLANNING), {}, PHONE);
    const widthOfMap = () => boxOf(find(board, '.land svg')).width;
    await click(buttonNamed(board, 'Zoom in'));
    await until(() => widthOfMap() > 1.5 * PHONE[0]);
    board.selection = ['place dragon usselen-yttar'];
    await until(() => place(board, 'usselen-yttar'));
    expect(overlap(boxOf(place(board, 'usselen-yttar')), boxOf(find(board, '.map')), 24)).to.equal(true);
    await click(buttonNamed(board, 'Zoom out'));
    await until(() => widthOfMap() === PHONE[0] && !buttonNamed(board, 'Zoom out'));
  });
});

const BOXES = [PHONE, [312, 410], [382, 610], [600, 380], [700, 700], [960, 700], [300, 360]];

async function fits(board) {
  // A long prompt takes height from the map, which is then laid out again.
  await until(() => textSizes(board).every(([, size]) => size >= 11));
  const box = boxOf(board);
  const parts = findAll(board, 'button, .seat-card, .goal, .prompt, .hand .piece').filter((part) => boxOf(part).width);
  for (const part of parts) {
    const { left, right, bottom, width, height } = boxOf(part);
    expect(left >= box.left && right <= box.right + 0.5 && bottom <= box.bottom + 0.5, part.outerHTML).to.equal(true);
    if (part.matches('button')) expect(Math.min(width, height), part.outerHTML).to.be.at.least(24);
    const under = parts.find((other) => other !== part && overlap(boxOf(part), boxOf(other), 1));
    expect(under?.outerHTML, part.outerHTML).to.equal(undefined);
  }
}

for (const size of BOXES) {
  describe(`with six seats in ${size.join(' by ')}`, () => {
    const travelling = position({
      players: 6,
      round: 4,
      counters: CHAIN,
      own: { hand: FULL_HAND, townCard: 'mahdavikia' },
    });

    it('shows every payment of a long journey, and keeps its numbers off the names and each other', async () => {
      const { board } = await showBoard(travelling, {}, size);
      await click(buttonNamed(board, 'Best'));
      await until(() => findAll(board, '.leg').length === 10);
      await fits(board);
      const steps = findAll(board, '.step rect');
      expect(steps).to.have.length(10);
      const covers = (step, other) =>
        other.matches('text') ? overlap(boxOf(step), lettersOf(other), 2) : overlap(boxOf(step), boxOf(other), 1);
      for (const step of steps) {
        const hidden = [...steps, ...findAll(board, '.names text')].filter(
          (other) => other !== step && covers(step, other),
        );
        expect(hidden.map((each) => textOf(each.matches('text') ? each : each.parentElement))).to.eql([]);
      }
    });

    it('fits every step, and puts no button that plays where the one before it was', async () => {
      const { board } = await showBoard(
        position({ ...PLANNING, players: 6 }),
        { selection: ['place pig beata-elvenhold'] },
        size,
      );
      const boxes = {};
      const note = async (...names) => {
        for (const name of names)
          boxes[name] = boxOf(await until(() => buttonNamed(board, new RegExp(`^${name}(:|$)`))));
        await fits(board);
      };
      await note('Place', 'Pass');
      Object.assign(board, { view: travelling, selection: [] });
      await note('Stop');
      await click(buttonNamed(board, 'Stop'));
      await note('Stop anyway');
      await click(place(board, 'lapphalya'));
      await note('Go');
      await click(find(board, '.leg'));
      await click(buttonNamed(board, /^Caravan/));
      await note('Done');
      Object.assign(board, { view: { ...travelling, round: 1, phase: 'discard' }, selection: [] });
      await untilPrompt(board, 'only 4 may stay');
      await note('Discard');
      for (const [first, next] of [
        ['Place', 'Pass'],
        ['Pass', 'Stop'],
        ['Stop', 'Stop anyway'],
        ['Stop', 'Discard'],
        ['Stop anyway', 'Discard'],
        ['Go', 'Discard'],
        ['Done', 'Go'],
      ]) {
        expect(overlap(boxes[first], boxes[next]), `${first}, then ${next}`).to.equal(false);
      }
    });
  });
}

describe('on a phone with six seats', () => {
  it('has roads that are 24 px wide and apart, and all within reach of the keyboard', async () => {
    const { board } = await showBoard(position({ ...PLANNING, players: 6 }), {}, PHONE);
    find(board, '[data-piece=dragon]').focus();
    await press('Enter');
    const spots = litPlaces(board).map((road) => place(board, road));
    expect(spots).to.have.length(35);
    for (const spot of spots) {
      expect(spot.getBoundingClientRect().width).to.be.at.least(24);
      const gaps = spots.filter((other) => other !== spot).map((other) => apart(centre(spot), centre(other)));
      expect(Math.min(...gaps), spot.parentElement.dataset.place).to.be.at.least(24);
    }
    await fits(board);

    const reached = new Set([focused()]);
    for (const target of reached) {
      for (const key of ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown']) {
        target.focus();
        target.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
        reached.add(focused());
      }
    }
    expect(reached.size).to.equal(35);
  });

  it('opens the cost chart, with the tie-break and what each seat holds', async () => {
    const { board } = await showBoard(position({ ...PLANNING, players: 6 }), {}, PHONE);
    expect(find(board, 'table').checkVisibility()).to.equal(false);
    await click(buttonNamed(board, /Costs/));
    await until(() => find(board, 'table').checkVisibility());
    expect(textOf(find(board, '.costs'))).to.contain('A tie goes to the most cards');
    expect(findAll(board, '.roster li').filter((seat) => seat.checkVisibility())).to.have.length(6);
    expect(await axeFaults(board)).to.eql([]);
  });
});
