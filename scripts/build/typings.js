// The entries `crossways/react` and `crossways/vue`, which hold only types, from the manifest's elements.
import { appendFileSync, writeFileSync } from 'node:fs';
import { OPTIONAL_ELEMENTS } from './bundles.js';

const union = (names) => names.map((name) => `'${name}'`).join(' | ');
const camelCase = (name) => name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());

/** The type of what a template may set: writable properties, and attributes that are spelt otherwise. */
function settings({ name, members, attributes = [] }) {
  const fields = members.filter((member) => member.kind === 'field' && !member.readonly);
  const spelt = attributes.filter((attribute) => attribute.fieldName && attribute.name !== attribute.fieldName);
  const others = spelt.map((attribute) => ` & { '${attribute.name}'?: string }`).join('');
  return `Partial<Pick<Elements.${name}, ${union(fields.map((field) => field.name))}>>${others}`;
}

function listeners({ events = [] }, spell) {
  const lines = events.map(({ name }) => `'${spell(name)}'?: (event: Elements.CrosswaysEventMap['${name}']) => void`);
  return `{ ${lines.join('; ')} }`;
}

const entries = (elements, typeOf) =>
  elements.map((element) => `/** ${element.description} */\n'${element.tagName}': ${typeOf(element)};`).join('\n');

const IMPORT = "import type * as Elements from './components/entries/all.js';";

const react = (elements) => `import type { DetailedHTMLProps, HTMLAttributes } from 'react';
${IMPORT}

/** React 18 passes \`class\` to a custom element, and not \`className\`. */
type Props<Element, Own> = Omit<DetailedHTMLProps<HTMLAttributes<Element>, Element>, keyof Own> & Own & { class?: string };

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
${entries(elements, (element) => `Props<Elements.${element.name}, ${settings(element)} & ${listeners(element, (name) => `on${name}`)}>`)}
    }
  }
}
`;

const vue = (elements) => `import type { HTMLAttributes, PublicProps } from 'vue';
${IMPORT}

type Component<Element, Own> = new () => Element & { $props: Omit<HTMLAttributes, keyof Own> & Own & PublicProps };

declare module 'vue' {
  interface GlobalComponents {
${entries(elements, (element) => `Component<Elements.${element.name}, ${settings(element)} & ${listeners(element, (name) => camelCase(`on-${name}`))}>`)}
  }
}
`;

export function buildTypings(elements) {
  // The entry finds these by a glob, which the type checker does not follow.
  for (const name of OPTIONAL_ELEMENTS) {
    appendFileSync('dist/types/components/entries/all.d.ts', `export type * from './${name}.js';\n`);
  }
  for (const [framework, declarations] of Object.entries({ react, vue })) {
    writeFileSync(`dist/types/${framework}.d.ts`, declarations(elements));
    writeFileSync(`dist/esm/${framework}.js`, '// Only types live here.\nexport {};\n');
  }
}
