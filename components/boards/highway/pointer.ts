// What the mouse and fingers do on the table: point, tap, drag a piece, or move the camera.

import { watchGestures } from '../gestures.js';
import { groundAt } from './scene/camera.js';
import type { Point, Spot } from './scene/geometry.js';
import type { Viewport } from './viewport.js';

/** A pointer, as the point of the table under it and as a pixel of the picture. */
export interface Pointer {
  spot: Spot;
  pixel: Point;
}

export interface PointerHandlers {
  tap(pointer: Pointer): void;
  /** The mouse passes over the table, or leaves it. */
  hover?(pointer?: Pointer): void;
  /** Where the piece stands that a press here would drag, if there is one. */
  grip(pointer: Pointer): Spot | undefined;
  drag(to: Spot): void;
  drop?(): void;
}

/** How near a press has to be to a piece, in pixels. */
export const GRIP = 22;
const DRAG_THRESHOLD = 5;
const RADIANS_A_PIXEL = 0.007;

/** Call once for a surface. Nothing on it is an element of its own, so a tap always means the spot under it. */
export function watchPointer(surface: HTMLElement, viewport: Viewport, handlers: PointerHandlers): void {
  let press: { event: PointerEvent; pointer: Pointer; piece?: Spot; dragged?: boolean } | undefined;

  /** Allows for a page that is shifted or scaled. */
  function locate(clientX: number, clientY: number): Pointer {
    const box = surface.getBoundingClientRect();
    const { width, height } = viewport.size;
    const [x, y] = [((clientX - box.left) / box.width) * width, ((clientY - box.top) / box.height) * height];
    return { spot: groundAt(viewport.camera, x - width / 2, y - height / 2), pixel: [x, y, 0] };
  }

  function release(): void {
    if (press?.piece && press.dragged) handlers.drop?.();
    if (press) press.piece = undefined;
  }

  surface.addEventListener('pointerdown', (event) => {
    release();
    const pointer = locate(event.clientX, event.clientY);
    const grips = event.isPrimary && event.button === 0;
    press = { event, pointer, piece: grips ? handlers.grip(pointer) : undefined };
  });
  surface.addEventListener('pointermove', ({ clientX, clientY, pointerType, buttons }) => {
    if (!buttons && pointerType !== 'touch') {
      release();
      const pointer = locate(clientX, clientY);
      surface.classList.toggle('gripping', !!handlers.grip(pointer));
      return handlers.hover?.(pointer);
    }
    if (!press?.piece) return;
    const { event, pointer, piece } = press;
    press.dragged ||= Math.hypot(clientX - event.clientX, clientY - event.clientY) >= DRAG_THRESHOLD;
    const { x, y } = locate(clientX, clientY).spot;
    if (press.dragged) handlers.drag({ x: piece.x + x - pointer.spot.x, y: piece.y + y - pointer.spot.y });
  });
  surface.addEventListener('pointerup', release);
  surface.addEventListener('pointercancel', release);
  surface.addEventListener('pointerleave', () => handlers.hover?.());
  // A finger on a piece drags it, and anywhere else scrolls the page.
  surface.addEventListener('touchmove', (event) => press?.piece && event.cancelable && event.preventDefault(), {
    passive: false,
  });
  surface.addEventListener('click', ({ detail, target, clientX, clientY }) => {
    // A screen reader's click points nowhere. A browser may shift a tap's click, so the press says where it was.
    if (detail > 0 && !press?.dragged && !(target as Element).closest('.rank')) {
      handlers.tap(press?.pointer ?? locate(clientX, clientY));
    }
    press = undefined;
  });

  watchGestures(surface, {
    drag(dx, dy, { pointerType, shiftKey, buttons }) {
      if (press?.piece) return;
      if (viewport.plan || pointerType === 'touch' || shiftKey || buttons > 1) viewport.pan(dx, dy);
      else viewport.turn(-dx * RADIANS_A_PIXEL, dy * RADIANS_A_PIXEL);
    },
    zoom: (factor, x, y) => viewport.zoom(factor, locate(x, y).spot),
    twist: (angle) => viewport.turn(angle, 0),
  });
}
