import { bounds, type Point } from './layout.js';

export const MOST_ZOOM = 3;

/** The part of the map on show: all of it, until a zoom. It scrolls in its frame, so that one finger moves it and then the page. */
export class Camera {
  zoom = 1;

  constructor(private readonly frame: HTMLElement) {}

  /** Sizes the map's layers. */
  apply(): void {
    for (const layer of this.frame.children) {
      layer.setAttribute('width', `${100 * this.zoom}%`);
      layer.setAttribute('height', `${100 * this.zoom}%`);
    }
  }

  /** Zooms about a point of the screen, by default the frame's middle. */
  zoomBy(factor: number, x?: number, y?: number): void {
    const { frame } = this;
    const box = frame.getBoundingClientRect();
    const across = frame.clientWidth * (x === undefined ? 0.5 : (x - box.left) / box.width);
    const down = frame.clientHeight * (y === undefined ? 0.5 : (y - box.top) / box.height);
    const zoom = Math.max(1, Math.min(MOST_ZOOM, this.zoom * factor));
    const growth = zoom / this.zoom;
    const [left, top] = [(frame.scrollLeft + across) * growth - across, (frame.scrollTop + down) * growth - down];
    this.zoom = zoom < 1.01 ? 1 : zoom;
    this.apply();
    frame.scrollTo(left, top);
  }

  /** Moves, and zooms out, as little as will show these points, which are in fractions of the map. */
  reveal(points: Point[]): void {
    if (this.zoom === 1 || !points.length) return;
    const { frame } = this;
    const margin = 0.07;
    const [[left, top], [right, bottom]] = bounds(points);
    const fits = 1 / (Math.max(right - left, bottom - top) + 2 * margin);
    if (fits < this.zoom) this.zoomBy(fits / this.zoom);
    const scroll = (now: number, from: number, to: number, whole: number, shown: number): number =>
      Math.min(Math.max(now, (to + margin) * whole - shown), (from - margin) * whole);
    frame.scrollTo(
      scroll(frame.scrollLeft, left, right, frame.scrollWidth, frame.clientWidth),
      scroll(frame.scrollTop, top, bottom, frame.scrollHeight, frame.clientHeight),
    );
  }
}
