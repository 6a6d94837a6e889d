// The plug-in's translations, in the forms that WordPress reads.
import { LOCALES, TEXTS } from '../../wordpress/languages/texts.js';

const HEADER = 'Content-Type: text/plain; charset=UTF-8\n';
const MO_MAGIC = 0x950412de;
const MO_HEAD_BYTES = 28;

/** GNU gettext's binary catalogue, with no hash table. */
function toMo(pairs) {
  const sorted = [['', HEADER], ...pairs].toSorted(([one], [other]) => (one < other ? -1 : 1));
  const strings = [0, 1].flatMap((side) => sorted.map((pair) => Buffer.from(`${pair[side]}\0`)));
  const count = sorted.length;
  let offset = MO_HEAD_BYTES + 16 * count;
  const words = [MO_MAGIC, 0, count, MO_HEAD_BYTES, MO_HEAD_BYTES + 8 * count, 0, offset];
  for (const { length } of strings) {
    words.push(length - 1, offset);
    offset += length;
  }
  return Buffer.concat([Buffer.from(Uint32Array.from(words).buffer), ...strings]);
}

/** What a translator starts from. */
function template() {
  const entries = Object.keys(TEXTS).map((key) => {
    const [english, context] = key
      .split('\u0004')
      .toReversed()
      .map((text) => JSON.stringify(text));
    return `${context ? `msgctxt ${context}\n` : ''}msgid ${english}\nmsgstr ""\n`;
  });
  return [`msgid ""\nmsgstr ${JSON.stringify(HEADER)}\n`, ...entries].join('\n');
}

/** The content of each file, by its path in the plug-in. */
export function languageFiles() {
  const files = { 'languages/crossways.pot': template() };
  for (const [language, locales] of Object.entries(LOCALES)) {
    const pairs = Object.entries(TEXTS).map(([english, row]) => [english, row[language]]);
    const messages = { '': {}, ...Object.fromEntries(pairs.map(([english, text]) => [english, [text]])) };
    for (const locale of locales) {
      files[`languages/crossways-${locale}.mo`] = toMo(pairs);
      files[`languages/crossways-${locale}-crossways-editor.json`] = JSON.stringify({ locale_data: { messages } });
    }
  }
  return files;
}
