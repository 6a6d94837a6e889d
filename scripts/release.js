// Puts all that a release uploads in release/. Usage: release.js [--url ADDRESS], where the site will be published.
import { execFileSync, execSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { siteAddress } from './site-address.js';

const address = siteAddress(parseArgs({ options: { url: { type: 'string' } } }).values.url);
const [version, serverVersion] = ['.', 'server'].map(
  (folder) => JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')).version,
);
if (version !== serverVersion) {
  console.error(`package.json has version ${version}, but server/package.json has ${serverVersion}. Make them agree.`);
  process.exit(1);
}

rmSync('release', { recursive: true, force: true });
mkdirSync('release');
const quietly = { stdio: ['ignore', 'ignore', 'inherit'], env: { ...process.env, NODE_ENV: 'production' } };
// Packing runs `prepare`, which builds all of dist/ afresh.
console.log('Building and packing…');
execSync('npm pack --loglevel=error --pack-destination release', quietly);
execSync('npm pack --loglevel=error --ignore-scripts --pack-destination ../release', { ...quietly, cwd: 'server' });
for (const zip of ['crossways-lazy.zip', 'crossways-wordpress.zip']) copyFileSync(`dist/${zip}`, `release/${zip}`);
console.log('Building the site…');
execFileSync(
  process.execPath,
  ['scripts/build-site.js', 'release/site', ...(address ? ['--url', address] : [])],
  quietly,
);

console.log(`Crossways ${version} is in release/: ${readdirSync('release').join(', ')}`);
if (!address) console.log('Some chat apps show a link’s picture only if --url gave the site’s address.');
