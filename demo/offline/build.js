// Adds the service worker to a built site.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Downloads, and what only other sites, `file:` pages and the host itself use. */
const NOT_KEPT = /\.zip$|^(crossways\.js|crossways\.worker\.js|card\.jpg|_headers)$/;

const hashOf = (content, encoding) => createHash('sha256').update(content).digest(encoding);

/** `paths` are those of the site's files in `folder`. Each page gets the build's stamp. */
export function addServiceWorker(folder, paths) {
  const read = (path) => readFileSync(join(folder, path));
  const source = readFileSync(join(import.meta.dirname, 'service-worker.js'), 'utf8');
  const hashes = paths
    .filter((path) => !NOT_KEPT.test(path))
    .toSorted()
    .map((path) => [path, `sha256-${hashOf(read(path), 'base64')}`]);
  const build = hashOf(source + hashes, 'hex').slice(0, 16);

  for (const page of paths.filter((path) => path.endsWith('.html'))) {
    const stamp = `<meta name="crossways-build" content="${build}" />`;
    writeFileSync(join(folder, page), String(read(page)).replace('</head>', `  ${stamp}\n  </head>`));
  }
  // A host may recompress a picture or a style sheet, and no harm done.
  const files = Object.fromEntries(hashes.map(([path, hash]) => [path, /\.js(on)?$/.test(path) ? hash : '']));
  writeFileSync(
    join(folder, 'service-worker.js'),
    `const BUILD = '${build}';\nconst FILES = ${JSON.stringify(files)};\n${source}`,
  );
}
