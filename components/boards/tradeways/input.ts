import type { ReactiveController } from 'lit';
import type { TradewaysChoice, TradewaysView } from '../../../src/games/tradeways/types.js';
import type { BoardElement } from '../board-element.js';
import { ZOOM_STEP, type Camera } from './camera.js';
import { pawnSpot, placeAt, ROW, samePlace, spot, type Point } from './geometry.js';
import { ride } from './overlays.js';
import { neighbour, type Picker } from './picker.js';
import { placeName } from './words.js';

/** A tap this near a ringed space is meant for it. The next space is further. */
const FINGER_REACH = ROW * 0.8;

/** Turns the mouse, fingers and keys into moves, and keeps the focus on the board as its buttons come and go. */
export class Input implements ReactiveController {
  private touching = false;
  /** Whether a pointer was used since the last key, so that the focus moves by a press. */
  private isPressed = false;
  private hadFocus = false;
  private hovered?: TradewaysChoice;

  constructor(
    private readonly board: BoardElement<TradewaysView>,
    private readonly picker: Picker,
    private readonly camera: Camera,
    private readonly play: (move: string) => void,
  ) {
    board.addController(this);
  }

  /** The places where the person at the screen may land. */
  get targets(): TradewaysChoice[] {
    return this.board.interactive ? this.picker.choices.filter(({ keep }) => !keep) : [];
  }

  hostUpdate(): void {
    this.hadFocus = !!this.board.shadowRoot?.activeElement;
  }

  hostUpdated(): void {
    if (this.hadFocus && !this.board.shadowRoot?.activeElement) this.focusOn('.table');
  }

  reveal(choice: TradewaysChoice): void {
    this.camera.reveal(spot(this.camera.layout, choice));
  }

  readonly press = (event: PointerEvent): void => {
    this.touching = event.pointerType !== 'mouse';
    this.isPressed = true;
  };

  readonly hover = (event: PointerEvent): void => {
    const { picker } = this;
    if (event.pointerType !== 'mouse' || picker.isPinned || !this.board.interactive) return;
    const choice = this.choiceAt(event);
    if (choice === this.hovered) return;
    this.hovered = choice;
    if (choice) picker.pick(choice.move, 'passing');
    else picker.leave();
  };

  /** A screen reader's click has no `detail`, and needs no second one. A double click must not play twice. */
  readonly click = (event: MouseEvent): void => {
    const { board, camera, picker } = this;
    if (!board.interactive || (event.detail > 1 && !this.touching)) return;
    const choice = this.choiceAt(event) ?? (this.touching ? this.choiceNear(event) : undefined);
    if (choice) return this.activate(choice, event.detail > 0 && (this.touching || picker.isPinned));
    const place = placeAt(camera.layout, camera.pointAt(event));
    const { selected, preview } = picker;
    if (selected) {
      // The pawn's double stands where the next space was, so a tap there may be a change of mind. It does nothing.
      if (!samePlace(place, ride(selected, preview))) picker.clear();
    } else if (place.column >= 0 && place.column <= board.view.columns.length) void picker.refuse(placeName(place));
  };

  readonly focus = (event: FocusEvent): void => {
    const choice = this.choiceAt(event);
    if (!choice || this.isPressed) return;
    this.picker.pick(choice.move, 'resting');
    this.reveal(choice);
  };

  readonly blur = (): void => {
    if (!this.isPressed) this.picker.leave();
  };

  readonly keydown = (event: KeyboardEvent): void => {
    this.isPressed = false;
    if (!event.ctrlKey && !event.metaKey && !event.altKey && this.obey(event)) event.preventDefault();
  };

  /** Whether the key meant something here. */
  private obey(event: KeyboardEvent): boolean {
    const { camera, picker, targets } = this;
    const { key } = event;
    const from = this.choiceAt(event);
    const presses = key === 'Enter' || key === ' ';
    const onTable = (event.target as Element).matches('.table');
    const way = { ArrowUp: 1, PageUp: 1, ArrowDown: -1, PageDown: -1 }[key];
    const next = from
      ? neighbour(targets, from, key)
      : onTable && (presses || key.startsWith('Arrow')) && this.firstChoice();

    if (key === '+' || key === '=') camera.zoomBy(ZOOM_STEP);
    else if (key === '-') camera.zoomBy(1 / ZOOM_STEP);
    else if (key === '0') camera.reset();
    else if (key === 'Escape' && picker.selected) this.stepBack(picker.selected, !from);
    else if (next) this.focusOn(`[data-move="${next.move}"]`);
    else if (from && presses && !event.repeat) this.activate(from, false);
    else if (onTable && way) camera.page(way);
    else return presses && (onTable || event.repeat);
    return true;
  }

  /** Goes from the question about a move back to its place, or from there to the table. */
  private stepBack(selected: TradewaysChoice, isAsked: boolean): void {
    if (isAsked && this.picker.isPinned) return this.focusOn(`[data-move="${placeName(selected)}"]`);
    this.focusOn('.table');
    this.picker.clear();
  }

  /** A press on the pinned place plays what is on show there, which may be to keep rather than sell. */
  private activate(choice: TradewaysChoice, asksFirst: boolean): void {
    const { picker } = this;
    const { selected } = picker;
    if (selected && picker.isPinned && samePlace(selected, choice)) return this.play(selected.move);
    if (!asksFirst && !choice.sale) return this.play(choice.move);
    picker.pick(choice.move, 'pinned');
    if (choice.sale) void this.board.updateComplete.then(() => this.focusOn('.sell'));
  }

  /** The move that a finger just missed. Slid cards make that unclear, so then a miss is a miss. */
  private choiceNear(event: MouseEvent): TradewaysChoice | undefined {
    if (this.picker.selected) return undefined;
    const point = this.camera.pointAt(event);
    const choice = this.nearestTo(point);
    return choice && this.distance(choice, point) < FINGER_REACH ? choice : undefined;
  }

  /** Where the keys begin: at the move on show, the best hint, or else the move nearest the pawn. */
  private firstChoice(): TradewaysChoice | undefined {
    const { view, hints } = this.board;
    const { layout } = this.camera;
    const favoured = this.picker.selected ?? this.picker.find(hints[0]?.move);
    return this.nearestTo(favoured ? spot(layout, favoured) : pawnSpot(layout, view.pawns, view.turn ?? 0));
  }

  private nearestTo(point: Point): TradewaysChoice | undefined {
    return this.targets.sort((a, b) => this.distance(a, point) - this.distance(b, point))[0];
  }

  private distance(choice: TradewaysChoice, [fromX, fromY]: Point): number {
    const [x, y] = spot(this.camera.layout, choice);
    return Math.hypot(x - fromX, y - fromY);
  }

  private choiceAt({ target }: Pick<Event, 'target'>): TradewaysChoice | undefined {
    return this.picker.find((target as Element | null)?.closest('[data-move]')?.getAttribute('data-move'));
  }

  private focusOn(selector: string): void {
    this.board.renderRoot.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }
}
