import { expect, test } from 'vitest';
import { importFaults } from '../../scripts/imports.js';

const faults = (files) => importFaults(new Map(Object.entries(files)));
const importing = (path) => `import { x } from '${path}';`;

test.each([
  ['a value', importing('./a.js')],
  ['a type', "import type {\n  A,\n} from './a.js';"],
  ['an export', "export * from './a.js';"],
  ['an effect', "import './a.js';"],
  ['import()', "type A = typeof import('./a.js');"],
  ['AssemblyScript’s spelling', importing('./a')],
])('a circle through %s is found, once', (_, text) => {
  expect(faults({ 'src/a.ts': importing('./b.js'), 'src/b.ts': text })).toEqual([
    expect.stringContaining('src/b.ts imports src/a.ts'),
  ]);
});

test('a circle of folders is found where no files make one', () => {
  const files = { 'src/a/one.ts': importing('../b/one.js'), 'src/b/two.ts': importing('../a/two.js') };
  expect(faults({ ...files, 'src/a/two.ts': '', 'src/b/one.ts': '' })).toHaveLength(1);
});

test.each([
  ['src', 'components', 1],
  ['components', 'bench', 1],
  ['components', 'assembly', 1],
  ['assembly', 'src', 1],
  ['server', 'test', 1],
  ['src', 'assembly', 0],
  ['components', 'src', 0],
  ['cli', 'bench', 0],
])('%s/ importing %s/ makes %i faults', (from, to, count) => {
  expect(faults({ [`${from}/a.ts`]: importing(`../${to}/b.js`), [`${to}/b.ts`]: '' })).toHaveLength(count);
});
