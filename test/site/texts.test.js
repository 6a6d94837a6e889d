import { expect, test } from 'vitest';
import { PHRASES } from '../../bench/element/phrases.js';
import { wording } from '../../bench/element/wording.js';
import { SUITES } from '../../bench/games/index.js';
import { chooseLanguage, LANGUAGES } from '../../demo/frame/languages.js';
import { TEXTS as HOME } from '../../demo/play/texts.js';
import { CATALOGUE } from '../../src/games/catalogue.js';

const FILES = {
  ...import.meta.glob('../../demo/*/texts.ts', { eager: true, import: 'TEXTS' }),
  'the benchmark': PHRASES,
};

const figuresOf = (text) => [...new Set(text.match(/(?<=\{)\w+/g))].sort();

test.each(Object.entries(FILES))('%s has every text in every language, with the same figures', (_, texts) => {
  expect(Object.keys(texts).length).toBeGreaterThan(2);
  for (const [code, row] of Object.entries(texts)) {
    expect(Object.keys(row), code).toEqual(Object.keys(LANGUAGES));
    for (const [tag, text] of Object.entries(row)) {
      expect(text.trim(), `${code} in ${tag}`).not.toBe('');
      expect(figuresOf(text), `${code} in ${tag}`).toEqual(figuresOf(row.en));
      if (tag !== 'en' && /\w \w+ \w+ \w/.test(row.en)) expect(text, `${code} in ${tag}`).not.toBe(row.en);
    }
  }
});

test('the home page has words for every recommended set-up', () => {
  const codes = CATALOGUE.flatMap(({ id, presets }) => presets.map(({ name }) => `${id}.preset.${name}`));
  expect(
    Object.keys(HOME)
      .filter((code) => code.includes('.preset.'))
      .sort(),
  ).toEqual(codes.flatMap((code) => [code, `${code}.about`]).sort());
});

test.each([
  [[null, 'pl', 'de-AT', 'fr'], 'de'],
  [['zh-TW'], 'zh-Hant'],
  [['FR_ca'], 'fr'],
  [['constructor', 7, undefined], 'en'],
])('the wishes %j get %s', (wishes, tag) => {
  expect(chooseLanguage(...wishes)).toBe(tag);
});

test('the benchmark’s phrases take their figures along, written as the language writes numbers', () => {
  const texts = ['1.50× (1.20 to 1,230)', 'Searching Highway', '12.0 ms', '123456789', 'Unheard of'];
  expect(texts.map(wording('de'))).toEqual([
    '1,50× (1,20 bis 1.230)',
    'Suche in Highway',
    '12,0 ms',
    '123456789',
    'Unheard of',
  ]);
  expect(texts.map(wording('en'))).toEqual(texts);
});

test('the benchmark has a phrase for every workload that it charts', () => {
  const charted = SUITES.flatMap(({ workloads }) => workloads.filter(({ rivals }) => rivals.length > 0));
  const texts = charted.flatMap(({ title, unit }) => [title, `${unit} a second; longer is faster`]);
  expect(texts.filter((text) => wording('ja')(text) === text)).toEqual([]);
});
