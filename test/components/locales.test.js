import { describe, expect, test } from 'vitest';
import { registerLocale, translator } from '../../components/text/language.js';
import * as project from '../../scripts/translations/catalogues.js';
import { findGaps } from '../../scripts/translations/gaps.js';
import { CATALOGUE } from '../../src/games/catalogue.js';

const { CATALOGUES, english, missingFrom, TRANSLATIONS } = project;
const entryOf = (tag) => import(`../../components/locales/${tag}.ts`);
await Promise.all(['fr', 'zh-Hant'].map(entryOf));

test('the English entry holds the catalogues that pages use, and no more', () => {
  expect(english).toEqual(Object.assign({}, ...Object.values(CATALOGUES)));
});

test('what a translation lacks is listed with its English', () => {
  const { 'ui.rules': rules, ...others } = english;
  expect(missingFrom(others)).toEqual({ 'ui.rules': rules });
});

test('a gap of each kind is found', () => {
  const shell = { ...CATALOGUES.shell, 'ui.rules': '{count}', 'ui.gone': 'x', 'seat.0': 'x', 'ui.close': undefined };
  const gaps = findGaps(project, { shell: JSON.parse(JSON.stringify(shell)) }).find(({ name }) => name === 'shell');
  expect(gaps).toMatchObject({ missing: ['ui.close'], figures: ['ui.rules'], unknown: ['ui.gone', 'seat.0'] });
});

// `npm run translations -- <language>` prints what these find, with the English.
describe.each(Object.keys(TRANSLATIONS))('%s', (tag) => {
  const found = (kind) => findGaps(project, TRANSLATIONS[tag]).flatMap((gaps) => gaps[kind]);

  test('has every code', () => expect(found('missing')).toEqual([]));
  test('has no other code, but for word forms that its own templates look up', () =>
    expect(found('unknown')).toEqual([]));
  test('has the same figures', () => expect(found('figures')).toEqual([]));

  test('has an entry that gives all its files', async () => {
    expect((await entryOf(tag)).default).toEqual(Object.assign({}, ...Object.values(TRANSLATIONS[tag])));
  });
});

test.each(CATALOGUE)('the board of $id names its game and every option', ({ id, options }) => {
  const codes = options.flatMap(({ name, values = [] }) => [
    `option.${name}`,
    ...values.filter((value) => typeof value === 'string').map((value) => `option.${name}.${value}`),
  ]);
  expect(['title', 'tagline', ...codes].filter((code) => !english[`${id}.${code}`])).toEqual([]);
});

test.each([
  ['fr-CA', 'fr'],
  ['FR', 'fr'],
  ['fr_FR', 'fr'],
  ['zh-TW', 'zh-Hant'],
  ['zh-HK', 'zh-Hant'],
  ['zh-Hant-TW', 'zh-Hant'],
  ['zh-CN', 'en'],
  ['fi', 'en'],
  ['not a tag', 'en'],
])('lang="%s" is shown in %s', (lang, tag) => {
  expect(translator(lang).tag).toBe(tag);
});

test('a site’s language falls back on its parent, then on English', () => {
  registerLocale('nl', { 'ui.rules': 'Regels', 'ui.share': 'Delen' });
  registerLocale('nl-be', { 'ui.share': 'Doorgeven' });
  const t = translator('nl-BE');
  expect(['ui.share', 'ui.rules', 'ui.close'].map((code) => t(code))).toEqual(['Doorgeven', 'Regels', 'Close']);
});

test('a name is never read as a template', () => {
  const t = translator('en', {}, ['{seat}', '']);
  expect([t('seat.0', { seat: 1 }), t('status.wins', { seat: 0 }), t('seat.1')]).toEqual([
    '{seat}',
    '{seat} wins',
    'Blue',
  ]);
});

test('a name is singular only straight after a count of one', () => {
  const t = translator('en', english);
  const say = (code, good, count) => t(`tradeways.${code}`, { good, count, price: 4 });
  expect([
    say('sells-cheap', 'gems', 1),
    say('sells-cheap', 'gems', 2),
    say('sells-cheap', 'tea', 1),
    say('takes', 'gems', 1),
  ]).toEqual([
    'sells 1 gem at only 4',
    'sells 2 gems at only 4',
    'sells 1 tea at only 4',
    'takes gems, making 1 in hand',
  ]);
});

test('English lists read as those of Intl do', () => {
  const t = translator('en', { list: '{items}' });
  for (let count = 0; count <= 4; count++) {
    const items = ['a', 'b', 'c', 'd'].slice(0, count);
    expect(t('list', { items })).toBe(new Intl.ListFormat('en').format(items));
  }
});

describe('plurals', () => {
  const say = (tag, template, counts, more) => {
    registerLocale(tag, { ...more, template });
    return counts.map((count) => translator(tag)('template', { count, good: 'gems' })).join(', ');
  };

  test.each([
    ['pl', '{count|auto|auta|aut}', [0, 1, 2, 5, 12, 22, 101], 'aut, auto, auta, aut, aut, auta, aut'],
    ['pl', '{count|punkt|punkty|punktów|punktu}', [1, 3, 25, 1.5], 'punkt, punkty, punktów, punktu'],
    ['ar', '{count|zero|one|two|few|many|other}', [0, 1, 2, 3, 11, 100], 'zero, one, two, few, many, other'],
  ])('in %s, %s follows the language’s categories', (tag, template, counts, said) => {
    expect(say(tag, template, counts)).toBe(said);
  });

  test.each([
    ['pl', 'b, a, b, b'],
    ['ar', 'b, a, b, b'],
    ['pt', 'a, a, b, b'],
    ['ko', 'b, b, b, b'],
  ])('in %s, two forms are the singular and the rest', (tag, said) => {
    expect(say(tag, '{count|a|b}', [0, 1, 2, 5])).toBe(said);
  });

  test('a name straight after a count takes the form of its category', () => {
    const forms = { 'good.gems': 'klejnoty', 'good.gems.one': 'klejnot', 'good.gems.many': 'klejnotów' };
    expect(say('pl', '{count} {good:good}', [1, 2, 5], forms)).toBe('1 klejnot, 2 klejnoty, 5 klejnotów');
  });
});
