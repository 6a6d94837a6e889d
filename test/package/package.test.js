import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../hosts/support/host.js';
import { DIST } from '../hosts/support/server.js';
import { checkTypes, installPackage, MANIFEST, node, run } from './support.js';

const installed = installPackage();
const ENTRIES = [
  'crossways',
  'crossways/core',
  'crossways/elements',
  ...['elements', 'locales'].flatMap((folder) =>
    readdirSync(join(DIST, 'esm', folder)).map((file) => `crossways/${folder}/${file.replace('.js', '')}`),
  ),
  'crossways/online',
  'crossways/react',
  'crossways/vue',
];

const runModule = (source) => node(installed.project({ 'main.js': source }), 'main.js');

test('publint has nothing to say', async () => {
  const tarball = new Uint8Array(readFileSync(installed.tarball)).buffer;
  const { messages, pkg } = await publint({ pack: { tarball } });
  expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
});

describe('in bare Node', () => {
  test.each(ENTRIES)('%s imports, and the process exits by itself', async (entry) => {
    expect(await runModule(`import '${entry}'; console.log('imported');`)).toBe('imported\n');
  });

  test.each(GAMES)('the engine and the core agree on %s, and an idle engine lets the process exit', async (game) => {
    const printed = await runModule(`
      import { createEngine } from 'crossways';
      import { loadCore } from 'crossways/core';
      const [engine, core] = [await createEngine(), await loadCore()];
      const record = await engine.newGame({ game: '${game}', seed: 'winter' });
      const ask = async (api) => api.chooseMove(await api.view(record, 0), { iterations: 50, seed: 1 });
      const [threaded, direct] = [await ask(engine), await ask(core)];
      console.log(JSON.stringify({ mode: engine.mode, threaded, direct, played: core.play(record, threaded).moves }));`);
    const { mode, threaded, direct, played } = JSON.parse(printed);
    expect({ mode, threaded, played }).toEqual({ mode: 'worker', threaded: direct, played: [direct] });
  });

  test('both entries throw the one CrosswaysError', async () => {
    const printed = await runModule(`
      import { CrosswaysError } from 'crossways';
      import { loadCore } from 'crossways/core';
      try { (await loadCore()).newGame({ game: 'chess' }); } catch (error) { console.log(error instanceof CrosswaysError); }`);
    expect(printed).toBe('true\n');
  });

  test('the command runs as a program', async () => {
    const record = { format: 1, game: 'tradeways', players: 2, seed: 'winter', options: {}, moves: ['a0'] };
    const folder = installed.project({ 'game.json': record });
    const command = join(folder, 'node_modules/crossways', MANIFEST.bin.crossways);
    const { hints } = JSON.parse(await run(folder, command, 'hint', 'game.json', '--json'));
    expect(hints[0]).toMatchObject({ move: expect.any(String), value: expect.any(Number) });
  });
});

describe('the types', () => {
  const USE = `
    ${ENTRIES.slice(2, -2)
      .map((entry) => `import '${entry}';`)
      .join('\n')}
    import { createEngine, type Hint } from 'crossways';
    import { loadCore } from 'crossways/core';
    const engine = await createEngine();
    const record = (await loadCore()).newGame({ game: 'highway' });
    export const hints: Hint[] = (await engine.analyse(await engine.view(record, 0))).hints;
    const game = document.querySelector('crossways-game')!;
    game.record = record;
    game.addEventListener('crossways-move', (event) => event.detail.move.toUpperCase());
    // @ts-expect-error A move is text.
    await engine.play(record, 3);
    // @ts-expect-error A move is text.
    await game.play(3);`;

  test.each([
    ['Node', { module: 'nodenext' }],
    ['a bundler', { module: 'esnext', moduleResolution: 'bundler' }],
  ])('resolve as %s does, and catch a wrong call', async (_, options) => {
    expect(await checkTypes(installed.project({ 'main.ts': USE }), options)).toBe('');
  });
});

test('the custom-elements manifest describes the elements, and names only modules that are shipped', () => {
  const { modules } = JSON.parse(readFileSync(join(installed.folder, MANIFEST.customElements), 'utf8'));
  const elements = modules.flatMap((module) => module.declarations).filter((declaration) => declaration.tagName);
  const game = elements.find((element) => element.tagName === 'crossways-game');
  const names = (list) => list.map(({ name }) => name);
  const attributes = 'game seats seed options hints takebacks view src persist theme worker-url';
  expect(names(game.attributes)).toEqual(expect.arrayContaining(attributes.split(' ')));
  const members = 'record bots ready engineMode play hint undo restart goTo';
  expect(names(game.members)).toEqual(expect.arrayContaining(members.split(' ')));
  expect(names(game.events)).toEqual(expect.arrayContaining(['crossways-move', 'crossways-position']));
  expect(elements.map(({ tagName }) => tagName)).toEqual(
    expect.arrayContaining(['crossways-diagram', 'crossways-puzzle']),
  );
  expect(game.members.filter(({ privacy }) => privacy && privacy !== 'public')).toEqual([]);
  for (const { path } of modules) expect(statSync(join(installed.folder, path)).isFile()).toBe(true);
});

test('the package holds the build, the manual and the licence, and nothing else', () => {
  expect(readdirSync(installed.folder).toSorted()).toEqual([
    'CHANGELOG.md',
    'LICENSE',
    'README.md',
    'dist',
    'docs',
    'package.json',
  ]);
});
