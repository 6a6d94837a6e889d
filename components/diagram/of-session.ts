// Images of the position that a widget has on show.

import type { SessionElement } from '../session/session-element.js';
import { DEFAULT_TOKENS } from '../theme.js';
import { drawFigure } from './figure.js';
import { toImage, type DiagramImage } from './image.js';

const PNG_WIDTH = 1280;

/** What the page has given each seat, by attribute or by CSS, as a plain colour for a light picture. Empty if nothing. */
export function seatColours({ renderRoot, ownerDocument, session }: SessionElement): string[] {
  const probe = renderRoot.querySelector('.root')!.appendChild(ownerDocument.createElement('i'));
  // A canvas writes a colour in hex, where that can hold it.
  const pen = ownerDocument.createElement('canvas').getContext('2d')!;
  const colours = session.snapshot!.view.scores.map((_, seat) => {
    probe.style.cssText = `color-scheme:light;forced-color-adjust:none;color:var(--_seat-${seat})`;
    const usual = (pen.fillStyle = DEFAULT_TOKENS[`seat-${seat}`]);
    pen.fillStyle = getComputedStyle(probe).color;
    return pen.fillStyle === usual ? '' : pen.fillStyle;
  });
  probe.remove();
  return colours;
}

/** It shows no more than the board does. It is light, since a page's own background may follow the writer's device. */
export async function diagramOf(host: SessionElement, caption = ''): Promise<DiagramImage> {
  const { session } = host;
  const colors = seatColours(host);
  const arrows = session.marks.flatMap(({ move, kind }) => (kind === 'arrow' ? move : []));
  return toImage(await drawFigure(session, session.snapshot!, arrows), session.t.tag, { colors, caption });
}

/** It rejects where the page's policy forbids `data:` images. */
export async function toPng({ svg: text, width, height }: DiagramImage): Promise<Blob> {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(text)}` });
  await image.decode();
  const canvas = new OffscreenCanvas(PNG_WIDTH, Math.round((PNG_WIDTH * height) / width));
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
