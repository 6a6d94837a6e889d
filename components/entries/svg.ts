// The entry `crossways/diagram`: a position as an SVG, with no browser.

import kits from '../../build/games/kits.js';
import { createEngine } from '../../src/engine/engine.js';
import { CrosswaysError } from '../../src/errors.js';
import { checkAnnotations } from '../../src/records/annotations.js';
import { readContent } from '../../src/records/read.js';
import { namesOf } from '../../src/referee/meta.js';
import { openPosition } from '../../src/referee/position.js';
import { openReplay } from '../../src/referee/replay.js';
import { shorten } from '../../src/text/shorten.js';
import type { GameRecord, View } from '../../src/types.js';
import type { BoardKit } from '../boards/contract.js';
import { drawFigure, type Marks } from '../diagram/figure.js';
import { toImage, type DiagramImage, type ImageOptions } from '../diagram/image.js';
import { IMAGE_THEMES } from '../diagram/paints.js';
import { startOf } from '../session/settings.js';
import { offerOwnTranslations } from '../text/own-translations.js';
import { loadLanguage, translator, useCatalogues } from '../text/language.js';

export type { DiagramImage };

export interface DiagramOptions extends ImageOptions {
  /** The position of a record: a number of moves, counted from the end if negative, or `last`, the default. */
  at?: number | 'last';
  /** Moves to draw as arrows. Default: the record's own for that position. */
  marks?: Marks;
  /** The language of the text alternative and the labels. Default: `en`. */
  lang?: string;
  /** The players' names. They outrank the record's. */
  names?: readonly string[];
}

offerOwnTranslations();

const badOption = (text: string): CrosswaysError =>
  new CrosswaysError('bad-option', { code: 'diagram.option', figures: {}, text });

function indexOf(at: number | 'last', record?: GameRecord): number {
  const limit = record?.moves.length ?? 0;
  const index = record ? startOf(at, record) : at === 'last' ? 0 : Number(at);
  if (Number.isInteger(index) && index >= 0 && index <= limit) return index;
  const range = record ? `a number of moves from 0 to ${limit}, or "last"` : 'left out for a view, which has no moves';
  throw badOption(`"at" must be ${range}, not ${shorten(String(at))}.`);
}

/** Draws a record or a view, given as an object, text or bytes. `warnings` say what was not read or not drawn. */
export async function drawDiagram(
  given: GameRecord | View | string | Uint8Array,
  options: DiagramOptions = {},
): Promise<DiagramImage & { warnings: string[] }> {
  const { at = 'last', marks, lang = 'en', theme = 'light' } = options;
  if (!IMAGE_THEMES.includes(theme))
    throw badOption(`"theme" must be one of ${IMAGE_THEMES.join(', ')}, not ${shorten(String(theme))}.`);
  const { record, view, warnings } = readContent(given);
  const index = indexOf(at, record);
  const engine = await createEngine({ worker: false });
  try {
    const { snapshot } = await (record ? openReplay(engine, record, index) : openPosition(engine, view, () => {}));
    if (record) warnings.push(...(await checkAnnotations(engine, record)));
    const { game } = snapshot.view;
    const kit = (kits as unknown as Record<string, BoardKit>)[game];
    useCatalogues(`${game}-facts`, `${game}-board`);
    await loadLanguage(lang);
    const names = (options.names ?? namesOf(snapshot.meta)).map((name) => shorten(name));
    const t = translator(lang, kit.messages, names);
    const figure = await drawFigure({ t, kit, engine }, snapshot, marks);
    const problems = [...warnings.map(({ text }) => text), ...figure.problems];
    if (t.tag === 'en' && !/^en(\b|_)/i.test(lang))
      problems.push(`There is no translation for "${shorten(lang)}", so the words are English.`);
    return { ...toImage(figure, t.tag, options), warnings: problems };
  } finally {
    engine.dispose();
  }
}
