import { ICONS } from '../controls.js';
import type { Tool } from '../session/activity.js';

export const isFullScreen = (root: Element | null): boolean => !!root?.matches(':fullscreen, :popover-open');

/** An iPhone has no full screen for elements, so there the widget covers the page as a popover. */
export function fullScreenTool(root: HTMLElement | null): Tool {
  const isFull = isFullScreen(root);
  function run(): unknown {
    const { ownerDocument } = root!;
    if (ownerDocument.fullscreenEnabled) return isFull ? ownerDocument.exitFullscreen() : root!.requestFullscreen();
    root!.popover = isFull ? null : 'manual';
    return isFull || root!.showPopover();
  }
  return {
    label: isFull ? 'ui.leave-full-screen' : 'ui.full-screen',
    icon: isFull ? ICONS.shrink : ICONS.enlarge,
    run,
  };
}
