import { html, nothing, svg, type ReactiveController, type ReactiveElement, type TemplateResult } from 'lit';
import type { Translate } from '../contract.js';
import { withOwnKeys } from '../own-keys.js';
import { watchPointer, type PointerHandlers } from './pointer.js';
import { TURN } from './scene/geometry.js';
import { asSvg, Painter } from './scene/paint.js';
import { photograph, type Scene } from './scene/scene.js';
import type { Viewport } from './viewport.js';

/** The camera is taken to be at rest once it has not moved for this long. */
const MOVING_MS = 150;
/** In square pixels: a moving picture does without smaller faces. */
const LEAST_SKETCHED = 3;
/** In square pixels. A smaller picture, as on a phone, is rough while it moves. */
const LEAST_FINE_AREA = 500 * 500;

export interface SurfaceContent {
  /** Not asked for until the picture has a size. */
  scene(): Scene;
  /** What is written over the scene, in the picture's pixels. */
  overlay: unknown;
  /** The keys that work here, in a sentence. */
  keys: string;
}

/** The picture of the table: a canvas that is painted only when something has changed, or on paper an SVG. */
export class Surface implements ReactiveController {
  readonly #painter = new Painter();
  #scene?: Scene;
  #painted: unknown[] = [];
  /** Paints the picture in full once the camera has come to rest. */
  #sharpening?: ReturnType<typeof setTimeout>;
  #printing = false;
  #canvas?: HTMLCanvasElement;
  #watching?: AbortController;

  constructor(
    private readonly host: ReactiveElement & { t: Translate },
    private readonly viewport: Viewport,
    private readonly handlers: PointerHandlers,
  ) {
    host.addController(this);
  }

  render({ scene, overlay, keys }: SurfaceContent): TemplateResult {
    const { camera, size } = this.viewport;
    this.#scene = size.width ? scene() : undefined;
    const still = this.#printing && this.#scene ? asSvg(photograph(this.#scene, camera, size)) : nothing;
    const surface = html`<div class="surface" tabindex="0" role="group" aria-label=${this.host.t('highway.table')} aria-describedby="keys">
      <canvas aria-hidden="true" ?data-replaced=${this.#printing} @contextrestored=${this.repaint}></canvas>
      <svg class="marks" viewBox="0 0 ${size.width || 1} ${size.height || 1}" aria-hidden="true">
        ${size.width ? [still, this.#compass(), overlay] : nothing}
      </svg>
      <p id="keys">${keys}</p>
      <i class="palette" @transitionend=${this.repaint}></i>
    </div>`;
    return withOwnKeys(this.host.t('highway.title'), surface);
  }

  hostUpdated(): void {
    const { viewport } = this;
    if (!this.#canvas) {
      this.#canvas = this.host.renderRoot.querySelector('canvas')!;
      watchPointer(this.#canvas.parentElement!, viewport, this.handlers);
      this.hostConnected();
      // A board that is first drawn for printing would hear of its size too late.
      queueMicrotask(() => viewport.resize({ width: this.#canvas!.clientWidth, height: this.#canvas!.clientHeight }));
    }
    const inputs = [this.#scene, viewport.camera, viewport.size];
    if (!this.#scene || !this.host.isConnected) return;
    if (inputs.every((input, index) => input === this.#painted[index])) return;
    const { camera, size } = viewport;
    const isMoving = camera !== this.#painted[1] && size === this.#painted[2];
    this.#painted = inputs;
    clearTimeout(this.#sharpening);
    if (isMoving) {
      const detail = size.width * size.height < LEAST_FINE_AREA ? 'rough' : 'fine';
      this.#painter.sketch(this.#canvas, photograph(this.#scene, camera, size, LEAST_SKETCHED, detail), size, detail);
      this.#sharpening = setTimeout(() => this.refresh(), MOVING_MS);
    } else this.#painter.paint(this.#canvas, photograph(this.#scene, camera, size), size);
  }

  hostConnected(): void {
    const { ownerDocument } = this.host;
    const page = ownerDocument.defaultView;
    if (!this.#canvas || !page || !this.host.isConnected) return;
    const { signal } = (this.#watching = new page.AbortController());
    const observer = new page.ResizeObserver(([{ contentRect }]) => this.viewport.resize(contentRect));
    observer.observe(this.#canvas);
    signal.addEventListener('abort', () => observer.disconnect());
    // A hidden page may lose its canvases, and Safari never says so.
    ownerDocument.addEventListener('visibilitychange', this.repaint, { signal });
    page.addEventListener('beforeprint', () => this.#print(true), { signal });
    page.addEventListener('afterprint', () => this.#print(false), { signal });
    this.#watchDensity(page, signal);
    if (this.#painted.length) this.repaint();
  }

  hostDisconnected(): void {
    this.#watching?.abort();
  }

  /** Paints the whole picture again, which mends a canvas that was lost without a word. */
  refresh(): void {
    this.#painter.forgetPicture();
    this.#painted = [];
    this.host.requestUpdate();
  }

  /** The same, with the colours as they are now. */
  readonly repaint = (): void => {
    this.#painter.forgetColours();
    this.refresh();
  };

  #watchDensity(page: Window, signal: AbortSignal): void {
    const changed = (): void => {
      this.repaint();
      this.#watchDensity(page, signal);
    };
    page
      .matchMedia(`(resolution: ${page.devicePixelRatio}dppx)`)
      .addEventListener('change', changed, { signal, once: true });
  }

  #print(printing: boolean): void {
    this.#printing = printing;
    this.repaint();
  }

  /** Moves are named by their heading, and the camera turns, so the picture says where north is. */
  #compass(): TemplateResult {
    const { yaw, pitch } = this.viewport.camera;
    const angle = Math.atan2(Math.sin(yaw), Math.cos(yaw) * Math.sin(pitch));
    return svg`<g class="compass" transform="translate(22 22)">
      <path d="M0-19 6-9H-6Z" transform="rotate(${(angle * 360) / TURN})" /><circle r="10" /><text>${this.host.t('highway.north')}</text>
    </g>`;
  }
}
