import type { Playback } from './playback.js';

/**
 * Any press, key or turn of the wheel ends a replay. On the board it does nothing else, since it was aimed at another
 * position than the one that comes back.
 */
export function interruptReplays(root: EventTarget, playbackOf: () => Playback): void {
  let swallowsClick = false;
  const passes = (event: Event, selector: string): boolean =>
    event.composedPath().some((node) => (node as Partial<Element>).matches?.(selector));

  function interrupt(event: Event): void {
    const playback = playbackOf();
    const { key } = event as Partial<KeyboardEvent>;
    if (event.type !== 'wheel') swallowsClick = false;
    if (!playback.isReplay) return;
    const isPress = event.type === 'pointerdown' || key === 'Enter' || key === ' ';
    // The line's own click stops it, once that is known not to be half of a double press.
    if (isPress && passes(event, '.last-move')) return;
    playback.stop();
    if (!isPress || !passes(event, 'crossways-board')) return;
    event.stopPropagation();
    if (key) event.preventDefault();
    else swallowsClick = true;
  }

  for (const type of ['pointerdown', 'keydown']) root.addEventListener(type, interrupt, { capture: true });
  root.addEventListener('wheel', interrupt, { capture: true, passive: true });
  root.addEventListener(
    'click',
    (event) => {
      if (swallowsClick && (event as MouseEvent).detail > 0) event.stopPropagation();
      swallowsClick = false;
    },
    { capture: true },
  );
}
