import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { compareReports } from '../../bench/suite/compare.js';
import { ratioOf } from '../../bench/suite/timing.js';
import { commandInFolder } from '../cli/crossways.js';

const { crossways, save, folder } = commandInFolder();

const around = (median, scatter = 0.02) => ({ median, low: median * (1 - scatter), high: median * (1 + scatter) });
const withRate = (rate, unit = 'positions') => ({ kernels: [{ game: 'g', id: 'k', unit, rate, rivals: [] }] });
const withWait = (firstHintMs) => ({ start: [{ game: 'g', firstHintMs }] });

it.each([
  ['a rate that halves', withRate(around(100)), withRate(around(50)), 'worse'],
  ['a rate that doubles', withRate(around(100)), withRate(around(200)), 'better'],
  ['a rate that drifts', withRate(around(100)), withRate(around(85)), 'same'],
  ['a rate whose samples scatter', withRate(around(100, 0.3)), withRate(around(60, 0.3)), 'same'],
  ['a rate in another unit', withRate(around(100), 'moves'), withRate(around(1)), 'new'],
  ['a wait that doubles', withWait(around(50)), withWait(around(100)), 'worse'],
])('judges %s', (_, before, now, verdict) => {
  expect(compareReports(now, before)).toMatchObject([{ verdict }]);
});

it('gives the ratio of the two figures that are shown', () => {
  expect(ratioOf([10, 30, 20], [1, 10, 40]).median).toBe(20 / 10);
});

it('exits with 1 only for a fall', () => {
  const words = 'bench --quick --game highway --only memory';
  const { json } = crossways(`${words} --json`);
  save('same.json', json);
  save('leaner.json', { ...json, memory: { bytes: json.memory.bytes / 2 } });
  expect(crossways(`${words} --compare same.json`)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('No figure fell'),
  });
  expect(crossways(`${words} --compare leaner.json`)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('WORSE'),
  });
});

it.each(['{}', '[1]', 'null', '{"kernels":[', '{"kernels":7}'])('refuses to compare with %s', (text) => {
  save('odd.json', text);
  expect(crossways('bench --compare odd.json --json').json.error.code).toBe('bad-report');
});

it('measures another build, and writes its tables into a page', () => {
  save('page.md', 'Before\n<!-- figures -->stale<!-- /figures -->\nAfter\n');
  const { json } = crossways([
    ...'bench --quick --game highway --only start --update page.md --json --against'.split(' '),
    process.cwd(),
  ]);
  const [{ other }] = json.start;
  expect(other.firstHintMs.ratio.median).toBeCloseTo(other.firstHintMs.figure.median / other.firstHintMs.own.median);
  const page = readFileSync(join(folder, 'page.md'), 'utf8');
  expect(page).toMatch(/^Before\n[^]*^\| From creating the engine +\| +[\d.,]+ ms \|$[^]*\nAfter\n$/m);
  expect(page).not.toContain('stale');
});
