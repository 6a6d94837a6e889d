// What the classic and the lazy scripts share. Each is made of CommonJS chunks, which are plain functions, so that the
// page can start its worker from their text. The engine's program is then shipped once, though both threads run it.
import { minifySync } from 'vite';
import { squeezeLiterals } from './literals.js';
import { bundle, swap } from './vite.js';

export const PROGRAM = 'src/engine/program.ts';

export const nameOf = ({ fileName }) => `./${fileName}`;
/** The brackets tell a browser to compile it as the script arrives, off the page's thread, and not to parse it twice. */
function bodyOf({ code }, isEager) {
  const body = `function(require,exports,host){${code}}`;
  return isEager ? `(${body})` : body;
}

/** Those that are not `eager` are only skimmed until they are needed. */
export const bodiesOf = (chunks, eager = chunks) =>
  `{\n${chunks.map((chunk) => `'${nameOf(chunk)}':${bodyOf(chunk, eager.includes(chunk))}`).join(',\n')}\n}`;

/** Minifies what is wrapped around the chunks. It also renames `require` and `exports`, which would mislead tools. */
export function minify(code) {
  const result = minifySync('script.js', code, { compress: false });
  if (result.errors.length > 0) throw new Error(`Cannot minify a script: ${result.errors[0].message}`);
  return result.code;
}

/** These chunks and all that they require, in that order. */
export function closure(chunks, start) {
  const found = new Set(start);
  for (const chunk of found) for (const each of chunks) if (chunk.imports.includes(each.fileName)) found.add(each);
  return [...found];
}

/** Builds some entries and the engine's `program`. It gives all the chunks, and those of the entries by name. */
export async function buildChunks(entry, output, plugins = []) {
  const chunks = await bundle({
    plugins: [
      swap('build/worker.ts', 'export const WORKER_SOURCE = host.workerSource();'),
      squeezeLiterals(),
      ...plugins,
    ],
    lib: { entry: { ...entry, program: PROGRAM }, formats: ['cjs'] },
    rolldownOptions: { output: { comments: false, exports: 'named', minifyInternalExports: true, ...output } },
  });
  const entries = Object.fromEntries(chunks.filter(({ isEntry }) => isEntry).map((chunk) => [chunk.name, chunk]));
  const circular = chunks.find((chunk) =>
    closure(chunks, [chunk]).some(({ imports }) => imports.includes(chunk.fileName)),
  );
  if (circular) throw new Error(`The chunk ${circular.fileName} requires itself through others, and so cannot run.`);
  return { chunks, entries };
}
