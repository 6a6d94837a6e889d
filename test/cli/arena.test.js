import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { loadCore } from '../../src/core/index.js';
import { EACH_GAME } from '../engine/games.js';
import { commandInFolder } from './crossways.js';

const core = await loadCore();
const { crossways, start, save, folder } = commandInFolder();
const [[game]] = EACH_GAME;

const arena = (rest) => crossways(`arena --game ${game} --json ${rest}`);
const filesIn = (out) => readdirSync(join(folder, out)).filter((name) => name.endsWith('.json'));
const recordsIn = (out) => filesIn(out).map((name) => JSON.parse(readFileSync(join(folder, out, name), 'utf8')));
const outcome = ({ games, wins, share, interval, moves }) => ({ games, wins, share, interval, moves });

it('plays each seed from every seat, and counts what its records show', () => {
  const { json } = arena('bot:5@20 random --players 3 --games 5 --no-early-stop --out seats');
  const records = recordsIn('seats');
  expect(records.map(({ seed, meta }) => [seed, meta.names.indexOf('bot:5@20')])).toEqual(
    ['arena-1', 'arena-2'].flatMap((seed) => [0, 1, 2].map((seat) => [seed, seat])),
  );
  const won = records.filter((record, index) => core.status(record).winners.join() === String(index % 3));
  expect(json).toMatchObject({ games: 6, wins: won.length, mark: 1 / 3 });
});

it('gives each seat’s share and the endings, and says when an even contest has uneven seats', () => {
  const words = 'arena --game highway bot:3.5 bot:3.5 --games 40 --no-early-stop --out sides'.split(' ');
  const unfair = [...words, '--options', 'crossing=both-ways entrances=facing'];
  const { json } = crossways([...unfair, '--json']);
  const ends = recordsIn('sides').map((record) => core.status(record));
  const count = (test) => ends.filter(test).length;
  expect(json.bySeat).toEqual([0, 1].map((seat) => count(({ winners }) => winners[0] === seat) / 40));
  const codes = ends.map(({ ending }) => ending.code);
  expect(json.endings).toEqual(
    Object.fromEntries(codes.map((code) => [code, codes.filter((each) => each === code).length])),
  );
  expect(json).toMatchObject({ clear: null, seatsDiffer: true });
  expect(crossways(unfair).stdout).toMatch(/^Seats .*clearly uneven\nEndings +rival-out \d+/m);
});

it('stops early when the answer is clear, at the same game however many processes play', () => {
  const [one, two] = [1, 2].map((jobs) => arena(`bot:5@20 random --games 200 --jobs ${jobs} --out early-${jobs}`).json);
  expect(one).toMatchObject({ clear: 'above' });
  expect(one.games).toBeLessThan(100);
  expect(outcome(two)).toEqual(outcome(one));
});

it('takes a bot from a file, and resumes without playing a game twice', () => {
  save(
    'edited.mjs',
    'export default async (view, { legalMoves }) => (console.log("thinking"), legalMoves[0].toUpperCase());',
  );
  const contest = 'edited.mjs random --no-early-stop --out resumed';
  const whole = arena(`${contest} --games 4`).json;
  const [kept] = recordsIn('resumed');
  expect(kept.moves.join()).toBe(kept.moves.join().toLowerCase());
  rmSync(join(folder, 'resumed', filesIn('resumed')[2]));
  expect(arena(contest)).toMatchObject({ status: 2, stderr: expect.stringMatching(/holds 3 games.*--resume/) });
  const resumed = arena(`${contest} --games 4 --resume`);
  expect([whole.gamesFromDisk, resumed.json.gamesFromDisk]).toEqual([0, 3]);
  expect(outcome(resumed.json)).toEqual(outcome(whole));
  expect(resumed.stderr.match(/thinking/g)).toHaveLength(recordsIn('resumed')[2].meta.thinking[0].moves);

  save('edited.mjs', 'export default (view, { legalMoves }) => legalMoves.at(-1);');
  expect(arena(contest).json.error.message).toContain('differs in challenger');
});

it('plays afresh for a bot whose import has changed, and keeps the earlier games', () => {
  save('importing.mjs', 'export { default } from "./imported.mjs";');
  const [first, last] = [0, -1].map((place) => {
    save('imported.mjs', `export default (view, { legalMoves }) => legalMoves.at(${place});`);
    return arena('importing.mjs random --games 2 --jobs 1').json;
  });
  expect(last.gamesFromDisk).toBe(0);
  expect(recordsIn(last.records)[0].moves[0]).not.toBe(recordsIn(first.records)[0].moves[0]);
  const resumed = arena('importing.mjs random --games 2 --resume').json;
  expect(resumed).toMatchObject({ gamesFromDisk: 2, records: last.records });
});

it('says how many games came from disk', () => {
  arena('bot:1 random --games 2 --jobs 1');
  const { stdout, stderr } = crossways(`arena --game ${game} bot:1 random --games 4 --jobs 1`);
  expect(stdout).toMatch(/^Resumed +2 of these came from disk, and 2 from this run/m);
  expect(stderr).toContain('Resuming, with 2 games');
});

it.skipIf(process.platform === 'win32')('says that an interrupted contest resumes', async () => {
  const running = start('arena bot:1 random --games 100000 --no-early-stop --jobs 1 --out cut'.split(' '));
  const stderr = text(running.stderr);
  await expect.poll(() => filesIn('cut').length, { timeout: 60_000 }).toBeGreaterThan(0);
  running.kill('SIGINT');
  expect(await once(running, 'exit')).toEqual([null, 'SIGINT']);
  expect(await stderr).toMatch(new RegExp(`Interrupted. cut keeps ${filesIn('cut').length} finished.*same command`));
});

it('blames a module, and not its rival, for what its timer does on the rival’s turn', () => {
  save('quiet.cjs', 'setTimeout(() => {}, 20_000);');
  save('late.mjs', 'export default (view, { legalMoves }) => (setTimeout(() => boom, 100), legalMoves[0]);');
  const { json } = crossways(['arena', 'late.mjs', `exec:"${process.execPath}" quiet.cjs`, '--jobs', '1', '--json']);
  expect(json.error.message).toMatch(/^late.mjs left an error uncaught: boom is not defined/);
});

it.each([
  ['export default () => {};', 'it gave undefined'],
  ['export default () => { throw { why: "oops" }; };', "why: 'oops'"],
  ['process.exit(5);', 'exit code 5'],
  ['export default () => "zz";', 'not legal'],
  ['export default () => { throw new Error("oops"); };', 'oops'],
  ['export default () => { for (;;); };', '--patience'],
  ['export default () => process.exit(3);', 'exit code 3'],
  ['export const bot = 1;', 'must export a function'],
  ['export default (', 'Cannot load'],
])('names the fault of the bot `%s`', (source, words) => {
  save('faulty.mjs', source);
  const { status, json } = arena(`faulty.mjs random --jobs 1 ${words === '--patience' ? '--patience 2s' : ''}`.trim());
  expect(status).toBe(1);
  expect(json.error.message).toContain('faulty.mjs');
  expect(json.error.message).toContain(words);
});

it('lists the players when one is unknown', () => {
  expect(arena('bot:9 random')).toMatchObject({ status: 2, stderr: expect.stringContaining('bot:1 to bot:5') });
});

it('gives a bot against itself a new game every time, however its name is spelt', () => {
  save(
    'self.mjs',
    'export default (view, { legalMoves, seed }) => legalMoves[parseInt(seed, 36) % legalMoves.length];',
  );
  const { json } = arena('self.mjs ./self.mjs --games 6 --no-early-stop --out itself');
  expect(new Set(recordsIn('itself').map(({ moves }) => moves.join())).size).toBe(6);
  expect(json).toMatchObject({ games: 6, repeats: 0 });
});

it('counts a game once when two bots turn out to play alike', () => {
  save('a.mjs', 'export default (view, { legalMoves }) => legalMoves[0];');
  save('b.mjs', 'export default (view, context) => context.legalMoves[0];');
  const { json } = arena('a.mjs b.mjs --games 6 --no-early-stop --out alike');
  expect(json).toMatchObject({ games: 3, repeats: 3, wins: 0, sharedWins: 3, share: 0.5 });
});

it('plays different games where no seed changes the start', () => {
  const words = 'arena --game highway --options city=none bot:1 random --games 6 --no-early-stop --json';
  expect(crossways(words).json).toMatchObject({ games: 6, repeats: 0 });
});

it('takes another build as a player', () => {
  const words = ['arena', '--game', game, '--games', '2', '--json', `build:${process.cwd()}:5@20`, 'random'];
  crossways([...words, '--out', 'other']);
  arena('bot:5@20 random --games 2 --out own');
  expect(recordsIn('other').map(({ moves }) => moves)).toEqual(recordsIn('own').map(({ moves }) => moves));
  expect(arena('build:nowhere:5 random').json.error.message).toContain('no build of Crossways in nowhere');
});

describe('a folder of release 0.1.0', () => {
  cpSync('test/fixtures/arena-0.1.0', folder, { recursive: true });
  const resume = (rest) => crossways(`arena --no-early-stop --json ${rest}`);

  it('gives the result that it gave then, and takes more games', () => {
    const before = recordsIn('level');
    const contest = '--game highway bot:1 random --out level';
    const { json, stderr } = resume(`${contest} --games 4`);
    expect(json).toMatchObject({ games: 4, wins: 4, moves: { median: 13.5 }, gamesOfOtherCores: 4 });
    expect(stderr).toContain('another build');
    expect(resume(`${contest} --games 6`).json).toMatchObject({ games: 6, gamesOfOtherCores: 4 });
    expect(recordsIn('level').slice(0, 4)).toEqual(before);
  });

  it('opens after its bot’s file has moved', () => {
    expect(resume('--game elfenland first.mjs random --out module --games 2 --resume').json).toMatchObject({ wins: 2 });
  });

  it('counts the games that a bot played twice against itself once', () => {
    expect(resume('--game highway bot:1 bot:1 --out self --games 6').json).toMatchObject({ games: 4, repeats: 2 });
  });
});
