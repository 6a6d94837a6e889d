import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LOCALES, TEXTS } from '../../wordpress/languages/texts.js';

const read = (name) => readFileSync(new URL(`../../wordpress/${name}`, import.meta.url), 'utf8');

test('each text of the plug-in is in every language, and no other is', () => {
  const { description, keywords } = JSON.parse(read('block.json'));
  const used = new Set([
    ...['editor.js', 'markup.php'].flatMap((name) => read(name).match(/(?<=__\( ?')[^']+/g)),
    /Description: (.*)/.exec(read('crossways.php'))[1],
    `block description\u0004${description}`,
    ...keywords.map((word) => `block keyword\u0004${word}`),
  ]);
  expect(Object.keys(TEXTS).toSorted()).toEqual([...used].toSorted());
  for (const row of Object.values(TEXTS)) expect(Object.keys(row)).toEqual(Object.keys(LOCALES));
});
