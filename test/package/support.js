// The packed package, unpacked outside the checkout. Other packages are linked from the checkout, to stay offline.
import { execFile } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll } from 'vitest';
import { PROJECT } from '../hosts/support/server.js';
import { filledOnce } from '../once.js';

const TARBALL = 'crossways.tgz';

export const MANIFEST = JSON.parse(readFileSync(join(PROJECT, 'package.json'), 'utf8'));

/** The packages of each React, by the names that an app imports. */
export const REACT = {
  18: { react: 'react-18', 'react-dom': 'react-dom-18', '@types/react': '@types/react-18' },
  19: { react: 'react', 'react-dom': 'react-dom', '@types/react': '@types/react' },
};

/** Runs a program to its end. If it fails, the error holds all that it printed. */
export async function run(cwd, program, ...words) {
  try {
    return (await promisify(execFile)(program, words, { cwd, timeout: 120_000 })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

export const node = (cwd, ...words) => run(cwd, process.execPath, ...words);
export const tool = (path) => join(PROJECT, 'node_modules', path);

export function writeFiles(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), typeof text === 'string' ? text : JSON.stringify(text));
  }
}

/** `packages` gives, for each name that the folder may import, the checkout's package that stands for it. */
function link(folder, packages) {
  for (const [name, source] of Object.entries(packages)) {
    const path = join(folder, 'node_modules', name);
    mkdirSync(dirname(path), { recursive: true });
    symlinkSync(realpathSync(tool(source)), path, 'junction');
  }
}

/** Packs a copy without `prepare`, which npm 10 runs even when told not to, and which would rebuild under other tests. */
async function pack(root) {
  const copy = join(root, 'checkout');
  cpSync(PROJECT, copy, { recursive: true, filter: (path) => !['node_modules', '.git'].includes(basename(path)) });
  writeFiles(copy, { 'package.json': { ...MANIFEST, scripts: {} } });
  const printed = await run(copy, 'npm', 'pack', '--silent', '--pack-destination', root);
  renameSync(join(root, printed.trim()), join(root, TARBALL));
  await run(root, 'tar', '-xzf', TARBALL);
}

/** Call once in a test file. Before its first test, the result gains the `tarball` and its unpacked `folder`. */
export function installPackage() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'crossways-package-')));
  const dependencies = Object.fromEntries(Object.keys(MANIFEST.dependencies).map((name) => [name, name]));
  const installed = {
    /** A new project that has the package. */
    project(files, packages = {}) {
      const folder = mkdtempSync(join(root, 'project-'));
      writeFiles(folder, { 'package.json': { type: 'module', private: true }, ...files });
      cpSync(installed.folder, join(folder, 'node_modules/crossways'), { recursive: true });
      link(folder, { ...dependencies, ...packages });
      return folder;
    },
  };
  beforeAll(async () => {
    const packed = await filledOnce('package', pack);
    installed.tarball = join(packed, TARBALL);
    installed.folder = join(packed, 'package');
  });
  afterAll(() => rmSync(root, { recursive: true, force: true }));
  return installed;
}

/** Type-checks a project strictly, the package's own declarations included. */
export function checkTypes(folder, compilerOptions = {}) {
  const strict = { strict: true, noEmit: true, target: 'es2022', module: 'nodenext', types: [] };
  writeFiles(folder, { 'tsconfig.json': { compilerOptions: { ...strict, ...compilerOptions } } });
  return node(folder, tool('typescript/bin/tsc'));
}
