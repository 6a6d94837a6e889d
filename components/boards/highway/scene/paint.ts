// Two ways to show a photograph of a scene: a canvas for the table, which moves, and SVG for still pictures.

import { svg, type SVGTemplateResult } from 'lit';
import type { Size } from './camera.js';
import { changed, enter, overlap, type Box, type Survey } from './changes.js';
import type { Point } from './geometry.js';
import type { Face } from './solids.js';

const MAX_DENSITY = 3;

/** Paints on a canvas, which cannot read theme tokens by itself: it asks the page what each colour is. */
export class Painter {
  readonly #colours = new Map<string, number[]>();
  #shown?: Survey;

  /** Call when the theme may have changed. */
  forgetColours(): void {
    this.#colours.clear();
  }

  /** Call when the canvas may have lost its picture. */
  forgetPicture(): void {
    this.#shown = undefined;
  }

  paint(canvas: HTMLCanvasElement, faces: Face[], { width, height }: Size): void {
    const context = canvas.getContext('2d');
    if (!context) return;
    const density = Math.min(canvas.ownerDocument.defaultView?.devicePixelRatio ?? 1, MAX_DENSITY);
    const [across, down] = [Math.round(width * density), Math.round(height * density)];
    if (canvas.width !== across || canvas.height !== down) {
      Object.assign(canvas, { width: across, height: down });
      this.#shown = undefined;
    }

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

  #draw(context: CanvasRenderingContext2D, { paint, light = 1, opacity = 1, width }: Face, runs: Point[][]): void {
    const [red, green, blue] = this.#channels(context.canvas, paint);
    const colour = `rgba(${Math.round(red * light)},${Math.round(green * light)},${Math.round(blue * light)},${opacity})`;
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
