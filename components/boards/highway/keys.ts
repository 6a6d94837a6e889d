// What the keys do on the board.

import type { Builder } from './builder.js';
import { cameraKey } from './camera-controls.js';
import type { Viewport } from './viewport.js';
import { WAYS } from './ways.js';

const NUDGES = new Map<string, [round: number, out: number]>([
  ['arrowleft', [-1, 0]],
  ['arrowright', [1, 0]],
  ['arrowup', [0, 1]],
  ['arrowdown', [0, -1]],
]);
const LONG_NUDGE = 8;

function moveKey(key: string, event: KeyboardEvent, builder: Builder): (() => void) | undefined {
  const { draft } = builder;
  if (!draft?.places.length) return undefined;
  const edit = (change: () => void) => () => builder.edit(change);
  const nudge = NUDGES.get(key);
  const way = WAYS.find(([initial]) => initial === key);
  if (nudge) return edit(() => draft.nudge(...nudge, event.shiftKey ? LONG_NUDGE : 1));
  if (way === 'junction' && draft.way === way) {
    const steps = event.shiftKey ? -1 : 1;
    // Past the last height comes the first.
    return edit(() =>
      draft.raiseJunction(draft.junctionBeside(steps) ? steps : steps * (1 - draft.endings(way).length)),
    );
  }
  if (way) return edit(() => draft.pickWay(way));
  if (key === 'p') return edit(() => draft.nextPillar());
  if (key === 'escape' && (draft.aim || draft.way)) return edit(() => draft.clear());
  if ((key !== 'enter' && key !== ' ') || (event.target as Element).matches('button')) return undefined;
  if (event.repeat) return () => {};
  return draft.selected ? () => void builder.confirm() : edit(() => draft.pick(draft.aim));
}

/** Runs what `actionOf` gives for a plain key, which then goes no further. */
export function handleKey(event: KeyboardEvent, actionOf: (key: string) => (() => void) | undefined): void {
  if (event.ctrlKey || event.metaKey || event.altKey || (event.target as Element).matches('select, input')) return;
  const action = actionOf(event.key.toLowerCase());
  if (!action) return;
  event.preventDefault();
  event.stopPropagation();
  action();
}

export const pressKey = (event: KeyboardEvent, builder: Builder, viewport: Viewport): void =>
  handleKey(
    event,
    (key) => cameraKey(key, viewport, builder.draft?.aim ?? builder.draft?.pillar) ?? moveKey(key, event, builder),
  );
