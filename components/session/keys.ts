import { isTyping } from './presses.js';

/** Whether the widget, or the browser on its behalf, does something with this key. */
function isUsed(event: KeyboardEvent): boolean {
  if (event.defaultPrevented) return true;
  if (event.key === 'Tab' || event.ctrlKey || event.metaKey || event.altKey) return false;
  const path = event.composedPath() as Partial<Element>[];
  const pressesButton = (event.key === 'Enter' || event.key === ' ') && path[0].matches?.('button, input, summary');
  return pressesButton || isTyping(event) || path.some(({ localName }) => localName === 'dialog');
}

/** Safari ends a composition before the Enter that confirms it, and then gives that key this code. */
const isInputMethods = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === 229;

/**
 * Keeps the keys that the widget uses from the page, which cannot see that they were meant for a field or a dialog.
 * An input method's keys are kept from the widget too.
 */
export function keepKeys(root: EventTarget): void {
  const kept = new Set<string>();
  const leaveToInputMethod = (event: Event): unknown =>
    isInputMethods(event as KeyboardEvent) && event.stopPropagation();
  root.addEventListener('keydown', leaveToInputMethod, { capture: true });
  root.addEventListener('keydown', (event) => {
    const { code } = event as KeyboardEvent;
    if (!isUsed(event as KeyboardEvent)) return void kept.delete(code);
    kept.add(code);
    event.stopPropagation();
  });
  for (const type of ['keypress', 'keyup']) {
    root.addEventListener(type, (event) => kept.has((event as KeyboardEvent).code) && event.stopPropagation());
  }
}
