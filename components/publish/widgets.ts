// What is on show, as a widget for another page.

import { namesOf, seatedNames } from '../../src/referee/meta.js';
import type { GameRecord } from '../../src/types.js';
import { diagramOf } from '../diagram/of-session.js';
import type { Session } from '../session/session.js';
import { scriptOf } from './script.js';
import { given, listText, RESERVED_ROOM, scriptTag, tag, widgetTag, type Widget } from './snippet.js';

/** It holds the view alone, so it gives away no more than the board shows. */
export function diagramWidget({ snapshot, marks, settings }: Session, caption: string): Widget {
  const { view, meta } = snapshot!;
  const attributes = given({
    marks: marks.map(({ move }) => move).join('; '),
    caption,
    names: listText(settings.names.length > 0 ? seatedNames(settings.names, meta, view.players) : namesOf(meta)),
    colors: listText(settings.colors),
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
export async function gameSnippet(session: Session, record: GameRecord, page: Document): Promise<string> {
  const { names, colors } = session.settings;
  const view = Object.keys(record.meta?.notes ?? {}).length > 0 ? 'article' : 'replay';
  const attributes = given({
    ...(record.moves.length > 0 && { view, start: String(startIn(record, session)) }),
    names: listText(names),
    colors: listText(colors),
  });
  const [script, poster] = await Promise.all([scriptOf(page), diagramOf(session)]);
  const widget = widgetTag({ element: 'game', attributes, child: JSON.stringify(record), poster });
  return [script && scriptTag(script), tag('style', {}, RESERVED_ROOM), widget].filter(Boolean).join('\n');
}
