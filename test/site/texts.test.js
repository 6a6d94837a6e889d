import { expect, test } from 'vitest';
import { SUITES } from '../../bench/games/index.js';
import { ALL_TEXTS, messagesIn } from '../../bench/say.js';
import { laterTables } from '../../bench/suite/tables.js';
import { addTranslation, translator } from '../../components/text/language.js';
import { chooseLanguage, LANGUAGES } from '../../demo/frame/languages.js';
import { TEXTS as HOME } from '../../demo/play/texts.js';
import { CATALOGUE } from '../../src/games/catalogue.js';

const FILES = {
  ...import.meta.glob('../../demo/**/texts.ts', { eager: true, import: 'TEXTS' }),
  'the benchmark': ALL_TEXTS,
};

const figuresOf = (text) => [...new Set(text.match(/(?<=\{)\w+/g))].sort();

test.each(Object.entries(FILES))('%s has every text in every language, with the same figures', (_, texts) => {
  expect(Object.keys(texts).length).toBeGreaterThan(1);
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

test('the benchmark’s tables write numbers as the language does', () => {
  addTranslation('de', { bench: messagesIn('de') });
  const growth = [{ game: 'highway', id: 'crossings', ratio: { median: 1.5, low: 1.2, high: 1234 } }];
  const report = { start: [], review: [], search: [], growth, memory: { bytes: 12e6 }, signature: 123456789 };
  expect(laterTables(report, translator('de-AT')).flatMap(({ rows }) => rows.slice(1))).toEqual([
    ['Highway: Kreuzungen unter zehnmal so vielen Straßen finden', '1,50× (1,20 bis 1.230)'],
    ['Speicher nach einer Suche in jedem Spiel', '12,0 MB'],
    ['Signatur', '123456789'],
  ]);
});

test('the benchmark has words for all that it measures', () => {
  const codes = SUITES.flatMap(({ game, workloads, growth }) => [
    ...workloads.map(({ id }) => `${game}.${id}`),
    ...workloads
      .filter(({ rivals, isForProgrammers }) => rivals.length > 0 && !isForProgrammers)
      .map(({ unit }) => `rate.${unit}`),
    ...growth.map(({ id }) => `growth.${id}`),
  ]);
  expect(Object.keys(ALL_TEXTS)).toEqual(expect.arrayContaining(codes));
});
