// The zips that site owners download: the scripts, and the WordPress plug-in, which has them inside.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { zipSync } from 'fflate';
import { runnerImport } from 'vite';
import { GAMES } from '../games.js';
import { languageFiles } from './gettext.js';
import { write } from './vite.js';

/** The content of each file in a folder, by its path there after `prefix`. */
export const filesIn = (folder, prefix = '') =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .map((path) => [prefix + relative(folder, path).replaceAll('\\', '/'), readFileSync(path)]),
  );

async function pluginFiles() {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  const { RESERVED_ROOM } = (await runnerImport('./components/publish/snippet.ts')).module;
  const filled = (text) => String(text).replace('%VERSION%', version).replace('%RESERVED_ROOM%', RESERVED_ROOM);
  const files = Object.fromEntries(Object.entries(filesIn('wordpress')).map(([name, text]) => [name, filled(text)]));
  delete files['languages/texts.js'];
  Object.assign(files, languageFiles());
  const block = JSON.parse(files['block.json']);
  Object.assign(block.attributes.game, { enum: GAMES, default: GAMES[0] });
  files['block.json'] = JSON.stringify(block);
  const { drawDiagram } = await import('../../dist/esm/diagram.js');
  for (const game of GAMES) {
    files[`posters/${game}.svg`] = (await drawDiagram({ format: 1, game, players: 2, seed: 'poster', moves: [] })).svg;
  }
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]));
}

export async function buildZips() {
  const scripts = { ...filesIn('dist/lazy', 'lazy/'), ...filesIn('dist/puzzles', 'puzzles/') };
  write('dist/crossways-lazy.zip', zipSync(scripts));
  const plugin = { ...scripts, ...(await pluginFiles()), LICENSE: readFileSync('LICENSE') };
  write('dist/crossways-wordpress.zip', zipSync({ crossways: plugin }));
}
