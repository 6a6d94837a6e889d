// Two ways to show a photograph of a scene: a canvas for the table, which moves, and SVG for still pictures.

import { svg, type SVGTemplateResult } from 'lit';
import type { Size } from './camera.js';
import { changed, enter, overlap, type Box, type Survey } from './changes.js';
import type { Point } from './geometry.js';
import type { Detail, Face } from './solids.js';

const MAX_DENSITY = 3;
/** Nobody can see more in a picture that moves. */
const SKETCH_DENSITY = 1.25;

/** Paints on a canvas, which cannot read theme tokens by itself: it asks the page what each colour is. */
export class Painter {
  readonly #colours = new Map<string, number[]>();
  /** By paint, and then by light and opacity. */
  readonly #shades = new Map<string, Map<number, string>>();
  #shown?: Survey;

  /** Call when the theme may have changed. */
  forgetColours(): void {
    this.#colours.clear();
    this.#shades.clear();
  }

  /** Call when the canvas may have lost its picture. */
  forgetPicture(): void {
    this.#shown = undefined;
  }

  /** Paints the whole picture quickly and coarsely, for a camera that moves. */
  sketch(canvas: HTMLCanvasElement, faces: Face[], size: Size, detail: Detail): void {
    const context = this.#contextOf(canvas, size, SKETCH_DENSITY);
    if (!context) return;
    this.#shown = undefined;
    context.save();
    context.clearRect(0, 0, canvas.width, canvas.height);
    context.scale(canvas.width / size.width, canvas.height / size.height);
    context.lineCap = detail === 'rough' ? 'square' : 'round';
    context.lineJoin = 'round';
    for (const face of faces) this.#draw(context, face, face.runs);
    context.restore();
  }

  /** Paints what has changed since the last picture. */
  paint(canvas: HTMLCanvasElement, faces: Face[], size: Size): void {
    const context = this.#contextOf(canvas, size, MAX_DENSITY);
    if (!context) return;
    const { width, height } = size;
    const { width: across, height: down } = canvas;

    const survey: Survey = new Map();
    const boxes = faces.map((face) => {
      const [red, green, blue] = this.#channels(canvas, face.paint);
      return enter(survey, face, (red * 65536 + green * 256 + blue) * (face.light ?? 1) + (face.opacity ?? 1));
    });
    const stale: Box = this.#shown ? changed(this.#shown, survey) : [0, 0, width, height];
    this.#shown = survey;
    if (!overlap(stale, [0, 0, width, height])) return;

    // The edges must lie between the screen's pixels, or a seam would show.
    const scales = [across / width, down / height];
    const edges = stale.map((edge, side) => (side < 2 ? Math.floor : Math.ceil)(edge * scales[side % 2]));
    const [left, top, right, bottom] = edges;
    const area = edges.map((edge, side) => edge / scales[side % 2]) as Box;
    context.save();
    context.beginPath();
    context.rect(left, top, right - left, bottom - top);
    context.clip();
    context.clearRect(0, 0, across, down);
    context.scale(scales[0], scales[1]);
    context.lineCap = context.lineJoin = 'round';
    faces.forEach((face, index) => {
      const runs = face.runs.filter((_, run) => overlap(boxes[index][run], area));
      if (runs.length) this.#draw(context, face, runs);
    });
    context.restore();
  }

  #contextOf(canvas: HTMLCanvasElement, size: Size, mostDensity: number): CanvasRenderingContext2D | null {
    const density = Math.min(canvas.ownerDocument.defaultView?.devicePixelRatio ?? 1, mostDensity);
    const [width, height] = [Math.round(size.width * density), Math.round(size.height * density)];
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      this.#shown = undefined;
    }
    return canvas.getContext('2d');
  }

  #shadeOf(probe: HTMLElement, { paint, light = 1, opacity = 1 }: Face): string {
    if (!this.#shades.has(paint)) this.#shades.set(paint, new Map());
    const shades = this.#shades.get(paint)!;
    const level = Math.round(light * 255);
    const key = level + 256 * Math.round(opacity * 1000);
    if (!shades.has(key)) {
      const channels = this.#channels(probe, paint).map((channel) => Math.round((channel * level) / 255));
      shades.set(key, `rgba(${channels},${opacity})`);
    }
    return shades.get(key)!;
  }

  #draw(context: CanvasRenderingContext2D, face: Face, runs: Point[][]): void {
    const { width } = face;
    const colour = this.#shadeOf(context.canvas, face);
    context.beginPath();
    for (const run of runs) {
      context.moveTo(run[0][0], run[0][1]);
      for (let corner = 1; corner < run.length; corner++) context.lineTo(run[corner][0], run[corner][1]);
    }
    if (width) {
      context.lineWidth = width;
      context.strokeStyle = colour;
      context.stroke();
    } else {
      context.fillStyle = colour;
      context.fill();
    }
  }

  #channels(probe: HTMLElement, paint: string): number[] {
    let channels = this.#colours.get(paint);
    if (!channels) {
      // Whatever notation a site uses, a mix is computed as `color(srgb r g b)`.
      probe.style.setProperty('color', `color-mix(in srgb,${paint},${paint})`);
      channels = getComputedStyle(probe)
        .color.split(' ')
        .slice(1, 4)
        .map((value) => parseFloat(value) * 255);
      this.#colours.set(paint, channels);
    }
    return channels;
  }
}

export const asSvg = (faces: Face[]): SVGTemplateResult[] =>
  faces.map(({ runs, paint, light = 1, opacity = 1, width = 0 }) => {
    const path = runs.map((run) => `M${run.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`)}`).join('');
    const colour = `color-mix(in srgb,${paint} ${Math.round(light * 100)}%,#000)`;
    return svg`<path d=${path} fill=${width ? 'none' : colour} stroke=${colour} stroke-width=${width} stroke-linecap="round" opacity=${opacity} />`;
  });
