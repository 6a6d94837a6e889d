import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { misnamedIn, unsupportedIn } from '../../scripts/compat/check.js';

function fileOf(name, text) {
  const folder = mkdtempSync(join(tmpdir(), 'crossways-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

test('the linter finds what the oldest browsers lack, in scripts, styles and markup', () => {
  const lines = {
    'javascript.builtins.Set.union': 'new Set().union(new Set());',
    'javascript.builtins.Promise.try': 'Promise.try(() => {});',
    'javascript.builtins.Iterator.map': '[1].values().map(String);',
    'api.URL.parse_static': "URL.parse('a');",
    'api.Document.startViewTransition': 'document.startViewTransition();',
    'api.Window.requestIdleCallback': 'requestIdleCallback(() => {});',
    'css.selectors.open': "document.body.matches('details:open');",
    'css.properties.field-sizing': 'css`${css``} @container ${1} { a { field-sizing: ${1}; } }`;',
    'css.types.anchor': 'css`a { top: anchor(top); }`;',
    'css.at-rules.scope': 'css`@scope (a) { b { color: red; } }`;',
    'html.elements.dialog.closedby': 'html`<dialog class="${1}" closedby="any">`;',
  };
  const harmless = 'const own = { union() {} }; own.union(); [1].toSorted(); css`a:has(b) { cursor: grab; }`;';
  const file = fileOf('new.ts', [...Object.values(lines), harmless].join('\n'));
  const found = unsupportedIn([file]).map((fault) => /:(\d+): (\S+)/.exec(fault).slice(1).join(' '));
  expect(found.toSorted()).toEqual(
    Object.keys(lines)
      .map((path, at) => `${at + 1} ${path}`)
      .toSorted(),
  );
});

test('the linter finds a text that names other versions', () => {
  expect(misnamedIn([fileOf('README.md', 'ChromeかEdgeの123、Firefox 120、Safari 17.5')])).toHaveLength(1);
});
