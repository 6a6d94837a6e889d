// Prints what each file of a translation lacks, with the English. Usage: translations.js <language> [file]... [--accept]
// --accept notes that the translation answers to today's English, so that a later change of that English is reported.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { runnerImport } from 'vite';
import { findGaps } from './translations/gaps.js';

const { values, positionals } = parseArgs({ allowPositionals: true, options: { accept: { type: 'boolean' } } });
const [tag, ...names] = positionals;
if (!tag) {
  console.error('Usage: npm run translations -- <language, such as fr> [file, such as shell]... [--accept]');
  process.exit(2);
}

const { module: project } = await runnerImport('./scripts/translations/catalogues.js', { logLevel: 'error' });
const { CATALOGUES, english, TRANSLATIONS } = project;
const files = TRANSLATIONS[tag] ?? {};
const folder = `components/locales/${tag}`;

/** By code, a hash of the English that was translated. */
const HASHES = `${folder}/translated-from.json`;
const hashes = existsSync(HASHES) ? JSON.parse(readFileSync(HASHES, 'utf8')) : {};
const hashOf = (code) => createHash('sha256').update(english[code]).digest('hex').slice(0, 6);
const codesOf = (name) => Object.keys(files[name] ?? {}).filter((code) => code in english);

const chosen = findGaps(project, files).filter(({ name }) => names.length === 0 || names.includes(name));
if (chosen.length < names.length) {
  console.error(`The files are ${Object.keys(CATALOGUES).join(', ')}.`);
  process.exit(2);
}

if (values.accept && existsSync(folder)) {
  for (const code of chosen.flatMap(({ name }) => codesOf(name))) hashes[code] = hashOf(code);
  const kept = Object.entries(hashes).filter(([code]) => code in english);
  writeFileSync(HASHES, `${JSON.stringify(Object.fromEntries(kept.toSorted()), null, 2)}\n`);
}

let count = 0;
for (const { name, missing, figures, unknown } of chosen) {
  const reworded = codesOf(name).filter(
    (code) => hashes[code] && hashes[code] !== hashOf(code) && !figures.includes(code),
  );
  const groups = Object.entries({
    Missing: missing,
    'The figures differ from those of the English': figures,
    'The English has changed (mend these, then run with --accept)': reworded,
    'Not of this file: move or delete': unknown,
  }).filter(([, codes]) => codes.length > 0);
  if (groups.length > 0) console.log(`\n${folder}/${name}.ts`);
  for (const [title, codes] of groups) {
    console.log(`  // ${title}`);
    for (const code of codes) console.log(`  '${code}': ${JSON.stringify(english[code] ?? null)},`);
    count += codes.length;
  }
}
console.log(count === 0 ? `Nothing to do in ${tag}.` : `\n${count} to do in ${tag}.`);
process.exit(count === 0 ? 0 : 1);
