import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { IS_FULL } from '../full.js';
import { PROJECT } from '../hosts/support/server.js';
import { MANIFEST, node, run } from './support.js';

test('an address that is none stops a release before it begins', async () => {
  await expect(node(PROJECT, 'scripts/release.js', '--url', 'club.example')).rejects.toThrow('--url must be where');
});

// In a copy, since a release builds dist/ afresh.
test.runIf(IS_FULL)('a release holds the packages, the zips and the site, all of one build', async () => {
  const copy = mkdtempSync(join(tmpdir(), 'crossways-release-'));
  onTestFinished(() => rmSync(copy, { recursive: true, force: true }));
  cpSync(PROJECT, copy, { recursive: true, filter: (path) => !['node_modules', '.git'].includes(basename(path)) });
  for (const folder of ['node_modules', 'server/node_modules']) {
    symlinkSync(join(PROJECT, folder), join(copy, folder), 'junction');
  }
  await node(copy, 'scripts/release.js', '--url', 'https://club.example/games');

  const release = join(copy, 'release');
  const read = (path) => readFileSync(join(release, path));
  const [tarball, server] = ['crossways', 'crossways-server'].map((name) => `${name}-${MANIFEST.version}.tgz`);
  expect(readdirSync(release).toSorted()).toEqual([
    tarball,
    'crossways-lazy.zip',
    server,
    'crossways-wordpress.zip',
    'site',
  ]);
  expect(await run(release, 'tar', '-tzf', server)).toContain('package/dist/main.js');
  const modules = [
    await run(release, 'tar', '-xzOf', tarball, 'package/dist/lazy/crossways.js'),
    unzipSync(read('crossways-lazy.zip'))['lazy/crossways.js'],
    unzipSync(read('crossways-wordpress.zip'))['crossways/lazy/crossways.js'],
  ];
  expect(modules.map((module) => read('site/lazy/crossways.js').equals(Buffer.from(module)))).toEqual([
    true,
    true,
    true,
  ]);
  expect(String(read('site/learn/index.html'))).toContain('content="https://club.example/games/card.jpg"');
});
