// The files that the site has beside its pages: those that a site owner gets.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';

const DIST = join(import.meta.dirname, '../dist');
const COPIED = /^(crossways[^/]*\.(js|zip)|lazy\/.*|puzzles\/.*)$/;

/** By its path in the site, a function that gives each file's content. */
export const widgetFiles = () =>
  new Map(
    readdirSync(DIST, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => relative(DIST, join(entry.parentPath, entry.name)).replaceAll('\\', '/'))
      .filter((file) => COPIED.test(file))
      .map((file) => [file, () => readFileSync(join(DIST, file))]),
  );
