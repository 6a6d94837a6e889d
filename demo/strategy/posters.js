// Gives each article a poster as the site is built, and its notes for readers who run no scripts. Needs dist/.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runnerImport } from 'vite';

const load = async (path) => (await runnerImport(join(import.meta.dirname, path))).module;
const ARTICLE = /game="(\w+)" view="article" start="(\d+)">\s*<!-- poster -->/g;

/** Those of the main line, each followed by the variations that leave it at that move. */
function notesOf({ notes, variations = [] }) {
  const asides = variations.map(({ at, notes }) => [at + 1, Object.values(notes).join(' ')]);
  return [...Object.entries(notes), ...asides].toSorted(([one], [other]) => one - other).map(([, note]) => note);
}

/** `english` gives the text with a code. */
export async function withPosters(html, english) {
  const articles = [...html.matchAll(ARTICLE)];
  if (articles.length === 0) return html;
  const { drawDiagram } = await import(pathToFileURL(join(import.meta.dirname, '../../dist/esm/diagram.js')).href);
  const { escape, posterTag, tag } = await load('../../components/publish/snippet.ts');
  const { ANNOTATED_GAMES } = await load('games.ts');
  for (const [found, game, start] of articles) {
    const record = ANNOTATED_GAMES[game](english);
    const poster = posterTag(await drawDiagram(record, { at: Number(start), theme: 'auto' }));
    const notes = notesOf(record.meta).map((note) => tag('p', {}, escape(note)));
    html = html.replace(
      found,
      () => found.replace('<!-- poster -->', '') + poster + tag('noscript', {}, notes.join('')),
    );
  }
  return html;
}
