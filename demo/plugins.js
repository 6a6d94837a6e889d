// What the site needs of Vite: a shared frame, the built widget beside the pages, and pages that open from any folder.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { extname, join, relative, sep } from 'node:path';
import { promisify } from 'node:util';
import { runnerImport } from 'vite';
import { GAMES } from '../scripts/games.js';
import { withPosters } from './strategy/posters.js';
import { widgetFiles } from './widget-files.js';

const SITE = import.meta.dirname;
const PROJECT = join(SITE, '..');
const SOURCES = ['assembly', 'components', 'src'].map((folder) => join(PROJECT, folder) + sep);

const TYPES = { '.js': 'text/javascript; charset=utf-8', '.json': 'application/json', '.zip': 'application/zip' };

const escape = (text) => text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;');

/** Writes the English into a page, for its first paint and for readers that run no scripts. */
async function withEnglish(html, folder) {
  if (!html.includes('data-text')) return html;
  const load = async (name) => (await runnerImport(join(SITE, name, 'texts.ts'))).module.TEXTS;
  const texts = { ...(await load('frame')), ...(await load(folder)) };
  function english(code) {
    if (!texts[code]) throw new Error(`demo/${folder}/texts.ts has no text "${code}".`);
    return texts[code].en;
  }
  return (await withPosters(html, english))
    .replace(/data-text="([^"]+)"[^>]*>/g, (tag, code) => tag + escape(english(code)))
    .replace(/data-label="([^"]+)"/g, (attribute, code) => `${attribute} aria-label="${escape(english(code))}"`)
    .replace(/(?<=name="description" content=")/, () => escape(english('page.description')));
}

const forEachGame = (html) => GAMES.map((game) => html.replaceAll('$game', game)).join('');

/**
 * Fills `<!-- site:name -->` from frame/name.html, repeats what `<!-- each game -->` encloses, and turns addresses that
 * begin `~/` into relative ones.
 */
export const frame = () => ({
  name: 'crossways-frame',
  transformIndexHtml: {
    order: 'pre',
    async handler(html, { filename }) {
      const { RESERVED_ROOM } = (await runnerImport(join(PROJECT, 'components/publish/snippet.ts'))).module;
      const page = relative(SITE, filename).split(sep);
      const framed = html
        .replace(/<!-- site:(\w+) -->/g, (_, name) => readFileSync(join(SITE, 'frame', `${name}.html`), 'utf8'))
        .replace('<!-- reserved room -->', () => `<style>${RESERVED_ROOM}</style>`)
        .replace(/<!-- each game -->(.*?)<!-- \/each game -->/gs, (_, part) => forEachGame(part))
        .replace(`<a href="~/${page.join('/')}"`, '$& aria-current="page"')
        .replaceAll('="~/', `="${'../'.repeat(page.length - 1) || './'}`);
      return withEnglish(framed, page.at(-2) ?? 'play');
    },
  },
});

/** Serves the built widget, and builds it again when its source changes. */
export const widget = () => ({
  name: 'crossways-widget',
  configureServer(server) {
    server.middlewares.use((request, response, next) => {
      const path = request.url.slice(1).split('?')[0];
      const read = extname(path) in TYPES && widgetFiles().get(path);
      if (!read) return next();
      response.setHeader('content-type', TYPES[extname(path)]);
      response.end(read());
    });

    let builds = Promise.resolve();
    let waiting = false;
    async function rebuild() {
      waiting = false;
      try {
        await promisify(execFile)(process.execPath, ['scripts/build.js', '--quick', '--lazy'], { cwd: PROJECT });
        server.ws.send({ type: 'full-reload' });
      } catch (error) {
        server.config.logger.error(error.message);
      }
    }
    server.watcher.add(SOURCES).on('change', (file) => {
      if (waiting || !SOURCES.some((folder) => file.startsWith(folder))) return;
      waiting = true;
      builds = builds.then(rebuild);
    });
  },
});

/** A page opened from `file:` may load neither modules nor anything marked `crossorigin`. */
export const classicScripts = () => ({
  name: 'crossways-classic-scripts',
  apply: 'build',
  transformIndexHtml: {
    order: 'post',
    handler: (html) => html.replaceAll(' type="module" crossorigin', ' defer').replaceAll(' crossorigin', ''),
  },
});

/** Gives each page a title and a picture for chat apps, some of which take only a whole `address`. */
export const linkCards = (address) => ({
  name: 'crossways-link-cards',
  transformIndexHtml(html) {
    const find = (pattern) => pattern.exec(html)?.[1];
    const description = find(/name="description" content="([^"]+)"/);
    if (!description) return html;
    const root = address ? escape(address) : find(/name="crossways-root" content="([^"]+)"/);
    const card = {
      type: 'website',
      site_name: 'Crossways',
      title: find(/<title[^>]*>([^<]+)/),
      description,
      image: `${root}card.jpg`,
      'image:width': 1200,
      'image:height': 630,
      'image:alt': 'Games of Tradeways, Highway and Elfenland',
    };
    const tags = Object.entries(card).map(([name, value]) => `<meta property="og:${name}" content="${value}" />`);
    tags.push('<meta name="twitter:card" content="summary_large_image" />');
    return html.replace('</head>', () => `${tags.join('\n')}\n</head>`);
  },
});
