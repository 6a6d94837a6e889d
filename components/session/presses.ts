// One press does one thing. The second half of a double press must not act on whatever the first half brought up.

const DOUBLE_PRESS_MS = 400;
/** A new screen can be slow to come, and a tap that was meant for the old one slower still. */
const NEW_SCREEN_MS = 600;
/** How far a finger strays between the halves of a double tap, in pixels. */
const SAME_SPOT = 22;
const CONTROL = 'button, a, input, select, textarea, summary, dialog, [role], [tabindex]';

interface Press {
  time: number;
  /** Up to when another press is its second half. */
  until: number;
  /** Absent for a key. */
  spot?: { x: number; y: number };
  control?: Element;
  /** What the control said of itself before the press. */
  face: string;
  /** The board's table or the dialog that holds it. */
  area?: Element;
  playedMove: boolean;
}

/** For the whole page, since a part that the page has placed can lie where another's control was. */
let last: Press | undefined;
/** An event passes through an element and those around it, and is judged once. */
const judged = new WeakSet<Event>();
let ignoresRelease = false;

const faceOf = (control?: Element): string =>
  control?.matches('button, [role=button]')
    ? ['aria-label', 'aria-pressed', 'aria-expanded', 'aria-disabled'].map((name) => control.getAttribute(name)) +
      control.textContent
    : '';

function pressOf(event: Event, spot?: Press['spot']): Press {
  const path = event.composedPath().filter((node) => (node as Node).nodeType === Node.ELEMENT_NODE) as Element[];
  // A label passes its click on to its field, and the two are one control.
  const control = path.find((element) => element.matches('label')) ?? path.find((element) => element.matches(CONTROL));
  const area = path.find((element) => element.matches('dialog, [part~=table]'));
  return {
    time: event.timeStamp,
    until: event.timeStamp + DOUBLE_PRESS_MS,
    spot,
    control,
    face: faceOf(control),
    area,
    playedMove: false,
  };
}

const repeats = (first: Press, second: Press): boolean =>
  !first.playedMove && first.control === second.control && first.face === second.face;

/** Two places picked quickly on one table are two choices. */
const picksAgain = (first: Press, second: Press): boolean =>
  !first.playedMove &&
  first.area === second.area &&
  !!first.area?.matches('[part~=table]') &&
  ![first, second].some(({ control }) => control?.matches('button'));

function ignore(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

function onClick(event: MouseEvent): void {
  // A click that a key or a script makes has no `detail`.
  if (event.detail === 0) return;
  const press = pressOf(event, { x: event.clientX, y: event.clientY });
  const isNear = last?.spot && Math.hypot(last.spot.x - event.clientX, last.spot.y - event.clientY) < SAME_SPOT;
  const isDouble = last && isNear && press.time < last.until;
  if (isDouble && !repeats(last!, press) && !picksAgain(last!, press)) ignore(event);
  else last = press;
}

export const isTyping = (event: Event): boolean =>
  (event.composedPath()[0] as Element).matches('textarea, select, input:not([type=checkbox])');

function onKey(event: KeyboardEvent): void {
  const press = pressOf(event);
  const activates = event.key === 'Enter' || event.key === ' ';
  if (!activates || isTyping(event)) return void (last = undefined);
  const isDouble = last && !last.spot && (event.repeat || press.time < last.until);
  ignoresRelease = !!isDouble && !repeats(last!, press);
  if (ignoresRelease) ignore(event);
  else last = press;
}

/** Says that the press being handled has played or deleted a move, so that whatever a second one hits belongs to a new position. */
export function notePlayedMove(): void {
  if (last) last.playedMove = true;
}

/** Says that other controls have just come up, which the player cannot have read yet. */
export function noteNewScreen(): void {
  if (last) last.until = performance.now() + NEW_SCREEN_MS;
}

export function guardPresses(root: EventTarget): void {
  const listen = <Kind extends Event>(type: string, judge: (event: Kind) => void): void =>
    root.addEventListener(
      type,
      (event) => {
        if (judged.has(event)) return;
        judged.add(event);
        judge(event as Kind);
      },
      { capture: true },
    );
  listen('click', onClick);
  listen('keydown', onKey);
  // The space bar presses a button as it comes up.
  listen<KeyboardEvent>('keyup', (event) => event.key === ' ' && ignoresRelease && ignore(event));
}
