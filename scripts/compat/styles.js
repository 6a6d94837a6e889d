// The features that style sheets, selectors and markup use, as paths in MDN's compatibility data. A path that it lacks is ignored.
import { parse, walk } from 'css-tree';
import { compat } from './data.js';

const { css } = compat;
const UNITS = [
  [/^cq/, 'container_query_length_units'],
  [/^dv/, 'viewport_percentage_units_dynamic'],
  [/^sv/, 'viewport_percentage_units_small'],
  [/^lv/, 'viewport_percentage_units_large'],
];

/** Functions are listed by themselves or under their type, such as `color`. */
const functionPaths = (name) =>
  [name, ...Object.keys(css.types).map((type) => `${type}.${name}`)].map((path) => `css.types.${path}`);

function pathsOf(node, { declaration, atrule, rule }) {
  const { type, name, property, unit } = node;
  if (type === 'Declaration') return [`css.properties.${property}`];
  if (type === 'Identifier' && declaration) return [`css.properties.${declaration.property}.${name}`];
  if (type === 'Function') return functionPaths(name);
  if (type === 'Dimension') return [`css.types.length.${UNITS.find(([start]) => start.test(unit))?.[1] ?? unit}`];
  if (type === 'PseudoClassSelector' || type === 'PseudoElementSelector') return [`css.selectors.${name}`];
  if (type === 'NestingSelector' || (type === 'Rule' && rule)) return ['css.selectors.nesting'];
  if (type === 'Atrule') return [`css.at-rules.${name}`];
  if (type === 'Feature') return [`css.at-rules.${atrule.name}.${name}`];
  if (type === 'FeatureFunction')
    return ['_for_custom_properties', ''].map((end) => `css.at-rules.${atrule.name}.${node.feature}_queries${end}`);
  return [];
}

/** `parts` lie between a template's expressions, each of which is a value, a query or a sheet that is checked by itself. */
export function styleFeatures(parts) {
  const text = parts.reduce((before, part) => before + (/(^|[{};/])\s*$/.test(before) ? '' : '(x)') + part);
  const paths = [];
  walk(parse(text, { parseCustomProperty: true }), function (node) {
    paths.push(...pathsOf(node, this));
    if (node.type === 'Raw') paths.push(...selectorFeatures(node.value));
  });
  return paths;
}

/** In a string, which may be given to `matches` or `querySelector`. */
export const selectorFeatures = (text) => [...text.matchAll(/:([a-z-]+)/g)].map(([, name]) => `css.selectors.${name}`);

export function markupFeatures(parts) {
  const tags = [...parts.join('x').matchAll(/<([a-z]+)(?![\w-])([^>]*)/g)];
  return tags.flatMap(([, tag, rest]) => [
    `html.elements.${tag}`,
    ...[...rest.replaceAll(/"[^"]*"/g, '').matchAll(/\s([@?]?)([a-z]+)/g)].flatMap(([, sign, name]) =>
      sign === '@'
        ? [`api.Element.${name}_event`, `api.HTMLElement.${name}_event`]
        : [`html.global_attributes.${name}`, `html.elements.${tag}.${name}`],
    ),
  ]);
}
