import { describe, expect, it } from 'vitest';
import { loadCore } from '../../src/core/index.js';
import { conformanceGames, EACH_GAME, middleGame, moversView, upTo } from '../engine/games.js';
import { commandInFolder } from './crossways.js';

const core = await loadCore();
const { crossways, save } = commandInFolder();
const [[firstGame]] = EACH_GAME;
const record = middleGame(firstGame);
save('game.json', record);

describe.each(EACH_GAME)('for %s', (game) => {
  const middle = middleGame(game);
  const view = moversView(core, middle);

  it('hint reads a record or a view, and gives the API’s answer', () => {
    const expected = core.analyse(view, { iterations: 200 });
    expect(crossways('hint --iterations 200 --json', JSON.stringify(middle)).json).toEqual({
      turn: view.turn,
      ...expected,
    });
    const { stdout } = crossways('hint - --iterations 200', JSON.stringify(view));
    expect(stdout).toContain(`1. ${expected.hints[0].move}`);
    expect(stdout).toContain(expected.hints[0].reasons[0].text);
  });

  it('check says who won', () => {
    const { record: whole, winners } = conformanceGames(game)[0];
    expect(crossways('check --json', JSON.stringify(whole))).toMatchObject({
      status: 0,
      json: { valid: true, turn: null, winners },
    });
  });
});

it('check, hint and review give the result of a game that was resigned', () => {
  const forfeit = { at: 2, cause: 'resigned', seats: [0], winners: [1] };
  const resigned = JSON.stringify({ ...upTo(record, 2), meta: { names: ['North', 'South'], forfeit } });
  for (const command of ['check', 'hint', 'review --iterations 10']) {
    expect(crossways(command, resigned).stdout).toMatch(/South won.*\n\s*North resigned/);
    expect(crossways(`${command} --json`, resigned).json.turn).toBeNull();
  }
});

it('hint judges given moves at an earlier position', () => {
  const { json } = crossways([
    'hint',
    'game.json',
    '--at',
    '1',
    '--move',
    record.moves[1],
    '--iterations',
    '50',
    '--json',
  ]);
  expect(json.hints.map(({ move }) => move)).toEqual([record.moves[1]]);
});

it('review gives the API’s answer, and a row for each move', () => {
  const short = upTo(record, 4);
  expect(crossways('review --iterations 50 --json', JSON.stringify(short)).json.moves).toEqual(
    core.review(short, { iterations: 50 }),
  );
  const { stdout } = crossways('review --iterations 50', JSON.stringify(short));
  for (const [index, move] of short.moves.entries())
    expect(stdout).toMatch(new RegExp(`^ *${index + 1} +\\w+ +${move} +\\d+%`, 'm'));
});

it('reads a file that a Windows shell saved as UTF-16', () => {
  save('wide.json', Buffer.from(`\ufeff${JSON.stringify(record, null, 1).replaceAll('\n', '\r\n')}`, 'utf16le'));
  expect(crossways('check wide.json').stdout).toBe(crossways('check game.json').stdout);
});

it('prints a name as text, whatever it holds', () => {
  const { stdout } = crossways('check', JSON.stringify({ ...record, meta: { names: ['A\x1b[2J\u202e\nB', 7] } }));
  expect(stdout).toContain('A\ufffd[2J\ufffd B');
  expect(stdout).toContain('Blue');
});

it('calls the players by the record’s names in reasons too, and keeps columns straight', () => {
  const named = { ...core.newGame({ game: 'highway', seed: 1 }), meta: { names: ['Zoe\u0301', '小明'] } };
  const move = core.legalMoves(named).find((each) => each.startsWith('junction'));
  const text = JSON.stringify(core.play(named, move));
  const hints = crossways('hint --iterations 50 --lines 5', text).stdout;
  expect(hints).toMatch(/^ {5}.*Zoe\u0301/m);
  expect(hints).not.toMatch(/Red|Blue/);
  const review = crossways('review --iterations 20', text).stdout;
  expect(review).toMatch(/^Player {2}Best.*\nZoe\u0301 {8}\d.*\n小明 {7}\d/m);
});

it('check goes on past a bad file, and exits with 1', () => {
  save('bad.json', { ...record, moves: [record.moves[0], 'zz'] });
  expect(crossways('check bad.json game.json --json')).toMatchObject({
    status: 1,
    json: [{ file: 'bad.json', valid: false, error: { code: 'illegal-move', index: 1 } }, { valid: true }],
  });
});

it('check takes a view, puzzles and a course, and names each part that is wrong', () => {
  const lesson = {
    id: 'a',
    title: 'A',
    position: upTo(record, 0),
    tasks: [{ goal: 'Go.', solution: [record.moves[0]] }],
  };
  save('view.json', moversView(core, record));
  save('study.json', { ...record, meta: { variations: [{ at: 1, moves: ['zz'] }] } });
  save('puzzles.json', [{ record }, { record: { ...record, moves: ['zz'] } }]);
  save('course.json', { lessons: [lesson, { ...lesson, id: 'b', title: 7 }] });
  const wrongAt = (field) => ({ valid: false, warnings: [{ figures: { field } }] });
  expect(crossways('check view.json study.json puzzles.json course.json --json')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('study.json: meta.variations[0].moves[0] cannot be played'),
    json: [
      { valid: true, turn: core.status(record).turn },
      wrongAt('meta.variations[0].moves[0]'),
      { ...wrongAt('puzzles[1].record.moves[0]'), puzzles: 1 },
      { ...wrongAt('lessons[1].title'), lessons: 1 },
    ],
  });
});

it.each([
  ['check missing.json', '', 1, 'no such file'],
  ['check .', '', 1, 'a folder'],
  ['review', '{"format":', 1, 'not valid JSON'],
  ['review', '', 1, 'empty'],
  ['review', JSON.stringify(moversView(core, record)), 1, 'This is a view'],
  ['hint', '{"format":1,"game":"chess"}', 1, 'game must be one of'],
  ['hint game.json --move zz', '', 1, 'not legal'],
  ['hint game.json --time soon', '', 2, '--time takes'],
  ['hint game.json --at 9999', '', 2, '--at takes'],
  ['hint game.json --depth 3', '', 2, '--depth'],
  ['bench --game chess', '', 2, firstGame],
  ['dance', '', 2, 'no command "dance"'],
])('"%s" fails with a clear message and no stack', (args, input, code, words) => {
  const { status, stdout, stderr } = crossways(args, input);
  expect([status, stdout]).toEqual([code, '']);
  expect(stderr).toContain(words);
  expect(stderr).not.toMatch(/^\s+at /m);
});

it('refuses an oversized file', () => {
  save('huge.json', ' '.repeat(5e6));
  expect(crossways('check huge.json --json')).toMatchObject({ status: 1, json: { error: { code: 'too-large' } } });
});

it.each(EACH_GAME)('check, hint and review say why a game of %s ended, and how its scores are made up', (game) => {
  const { record: whole } = conformanceGames(game)[0];
  const { ending } = core.status(whole);
  for (const command of ['check', 'hint', 'review --iterations 1']) {
    const { stdout } = crossways(command, JSON.stringify(whole));
    for (const { text } of [ending, ...ending.scores]) expect(stdout).toContain(text);
  }
});

it.each(EACH_GAME)('every command reads a record of %s that begins at a position', (game) => {
  const begun = core.newGame({ start: moversView(core, middleGame(game)), seed: 1 });
  const text = JSON.stringify(core.play(begun, core.legalMoves(begun)[0]));
  expect(crossways('check --json', text).json).toMatchObject({ valid: true, moves: 1 });
  expect(crossways('hint --at 0 --iterations 20 --json', text).json.turn).toBe(core.status(begun).turn);
  expect(crossways('review --iterations 20 --json', text).json.moves).toHaveLength(1);
});

it('warns on standard error of a misspelt key and of bytes that are not UTF-8', () => {
  const { faceUp, ...view } = moversView(core, middleGame('tradeways'));
  const hint = crossways('hint --iterations 20 --json', JSON.stringify({ ...view, faceup: faceUp }));
  expect(hint).toMatchObject({ status: 0, stderr: expect.stringMatching(/warning: .*faceUp/) });
  save('western.json', Buffer.from(JSON.stringify({ ...record, meta: { names: ['Zoë'] } }), 'latin1'));
  const { stdout, stderr } = crossways('check western.json');
  expect(stdout).toContain('Zo\ufffd');
  expect(stderr).toMatch(/warning: western.json: .*Save it as UTF-8/);
});

it.each(['x', '\u0301', '😀'])('cuts a huge name of %s short', (character) => {
  const named = JSON.stringify({ ...upTo(record, 6), meta: { names: [character.repeat(200_000)] } });
  const { status, stdout } = crossways('review --iterations 20', named);
  expect(status).toBe(0);
  expect(stdout).toContain(`${character.repeat(39)}…`);
  expect(stdout.length).toBeLessThan(10_000);
});

it('review says what was wrong with a mistake', () => {
  const opening = upTo(conformanceGames('highway')[0].record, 10);
  const faults = core.review(opening, { iterations: 100 }).filter(({ verdict }) => /mistake|blunder/.test(verdict));
  const { stdout } = crossways('review --iterations 100', JSON.stringify(opening));
  expect(faults.length).toBeGreaterThan(0);
  for (const { played, best } of faults) {
    expect(stdout).toContain(`played: ${played.reasons[0].text}`);
    expect(stdout).toContain(`better: ${best}`);
  }
});

it('review follows each player through many files, by date, and goes on past a bad one', () => {
  const games = [
    { ...upTo(record, 6), meta: { names: ['Ann', 'Bo'], date: '2024-03-02' } },
    { ...upTo(record, 4), meta: { names: ['Bo', 'Ann'], date: '2024-03-01' } },
  ];
  save('later.json', games[0]);
  save('earlier.json', games[1]);
  const [later, earlier] = games.map((game, seat) => {
    const own = core.review(game, { iterations: 30 }).filter((move) => move.seat === seat && move.verdict !== 'forced');
    return own.reduce((sum, { loss }) => sum + loss, 0) / own.length;
  });
  const words = 'review later.json missing.json earlier.json --iterations 30';
  const { status, json } = crossways(`${words} --json`);
  expect(status).toBe(1);
  expect(json.games.at(-1)).toMatchObject({ file: 'missing.json', error: { code: 'unreadable' } });
  expect(json.players.find(({ name }) => name === 'Ann')).toMatchObject({
    losses: [
      { file: 'earlier.json', meanLoss: earlier },
      { file: 'later.json', meanLoss: later },
    ],
    slope: expect.closeTo(later - earlier),
    trend: 'unclear',
  });
  expect(crossways(words).stdout).toMatch(/^Ann +\w+ +2 +[\d.]+% .*points a game/m);
});

it('review follows a person and a bot as they change seats, even under one name', () => {
  const metas = [
    { seats: ['human', 'bot:3'] },
    { seats: ['bot:3', 'human'] },
    { seats: ['human', 'bot:3'], names: ['Ann', ''] },
    { seats: ['bot:5', 'human'], names: ['Ann', ''] },
  ];
  metas.forEach((meta, index) => save(`seats (old) ${index}.json`, { ...upTo(record, 4), meta }));
  const { json } = crossways(['review', 'seats (old) *.json', '--iterations', '30', '--json']);
  expect(
    json.players.map(({ name, bot, losses }) => [name, bot, losses.map(({ file }) => file.at(-6)).join('')]),
  ).toEqual([
    ['Human', null, '013'],
    ['bot:3', 'bot:3', '012'],
    ['Ann', null, '2'],
    ['Ann', 'bot:5', '3'],
  ]);
});

it('expands a pattern that the shell has left, and reports one that matches nothing', () => {
  for (const name of ['p1.json', 'p2.json']) save(name, record);
  expect(crossways('check p?.json none/*.json --json').json).toMatchObject([
    { file: 'p1.json', valid: true },
    { file: 'p2.json', valid: true },
    { file: 'none/*.json', error: { code: 'unreadable' } },
  ]);
});
