// A diagram as a file that stands by itself.

import { nothing, svg } from 'lit';
import { widthOf } from '../text/width.js';
import type { Figure } from './figure.js';
import { toMarkup } from './markup.js';
import { plainPaint, withPlainPaints, type ImageTheme } from './paints.js';

/** As `<crossways-diagram>` has them at its widest, so that the file can be its poster. */
const [WIDTH, PICTURE_HEIGHT] = [480, 390];
const [FONT_SIZE, LINE_HEIGHT] = [14, 19];
const CAPTION_MARGIN = 6;

export interface ImageOptions {
  /** Text to show beneath the picture. */
  caption?: string;
  /** Default: `light`. */
  theme?: ImageTheme;
  /** The seats' colours. */
  colors?: readonly string[];
}

export interface DiagramImage {
  /** A whole SVG document. It has no script, and refers to nothing outside itself. */
  svg: string;
  /** For an `<img>`: the game, whose turn it is, and the caption. */
  alt: string;
  width: number;
  height: number;
  /** The colour behind the picture, for a box of another shape. */
  background: string;
}

/** The reader's font is not known, so wide letters get more room than most fonts give them. */
function fits(line: string): boolean {
  const wide = [/\p{Lu}/gu, /[MWmw]/g].flatMap((letters) => line.match(letters) ?? []);
  return (widthOf(line) + 0.2 * wide.length) * FONT_SIZE <= WIDTH - 2 * CAPTION_MARGIN;
}

/** SVG does not wrap text. */
function linesOf(caption: string, lang: string): string[] {
  const split = (text: string, granularity: 'word' | 'grapheme'): string[] =>
    Array.from(new Intl.Segmenter(lang, { granularity }).segment(text), ({ segment }) => segment);
  const words = caption.split(/(?<= )/).flatMap((word) => (fits(word) ? word : split(word, 'word')));
  const lines: string[] = [];
  for (const piece of words.flatMap((word) => (fits(word) ? word : split(word, 'grapheme')))) {
    if (lines.length > 0 && fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trim());
}

export function toImage({ picture, label, description }: Figure, lang: string, options: ImageOptions): DiagramImage {
  const { theme = 'light', colors = [] } = options;
  const caption = (options.caption ?? '').replace(/[ \t\r\n]+/g, ' ').trim();
  const lines = caption ? linesOf(caption, lang) : [];
  const height = PICTURE_HEIGHT + (caption ? CAPTION_MARGIN + lines.length * LINE_HEIGHT : 0);
  const alt = caption ? `${label} ${caption}` : label;
  const scheme = theme === 'light' || theme === 'dark' ? nothing : 'color-scheme:light dark';
  const image = svg`<svg xmlns="http://www.w3.org/2000/svg" width=${WIDTH} height=${height} viewBox="0 0 ${WIDTH} ${height}"
    role="img" lang=${lang} font-family="system-ui, sans-serif" direction="ltr" style=${scheme}>
    <title>${alt}</title><desc>${description.join('\n')}</desc>
    <rect width=${WIDTH} height=${height} rx="10" fill="var(--_panel)" />
    <svg width=${WIDTH} height=${PICTURE_HEIGHT}>${picture}</svg>
    ${lines.map(
      (
        line,
        place,
      ) => svg`<text x=${WIDTH / 2} y=${PICTURE_HEIGHT + (place + 1) * LINE_HEIGHT - 2} font-size=${FONT_SIZE}
        text-anchor="middle" unicode-bidi="plaintext" fill="var(--_text)">${line}</text>`,
    )}
  </svg>`;
  return {
    svg: withPlainPaints(toMarkup(image), theme, colors),
    alt,
    width: WIDTH,
    height,
    background: plainPaint('var(--_panel)', theme),
  };
}
