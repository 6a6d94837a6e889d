import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { spawnServer } from '../../server/bench/processes.ts';
import { PROJECT } from '../hosts/support/server.js';
import { installPackage, MANIFEST, node, run } from './support.js';

const installed = installPackage();
const SERVER = join(PROJECT, 'server');
const manifest = JSON.parse(readFileSync(join(SERVER, 'package.json'), 'utf8'));

test('crossways asks for none of the server’s dependencies, even to be built', () => {
  const own = Object.keys({ ...MANIFEST.dependencies, ...MANIFEST.devDependencies });
  expect(own.filter((name) => name in manifest.dependencies)).toEqual([]);
  expect(MANIFEST.workspaces).toBe(undefined);
});

test('the packed server runs outside the checkout, and the packed client plays on it', async () => {
  const folder = installed.project({
    'play.js': `
      import { CrosswaysError } from 'crossways';
      import { joinTable, openTable } from 'crossways/online';
      const mine = await openTable(process.argv[2], { game: 'elfenland', seats: ['human', 'human', 'bot:3'] });
      const theirs = await joinTable(mine.invite);
      const error = await theirs.play(['draw pile']).catch((error) => error);
      await mine.play(['draw pile']);
      await theirs.play(['draw pile']).catch(() => theirs.play(['draw pile']));
      await new Promise((resolve) => mine.subscribe(({ index }) => index === 3 && resolve()) && mine.snapshot.index === 3 && resolve());
      await mine.resign();
      console.log(error instanceof CrosswaysError, mine.snapshot.record.moves.length);
      for (const table of [mine, theirs]) table.close();`,
  });
  // A copy with no scripts, since packing would build under other tests.
  const copy = join(folder, 'copy');
  cpSync(SERVER, copy, { recursive: true, filter: (path) => basename(path) !== 'node_modules' });
  await run(copy, 'npm', 'pkg', 'delete', 'scripts');
  const tarball = (await run(copy, 'npm', 'pack', '--silent', '--pack-destination', folder)).trim();
  await run(folder, 'tar', '-xzf', tarball);
  symlinkSync(join(SERVER, 'node_modules'), join(folder, 'package/node_modules'), 'junction');

  const server = await spawnServer(
    ['--database', join(folder, 'games.db')],
    join(folder, 'package', manifest.bin['crossways-server']),
  );
  onTestFinished(() => server.stop());
  expect(await node(folder, 'play.js', server.address)).toBe('true 3\n');
  expect((await fetch(`${server.address}/crossways.js`)).status).toBe(200);
});
