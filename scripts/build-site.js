// Writes the demo site as static files. Needs dist/.
// Usage: build-site.js [--url ADDRESS] [folder], by default site/. The address is where the site will be published.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'vite';
import { addServiceWorker } from '../demo/offline/build.js';
import { linkCards } from '../demo/plugins.js';
import { widgetFiles } from '../demo/widget-files.js';
import { siteAddress } from './site-address.js';

const { values, positionals } = parseArgs({ allowPositionals: true, options: { url: { type: 'string' } } });
const address = siteAddress(values.url);
const outDir = resolve(positionals[0] ?? 'site');
const pages = readdirSync('demo', { recursive: true }).filter((file) => file.endsWith('index.html'));
// The folder may hold other files, which are not the service worker's to keep.
const written = new Set(readdirSync('demo/public'));

// One build a page, since a classic script cannot share chunks with another.
for (const [index, page] of pages.entries()) {
  const { output } = await build({
    configFile: 'demo/vite.config.js',
    logLevel: 'warn',
    plugins: [linkCards(address)],
    build: { outDir, emptyOutDir: index === 0 && !positionals[0], rolldownOptions: { input: resolve('demo', page) } },
  });
  for (const { fileName } of output) written.add(fileName);
}
for (const [path, read] of widgetFiles()) {
  const file = join(outDir, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, read());
  written.add(path);
}
addServiceWorker(outDir, [...written]);
console.log(`${pages.length} pages written to ${outDir}`);
