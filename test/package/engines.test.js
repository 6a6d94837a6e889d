import { readFileSync } from 'node:fs';
import subset from 'semver/ranges/subset.js';
import { expect, it } from 'vitest';

const read = (file) => readFileSync(file, 'utf8');
const { node } = JSON.parse(read('package.json')).engines;

it('claims no version of Node that a dependency excludes', () => {
  const packages = Object.entries(JSON.parse(read('package-lock.json')).packages);
  const excluding = packages.filter(([, { engines, optional }]) => !optional && !subset(node, engines?.node ?? '*'));
  expect(excluding.map(([name]) => name)).toEqual([]);
});

it('names those versions in the README', () => {
  const [sentence] = /needs Node .*/.exec(read('README.md'));
  for (const [, version] of node.matchAll(/(\d+(?:\.[1-9]\d*)?)[.\d]*/g)) expect(sentence).toContain(version);
});
