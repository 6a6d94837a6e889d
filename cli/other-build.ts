// Another copy of Crossways, to play against or to measure. Only its public API is used, so any release will do.

import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { OtherBuild } from '../bench/suite/beside.js';
import { version as ownVersion } from '../package.json';
import type { Core } from '../src/methods.js';
import { problemOf } from '../src/text/english.js';
import { UserError } from './failure.js';

const CORE_ENTRY = 'dist/esm/core.js';
const ENGINE_ENTRY = 'dist/esm/index.js';

/** The package's own folder, given that or a project that has it installed. */
export function findBuild(folder: string): string {
  const root = [folder, join(folder, 'node_modules/crossways')].find((each) => existsSync(join(each, CORE_ENTRY)));
  if (root !== undefined) return resolve(root);
  throw new UserError(
    `There is no build of Crossways in ${folder}. Name a checkout in which "npm run build" has run, or a project that has it installed.`,
  );
}

/** The entry names its chunks by their hashes, so its text changes whenever any of its code does. */
export const coreEntryText = (root: string): string => readFileSync(join(root, CORE_ENTRY), 'utf8');

export async function loadCoreOf(root: string): Promise<Core> {
  try {
    const { loadCore } = await import(/* @vite-ignore */ pathToFileURL(join(root, CORE_ENTRY)).href);
    return await loadCore();
  } catch (error) {
    throw new UserError(`Cannot load the build in ${root}: ${problemOf(error)}`, 'bad-build');
  }
}

/** Its version, and for a checkout its commit, since many commits share a version. A copy of ours goes by its folder too. */
function nameOf(root: string): string {
  const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  if (!existsSync(join(root, '.git'))) return version === ownVersion ? `${version} (${basename(root)})` : version;
  const { status, stdout } = spawnSync('git', ['rev-parse', '--short', 'HEAD'], { cwd: root, encoding: 'utf8' });
  return status === 0 ? `${version} (${stdout.trim()})` : version;
}

export async function loadOtherBuild(folder: string): Promise<OtherBuild & { entryUrl: string }> {
  const root = findBuild(folder);
  const core = await loadCoreOf(root);
  const entryUrl = pathToFileURL(join(root, ENGINE_ENTRY)).href;
  const { createEngine } = await import(/* @vite-ignore */ entryUrl);
  return { name: nameOf(root), core, createEngine, entryUrl };
}
