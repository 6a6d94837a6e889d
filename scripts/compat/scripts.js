// The browser's features that the TypeScript uses. The type checker says whose member a name is.
import { SyntaxKind } from 'typescript/ast';
import { API } from 'typescript/sync';
import { compat, supportOf } from './data.js';
import { markupFeatures, selectorFeatures, styleFeatures } from './styles.js';

const { api, javascript } = compat;
const TEXTS = [SyntaxKind.StringLiteral, SyntaxKind.NoSubstitutionTemplateLiteral];
/** Where the members of a mixin, such as `ParentNode`, are listed. */
const MIXED_INTO = [
  'CanvasRenderingContext2D',
  'Element',
  'HTMLElement',
  'Document',
  'Navigator',
  'Response',
  'Window',
];
/** TypeScript's names for what the data calls otherwise. */
const RENAMED = [
  [/^Readonly|Constructor$/g, ''],
  [/^(Uint|Int|Float)\d+Array$/, 'TypedArray'],
  [/^IteratorObject$/, 'Iterator'],
];

/** `symbol` is what the name stands for, and is declared by one of TypeScript's own libraries. */
function pathOf({ text: name, parent }, symbol) {
  const declarer = symbol.getParent()?.name;
  if (!declarer) return [`javascript.builtins.${name}`, `api.${name}`, `api.Window.${name}`].find(supportOf);
  const owner = RENAMED.reduce((text, [from, to]) => text.replace(from, to), declarer);
  const isMixin = !api[owner] && !javascript.builtins[owner];
  return [
    `javascript.builtins.${owner}.${name}`,
    `javascript.builtins.Intl.${owner}.${name}`,
    `api.${parent.expression?.text}.${name}_static`,
    ...(isMixin ? MIXED_INTO : [owner]).map((each) => `api.${each}.${name}`),
  ].find(supportOf);
}

function* featuresOf(name, program) {
  const file = program.getSourceFile(name);
  const { checker } = program.getProject();
  const names = [];
  const found = [];
  function visit(node) {
    if (node.kind === SyntaxKind.TypeReference) return;
    if (node.kind === SyntaxKind.Identifier) names.push(node);
    if (TEXTS.includes(node.kind) && node.parent.kind !== SyntaxKind.TaggedTemplateExpression)
      found.push([node, selectorFeatures(node.text)]);
    if (node.kind === SyntaxKind.TaggedTemplateExpression) {
      const { tag, template } = node;
      const parts = template.head
        ? [template.head, ...template.templateSpans.map(({ literal }) => literal)]
        : [template];
      const features = { css: styleFeatures, html: markupFeatures, svg: markupFeatures }[tag.text];
      if (features) found.push([node, features(parts.map(({ text }) => text))]);
    }
    node.forEachChild(visit);
  }
  visit(file);
  for (const [place, symbol] of checker.getSymbolAtLocation(names).entries()) {
    if (!symbol?.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path))) continue;
    found.push([names[place], [pathOf(names[place], symbol)]]);
  }
  for (const [node, features] of found) {
    const line = file.text.slice(0, node.getStart()).split('\n').length;
    for (const path of features) if (path) yield { path, place: `${name}:${line}` };
  }
}

/** Each use of a feature in those files, as `{ place, path }`. */
export function scriptFeatures(files) {
  const typescript = new API({ cwd: process.cwd() });
  try {
    const program = typescript.createProgram(files, { types: [] });
    return files.flatMap((name) => [...featuresOf(name, program)]);
  } finally {
    typescript.close();
  }
}
