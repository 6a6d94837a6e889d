// What release 0.1.0 (3370c5a) exposed and wrote. These files are never updated to make a test pass.
import { readFileSync } from 'node:fs';

const read = (file) => readFileSync(new URL(`../fixtures/release-0.1.0/${file}`, import.meta.url), 'utf8');

/** From public-names.js. */
export const NAMES = JSON.parse(read('names.json'));
/** By code, the figures that its English used. */
export const PLACEHOLDERS = JSON.parse(read('placeholders.json'));
/** Games between bots, each with its last status and view, and a view from the `middle`. */
export const GAMES = read('records.jsonl')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
