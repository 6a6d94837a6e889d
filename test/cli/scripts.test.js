// The commands that other programs drive or read.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { answerLine } from '../../cli/json-rpc.js';
import { loadCore } from '../../src/core/index.js';
import { createEngine } from '../../src/index.js';
import { EACH_GAME, middleGame, moversView } from '../engine/games.js';
import { commandInFolder, PROGRAM } from './crossways.js';

const core = await loadCore();
const { crossways, start, save, folder } = commandInFolder();
const [[game]] = EACH_GAME;
const record = middleGame(game);
save('game.json', record);

const jsonLines = (output) =>
  output
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
const request = (id, method, ...params) => ({ jsonrpc: '2.0', id, method, params });

describe('engine', () => {
  function exchange(...lines) {
    const input = lines.map((line) => (typeof line === 'string' ? line : JSON.stringify(line))).join('\r\n');
    const { status, stdout } = crossways('engine', input);
    expect(status).toBe(0);
    return jsonLines(stdout);
  }

  it('gives the API’s answers, in order', () => {
    const view = moversView(core, record);
    expect(exchange(request('a', 'analyse', view, { iterations: 50 }), '', request(null, 'status', record))).toEqual([
      { jsonrpc: '2.0', id: 'a', result: core.analyse(view, { iterations: 50 }) },
      { jsonrpc: '2.0', id: null, result: core.status(record) },
    ]);
  });

  it('answers a line before the next comes', async () => {
    const engine = start(['engine']);
    engine.stdin.write(`${JSON.stringify(request(1, 'status', record))}\n`);
    const [line] = await once(createInterface({ input: engine.stdout }), 'line');
    engine.stdin.end();
    expect(JSON.parse(line).id).toBe(1);
    expect(await once(engine, 'exit')).toEqual([0, null]);
  });

  it('has every method of the engine, and no other', async () => {
    const engine = await createEngine({ worker: false });
    const methods = Object.keys(engine).filter((name) => typeof engine[name] === 'function');
    engine.dispose();
    const others = ['mode', 'constructor', '__proto__', 'rpc.discover'];
    const answers = exchange(...[...methods, ...others].map((name) => request(name, name)));
    expect(answers.filter(({ error }) => error?.code === -32601).map(({ id }) => id)).toEqual(others);
  });

  it('answers each bad line with its error, and goes on', () => {
    const cases = [
      ['{"jsonrpc":', null, -32700],
      ['7', null, -32600],
      ['[]', null, -32600],
      [{ jsonrpc: '2.0', method: 1, params: 'bar' }, null, -32600],
      [{ id: 1, method: 'status' }, 1, -32600],
      [request({}, 'status', record), null, -32600],
      [{ ...request(2, 'status'), params: null }, 2, -32600],
      [{ ...request(3, 'status'), params: { record } }, 3, -32602],
      ['x'.repeat(17e6), null, -32600],
      [request(0, 'status', record), 0, undefined],
    ];
    const answers = exchange(...cases.map(([line]) => line));
    expect(answers.map(({ id, error }) => [id, error?.code])).toEqual(cases.map(([, ...answer]) => answer));
  });

  it('gives a CrosswaysError’s fields as the error’s data', () => {
    const [{ error }] = exchange(request(1, 'status', { ...record, moves: ['zz'] }));
    expect(error).toMatchObject({ code: -32602, data: { code: 'illegal-move', index: 0, message: error.message } });
    expect(Object.keys(error.data)).toEqual(expect.arrayContaining(['rule', 'figures', 'text']));
  });

  it('keeps every digit of a long id or seed, and takes none for a number that is text', () => {
    const line = (digits) =>
      `{"jsonrpc":"2.0","id":${digits},"method":"newGame","params":[{"game":"${game}","seed":${digits},"meta":{"title":"\\" ${digits}"}}]}`;
    const [one, other] = ['9007199254740993', '-18446744073709551615'];
    const { stdout } = crossways('engine', `${line(one)}\n[${line(other)}]`);
    expect(stdout.match(/(?<="id":)[^,]+/g)).toEqual([one, other]);
    expect(jsonLines(stdout).flat()).toMatchObject(
      [one, other].map((seed) => ({ result: { seed, meta: { title: `" ${seed}` } } })),
    );
  });

  it('gives each answer of a batch before it works on the next, so that their sum has no limit', async () => {
    let calls = 0;
    const batch = Buffer.from(JSON.stringify([request(1, 'count'), request(2, 'count')]));
    const parts = answerLine(new Map([['count', () => ++calls]]), batch);
    expect([(await parts.next()).value, calls]).toEqual(['[{"jsonrpc":"2.0","id":1,"result":1}', 1]);
  });

  it('takes batches, and answers no notification', () => {
    const notes = [request(undefined, 'status', record), request(undefined, 'dance')];
    expect(exchange(...notes, notes, [...notes, request(1, 'status', record)], [1])).toMatchObject([
      [{ id: 1, result: core.status(record) }],
      [{ id: null, error: { code: -32600 } }],
    ]);
  });
});

describe('selfplay', () => {
  it.each(EACH_GAME)('prints each position of whole games of %s that differ', (id) => {
    const lines = jsonLines(crossways(`selfplay --game ${id} --games 2 --iterations 5`).stdout);
    const games = [0, 1].map((number) => lines.filter((line) => line.game === number));
    expect(games[0].map(({ move }) => move)).not.toEqual(games[1].map(({ move }) => move));
    for (const positions of games) {
      const match = core.match(core.newGame({ game: id, seed: positions[0].seed }));
      for (const { view, move } of positions) {
        expect(view).toEqual(match.view(match.status().turn));
        match.play(move);
      }
      const { turn, winners } = match.status();
      expect(turn).toBeNull();
      for (const { view, value, outcome } of positions) {
        expect(outcome).toBe(winners.includes(view.seat) ? 1 / winners.length : 0);
        expect(Math.abs(value - 0.5)).toBeLessThanOrEqual(0.5);
      }
    }
  });

  it('prints the same for any number of jobs', () => {
    const [one, two] = [1, 2].map((jobs) =>
      crossways(`selfplay --game highway --games 3 --iterations 5 --jobs ${jobs}`),
    );
    expect(two.stdout).toBe(one.stdout);
  });

  it('ends quietly when its reader does', async () => {
    const selfplay = start('selfplay --game highway --games 100000 --iterations 5 --jobs 1'.split(' '));
    await once(selfplay.stdout, 'data');
    selfplay.stdout.destroy();
    const [errors, [status]] = await Promise.all([text(selfplay.stderr), once(selfplay, 'exit')]);
    expect([status, errors.includes('crossways:')]).toEqual([0, false]);
  });
});

describe.runIf(existsSync('/dev/full'))('output that cannot be written', () => {
  const inShell = (line) =>
    spawnSync('sh', ['-c', line.replace('crossways', `"${process.execPath}" "${PROGRAM}"`)], {
      cwd: folder,
      encoding: 'utf8',
    });

  it.each([
    'check game.json',
    'check game.json --json',
    '--version',
    'hint --help',
    'selfplay --games 1 --iterations 1',
  ])('fails "%s"', (words) => {
    const expected = { status: 1, stderr: expect.stringContaining('the disk is full') };
    expect(inShell(`crossways ${words} > /dev/full`)).toMatchObject(expected);
  });

  it('fails when only a part fits', () => {
    const line = 'ulimit -f 1; crossways hint game.json --lines 5 --iterations 50 --json > cut.json';
    expect(inShell(line)).toMatchObject({ status: 1, stderr: expect.stringContaining('incomplete') });
  });
});

it('escapes in JSON what a terminal would obey', () => {
  const odd = 'a\u009b\u202e\u007f\u2028\u061cz';
  const check = crossways(['check', odd, 'game.json', '--json']);
  expect(check.json[0].file).toBe(odd);
  const engine = crossways('engine', JSON.stringify(request(odd, 'dance')));
  expect(JSON.parse(engine.stdout).id).toBe(odd);
  expect(check.stdout + engine.stdout).not.toMatch(/[\u007f-\u009f\u2028\p{Bidi_Control}]/u);
});
