import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { watchGestures } from '../gestures.js';
import { clamp, fitRows, layoutFor, range, ROW, shift, type Layout, type Point } from './geometry.js';

/** A piece whose middle is within this of an edge counts as off screen. */
const MARGIN = ROW * 0.4;
/** The least scale at which a row is still an easy target. */
const SNUG = 0.82;
const MOST_ZOOM = 2.5;
/** The least distance between two rows' numbers, in pixels. */
const NUMBER_PITCH = 13;

export const ZOOM_STEP = 1.35;

/** Which part of the table shows. It is measured from its surface's own box, whatever scales the page. */
export class Camera implements ReactiveController {
  layout: Layout = layoutFor(600, 4);
  /** The point of the table that is in the middle. */
  x = 0;
  y = -1.5 * ROW;
  /** Whether the next drawing eases things to their places. It must not if they follow a finger or a resize. */
  eases = false;
  /** The first and last rows in use. */
  lowest = 0;
  highest = 3;
  width = 0;
  height = 0;
  private zoom = 1;
  private restingScale = 1;
  private columns = 4;
  private wanted = [0, 3];
  private surface?: HTMLElement;
  private observer?: ResizeObserver;
  private paper?: MediaQueryList;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  get scale(): number {
    return this.restingScale * this.zoom;
  }

  get transform(): string {
    return `transform:${shift([this.screenX(0), this.screenY(0)])} scale(${this.scale})`;
  }

  /** The rows to number: all that show, or every few of them from far away. */
  get numberedRows(): number[] {
    const step = Math.ceil(NUMBER_PITCH / (ROW * this.scale));
    const [low, high] = [-1, 1].map((side) => Math.round(((side * this.span) / 2 - this.y / ROW) / step));
    return range(low, high).map((index) => index * step);
  }

  /** The rows at the window's lower and upper edges. */
  get shownRows(): number[] {
    return [-1, 1].map((side) => ((side * this.height) / 2 / this.scale - this.y) / ROW);
  }

  private get pageScale(): number {
    return this.surface!.getBoundingClientRect().width / this.surface!.offsetWidth;
  }

  /** How many rows fit between the margins. */
  private get span(): number {
    return Math.max(1, (this.height / this.scale - 2 * MARGIN) / ROW);
  }

  hostConnected(): void {
    const { surface } = this;
    const page = surface?.ownerDocument.defaultView;
    if (!surface || !page) return;
    this.observer = new page.ResizeObserver(() => this.measure(surface));
    this.observer.observe(surface);
    // Laying the page out for paper resizes the table, and no observer hears of that.
    this.paper = page.matchMedia('print');
    this.paper.onchange = () => this.measure(surface);
  }

  hostUpdated(): void {
    this.eases = true;
  }

  hostDisconnected(): void {
    this.observer?.disconnect();
    if (this.paper) this.paper.onchange = null;
  }

  watch(surface: HTMLElement): void {
    this.surface = surface;
    if (surface.isConnected) this.hostConnected();
    this.measure(surface);
    watchGestures(surface, {
      drag: (dx, dy) => {
        const scale = this.pageScale * this.scale;
        this.moveTo(this.x - dx / scale, this.y - dy / scale, false);
      },
      zoom: (factor, clientX, clientY) => {
        const [x, y] = this.pointAt({ clientX, clientY });
        const before = this.scale;
        this.zoomBy(factor);
        const pull = 1 - before / this.scale;
        this.moveTo(this.x + (x - this.x) * pull, this.y + (y - this.y) * pull, false);
      },
    });
  }

  /** The point of the table under a pointer. */
  pointAt({ clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>): Point {
    const { x, y, width, height } = this.surface!.getBoundingClientRect();
    const scale = this.pageScale * this.scale;
    return [this.x + (clientX - x - width / 2) / scale, this.y + (clientY - y - height / 2) / scale];
  }

  screenX(x: number): number {
    return this.width / 2 + (x - this.x) * this.scale;
  }

  screenY(y: number): number {
    return this.height / 2 + (y - this.y) * this.scale;
  }

  /** 1 for a row above the view, -1 for one below it, and 0 for one in it. */
  sideOf(row: number): number {
    const offset = row + this.y / ROW;
    return Math.abs(offset) > this.span / 2 ? Math.sign(offset) : 0;
  }

  /** Sets how far the table reaches, from its rows in use. */
  cover(columns: number, rows: number[]): void {
    this.lowest = Math.min(...rows);
    this.highest = Math.max(...rows);
    if (columns === this.columns) return;
    this.columns = columns;
    this.fit();
  }

  /** Shows the first row, and as many of the others, in their order, as fit. It stays put if they show already. */
  frame(rows: number[]): void {
    this.wanted = rows;
    if (!this.width) return;

    const [low, high] = fitRows(rows, this.span - 0.3);
    const hidden = this.sideOf(low) || this.sideOf(high);
    this.moveTo(this.x, hidden ? (-(low + high) / 2) * ROW : this.y);
  }

  /** Scrolls no further than it must to show a point. */
  reveal([x, y]: Point): void {
    const [across, down] = [this.width / 2 / this.scale - ROW, Math.max(0, this.span / 2 - 1) * ROW];
    this.moveTo(clamp(this.x, x - across, x + across), clamp(this.y, y - down, y + down));
  }

  /** Turns a page up (1) or down (-1), or further if that is where the nearest of `rows` lies. */
  page(side: number, rows: number[] = []): void {
    const distances = rows.map((row) => Math.abs(row + this.y / ROW));
    const distance = Math.max(this.span * 0.7, rows.length && Math.min(...distances));
    this.moveTo(this.x, this.y - side * distance * ROW);
  }

  zoomBy(factor: number): void {
    const wholeTable = (this.span * this.zoom) / (this.highest - this.lowest + 1);
    this.zoom = clamp(this.zoom * factor, Math.min(0.7, wholeTable), MOST_ZOOM);
    this.moveTo(this.x, this.y);
  }

  centre(row: number): void {
    this.moveTo(this.x, -row * ROW);
  }

  /** Zooms out to the whole table, or back. */
  toggleWhole(): void {
    if (this.zoom < 1) this.reset();
    else this.zoomBy(0);
  }

  /** Undoes all panning and zooming. */
  reset(): void {
    this.zoom = 1;
    this.y = -1.5 * ROW;
    this.frame(this.wanted);
  }

  private measure({ clientWidth, clientHeight }: HTMLElement): void {
    if (!clientWidth || (clientWidth === this.width && clientHeight === this.height)) return;
    [this.width, this.height] = [clientWidth, clientHeight];
    this.fit();
    this.frame(this.wanted);
    this.eases = false;
  }

  private fit(): void {
    const { width, height, columns } = this;
    if (!width) return;
    const roomy = Math.min(width / (columns * 60 + 130), height / (15 * ROW));
    this.restingScale = Math.min(clamp(roomy, SNUG, 1.3), width / (columns * 44 + 116));
    this.layout = layoutFor((width * 0.99) / this.restingScale, columns);
  }

  /** Keeps the table from being lost: it is centred wherever it is smaller than the view. */
  private moveTo(x: number, y: number, eases = true): void {
    const within = (value: number, middle: number, excess: number): number =>
      clamp(value, middle - Math.max(0, excess) / 2, middle + Math.max(0, excess) / 2);
    const inner = this.columns * this.layout.card;
    const [low, high] = [this.lowest, this.highest];
    this.x = within(x, inner / 2, inner + 2 * this.layout.side - this.width / this.scale);
    this.y = within(y, (-(low + high) / 2) * ROW, Math.max(high - low + 0.6 - this.span, 0) * ROW);
    this.eases &&= eases;
    this.host.requestUpdate();
  }
}
