import { expect, test } from 'vitest';
import { drawDiagram } from '../../components/entries/svg.js';
import { GAMES } from '../../scripts/games.js';
import { loadCore } from '../../src/core/index.js';
import { commandInFolder } from './crossways.js';

const core = await loadCore();
const { crossways, save } = commandInFolder();

function gameOf(game, length) {
  let record = core.newGame({ game, players: 2, seed: 'winter' });
  for (let moves; record.moves.length < length && (moves = core.legalMoves(record)).length > 0;)
    record = core.play(record, moves[(record.moves.length * 7919 + 5) % moves.length]);
  return record;
}
const captionOf = (svg) => [...svg.matchAll(/plaintext"[^>]*>([^<]*)/g)].map(([, line]) => line);

test.each(GAMES)('%s is drawn in plain colours at every stage, with its text alternative', async (game) => {
  const record = gameOf(game, 60);
  for (const [at, theme] of [
    [0, 'light'],
    [9, 'dark'],
    ['last', 'light'],
  ]) {
    const { svg, alt, warnings } = await drawDiagram(record, { at, theme });
    expect(warnings).toEqual([]);
    expect(svg).toContain(`<title>${alt}</title>`);
    expect(svg).toMatch(/<desc>[^<]{40}/);
    expect(svg).not.toMatch(/undefined|NaN|\[object|=[^"]| style=/);
    const paints = [...svg.matchAll(/ (?:fill|stroke)="([^"]*)"/g)].map(([, paint]) => paint);
    expect(paints.filter((paint) => !/^(none|#[\da-f]{3,8})$/.test(paint))).toEqual([]);
  }
});

test('the command prints what the function gives, and names a mark that it cannot draw', async () => {
  const record = gameOf('tradeways', 6);
  const [move] = core.legalMoves({ ...record, moves: record.moves.slice(0, 2) });
  save('game.json', record);
  const words = ['--at', '2', '--marks', `${move};z9`, '--caption', 'Hm', '--theme', 'dark', '--lang', 'de'];
  const { status, stdout, stderr } = crossways(['diagram', 'game.json', ...words]);
  const { svg } = await drawDiagram(record, { at: 2, marks: [move], caption: 'Hm', theme: 'dark', lang: 'de' });
  expect([status, stdout]).toEqual([0, `${svg}\n`]);
  expect(svg).toMatch(/<title>Eine Stellung aus Tradeways.*Ein Pfeil zeigt.*class="mark arrow"/);
  expect(stderr).toContain('z9');
  expect((await drawDiagram(record, { lang: 'fi' })).warnings).toEqual([expect.stringContaining('"fi"')]);
  expect(crossways('diagram game.json --at 7')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/0 to 6/),
  });
  expect(crossways('diagram game.json --theme pink').status).toBe(2);
});

test('a caption is wrapped, whole, with or without spaces', async () => {
  for (const caption of ['Red sells too soon. '.repeat(9).trim(), '赤の手番です'.repeat(12), 'W'.repeat(70)]) {
    const { svg, height } = await drawDiagram(gameOf('tradeways', 0), { caption });
    const lines = captionOf(svg);
    expect(lines.join(caption.includes(' ') ? ' ' : '')).toBe(caption);
    expect(lines.length).toBeGreaterThan(2);
    expect(height).toBe(396 + 19 * lines.length);
  }
});

test('Highway shows each score, and rings the seat to move', async () => {
  const record = gameOf('highway', 8);
  const { scores, turn } = core.status(record);
  const seats = (await drawDiagram(record)).svg.split('<g data-seat=').slice(1);
  expect(seats.map((seat) => Number(/font-weight="700">(\d+)/.exec(seat)[1]))).toEqual(scores);
  expect(seats.map((seat) => /<rect[^>]*stroke="#/.test(seat))).toEqual(scores.map((_, seat) => seat === turn));
  expect(new Set(seats.map((seat) => /dasharray="(.*?)"/.exec(seat)[1])).size).toBe(2);
});

test('Tradeways draws a fold where it leaves cards out', async () => {
  const view = core.view(gameOf('tradeways', 0), 0);
  const hasFold = async (given) => (await drawDiagram(given)).svg.includes('class="fold"');
  expect(await hasFold(view)).toBe(false);
  expect(await hasFold(gameOf('tradeways', 40))).toBe(true);
});

test('an unfinished game of Elfenland shows no hand', async () => {
  const record = gameOf('elfenland', 3);
  expect((await drawDiagram(record)).svg).toBe((await drawDiagram(core.view(record, null))).svg);
});
