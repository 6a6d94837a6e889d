// The manifest is made from comments, so this asks the elements themselves.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as host from '../hosts/support/host.js';
import { DIST } from '../hosts/support/server.js';
import { NAMES } from './release.js';

host.shareBrowser();

const pinned = (part) =>
  Object.entries(NAMES).flatMap(([title, names]) =>
    title.startsWith(`${part} of `) ? [[title.split(' ')[2], names]] : [],
  );

test('window.Crossways has every released name', async () => {
  const released = ['.', './core', './elements'].flatMap((entry) => NAMES[`values of ${entry}`]);
  const page = await host.open(host.SCRIPT);
  expect(
    await page.evaluate((names) => names.filter((name) => typeof Crossways[name] !== 'function'), released),
  ).toEqual([]);
});

test('the elements have every released attribute, property and method', async () => {
  const page = await host.open(host.SCRIPT);
  const lacking = await page.evaluate(
    ([attributes, members]) => [
      // The nearest `lang` is watched wherever it is.
      ...attributes.flatMap(([tag, names]) =>
        names.filter((name) => name !== 'lang' && !customElements.get(tag).observedAttributes.includes(name)),
      ),
      ...members.flatMap(([tag, names]) => names.filter((name) => !(name in document.createElement(tag)))),
    ],
    [pinned('attributes'), pinned('members')],
  );
  expect(lacking).toEqual([]);
});

test('the script still uses every released event, part and CSS property', () => {
  const script = readFileSync(join(DIST, 'crossways.js'), 'utf8');
  const names = (part) => pinned(part).flatMap(([, each]) => each);
  const patterns = [
    ...names('events'),
    ...names('cssParts').map((name) => `\\bpart(=|:|\`,)[^>]{0,60}\\b${name}\\b`),
    ...names('cssProperties').map((name) => name.replace(/\d$/, '')),
  ];
  expect(patterns.filter((pattern) => !new RegExp(pattern).test(script))).toEqual([]);
});

test('the benchmark’s script still defines its element', async () => {
  const page = await host.open('<script src="crossways-bench.js"></script>');
  const isKept = () => {
    const element = document.createElement('crossways-bench');
    element.setAttribute('quick', '');
    return element instanceof CrosswaysBench.CrosswaysBench && element.quick;
  };
  expect(await page.evaluate(isKept)).toBe(true);
});
