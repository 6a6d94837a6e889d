import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { listText, widgetTag } from '../../components/publish/snippet.js';
import { parseList } from '../../components/session/settings.js';
import { makeFrameAddress, parseFrameAddress } from '../../demo/embed/address.js';
import * as host from './support/host.js';
import { press } from './support/person.js';
import { DIST } from './support/server.js';

const AWKWARD = [
  ...`"'<>&,()[]{}\\%# \t\n\r`,
  '</script>',
  '<!--',
  '&amp;',
  '\n\n',
  '{{',
  '{%',
  '["a"]',
  'Ann',
  '日本',
  '😀',
];
const text = fc.oneof(fc.string({ unit: fc.constantFrom(...AWKWARD) }), fc.string({ unit: 'grapheme' }));
const SEEDED = { seed: 1, numRuns: 300 };
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };
const NAMES = ['North, A.', 'South, "B" <i>'];
const RECORD = {
  format: 1,
  game: 'tradeways',
  players: 2,
  seed: 'winter',
  moves: ['a0', 'a1'],
  meta: { names: NAMES },
};

host.shareBrowser();

const tagFor = (record, attributes) => widgetTag({ element: 'game', attributes, child: JSON.stringify(record) });

async function copyWith(page, ...buttons) {
  for (const name of buttons) await press(page, name);
  await page.getByRole('dialog').getByText('Copied.').waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

test('a browser reads back whatever is written, and Markdown and templates find nothing of theirs in it', async () => {
  const cases = fc.sample(fc.record({ names: fc.array(text), caption: text, note: text, svg: text }), SEEDED);
  const snippets = cases.map(({ names, caption, note, svg }) =>
    widgetTag({
      element: 'diagram',
      attributes: { names: listText(names), caption },
      child: JSON.stringify({ notes: { 1: note } }, null, 2),
      poster: { svg: `<svg>${svg}</svg>`, alt: caption, width: 1, height: 1, background: '#fff' },
    }),
  );
  expect(snippets.filter((snippet) => /\n\s*\n|\{[{%#]/.test(snippet))).toEqual([]);

  async function readBack(snippet) {
    const { body } = new DOMParser().parseFromString(snippet, 'text/html');
    const [diagram, child, poster] = body.querySelectorAll('*');
    return {
      tags: [...body.querySelectorAll('*')].map(({ localName }) => localName),
      names: diagram.getAttribute('names'),
      captions: [diagram.getAttribute('caption'), poster.alt],
      note: JSON.parse(child.text).notes[1],
      svg: await (await fetch(poster.src)).text(),
    };
  }
  const read = await (await host.open('')).evaluate(`Promise.all(${JSON.stringify(snippets)}.map(${readBack}))`);
  for (const [place, { names, caption, note, svg }] of cases.entries()) {
    const readNames = parseList(read[place].names);
    expect(readNames.length).toBeLessThanOrEqual(names.length);
    expect({ ...read[place], names: names.map((_, seat) => readNames[seat] ?? '') }).toEqual({
      tags: ['crossways-diagram', 'script', 'img'],
      names: names.map((name) => name.trim()),
      captions: [caption, caption],
      note,
      svg: `<svg>${svg}</svg>`,
    });
  }
});

test('a frame’s address reads back, and sends its server no record', () => {
  fc.assert(
    fc.property(text, text, (caption, note) => {
      const record = JSON.stringify({ note });
      const address = makeFrameAddress('https://club.example/embed/', { caption }, record);
      const read = parseFrameAddress(address);
      expect([[...read.settings], read.record]).toEqual([[['caption', caption]], record]);
    }),
    SEEDED,
  );
});

test.each([
  ['the module, where its host allows that', { 'access-control-allow-origin': '*' }, 'lazy/crossways.js', 'replay'],
  ['the one-file script, where it does not', {}, 'crossways.js', 'article'],
])('Embed this game gives another site the game, its poster and %s', async (_, headers, script, view) => {
  const record = { ...RECORD, meta: { names: NAMES, ...(view === 'article' && { notes: { 1: 'A quiet start.' } }) } };
  const body = `<script type="module" src="lazy/crossways.js"></script>${tagFor(record, { view: 'replay', start: '1' })}`;
  const origin = await host.startServer({ headers, files: { 'index.html': host.hostPage(body) } });
  const snippet = await copyWith(await host.visit(origin, { device: CLIPBOARD }), 'Share', 'Embed this game');
  expect(snippet).toContain(`src="${origin}/${script}"`);
  expect(snippet).toContain(`view="${view}"`);

  const page = await host.open(snippet);
  await host.whenReady(page);
  const shown = await page.evaluate(async () => {
    const { record, session } = document.querySelector('crossways-game');
    const poster = document.querySelector('[slot="poster"]');
    await poster.decode();
    return { record, index: session.snapshot.index, alt: poster.alt };
  });
  expect(shown).toMatchObject({ record, index: 1, alt: expect.stringContaining(NAMES[1]) });
});

test('a published position keeps names that hold commas', async () => {
  const study = await host.open(host.SCRIPT + tagFor(RECORD, { view: 'study' }), { device: CLIPBOARD });
  const page = await host.open(host.SCRIPT + (await copyWith(study, 'Publish this position', 'Copy the HTML')));
  await host.eventually(page, () => document.querySelector('crossways-diagram').session?.settings.names).toEqual(NAMES);
  expect(await page.locator('crossways-diagram > [slot="poster"]').count()).toBe(1);
});

test('a saved image is light on a dark page, and has the colours that the page gives the seats', async () => {
  const styles = `<style>:root { color-scheme: dark; --crossways-panel: #010203; --crossways-seat-1: light-dark(teal, aqua) }</style>`;
  const tag = tagFor(RECORD, { view: 'study', colors: 'rgb(200, 0, 100)' });
  const page = await host.open(styles + host.SCRIPT + tag, { device: { ...CLIPBOARD, colorScheme: 'dark' } });
  expect(await copyWith(page, 'Publish this position', 'Copy the HTML')).toContain('colors="#c80064,#008080"');
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Save as SVG')]);
  const fills = readFileSync(await file.path(), 'utf8').match(/(?<= fill=")[^"]+/g);
  expect(fills[0]).toBe('#f1ebdf');
  expect(fills).toEqual(expect.arrayContaining(['#c80064', '#008080']));
  const preview = page.locator('dialog .picture');
  expect(await preview.evaluate((picture) => getComputedStyle(picture).backgroundColor)).toBe('rgb(241, 235, 223)');
});

test('Share warns of a link that apps may cut, and of no other', async () => {
  const notes = { 1: fc.sample(fc.uuid(), SEEDED).slice(0, 150).join(' ') };
  for (const meta of [{}, { notes }]) {
    const page = await host.open(host.SCRIPT + tagFor({ ...RECORD, meta }, { view: 'replay' }), { device: CLIPBOARD });
    const link = await copyWith(page, 'Share', 'Copy a link');
    const warnings = await page.getByRole('dialog').getByText('some apps will cut it').count();
    expect([link.length > 2000, warnings]).toEqual(meta.notes ? [true, 1] : [false, 0]);
  }
});

test('a script that a minifier has damaged says so, and does not run', () => {
  // As JSMin does, this takes the second backtick for the end of a string, and drops the spaces after it.
  const minified = readFileSync(join(DIST, 'crossways.js'), 'utf8').replace(/(`[^`]*`)([^`]*)/, (_, string, code) =>
    string.concat(code.replaceAll(' ', '')),
  );
  expect(() => runInNewContext(minified)).toThrow('a minifier has damaged this script');
});
