import { expect, test } from 'vitest';
import english from '../../components/locales/en.js';
import { allFigures } from '../../scripts/translations/gaps.js';
import { publicNames } from './public-names.js';
import { NAMES, PLACEHOLDERS } from './release.js';

const today = await publicNames('.');

test.each(Object.entries(NAMES))('no name is gone from: %s', (title, names) => {
  expect(today).toHaveProperty([title]);
  expect(names.filter((name) => !today[title].includes(name))).toEqual([]);
});

// A site's wording of a code that is gone is never shown, but one whose figure is gone would show "{name}".
test('a code that a site may have reworded keeps its figures', () => {
  const lost = Object.entries(PLACEHOLDERS)
    .filter(([code]) => code in english)
    .flatMap(([code, names]) => names.split(' ').map((name) => [code, name]))
    .filter(([code, name]) => !allFigures(english[code]).includes(name));
  expect(lost).toEqual([]);
});
