// The files that the site has beside its pages: those that a site owner gets, and a few made from them.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { zipSync } from 'fflate';

const DIST = join(import.meta.dirname, '../dist');
const COPIED = /^(crossways[^/]*\.js|lazy\/.*|puzzles\/.*)$/;
const ZIPPED = /^(lazy|puzzles)\//;
const LOCALE = /^esm\/locales\/(?!en\.)(.+)\.js$/;

const builtFiles = () =>
  readdirSync(DIST, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(DIST, join(entry.parentPath, entry.name)).replaceAll('\\', '/'));

const readBuilt = (file) => readFileSync(join(DIST, file));

/** A language as a classic script, for pages that cannot load the lazy module. */
async function localeScript(file, tag) {
  const { default: messages } = await import(pathToFileURL(join(DIST, file)));
  return `Crossways.registerLocale('${tag}', ${JSON.stringify(messages)});\n`;
}

/** By its path in the site, a function that gives or promises each file's content. */
export function widgetFiles() {
  const built = builtFiles();
  const files = new Map();
  for (const file of built) {
    const [, tag] = LOCALE.exec(file) ?? [];
    if (tag) files.set(`locales/${tag}.js`, () => localeScript(file, tag));
    if (COPIED.test(file)) files.set(file, () => readBuilt(file));
  }
  const zipped = built.filter((file) => ZIPPED.test(file));
  return files.set('crossways-lazy.zip', () =>
    zipSync(Object.fromEntries(zipped.map((file) => [file, readBuilt(file)]))),
  );
}
