import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, resolve } from 'node:path';
import { build } from 'vite';

export const BANNER =
  '/*! Crossways, MIT licence. Includes Lit (BSD-3-Clause) and Comlink (Apache-2.0), both © Google LLC, JSON5 (MIT, © Aseem Kishore and others), @exodus/bytes (MIT, © Exodus Movement), leven (MIT, © Sindre Sorhus) and Socket.IO (MIT, © Guillermo Rauch and others). */';

/**
 * Goes at the head of a script. A minifier that cannot read nested templates takes the space out of this one, and out of
 * moves and reasons too, so that the script would run and be wrong.
 */
export const DAMAGE_CHECK =
  'if(`${`< >`}`.length<3)throw Error("Crossways: a minifier has damaged this script. Exclude it from minifying.");';

export function write(file, text) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

/** A plugin that builds with other text in place of a module's. */
export const swap = (file, text) => ({
  name: `swap ${file}`,
  enforce: 'pre',
  load: (id) => (resolve(id) === resolve(file) ? text : null),
});

/** JSON5 spells out Unicode's categories for engines that lack `\p`. The tables take 6 kB gzipped. */
const unicodeTables = swap(
  createRequire(import.meta.url).resolve('json5/lib/unicode.js'),
  String.raw`exports.Space_Separator = /\p{Zs}/u; exports.ID_Start = /\p{IDS}/u; exports.ID_Continue = /\p{IDC}/u;`,
);

/** Socket.IO's client is used on WebSocket alone. */
const otherTransports = Object.entries({ 'polling-xhr': 'XHR', webtransport: 'WT' }).map(([file, name]) =>
  swap(`node_modules/engine.io-client/build/esm/transports/${file}.js`, `export class ${name} {}`),
);

/** The only assets are the files in dist/puzzles/. The classic and lazy scripts hand their chunks a `host`. */
const fromDistFolder = (file) => `host.distFolder + '${file}'`;

/** Runs Vite on a library, and gives its chunks. `addressOf` writes the code for the address of a file in dist/. */
export async function bundle({ plugins = [], addressOf = fromDistFolder, rolldownOptions, ...options }) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    plugins: [unicodeTables, ...otherTransports, ...plugins],
    experimental: {
      renderBuiltUrl: (file, { hostId }) => ({ runtime: addressOf(`puzzles/${basename(file)}`, hostId) }),
    },
    build: {
      target: 'es2022',
      write: false,
      reportCompressedSize: false,
      ...options,
      // An entry that defines an element at once also holds the shell, which would define it on sight.
      rolldownOptions: { checks: { ineffectiveDynamicImport: false }, ...rolldownOptions },
    },
  });
  return output.filter(({ type }) => type === 'chunk');
}
