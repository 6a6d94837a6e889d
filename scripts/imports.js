// The rules for who may import whom. Imports of types, and `import()`, count like any other.
import { posix } from 'node:path';

/** All that these folders may import. The other folders stand above them, and only tests import tests. */
const MAY_IMPORT = { assembly: [], src: ['assembly', 'build'], components: ['src'] };

const SPECIFIER = /\b(?:from|import)\s*\(?\s*'(\.{1,2}(?:\/[^']*)?)'/g;

const topOf = (file) => file.split('/')[0];

/** Each import, as `[importer, imported]`. `sources` has each file's text by its path. */
function importsIn(sources) {
  return [...sources].flatMap(([file, text]) =>
    [...text.matchAll(SPECIFIER)].map(([, specifier]) => {
      const path = posix.join(posix.dirname(file), specifier);
      const spellings = [path, path.replace(/\.js$/, '.ts'), `${path}.ts`, `${path}/index.ts`];
      return [file, spellings.find((each) => sources.has(each)) ?? path];
    }),
  );
}

function isWrongWay([from, to]) {
  const [source, target] = [topOf(from), topOf(to)];
  return source !== target && (target === 'test' || MAY_IMPORT[source]?.includes(target) === false);
}

/** The two neighbours, files or folders, that an import runs between: `a/b/c.ts` to `a/d.ts` gives `a/b` and `a/d.ts`. */
function neighbours(ends) {
  const [from, to] = ends.map((file) => file.split('/'));
  const depth = from.findIndex((name, index) => name !== to[index]) + 1;
  return [from, to].map((names) => names.slice(0, depth).join('/'));
}

/** The shortest way from `start` back to itself, as the imports that make it. */
function circleFrom(start, graph) {
  const ways = new Map([[start, []]]);
  for (const [node, way] of ways) {
    for (const [next, edge] of graph.get(node) ?? []) {
      if (next === start) return [...way, edge];
      if (!ways.has(next)) ways.set(next, [...way, edge]);
    }
  }
  return undefined;
}

/** What breaks the rules, a paragraph a fault. A circle of files is also one of neighbours, so one search finds both. */
export function importFaults(sources) {
  const imports = importsIn(sources);
  const graph = new Map();
  for (const edge of imports) {
    const [from, to] = neighbours(edge);
    if (from !== to) graph.set(from, (graph.get(from) ?? new Map()).set(to, edge));
  }
  const circles = [...graph.keys()].map((start) => circleFrom(start, graph)).filter(Boolean);
  const describe = (circle) =>
    circle
      .map(([from, to]) => `\n  ${from} imports ${to}`)
      .toSorted()
      .join('');
  return [
    ...imports
      .filter(isWrongWay)
      .map(([from, to]) => `${from} imports ${to}, but ${topOf(from)}/ may not import ${topOf(to)}/.`),
    ...new Set(circles.map((circle) => `These imports make a circle of files or folders:${describe(circle)}`)),
  ];
}
