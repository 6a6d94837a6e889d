import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { describeDevice } from '../../bench/element/device.js';
import { linkTo } from '../../bench/saved/link.js';
import { REFERENCE } from '../../bench/saved/reference.js';
import { scoreOf } from '../../bench/suite/score.js';
import { commandInFolder } from '../cli/crossways.js';

const { crossways, save } = commandInFolder();
const waits = (...times) => times.map((median) => ({ wholeSearchMs: { median } }));

it('scores by the stated formula, and only a run of every game', () => {
  expect([waits(200, 200, 200), waits(50, 100, 200), waits(100, 100)].map(scoreOf)).toEqual([500, 1000, null]);
});

it('ships a reference whose score follows from its figures', () => {
  const shipped = JSON.parse(readFileSync('dist/bench-reference.json', 'utf8'));
  expect(shipped).toEqual(REFERENCE);
  expect(Math.abs(scoreOf(shipped.search) - shipped.score)).toBeLessThanOrEqual(1);
});

it('sets files, as people save them, and links side by side', async () => {
  const laptop = JSON.stringify({ ...REFERENCE, label: 'Laptop', score: 400 });
  save('laptop.json', Buffer.from(`\ufeff\n> crossways@0.2.0 bench\n> tsx bench.ts\n\n${laptop}`, 'utf16le'));
  const first = await linkTo({ ...REFERENCE, label: 'Replaced' }, 'https://example.org/#/speed');
  const link = await linkTo({ ...REFERENCE, label: '電話', score: 100 }, first);
  expect(link).toMatch(/^https:\/\/example.org\/#\/speed\?crossways-bench=[\w-]+&v=1$/);
  const { stdout } = crossways(['bench', '--report', 'laptop.json', link]);
  expect(stdout).toMatch(/Measure +Laptop +電話\n +Score +400 +100\n.* 0.250×\n/);
  expect(stdout).not.toContain('different cores');
  expect(crossways(['bench', '--report', link.slice(0, -30)]).stderr).toContain('damaged');
});

it.each([{ core: 'another' }, { version: '0.0.1' }, { signature: 7 }])(
  'says that a run with %j is of another core',
  (change) => {
    save('one.json', REFERENCE);
    save('other.json', { ...REFERENCE, ...change });
    expect(crossways('bench --report one.json other.json').stdout).toContain('different cores');
  },
);

it('takes a run with no label or score, and keeps a stranger’s text to its cell', () => {
  save('old.json', { signature: 5 });
  save('odd.json', { ...REFERENCE, label: 'a|b\n\u001b[2J<i>', machine: { x: 1 }, score: '9', date: 7 });
  const { stdout } = crossways('bench --report old.json odd.json --markdown');
  expect(stdout).toMatch(/^\| Measure +\| old.json \| +a\\\|b \\\[2J\\<i> \|$/m);
  expect(stdout).toContain('an unknown machine');
  expect(stdout).not.toMatch(/NaN|undefined|object/);
});

it.each([
  ['bench --report', 2, 'Name the saved runs'],
  ['bench --report one.json --quick', 2, 'runs nothing'],
  ['bench --report missing.json', 1, 'no such file'],
])('refuses "%s"', (words, status, cause) => {
  expect(crossways(words)).toMatchObject({ status, stderr: expect.stringContaining(cause) });
});

it.each([
  ['(Linux; Android 10; K) AppleWebKit/537.36 Chrome/130.0.0.0 Mobile Safari/537.36', 'Android, 4 cores, Chrome 130'],
  [
    '(iPhone; CPU iPhone OS 18_1 like Mac OS X) Version/18.1 Mobile/15E148 Safari/604.1',
    'iPhone, 4 cores, Safari 18.1',
  ],
  ['(Windows NT 10.0; Win64; x64) Chrome/130.0.0.0 Safari/537.36 Edg/131.0.0.0', 'Windows, 4 cores, Edge 131'],
])('names the device of %s', (userAgent, machine) => {
  expect(describeDevice({ userAgent, hardwareConcurrency: 4 }).machine).toBe(machine);
});
