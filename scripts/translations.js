// Prints what each file of a translation lacks, with the English. Usage: translations.js [language] [file]... | --accept
// --accept notes that every translation answers to today's English, so that a later change of that English is reported.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { runnerImport } from 'vite';
import { findGaps } from './translations/gaps.js';

/** By code, a hash of the English that was translated. */
const HASHES = 'components/locales/translated-from.json';

function refuse(message) {
  console.error(message);
  process.exit(2);
}

const { values, positionals } = parseArgs({ allowPositionals: true, options: { accept: { type: 'boolean' } } });
const [language, ...names] = positionals;
if (values.accept && language) refuse('--accept speaks for every language, so it takes none.');

const { module: project } = await runnerImport('./scripts/translations/catalogues.js', { logLevel: 'error' });
const { CATALOGUES, english, TRANSLATIONS } = project;
if (!names.every((name) => name in CATALOGUES)) refuse(`The files are ${Object.keys(CATALOGUES).join(', ')}.`);

const hashOf = (code) => createHash('sha256').update(english[code]).digest('hex').slice(0, 6);
if (values.accept) {
  const codes = Object.keys(english).toSorted();
  writeFileSync(HASHES, `${JSON.stringify(Object.fromEntries(codes.map((code) => [code, hashOf(code)])), null, 2)}\n`);
}
const hashes = JSON.parse(readFileSync(HASHES, 'utf8'));
const isReworded = (code) => code in english && code in hashes && hashes[code] !== hashOf(code);

/** Prints what is to do in one language, and counts it. */
function report(tag) {
  const files = TRANSLATIONS[tag] ?? {};
  let count = 0;
  for (const { name, missing, figures, unknown } of findGaps(project, files)) {
    if (names.length > 0 && !names.includes(name)) continue;
    const reworded = Object.keys(files[name] ?? {}).filter((code) => isReworded(code) && !figures.includes(code));
    const groups = Object.entries({
      Missing: missing,
      'The figures differ from those of the English': figures,
      'The English has changed (mend these in every language, then run with --accept)': reworded,
      'Not of this file: move or delete': unknown,
    }).filter(([, codes]) => codes.length > 0);
    if (groups.length > 0) console.log(`\ncomponents/locales/${tag}/${name}.ts`);
    for (const [title, codes] of groups) {
      console.log(`  // ${title}`);
      for (const code of codes) console.log(`  '${code}': ${JSON.stringify(english[code] ?? null)},`);
      count += codes.length;
    }
  }
  console.log(count === 0 ? `Nothing to do in ${tag}.` : `\n${count} to do in ${tag}.`);
  return count;
}

const counts = (language ? [language] : Object.keys(TRANSLATIONS)).map(report);
process.exit(counts.every((count) => count === 0) ? 0 : 1);
