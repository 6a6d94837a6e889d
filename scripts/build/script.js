// Builds a classic script that holds everything its entry may import, and puts its exports on `window[name]`.
import { bodiesOf, buildChunks, closure, minify, nameOf } from './chunks.js';
import { link, workerFrom } from './runtime.js';
import { BANNER, DAMAGE_CHECK, write } from './vite.js';

/** The translations of one catalogue lie side by side, where gzip can see that they have the same codes. */
const catalogueOf = (id) => /\/components\/locales\/[^/]+\/([^/]+)\.ts$/.exec(id)?.[1];
const isLanguage = (id) => /\/components\/locales\/[^/]+\.ts$/.test(id);

export async function buildScript({ entry, name, file }) {
  // The worker's program and the languages are apart. Cutting up the rest would cost 13 kB, and save little time.
  const alone = await buildChunks({}, { entryFileNames: '[name]' });
  const inProgram = new Set(alone.chunks.flatMap(({ moduleIds }) => moduleIds));
  const groups = [
    { name: 'engine', priority: 2, test: (id) => inProgram.has(id) || id.startsWith('\0') },
    { debugName: 'translations', priority: 1, name: catalogueOf },
    { name: 'page', test: (id) => !isLanguage(id) },
  ];
  const output = { entryFileNames: '[name]', chunkFileNames: '[name]', codeSplitting: { groups } };
  const { chunks, entries } = await buildChunks({ main: entry }, output);
  const eager = closure(chunks, [entries.main]);
  // Like beside like, for gzip: the code, the languages' entries, and then their catalogues.
  const languages = chunks.filter(({ facadeModuleId }) => isLanguage(facadeModuleId));
  const ordered = [...new Set([...eager.toReversed(), ...languages, ...chunks])];
  const worker = { names: closure(chunks, [entries.program]).map(nameOf) };
  // A second copy on a page stops before Lit asks for its Trusted Types policy. An element whose id is the script's
  // name is a property of the window too, but not an own one.
  const code = `(() => {
    'use strict';
    if (Object.hasOwn(globalThis, '${name}')) return;
    ${link} ${workerFrom}
    const bodies = ${bodiesOf(ordered, eager)};
    globalThis.${name} = link(bodies, {
      distFolder: globalThis.document?.currentScript?.src?.replace(/[^/?#]*([?#].*)?$/, '') ?? '',
      workerSource: () => workerFrom(link, bodies, ${JSON.stringify(worker)}),
    })('${nameOf(entries.main)}');
  })();`;
  // The byte-order mark outranks the page's encoding, so the texts read rightly on any page.
  write(file, `\ufeff${BANNER}\n${DAMAGE_CHECK}${minify(code)}\n`);
}
