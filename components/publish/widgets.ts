// What is on show, as a widget for another page.

import { namesOf, seatedNames } from '../../src/referee/meta.js';
import type { GameRecord } from '../../src/types.js';
import { diagramOf, seatColours } from '../diagram/of-session.js';
import type { SessionElement } from '../session/session-element.js';
import type { Session } from '../session/session.js';
import { scriptOf } from './script.js';
import { given, listText, scriptTag, snippetOf, type Widget } from './snippet.js';

/** It holds the view alone, so it gives away no more than the board shows. */
export function diagramWidget(host: SessionElement, caption: string): Widget {
  const { snapshot, marks, settings } = host.session;
  const { view, meta } = snapshot!;
  const attributes = given({
    marks: marks.map(({ move }) => move).join('; '),
    caption,
    names: listText(settings.names.length > 0 ? seatedNames(settings.names, meta, view.players) : namesOf(meta)),
    colors: listText(seatColours(host)),
  });
  return { element: 'diagram', attributes, child: JSON.stringify(view) };
}

/** The position on show, or from a variation, where that leaves the record. */
function startIn({ moves }: GameRecord, { snapshot, activity }: Session): number {
  const shown = (activity!.source.line?.moves ?? moves).slice(0, snapshot!.index);
  const parting = shown.findIndex((move, index) => move !== moves[index]);
  return parting < 0 ? shown.length : parting;
}

/** A whole snippet: a replay or an article that opens where the game stands, or with no moves yet, that deal to play. */
export async function gameSnippet(host: SessionElement, record: GameRecord): Promise<string> {
  const { session } = host;
  const view = Object.keys(record.meta?.notes ?? {}).length > 0 ? 'article' : 'replay';
  const attributes = given({
    ...(record.moves.length > 0 && { view, start: String(startIn(record, session)) }),
    names: listText(session.settings.names),
    colors: listText(seatColours(host)),
  });
  const [script, poster] = await Promise.all([scriptOf(host.ownerDocument), diagramOf(host)]);
  return snippetOf(script ? scriptTag(script) : '', {
    element: 'game',
    attributes,
    child: JSON.stringify(record),
    poster,
  });
}
