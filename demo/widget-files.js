// The files that the site has beside its pages: those that a site owner gets, and a zip of them.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { zipSync } from 'fflate';

const DIST = join(import.meta.dirname, '../dist');
const COPIED = /^(crossways[^/]*\.js|lazy\/.*|puzzles\/.*)$/;
const ZIPPED = /^(lazy|puzzles)\//;

const builtFiles = () =>
  readdirSync(DIST, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(DIST, join(entry.parentPath, entry.name)).replaceAll('\\', '/'));

const readBuilt = (file) => readFileSync(join(DIST, file));

/** By its path in the site, a function that gives each file's content. */
export function widgetFiles() {
  const built = builtFiles();
  const files = new Map(built.filter((file) => COPIED.test(file)).map((file) => [file, () => readBuilt(file)]));
  const zipped = built.filter((file) => ZIPPED.test(file));
  return files.set('crossways-lazy.zip', () =>
    zipSync(Object.fromEntries(zipped.map((file) => [file, readBuilt(file)]))),
  );
}
