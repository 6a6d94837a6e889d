// A diagram as a file that stands by itself.

const PAINTS = ['fill', 'stroke', 'color', 'stop-color', 'font-family'];
const LONG_SIDE = 1280;

/** The picture's own SVG, with the theme's tokens turned into the colours on show, on the theme's background. */
export function toSvg(picture: SVGSVGElement): { text: string; width: number; height: number } {
  const copy = picture.cloneNode(true) as SVGSVGElement;
  const copies = [copy, ...copy.querySelectorAll('*')];
  for (const [place, element] of [picture, ...picture.querySelectorAll('*')].entries()) {
    const style = getComputedStyle(element);
    for (const name of PAINTS) {
      const isThemed = place === 0 || /var\(|light-dark|color-mix/.test(element.getAttribute(name) ?? '');
      if (isThemed) copies[place].setAttribute(name, style.getPropertyValue(name));
    }
  }
  const box = picture.viewBox.baseVal;
  const scale = LONG_SIDE / Math.max(box.width, box.height);
  const [width, height] = [Math.round(box.width * scale), Math.round(box.height * scale)];
  const background = document.createElementNS(copy.namespaceURI, 'rect');
  const fill = getComputedStyle(picture.parentElement!).backgroundColor;
  for (const [name, value] of Object.entries({ x: box.x, y: box.y, width: box.width, height: box.height, fill })) {
    background.setAttribute(name, String(value));
  }
  copy.prepend(background);
  copy.setAttribute('width', String(width));
  copy.setAttribute('height', String(height));
  return { text: new XMLSerializer().serializeToString(copy).replace(/<!--.*?-->/g, ''), width, height };
}

/** It rejects where the page's policy forbids `data:` images. */
export async function toPng(picture: SVGSVGElement): Promise<Blob> {
  const { text, width, height } = toSvg(picture);
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(text)}` });
  await image.decode();
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d')!.drawImage(image, 0, 0);
  return canvas.convertToBlob();
}
