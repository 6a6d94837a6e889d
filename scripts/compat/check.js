// Holds the code that runs in a page, and the texts that name browsers, to the `browserslist` of package.json.
import { readFileSync } from 'node:fs';
import { supportOf, supports } from './data.js';
import { scriptFeatures } from './scripts.js';
import { styleFeatures } from './styles.js';

/** What some of those browsers lack, with no harm done. A path stands for all that begin with it. */
const OPTIONAL = [
  // Without these the player copies a link by hand.
  'api.Navigator.share',
  'api.Navigator.canShare',
  'api.Clipboard.write',
  'api.ClipboardItem',
  // These mean nothing on a device with no mouse, no touch screen or no forced colours.
  'css.properties.cursor',
  'css.properties.resize',
  'api.Touch',
  'css.properties.forced-color-adjust',
  // These are for one engine, or stand beside the form with its prefix.
  'css.properties.-webkit-',
  'css.selectors.-webkit-',
  'css.properties.user-select',
  'css.properties.print-color-adjust',
  // Without these a thing is only plainer, or lies at the start of its box.
  'css.at-rules.starting-style',
  'css.properties.font-family.ui-monospace',
  'css.properties.scrollbar-width',
  'css.properties.text-wrap',
  'css.properties.word-break.auto-phrase',
  'css.properties.align-content.safe',
  'css.properties.align-items.safe',
  'css.properties.justify-content.safe',
];

const read = (file) => readFileSync(file, 'utf8');

/** Each `[browser, version]`. */
const OLDEST = JSON.parse(read('package.json')).browserslist.map((query) => query.split(' >= '));

/** A line for each feature that a script or a style sheet uses, and one of the browsers lacks. */
export function unsupportedIn(files) {
  const sheets = files.filter((file) => file.endsWith('.css'));
  const uses = [
    ...scriptFeatures(files.filter((file) => !sheets.includes(file))),
    ...sheets.flatMap((file) => styleFeatures([read(file)]).map((path) => ({ place: file, path }))),
  ];
  const faults = uses
    .filter(({ path }) => supportOf(path) && !OPTIONAL.some((start) => path.startsWith(start)))
    .flatMap(({ place, path }) => {
      const lacking = OLDEST.filter((browser) => !supports(path, ...browser)).map((browser) => browser.join(' '));
      return lacking.length > 0 ? `${place}: ${path} is not in ${lacking.join(', ')}` : [];
    });
  return [...new Set(faults)];
}

/** A line for each sentence, in any language, that names all the browsers and gives other versions. */
export function misnamedIn(files) {
  const versions = [...new Set(OLDEST.map(([, version]) => version))].join(', ');
  return files.flatMap((file) =>
    [...read(file).matchAll(/Chrome\D{1,12}Edge\D{1,2}([\d.]+)\D+Firefox ([\d.]+)\D+Safari (\d+(?:\.\d+)?)/g)]
      .filter(([, ...named]) => named.join(', ') !== versions)
      .map(([words]) => `${file}: "${words}" should name ${versions}, as package.json does`),
  );
}
