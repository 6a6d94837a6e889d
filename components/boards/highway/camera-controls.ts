// The camera's buttons and keys, for those who cannot or would rather not drag and pinch.

import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../icon.js';
import type { Translate } from '../contract.js';
import { TURN, type Spot } from './scene/geometry.js';
import type { Viewport } from './viewport.js';

export const MINUS = 'M5 12h14';
export const PLUS = `${MINUS}m-7-7v14`;
const ZOOM_STEP = 1.4;

interface CameraAction {
  name: string;
  path: string;
  keys: string;
  /** `focus` is what the player is working on. */
  run(viewport: Viewport, focus: Spot): void;
}

const ACTIONS: CameraAction[] = [
  { name: 'plan', path: 'M4 4h16v16H4Zm0 8h16m-8-8v16', keys: 'v', run: (view) => view.reset(true, !view.plan) },
  {
    name: 'turn-left',
    path: 'M4 4v5h5M4.5 9A8 8 0 1 1 5 16',
    keys: '[',
    run: (view) => view.turn(-TURN / 12, 0, true),
  },
  {
    name: 'turn-right',
    path: 'M20 4v5h-5m4.5 0a8 8 0 1 0-.5 7',
    keys: ']',
    run: (view) => view.turn(TURN / 12, 0, true),
  },
  { name: 'raise', path: 'm6 15 6-6 6 6', keys: '', run: (view) => view.turn(0, 0.2, true) },
  { name: 'lower', path: 'm6 9 6 6 6-6', keys: '', run: (view) => view.turn(0, -0.2, true) },
  { name: 'zoom-out', path: MINUS, keys: '-', run: (view, focus) => view.zoom(1 / ZOOM_STEP, focus, true) },
  { name: 'zoom-in', path: PLUS, keys: '+=', run: (view, focus) => view.zoom(ZOOM_STEP, focus, true) },
  { name: 'fit', path: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5', keys: '0', run: (view) => view.reset() },
];

export interface ToolState {
  disabled?: boolean;
  pressed?: boolean;
  expanded?: boolean;
}

/** A button with an icon alone, named by `highway.do.<name>`. */
export function tool(t: Translate, name: string, path: string, run: () => void, state: ToolState = {}): TemplateResult {
  const label = t(`highway.do.${name}`);
  return html`<button class="button square" data-do=${name} title=${label} aria-label=${label}
    aria-disabled=${state.disabled || nothing} aria-pressed=${state.pressed ?? nothing} aria-expanded=${state.expanded ?? nothing}
    @click=${() => state.disabled || run()}>${icon(path)}</button>`;
}

export const CAMERA_ICON = 'M3 8h4l2-3h6l2 3h4v11H3Zm9 2a3.2 3.2 0 1 0 .01 0';

export const cameraControls = (t: Translate, viewport: Viewport, focus: Spot = viewport.camera): TemplateResult =>
  html`<div class="camera tray" role="group" aria-label=${t('highway.camera')}>
    ${ACTIONS.map(({ name, path, run }) =>
      tool(t, name, path, () => run(viewport, focus), { pressed: name === 'plan' ? viewport.plan : undefined }),
    )}
  </div>`;

/** What a key does to the camera, if anything. */
export function cameraKey(key: string, viewport: Viewport, focus: Spot = viewport.camera): (() => void) | undefined {
  const action = ACTIONS.find(({ keys }) => [...keys].includes(key));
  return action && (() => action.run(viewport, focus));
}
