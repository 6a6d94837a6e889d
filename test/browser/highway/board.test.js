import { emulateMedia, sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import {
  attach,
  axeFaults,
  boardOf,
  cleanUp,
  click,
  collect,
  create,
  find,
  findAll,
  focused,
  mount,
  press,
  tap,
  testEngine,
  textOf,
  until,
} from '../helpers.js';

async function open(attributes = {}, moves = []) {
  const game = await mount({
    game: 'highway',
    seats: 'human,human',
    seed: 'winter',
    options: 'city=none entrances=facing',
    ...attributes,
  });
  for (const move of moves) await game.play(move);
  const board = boardOf(game);
  await until(
    () =>
      board.builder.draft && board.viewport.size.width && board.view.roads.length === board.view.players + moves.length,
  );
  return { game, board, played: collect(game, 'crossways-move') };
}

const control = (board, name) => find(board, `[data-do=${name}]`);
const says = (board, pattern) => until(() => pattern.test(textOf(find(board, '.verdict'))));

/** Where a point of the table is on the page. */
function pixelOf(board, x, y, z = 0) {
  const box = find(board, 'canvas').getBoundingClientRect();
  const zoom = box.width / board.viewport.size.width;
  const [left, top] = board.viewport.project([x, y, z]);
  return [Math.round(box.left + left * zoom), Math.round(box.top + top * zoom)];
}

async function pointAt(board, x, y, type = 'move') {
  find(board, 'canvas').scrollIntoView({ block: 'center' });
  await sendMouse({ type, position: pixelOf(board, x, y) });
}

async function openTray(board, name) {
  await click(control(board, name));
  await until(() => find(board, '.tray'));
}

async function showPlan(board) {
  board.focus();
  await press('v');
  await board.updateComplete;
}

const shows = (board, pattern) => until(() => pattern.test(board.builder.ghost?.move));

/** A board by itself, in a box of that size. */
async function alone({ board }, [width, height], properties) {
  const box = attach(create('div'));
  Object.assign(box.style, { width: `${width}px`, height: `${height}px` });
  const { engine, t, view } = board;
  const lone = box.appendChild(create(board.localName, {}, { engine, t, view, interactive: true, ...properties }));
  await until(() => lone.viewport.size.width && (lone.builder.draft || !lone.interactive));
  await lone.updateComplete;
  return lone;
}

function colourAt(board, point) {
  const canvas = find(board, 'canvas');
  const [x, y] = board.viewport.project(point).map((value) => (value * canvas.width) / board.viewport.size.width);
  return [...canvas.getContext('2d').getImageData(x, y, 1, 1).data].slice(0, 3);
}

describe('the Highway board', () => {
  before(() => emulateMedia({ reducedMotion: 'reduce' }));
  after(() => emulateMedia({ reducedMotion: 'no-preference' }));
  afterEach(cleanUp);

  it('plays a whole game by keyboard, keeps the focus, and passes axe in every phase', async () => {
    const { game, board, played } = await open({ seats: 'human,bot:1', options: 'mode=missions city=players' });
    const phases = new Set();
    board.focus();
    for (;;) {
      const next = await until(() => board.view.turn === null || (board.interactive && board.builder.draft));
      await board.updateComplete;
      const { phase } = board.view;
      if (!phases.has(phase)) expect(await axeFaults(game), phase).to.eql([]);
      phases.add(phase);
      if (phase === 'over') break;
      expect(focused().getRootNode()).to.equal(board.shadowRoot);
      if (phase !== 'car') await press('ArrowRight');
      // The shell ignores an Enter that follows another too closely, and a risky move takes two.
      await until(async () => {
        if (board.builder.draft !== next) return true;
        await press('Enter');
        await until(() => board.builder.draft !== next, 600).catch(() => {});
      });
    }
    expect([...phases]).to.eql(['city', 'car', 'build', 'over']);
    expect(played.filter(({ source }) => source === 'user').length).to.be.above(8);
  });

  it('previews what a road earns and builds it where the mouse points, under a transform too', async () => {
    const { game, board, played } = await open();
    game.style.setProperty('transform', 'scale(0.8)');
    await showPlan(board);
    await pointAt(board, 71, 56, 'click');
    await says(board, /Road east, .*height 2 Uses 1 road and 2 grey/i);
    await click(control(board, 'confirm'));
    await until(() => board.builder.draft && board.view.turn === 1);
    await click(control(board, 'up'));
    await pointAt(board, 53, 53);
    await says(board, /^\+1 .*under Red/);
    expect(textOf(find(board, '.marks .gain'))).to.equal('+1');
    expect(played.map(({ move }) => move)).to.eql(['road 50,60 71,56 2']);
  });

  it('names the rule that a road would break, marks the piece in the way, and will not build it', async () => {
    const { board, played } = await open();
    await pointAt(board, 70, 60, 'click');
    await says(board, /too close to Blue/);
    expect(findAll(board, '.obstacle')).to.have.length(1);
    await click(control(board, 'confirm'));
    expect(played).to.eql([]);
  });

  it('moves the ghost by its handle and by the nudge buttons', async () => {
    const { board } = await open();
    await pointAt(board, 50, 80, 'click');
    await shows(board, /50,80/);
    await sendMouse({ type: 'down' });
    await pointAt(board, 38, 76);
    await sendMouse({ type: 'up' });
    await shows(board, /38,76/);
    await openTray(board, 'nudge');
    await click(control(board, 'clockwise'));
    await shows(board, /37,7[56]/);
  });

  it('builds a junction of a chosen height, and then from either open pillar', async () => {
    const { game, board, played } = await open({ hints: 'off' });
    await pointAt(board, 50, 80, 'click');
    await press('j', 'j', 'j', 'Enter');
    await until(() => played.length);
    expect(played[0].move).to.equal('junction 50,60 50,80 4');
    for (const move of ['road 70,60 70,40 2', 'road 50,80 30,80 3', 'road 70,40 90,40 3']) await game.play(move);
    await until(() => board.view.roads.length === 6 && findAll(board, '.open')[1]);
    await pointAt(board, 64, 94, 'click');
    await shows(board, /^road 50,80 /);
    await click(control(board, 'confirm'));
    await until(() => played.length === 5);
    expect(played[4].move).to.match(/^road 50,80 /);
  });

  it('warns before an exit that closes the last open pillar', async () => {
    const { board, played } = await open();
    board.focus();
    await press('e', 'ArrowLeft', 'Enter');
    await says(board, /last open pillar/);
    await until(() => textOf(control(board, 'confirm')) === 'Exit anyway');
    expect(played).to.eql([]);
    await until(() => played.length || control(board, 'confirm').click());
    expect(played[0].move).to.match(/^exit 50,60 /);
  });

  it('takes no double Enter for a second thought', async () => {
    const board = await alone(await open(), [382, 610], { selection: ['exit 50,60 50,80'] });
    const chosen = collect(board, 'crossways-choose');
    await says(board, /last open pillar/);
    for (let press = 0; press < 2; press++) {
      find(board, '.surface').dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
      await board.updateComplete;
    }
    expect([textOf(control(board, 'confirm')), chosen]).to.eql(['Exit anyway', []]);
  });

  it('draws numbered hints, and takes one over when it is clicked', async () => {
    const { game, board } = await open();
    const hints = await game.hint();
    await until(() => board.hints[0]?.move === hints[0].move && findAll(board, '.rank').length === hints.length);
    await click(findAll(board, '.rank').find((rank) => textOf(rank) === '1'));
    await until(() => board.builder.ghost?.move === hints[0].move);
    expect(await axeFaults(game)).to.eql([]);
  });

  it('keeps the numbers of hints apart where their places show in one spot', async () => {
    const { board } = await open();
    board.hints = ['71,56', '71,57', '71,58'].map((to) => ({ move: `road 50,60 ${to} 2`, line: [], reasons: [] }));
    await board.updateComplete;
    const lefts = findAll(board, '.rank circle').map((badge) => badge.getBoundingClientRect().left);
    expect(lefts).to.have.length(3);
    expect(Math.min(Math.abs(lefts[0] - lefts[1]), Math.abs(lefts[1] - lefts[2]))).to.be.above(20);
  });

  it('paints the higher road on top, in a site’s own colours', async () => {
    const { game, board } = await open({}, ['road 50,60 71,56 2', 'road 70,60 53,53 2']);
    const [crossing] = (await (await testEngine()).view(game.record, null)).crossings;
    expect(crossing).to.include({ over: 2, under: 3 });
    await showPlan(board);
    game.style.setProperty('--crossways-seat-0', 'rgb(200, 0, 200)');
    // Beside the middle line, which is white.
    await until(() => `${colourAt(board, [crossing.x, crossing.y + 0.5, 0])}` === '200,0,200');
  });

  it('sketches the table while the camera moves, and paints it in full once that rests', async () => {
    const { board } = await open({ options: 'city=random entrances=facing' }, ['road 50,60 71,56 2']);
    const picture = () => find(board, 'canvas').toDataURL();
    board.viewport.turn(0.3, 0);
    await board.updateComplete;
    const sketch = picture();
    await until(() => picture() !== sketch);
    const rested = picture();
    board.surface.repaint();
    await board.updateComplete;
    expect(picture() === rested).to.equal(true);
  });

  it('leaves no trace of ghosts, moves or takebacks, though it paints only what changed', async () => {
    const { game, board } = await open({ options: 'city=random entrances=facing' }, ['road 50,60 71,56 2']);
    const canvas = find(board, 'canvas');
    const pixels = () => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
    const expectNoTrace = async (when) => {
      await board.updateComplete;
      const patched = pixels();
      board.surface.repaint();
      await board.updateComplete;
      // A clipped edge may be smoothed a shade differently, and a lone pixel of it by more.
      const wrong = pixels().filter((channel, index) => Math.abs(channel - patched[index]) > 48);
      expect(wrong.length, when).to.be.at.most(3);
    };
    await click(control(board, 'up'));
    for (const [x, y] of [
      [53, 53],
      [88, 66],
      [70, 42],
    ]) {
      const before = board.builder.ghost?.move;
      await pointAt(board, x, y);
      await until(
        () =>
          board.builder.ghost &&
          board.builder.ghost.move !== before &&
          board.builder.ghost.move === board.builder.draft.move,
      );
      await expectNoTrace(`a ghost at ${x},${y}`);
    }
    await game.play('road 70,60 53,53 2');
    await until(() => board.builder.draft);
    await expectNoTrace('a move');
    await game.undo();
    await until(() => board.builder.draft);
    await expectNoTrace('a takeback');
  });

  it('builds the selection that it is given, in place of its own, and says nothing of it', async () => {
    const board = await alone(await open(), [382, 610]);
    const [selected, chosen] = ['select', 'choose'].map((name) => collect(board, `crossways-${name}`));
    await pointAt(board, 50, 80, 'click');
    await until(() => selected.length);
    board.selection = ['junction 50,60 50,40 10'];
    await says(board, /Junction north, height 10/);
    const [, top] = board.viewport.project([50, 40, 32]);
    expect(top).to.be.above(0);
    expect(selected).to.eql([{ moves: ['road 50,60 50,80 2'] }]);
    await click(control(board, 'confirm'));
    await until(() => chosen.length);
    expect(chosen).to.eql([{ moves: ['junction 50,60 50,40 10'] }]);
  });

  it('draws a selection, marks and lit pieces while nobody may move, and clears them', async () => {
    const marks = ['played', 'better'].map((kind, place) => ({ kind, move: `road 50,60 50,${40 + place * 40} 2` }));
    const lit = { code: 'any', figures: { road: 1 }, text: '' };
    const properties = {
      interactive: false,
      selection: ['road 50,60 71,56 2'],
      marks: [...marks, { kind: 'arrow', move: '?' }],
      lit,
    };
    const board = await alone(await open(), [382, 610], properties);
    await until(() => find(board, '.footprint'));
    expect(findAll(board, '[data-mark]').map(({ dataset }) => dataset.mark)).to.eql(['played', 'better']);
    expect(findAll(board, '.lit')).to.have.length(1);
    Object.assign(board, { selection: [], marks: [], lit: null });
    await until(() => !find(board, '.footprint, [data-mark], .lit'));
  });

  it('follows a second tap close to the first, and builds on no double press', async () => {
    const board = await alone(await open(), [382, 610]);
    const [selected, chosen] = ['select', 'choose'].map((name) => collect(board, `crossways-${name}`));
    board.scrollIntoView();
    const [x, y] = pixelOf(board, 50, 80);
    await tap([x, y]);
    await tap([x + 15, y]);
    await until(() => selected.length === 2);
    for (let press = 0; press < 2; press++) await sendMouse({ type: 'click', position: [x, y] });
    await shows(board, /50,80/);
    expect(chosen).to.eql([]);
  });

  it('shows few controls, with nothing over the table, and says why one is grey', async () => {
    const board = await alone(await open({}, ['road 50,60 50,80 2', 'road 70,60 70,40 2']), [312, 500]);
    const table = find(board, '.table').getBoundingClientRect();
    const controls = findAll(board, 'button, select').map((each) => each.getBoundingClientRect());
    expect(controls).to.have.length(7);
    expect(controls.filter(({ top, bottom }) => bottom > table.top && top < table.bottom)).to.eql([]);
    expect(table.height).to.be.above(330);
    expect(textOf(control(board, 'exit'))).to.equal('Exit only from height 1');
  });

  it('lists no mission that a table with no city cannot score', async () => {
    const { board } = await open({ options: 'mode=missions city=none entrances=facing' });
    expect(findAll(board, '.missions b + b').map(textOf)).to.eql(['Run', 'Match']);
  });

  it('prints the table as shapes', async () => {
    const { board } = await open();
    const shapes = () => findAll(board, '.marks path').length;
    window.dispatchEvent(new Event('beforeprint'));
    await board.updateComplete;
    expect(shapes()).to.be.above(100);
    window.dispatchEvent(new Event('afterprint'));
    await until(() => shapes() < 10);
  });

  it('keeps the player’s zoom while it follows a nudged ghost', async () => {
    const { board } = await open();
    board.focus();
    await press('Enter');
    await press('=', '=', '=');
    const { scale } = board.viewport.camera;
    await press('Shift+ArrowRight', 'Shift+ArrowRight', 'Shift+ArrowRight');
    const [x, y] = board.viewport.project([board.builder.draft.aim.x, board.builder.draft.aim.y, 0]);
    expect(board.viewport.camera.scale).to.equal(scale);
    expect(x).to.be.within(-1, board.viewport.size.width + 1);
    expect(y).to.be.within(-1, board.viewport.size.height + 1);
  });

  it('drops a half-made move when the game is taken back', async () => {
    const { game, board } = await open({}, ['road 50,60 71,56 2']);
    await pointAt(board, 70, 80, 'click');
    await until(() => board.builder.ghost);
    await game.undo();
    await until(() => board.builder.draft && board.view.turn === 0);
    expect([board.builder.ghost, board.builder.draft.aim]).to.eql([undefined, undefined]);
  });

  it('fits four seats and the missions in every box', async () => {
    const opened = await open({ seats: 'human,human,human,human', options: 'mode=missions', lang: 'fr' });
    const picking = opened.board.view;
    const { view: building } = await (await testEngine()).preview(picking, Array(4).fill('car taxi'));
    for (const size of [
      [300, 360],
      [382, 610],
      [600, 380],
      [830, 560],
    ]) {
      for (const properties of [{ view: picking }, { view: building, selection: ['junction 50,50 30,52 3'] }]) {
        const board = await alone(opened, size, properties);
        const box = board.getBoundingClientRect();
        for (const each of findAll(board, 'button, select, .seat-card').filter(({ offsetWidth }) => offsetWidth)) {
          const { left, right, bottom, width, height } = each.getBoundingClientRect();
          const where = `${textOf(each) || each.title} in ${size}`;
          expect(left >= box.left - 1 && right <= box.right + 1 && bottom <= box.bottom + 1, where).to.equal(true);
          if (!each.matches('.seat-card')) expect(Math.min(width, height), where).to.be.at.least(34);
        }
        expect(textOf(board)).not.to.include('highway.');
        board.parentElement.remove();
      }
    }
  });
});
