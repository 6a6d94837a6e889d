// What a diagram holds, whether an element or a file shows it: a picture, and the same in words.

import type { TemplateResult } from 'lit';
import { tidyMove } from '../../src/binding/tidy.js';
import type { Engine } from '../../src/methods.js';
import { checkMarks } from '../../src/records/marks.js';
import { marksAt } from '../../src/referee/meta.js';
import type { Snapshot } from '../../src/referee/source.js';
import type { BoardKit, Mark, Translate } from '../boards/contract.js';
import { say, statusText } from '../session/phrases.js';
import { addCatalogue } from '../text/language.js';
import { DIAGRAM_MESSAGES } from './messages.js';

addCatalogue('diagram', DIAGRAM_MESSAGES);

const MOST_MARKS = 50;

/** Moves, as a list or with semicolons between them. */
export type Marks = string | readonly string[];

export interface Figure {
  picture: TemplateResult;
  /** The game, and whose turn it is. */
  label: string;
  /** The arrows and the position, in sentences. */
  description: string[];
  /** Why some of the marks are not drawn. */
  problems: string[];
}

/** With no marks given, it has the record's own. */
export async function drawFigure(
  { t, kit, engine }: { t: Translate; kit: BoardKit; engine: Engine },
  snapshot: Snapshot,
  given?: Marks,
): Promise<Figure> {
  const { view, meta, index } = snapshot;
  const typed = (typeof given === 'string' ? given.split(';') : (given ?? []))
    .map((move) => move.trim())
    .filter(Boolean);
  const moves = (typed.length > 0 ? typed : marksAt(meta, index)).slice(0, MOST_MARKS).map(tidyMove);
  const rules = await checkMarks(moves, async (line) => (await engine.preview(view, line)).broken);
  const marks = moves.flatMap((move, place): Mark[] => (rules[place] ? [] : [{ move, kind: 'arrow' }]));
  return {
    picture: await (await kit.loadDiagram())({ view, marks, t, engine }),
    label: t('diagram.label', {
      game: t(`${view.game}.title`),
      status: statusText(t, { ...snapshot, you: null, live: false }),
    }),
    description: [
      ...marks.map(({ move }) => t('diagram.arrow', { move: kit.describeMove(t, move, view) })),
      ...kit.describePosition(t, view),
    ],
    // A record's own marks were named as it was read.
    problems: rules.flatMap((rule, place) =>
      rule && typed[place] ? t('diagram.bad-mark', { move: typed[place].slice(0, 60), problem: say(t, rule) }) : [],
    ),
  };
}
