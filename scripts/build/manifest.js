// The custom-elements manifest, from the elements' own JSDoc.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import { OPTIONAL_ELEMENTS } from './bundles.js';

/** The entry that exports an element's class. */
const entryOf = ({ tagName }) => OPTIONAL_ELEMENTS.find((name) => tagName === `crossways-${name}`) ?? 'all';

const isPublic = (member) => (member.privacy ?? 'public') === 'public' && !member.static;
const isCallback = ({ name }) => name.endsWith('Callback');

function analyse() {
  const files = readdirSync('components', { recursive: true })
    .map((file) => `components/${file.replaceAll('\\', '/')}`)
    .filter((file) => file.endsWith('.ts') && !/^components\/(bench|boards|locales)\//.test(file));
  const modules = files.map((file) =>
    ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.ES2022, true),
  );
  return create({ modules, plugins: litPlugin() }).modules.flatMap((module) => module.declarations);
}

/** A declaration as users meet it: what it inherits is its own, since its base classes are not exported. */
function flatten(declaration) {
  const element = {
    ...declaration,
    superclass: { name: 'LitElement', package: 'lit' },
    members: declaration.members.filter((member) => isPublic(member) && !isCallback(member)),
  };
  return JSON.parse(JSON.stringify(element, (key, value) => (key === 'inheritedFrom' ? undefined : value)));
}

/** Writes the manifest, and returns its elements. */
export function buildManifest() {
  const elements = analyse()
    .filter((declaration) => declaration.tagName)
    .map(flatten);
  const modules = ['all', ...OPTIONAL_ELEMENTS].map((entry) => {
    const path = entry === 'all' ? 'dist/esm/elements.js' : `dist/esm/elements/${entry}.js`;
    const declarations = elements.filter((element) => entryOf(element) === entry);
    const exports = declarations.flatMap(({ name, tagName }) => [
      { kind: 'js', name, declaration: { name, module: path } },
      { kind: 'custom-element-definition', name: tagName, declaration: { name, module: path } },
    ]);
    return { kind: 'javascript-module', path, declarations, exports };
  });
  writeFileSync('dist/custom-elements.json', JSON.stringify({ schemaVersion: '1.0.0', modules }, null, 2));
  return elements;
}
