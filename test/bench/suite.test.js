import { expect, it } from 'vitest';
import { findCrossingsByLoop, randomSegments } from '../../bench/games/highway/crossings.js';
import { SUITES } from '../../bench/games/index.js';
import { PEERS } from '../../bench/games/peers.js';
import { sharedSuite } from '../../bench/suite/beside.js';
import { prepareSides } from '../../bench/suite/kernels.js';
import { signature } from '../../bench/suite/signature.js';
import { checkAgreement } from '../../bench/suite/timing.js';
import { CORE_ID } from '../../build/core-id.js';
import { PACKED_CORE as SCALAR_CORE } from '../../build/scalar.js';
import { version } from '../../package.json';
import { loadBuild } from '../../src/core/load.js';
import { commandInFolder } from '../cli/crossways.js';

/** Change this only with a change that is meant to alter what a search finds. A speed-up must leave it alone. */
const SIGNATURE = 381798539;

const builds = { simd: await loadBuild(), scalar: await loadBuild(SCALAR_CORE) };
const { crossways } = commandInFolder();

it.each(Object.keys(builds))('the %s build has the pinned signature', (name) => {
  expect(signature(builds[name].core, SUITES)).toBe(SIGNATURE);
});

it.each(
  SUITES.flatMap(({ game, workloads }) => workloads.map((workload) => [`${game} ${workload.id}`, game, workload])),
)('every side gives the same answers: %s', async (_, game, workload) => {
  const { sides, operations } = await prepareSides(workload, PEERS[game]?.[workload.id] ?? [], builds);
  expect(operations).toBeGreaterThan(0);
  expect(new Set(sides.map(({ pass }) => pass())).size).toBe(1);
});

it.each([4, 40, 400])('the plain loop finds the very crossings that the core does, on a table %i wide', (table) => {
  const segments = randomSegments(60, table, table);
  expect(findCrossingsByLoop(segments)).toEqual(builds.simd.core.findCrossings(segments));
});

it('gives a build that lacks an option positions without it, and any other the usual ones', () => {
  const { core } = builds.simd;
  const suite = SUITES.find(({ game }) => game === 'highway');
  const refusing =
    (call) =>
    (record, ...rest) => {
      if (record.options.crossing === 'one-way') throw new Error('There is no such option.');
      return call(record, ...rest);
    };
  const newGame = (setup) => core.newGame({ ...setup, options: { crossing: 'both-ways', ...setup.options } });
  const older = { ...core, status: refusing(core.status), newGame: refusing(newGame) };
  const usual = suite.positions.at(-2);
  const [position] = sharedSuite({ core: older }, { ...suite, positions: [usual] }).positions;
  expect(position.options).toMatchObject({ ...usual.options, crossing: 'both-ways' });
  expect(position.moves).toHaveLength(usual.moves.length);
  expect(sharedSuite({ core }, suite)).toBe(suite);
});

it('refuses to time sides that disagree', () => {
  const sides = [1, 1, 2].map((digest, index) => ({ name: `side ${index}`, pass: () => digest }));
  expect(() => checkAgreement('Sums', sides)).toThrow('side 2 and side 0 give different answers');
});

it('crossways bench reports every section', () => {
  const [{ game, workloads }] = SUITES;
  const { json } = crossways(`bench --quick --game ${game} --label Mine --json`);
  expect(json.kernels.map(({ id }) => id)).toEqual(workloads.map(({ id }) => id));
  expect(json.search.map((result) => result.game)).toEqual([game]);
  expect([...json.start, ...json.review].map((result) => result.game)).toEqual([game, game]);
  expect(json).toMatchObject({ version, core: CORE_ID, date: expect.stringMatching(/^\d{4}-\d\d-\d\dT/) });
  expect(json).toMatchObject({ label: 'Mine', machine: expect.stringContaining('Node'), score: null });
  expect(json.search[0].twoWorkersRatio.samples).toBe(json.review[0].knownRatio.samples);
  expect(json.growth.length).toBeGreaterThan(0);
  expect(json.memory.bytes).toBeLessThan(64e6);
  expect(json.signature).toBe(signature(builds.simd.core, [SUITES[0]]));
});
