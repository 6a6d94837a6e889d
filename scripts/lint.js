// Lints all code. No linter parses `@inline function`, so assembly/ is linted as a copy with those decorators blanked.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { misnamedIn, unsupportedIn } from './compat/check.js';
import { projectFiles } from './project-files.js';

const DECORATOR = /@(inline|lazy)\b/g;
const OXLINT = 'node_modules/oxlint/bin/oxlint';

const lint = (...options) =>
  spawnSync(process.execPath, [OXLINT, '--deny-warnings', '-c', '.oxlintrc.json', ...options], { stdio: 'inherit' })
    .status;

const copy = mkdtempSync(join(tmpdir(), 'crossways-lint-'));
for (const file of readdirSync('assembly', { recursive: true }).filter((name) => name.endsWith('.ts'))) {
  const target = join(copy, 'assembly', file);
  mkdirSync(dirname(target), { recursive: true });
  const source = readFileSync(join('assembly', file), 'utf8');
  writeFileSync(
    target,
    source.replace(DECORATOR, (decorator) => ' '.repeat(decorator.length)),
  );
}
const statuses = [lint('--ignore-pattern', '/assembly/', '.'), lint(copy)];
rmSync(copy, { recursive: true });

const inPages = projectFiles().filter((file) => /^(bench|components|demo|src)\/.*\.(ts|css)$/.test(file));
const faults = [...unsupportedIn(inPages), ...misnamedIn(['README.md', 'docs/embedding.md', ...inPages])];
for (const fault of faults) console.error(fault);
process.exit(statuses.every((status) => status === 0) && faults.length === 0 ? 0 : 1);
