// `npm run serve`: the server with the demo site, in this very process so that signals reach it. It takes its flags.
import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

const { status } = spawnSync(process.execPath, ['scripts/build-if-needed.js', '--site', '.', 'server'], {
  stdio: 'inherit',
});
if (status !== 0) process.exit(1);

process.argv.splice(2, 0, '--site', resolve('build/served-site'));
await import('../server/dist/main.js');
