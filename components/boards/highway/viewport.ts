import type { ReactiveController, ReactiveElement } from 'lit';
import { framing, groundAt, OVERHEAD, projection, type Camera, type Projection, type Size } from './scene/camera.js';
import { CENTRE, clamp, mix, TURN, type Point, type Spot } from './scene/geometry.js';

const HOME_YAW = 0.42;
const LOWEST_PITCH = 0.35;
const NARROW = 480;
const GLIDE_MS = 320;
const BUILD_MS = 750;
/** How much closer than the whole game a replay is shown. */
const CLOSE_UP = 1.5;
/** A picture that could be this much closer is framed again. */
const SLACK = 1.3;

/** The camera over the table, and the clock of its movements. */
export class Viewport implements ReactiveController {
  size: Size = { width: 0, height: 0 };
  camera: Camera = { ...CENTRE, yaw: HOME_YAW, pitch: 1, scale: 1 };
  /** How far the newest road is built, from 0 to 1. */
  progress = 1;
  /** Whether this is the plan view. */
  plan = false;

  #goal = this.camera;
  #origin = this.camera;
  #glideStart = -Infinity;
  #buildStart = -Infinity;
  #frame = 0;
  /** Until the player pans or zooms, the camera follows the game. */
  #steered = false;
  /** Where the camera was before it went to follow a replay. */
  #home?: { goal: Camera; steered: boolean };

  /** `extent` gives the points to keep in the picture, which may have room for the outskirts too. */
  constructor(
    private readonly host: ReactiveElement,
    private readonly extent: (roomy: boolean) => Point[],
  ) {
    host.addController(this);
  }

  get project(): Projection {
    return projection(this.camera, this.size);
  }

  get #subject(): Point[] {
    return this.extent(!this.plan && this.size.width > NARROW);
  }

  get #window(): Window {
    return this.host.ownerDocument.defaultView ?? window;
  }

  get #prefersStillness(): boolean {
    return this.#window.matchMedia('(prefers-reduced-motion: reduce)').matches;
  }

  hostDisconnected(): void {
    this.#glideStart = this.#buildStart = -Infinity;
    this.#tick();
  }

  resize(size: Size): void {
    if (!size.width || !size.height || (size.width === this.size.width && size.height === this.size.height)) return;
    const isFirst = !this.size.width;
    this.size = size;
    if (isFirst) this.reset(false);
    else if (!this.#steered) this.#reframe(false);
    this.host.requestUpdate();
  }

  /** Keeps the game in the picture, unless the player has moved the camera. */
  followGame(): void {
    if (this.#steered || !this.size.width) return;
    const { yaw, pitch, scale } = this.#goal;
    if (framing(this.#subject, yaw, pitch, this.size).scale > scale * SLACK) this.#reframe(true);
    else this.bringIntoView(this.#subject);
  }

  /** Moves the table by so many pixels. */
  pan(right: number, down: number): void {
    this.#steer(groundAt(this.#goal, -right, -down));
  }

  bringIntoView(points: Point[]): void {
    const { width, height } = this.size;
    if (!width) return;
    const shown = points.map(projection(this.#goal, this.size));
    if (shown.every(([x, y]) => x >= -1 && y >= -1 && x <= width + 1 && y <= height + 1)) return;
    if (!this.#steered) return this.#reframe(true, points);
    // A player who has zoomed in keeps as much of that zoom as shows the points.
    const { x, y, scale } = framing(points, this.#goal.yaw, this.#goal.pitch, this.size);
    this.#steer({ x, y, scale: Math.min(scale, this.#goal.scale) }, true);
  }

  /** Goes close to some points, until `comeBack`. */
  visit(points: Point[]): void {
    if (!this.size.width) return;
    const { goal } = (this.#home ??= { goal: this.#goal, steered: this.#steered });
    const { x, y, scale } = framing(points, goal.yaw, goal.pitch, this.size);
    this.#steer({ x, y, scale: Math.min(scale, goal.scale * (this.#home.steered ? 1 : CLOSE_UP)) }, true);
  }

  comeBack(): void {
    if (!this.#home) return;
    this.#move(this.#home.goal, true);
    this.#steered = this.#home.steered;
    this.#home = undefined;
  }

  /** Goes back to the first angles of the 3D or plan view, with the whole game in the picture. */
  reset(glides = true, plan = this.plan): void {
    const whole = Math.round(this.#goal.yaw / TURN) * TURN;
    // A tall box has room for a steeper look, which shows the ground better.
    const pitch = clamp((0.95 * this.size.height) / this.size.width, 0.7, 1.05);
    this.plan = plan;
    this.#goal = { ...this.#goal, yaw: whole + (plan ? 0 : HOME_YAW), pitch: plan ? OVERHEAD : pitch };
    this.#reframe(glides);
  }

  turn(yaw: number, pitch: number, glides = false): void {
    if (pitch < 0) this.plan = false;
    this.#move({ yaw: this.#goal.yaw + yaw, pitch: clamp(this.#goal.pitch + pitch, LOWEST_PITCH, OVERHEAD) }, glides);
  }

  /** Zooms so that `about` stays where it is. */
  zoom(factor: number, about: Spot, glides = false): void {
    const scale = clamp(this.#goal.scale * factor, 1.5, 30);
    const kept = this.#goal.scale / scale;
    this.#steer({ scale, x: mix(about.x, this.#goal.x, kept), y: mix(about.y, this.#goal.y, kept) }, glides);
  }

  /** Shows the newest road being built or, with false, finished at once. */
  build(animated: boolean): void {
    this.#buildStart = animated && !this.#prefersStillness ? performance.now() : -Infinity;
    this.#tick();
  }

  #reframe(glides: boolean, extra: Point[] = []): void {
    if (!this.size.width || !this.size.height) return;
    this.#steered = false;
    this.#move(framing([...this.#subject, ...extra], this.#goal.yaw, this.#goal.pitch, this.size), glides);
  }

  #steer({ x, y, scale = this.#goal.scale }: Spot & { scale?: number }, glides = false): void {
    this.#steered = true;
    this.#move({ x: clamp(x, -20, 140), y: clamp(y, -20, 140), scale }, glides);
  }

  #move(change: Partial<Camera>, glides: boolean): void {
    this.#origin = this.camera;
    this.#goal = { ...this.#goal, ...change };
    this.#glideStart = glides && !this.#prefersStillness ? performance.now() : -Infinity;
    this.#tick();
  }

  readonly #tick = (): void => {
    const now = performance.now();
    const glide = Math.min(1, (now - this.#glideStart) / GLIDE_MS);
    const eased = (key: keyof Camera): number => mix(this.#goal[key], this.#origin[key], (1 - glide) ** 3);
    this.camera =
      glide < 1
        ? { x: eased('x'), y: eased('y'), yaw: eased('yaw'), pitch: eased('pitch'), scale: eased('scale') }
        : this.#goal;
    this.progress = Math.min(1, (now - this.#buildStart) / BUILD_MS);
    this.#window.cancelAnimationFrame(this.#frame);
    if ((glide < 1 || this.progress < 1) && this.host.isConnected)
      this.#frame = this.#window.requestAnimationFrame(this.#tick);
    this.host.requestUpdate();
  };
}
