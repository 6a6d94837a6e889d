// Images of the position that a widget has on show.

import type { Session } from '../session/session.js';
import { drawFigure } from './figure.js';
import { toImage, type DiagramImage, type ImageOptions } from './image.js';

const PNG_WIDTH = 1280;

/** It shows no more than the board does. */
export async function diagramOf(session: Session, options: ImageOptions = {}): Promise<DiagramImage> {
  const { snapshot, marks, t, settings } = session;
  const figure = await drawFigure(
    session,
    snapshot!,
    marks.flatMap(({ move, kind }) => (kind === 'arrow' ? move : [])),
  );
  return toImage(figure, t.tag, { colors: settings.colors, ...options });
}

/** It rejects where the page's policy forbids `data:` images. */
export async function toPng({ svg: text, width, height }: DiagramImage): Promise<Blob> {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(text)}` });
  await image.decode();
  const canvas = new OffscreenCanvas(PNG_WIDTH, Math.round((PNG_WIDTH * height) / width));
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
