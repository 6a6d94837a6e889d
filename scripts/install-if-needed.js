// Lets `npm start`, `npm test` and the like work on a fresh clone. Usage: install-if-needed.js [package's folder]...
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

for (const folder of process.argv.length > 2 ? process.argv.slice(2) : ['.']) {
  const { dependencies, devDependencies } = readJson(`${folder}/package.json`);
  const locked = readJson(`${folder}/package-lock.json`).packages;
  const isInstalled = (name) =>
    existsSync(`${folder}/node_modules/${name}/package.json`) &&
    readJson(`${folder}/node_modules/${name}/package.json`).version === locked[`node_modules/${name}`]?.version;

  if (!Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) {
    console.error('Installing dependencies…');
    // No dependency needs its install script, and `prepare` would build what the caller is about to. The rest undoes
    // what an npm that runs this script, such as `npm pack --dry-run`, passes down.
    const command = 'npm ci --ignore-scripts --include=dev --prefix . --no-dry-run';
    execSync(command, { cwd: folder, stdio: ['ignore', process.stderr, 'inherit'] });
  }
}
