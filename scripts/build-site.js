// Writes the demo site as static files. Usage: build-site.js [folder], by default site/. Needs dist/.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { build } from 'vite';
import { widgetFiles } from '../demo/widget-files.js';

const outDir = resolve(process.argv[2] ?? 'site');
const pages = readdirSync('demo', { recursive: true }).filter((file) => file.endsWith('index.html'));

// One build a page, since a classic script cannot share chunks with another.
for (const [index, page] of pages.entries()) {
  await build({
    configFile: 'demo/vite.config.js',
    logLevel: 'warn',
    build: { outDir, emptyOutDir: index === 0 && !process.argv[2], rolldownOptions: { input: resolve('demo', page) } },
  });
}
for (const [path, read] of widgetFiles()) {
  const file = join(outDir, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, read());
}
console.log(`${pages.length} pages written to ${outDir}`);
