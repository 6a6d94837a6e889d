import type { TemplateResult } from 'lit';
import { button, ICONS } from '../controls.js';
import type { Session } from './session.js';

const STEPS = { first: -Infinity, previous: -1, next: 1, last: Infinity };

const KEYS: Record<string, number | undefined> = {
  Home: -Infinity,
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
  End: Infinity,
};

/** A button that steps through the game. Its name is also its class. */
export function stepButton(session: Session, name: keyof typeof STEPS): TemplateResult {
  const { index, moves } = session.snapshot!;
  const by = STEPS[name];
  return button(session.t(`moves.${name}`), () => session.goTo((now) => now + by), {
    icon: ICONS[name],
    kind: `square ${name}`,
    disabled: index === (by < 0 ? 0 : moves.length),
  });
}

/** Steps through the game with the arrows, Home and End. Up and Down go by the list's rows, and so into variations. */
export function stepByKey(session: Session, event: KeyboardEvent): void {
  const by = KEYS[event.key];
  if (!by || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const { activity, reviewer } = session;
  const isVertical = event.key === 'ArrowUp' || event.key === 'ArrowDown';
  if (isVertical && activity!.stepRow && !reviewer?.isOpen) session.run(activity!.stepRow(by));
  else session.goTo((now) => now + by);
}
