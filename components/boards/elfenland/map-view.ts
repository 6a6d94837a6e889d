import { html, nothing, svg, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ROADS, TOWN_IDS } from '../../../src/games/elfenland/map.js';
import type { Translate } from '../contract.js';
import { watchGestures } from '../gestures.js';
import { withOwnKeys } from '../own-keys.js';
import { iconButton } from './buttons.js';
import { Camera, MOST_ZOOM } from './camera.js';
import { MapLayout, type Point, type Step } from './layout.js';
import { drawGround, drawPieces, type MapContent, type Target } from './map-content.js';
import { drawText } from './map-text.js';
import { at } from './pieces.js';
import { scenery, towns } from './scenery.js';
import { nearestTarget, nextTarget, type Press } from './targets.js';

export interface MapHandlers {
  pick(id: string, press: Press): void;
  /** The mouse or the keyboard has come to a target, or the mouse has left it. */
  point?(id: string | null, byKeyboard: boolean): void;
}

/** Each place keeps its own element, and with it the keyboard, however the targets change. */
const PLACES = [...ROADS.map(({ id }) => id), ...TOWN_IDS];
const MIN_TARGET_PIXELS = 25;
/** How far from a place a press still picks it. */
const REACH_PIXELS = 26;
const DOUBLE_PRESS_MS = 400;
/** In the layout's units. A lower box has smaller pieces, so that they do not cover the roads. */
const LEAST_HEIGHT = 460;
const ZOOM_STEP = Math.sqrt(MOST_ZOOM);

export const STEP_MS = 280;

/** Draws the map to fill its host's `.map`, and lets a pointer or the keyboard pick its targets. */
export class MapView implements ReactiveController {
  #layout?: MapLayout;
  /** Pixels to one of the layout's units, before any zoom. */
  #scale = 1;
  /** The frame's, when the layout was made. */
  #size?: string;
  #camera?: Camera;
  #frame?: HTMLElement;
  #observer?: ResizeObserver;
  #timer?: ReturnType<typeof setTimeout>;
  #targets: Target[] = [];
  /** The target that Tab comes to. */
  #current = '';
  #isTouched = false;
  #lastClick = { id: '', time: 0 };
  /** The places last brought into view, which a change of size must not lose. */
  #revealed: string[] = [];
  #hasNewSize = false;

  constructor(
    private readonly host: LitElement,
    private readonly handlers: MapHandlers,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    // Drawing the map again is a task of its own, so that it does not lengthen the page's layout.
    this.#observer = new (this.host.ownerDocument.defaultView ?? window).ResizeObserver(() => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#fit(this.#frame!));
    });
    if (this.#frame) this.#observer.observe(this.#frame);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    clearTimeout(this.#timer);
  }

  hostUpdated(): void {
    if (this.#hasNewSize) {
      this.#hasNewSize = false;
      this.#camera!.apply();
      this.reveal(this.#revealed);
    }
    const frame = this.host.renderRoot.querySelector<HTMLElement>('.land');
    if (!frame || frame === this.#frame) return;
    this.#frame = frame;
    this.#camera = new Camera(frame);
    if (this.host.isConnected) this.#observer?.observe(frame);
    watchGestures(frame, { drag: (dx, dy) => frame.scrollBy(-dx, -dy), zoom: this.#zoomBy });
    this.#fit(frame);
  }

  /** Gives the keyboard to a target, or to the first. */
  focus(id = this.#open[0]): void {
    this.#frame?.querySelector<SVGElement>(`[data-place="${id}"]`)?.focus({ preventScroll: true });
  }

  /** Brings towns and roads into view. */
  reveal(places: string[]): void {
    this.#revealed = places;
    const [layout, camera] = [this.#layout, this.#camera];
    if (!layout || !camera) return;
    const { zoom } = camera;
    camera.reveal(places.map((id) => layout.places[id]).map(([x, y]) => [x / layout.width, y / layout.height]));
    if (camera.zoom !== zoom) this.host.requestUpdate();
  }

  /** Walks a boot along the step that brought it to where it is drawn. */
  walk(seat: number, step: Step): void {
    if (!this.#layout) return;
    const points = this.#layout.follow(step).map(([x, y]) => [x, y + 15]);
    // The last frame is left open, so that the boot ends on its own spot in the town.
    const frames = points
      .slice(0, -1)
      .map(([x, y], index) => ({ transform: `translate(${x}px,${y}px)`, offset: index / (points.length - 1) }));
    this.#frame!.querySelectorAll('.boot')[seat]?.animate(frames, STEP_MS);
  }

  render(content: MapContent, t: Translate): TemplateResult {
    this.#targets = content.targets;
    const zoom = this.#camera?.zoom ?? 1;
    const needsTabStop = zoom > 1 && !this.#open.length;
    const zoomIn = (): void => {
      this.#zoomBy(ZOOM_STEP);
      if (zoom === 1) this.reveal(this.#revealed.slice(-1));
    };
    const land = html`<div class="land" role="group" aria-label=${t('elfenland.ui.map')} tabindex=${needsTabStop ? 0 : -1}>${this.#layout ? this.#draw(this.#layout, content, t) : nothing}</div>`;
    return html`<div class="map" part="table">
      ${withOwnKeys(t('elfenland.title'), land)}
      <div class="zoom">
        ${iconButton(t('elfenland.ui.zoom-in'), 'M12 5v14M5 12h14', zoomIn, zoom > MOST_ZOOM - 0.01)}
        ${zoom > 1 ? iconButton(t('elfenland.ui.zoom-out'), 'M5 12h14', () => this.#zoomBy(1 / ZOOM_STEP)) : nothing}
      </div>
    </div>`;
  }

  get #open(): string[] {
    return this.#targets.filter(({ closed }) => !closed).map(({ id }) => id);
  }

  #zoomBy = (factor: number, x?: number, y?: number): void => {
    this.#camera?.zoomBy(factor, x, y);
    this.host.requestUpdate();
  };

  #draw(layout: MapLayout, content: MapContent, t: Translate): TemplateResult {
    const current = this.#open.includes(this.#current) ? this.#current : this.#open[0];
    const viewBox = `0 0 ${layout.width} ${layout.height}`;
    const pixels = this.#scale * this.#camera!.zoom;
    return html`<svg viewBox=${viewBox} aria-hidden="true">${guard([layout], () => scenery(layout))}</svg>
    <svg viewBox=${viewBox} role="none" @keydown=${this.#onKey} @click=${this.#onClick}
      @pointerdown=${(event: PointerEvent) => (this.#isTouched = event.pointerType !== 'mouse')}>
      <g aria-hidden="true">
        ${drawGround(layout, content)}${guard([layout], () => towns(layout))}
        ${drawPieces(layout, content)}${drawText(layout, content, t, pixels)}
      </g>
      ${PLACES.map((id) => {
        const target = content.targets.find((other) => other.id === id);
        return target ? at(...layout.places[id], this.#drawTarget(target, id === current)) : nothing;
      })}
    </svg>`;
  }

  #drawTarget({ id, label, lit, pressed, closed }: Target, isCurrent: boolean): unknown {
    const point =
      (target: string | null) =>
      ({ pointerType }: PointerEvent): unknown =>
        pointerType === 'mouse' && this.handlers.point?.(target, false);
    return svg`<g class="target ${lit ? 'lit' : ''}" role="button" data-place=${id} tabindex=${isCurrent ? 0 : -1}
      aria-label=${label} aria-disabled=${closed ?? nothing} aria-pressed=${pressed ?? nothing}
      @pointerenter=${point(id)} @pointerleave=${point(null)} @focus=${this.#onFocus}>
      <circle class="reach" r=${Math.max(24, MIN_TARGET_PIXELS / 2 / this.#scale)} />
      <g class="ring"><circle r="26" /><circle r="26" /></g>
    </g>`;
  }

  /** Pieces grow more slowly than the box, so that a phone can read them and a desk has room for scenery. */
  #fit({ offsetWidth: width, offsetHeight: height }: HTMLElement): void {
    if (!width || !height || this.#size === `${width} ${height}`) return;
    this.#size = `${width} ${height}`;
    this.#scale = Math.min(0.22 + Math.sqrt(width * height) / 1040, height / LEAST_HEIGHT);
    this.#layout = new MapLayout(Math.round(width / this.#scale), Math.round(height / this.#scale));
    this.#hasNewSize = true;
    this.host.requestUpdate();
  }

  /** Targets overlap on a phone, so a press goes to the nearest one and not to the topmost. */
  #onClick = (event: MouseEvent): void => {
    const layout = this.#layout!;
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const pixels = box.width / layout.width;
    const point: Point = [(event.clientX - box.left) / pixels, (event.clientY - box.top) / pixels];
    const pressed = (event.target as Element).closest<SVGElement>('.target')?.dataset.place;
    const nearest = event.detail ? nearestTarget(layout, this.#targets, point, REACH_PIXELS / pixels) : undefined;
    const id = nearest ?? pressed;
    if (!id) return;
    const isDouble = id === this.#lastClick.id && event.timeStamp - this.#lastClick.time < DOUBLE_PRESS_MS;
    this.#lastClick = { id, time: event.timeStamp };
    // A click that a script or a screen reader makes has no `detail`.
    this.handlers.pick(id, event.detail ? { isTouch: this.#isTouched, isDouble } : {});
  };

  #onFocus = (event: FocusEvent): void => {
    const target = event.currentTarget as SVGElement;
    this.#current = target.dataset.place!;
    if (target.matches(':focus-visible')) {
      this.reveal([this.#current]);
      this.handlers.point?.(this.#current, true);
    }
    this.host.requestUpdate();
  };

  #onKey = (event: KeyboardEvent): void => {
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || !this.#current) return;
    const next = nextTarget(this.#layout!, this.#open, this.#current, event.key);
    if (next) this.focus(next);
    else if (event.key === 'Enter' || event.key === ' ') this.handlers.pick(this.#current, {});
    else return;
    event.preventDefault();
  };
}
