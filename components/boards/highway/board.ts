import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { HighwayView } from '../../../src/games/highway/types.js';
import { theme } from '../../theme.js';
import { BoardElement } from '../board-element.js';
import { seatStyles } from '../seats.js';
import { Builder } from './builder.js';
import { CAMERA_ICON, cameraControls, tool } from './camera-controls.js';
import { controlStyles } from './control-styles.js';
import { moveControls, NUDGE_ICON, nudgeControls } from './controls.js';
import { pressKey } from './keys.js';
import { movesNamed } from './named-pieces.js';
import { overlay } from './overlay.js';
import { MISSIONS_ICON, missionSheet, seats } from './panels.js';
import { GRIP, type Pointer } from './pointer.js';
import { readProposal } from './proposal.js';
import { minBy, onGround, pixelsFrom, type Point, type Spot } from './scene/geometry.js';
import { topOf } from './scene/highways.js';
import { around, buildScene, extentOf, type Scene } from './scene/scene.js';
import { styles } from './styles.js';
import { Surface } from './surface.js';
import { tableStyles } from './table-styles.js';
import { Viewport } from './viewport.js';

type Tray = 'camera' | 'nudge' | 'missions';

/** The ground under the ends of some moves, and the air above them where their labels go. */
const extentOfMoves = (moves: readonly string[]): Point[] =>
  moves.flatMap((move) => {
    const proposal = readProposal(move);
    return proposal ? [...around(proposal.to, 3), topOf({ ...proposal.to, height: proposal.height + 3 })] : [];
  });

/**
 * Highway's table in three dimensions or as a plan, with the supplies, the missions and the controls for building.
 *
 * @element crossways-highway-board
 * @csspart table - The picture of the table.
 * @csspart seat - A player's card.
 * @csspart controls - The controls for making a move.
 */
export class HighwayBoard extends BoardElement<HighwayView> {
  static override styles = [theme, seatStyles, tableStyles, styles, controlStyles];

  /** @internal */
  readonly builder: Builder = new Builder(this, {
    select: (...moves) => this.select(...moves),
    choose: (move) => this.choose(move),
  });
  /** @internal */
  readonly viewport: Viewport = new Viewport(this, (roomy) => [
    ...extentOf(this.view, roomy),
    ...extentOfMoves(this.#drawnMoves),
  ]);
  /** @internal */
  readonly surface: Surface = new Surface(this, this.viewport, {
    tap: (pointer) => this.#tap(pointer),
    hover: (pointer) => this.#hover(pointer),
    grip: (pointer) => this.#grip(pointer),
    drag: (to) => this.builder.edit((draft) => draft.swing(to)),
  });

  /** The extra controls that the player has asked for. */
  @state() private tray?: Tray;

  #scene?: Scene;
  #sceneInputs: unknown[] = [];
  #framedMove?: string;
  #hasPlayer = false;
  #hadFocus = false;
  #awaitsCars = true;

  /** The moves that are drawn beside the mouse's passing ghost. */
  get #drawnMoves(): string[] {
    const others = [...this.hints, ...this.marks].map(({ move }) => move);
    return [...others, ...(this.lit ? movesNamed(this.lit) : []), ...(this.#framedMove ? [this.#framedMove] : [])];
  }

  override focus(options?: FocusOptions): void {
    (this.#find('[data-car]') ?? this.#find('.surface'))?.focus(options);
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { view, viewport, builder } = this;
    const hasChanged = (...names: string[]): boolean => names.some((name) => changed.has(name));
    this.#hadFocus = !!this.shadowRoot?.activeElement;
    this.#hasPlayer ||= this.interactive;
    if (hasChanged('view', 'interactive', 'assist', 'engine')) void builder.restart();
    if (hasChanged('selection', 'view')) builder.adopt(this.selection[0]);
    builder.refreshGhost();

    const picked = builder.draft?.picked === false ? undefined : builder.move;
    const isNewlyPicked = picked !== this.#framedMove;
    this.#framedMove = picked;
    if (!this.replaying) viewport.comeBack();
    if (hasChanged('view')) {
      const built = view.roads.length - ((changed.get('view') as HighwayView | undefined)?.roads.length ?? 0);
      if (built) viewport.build(built === 1);
      if (this.replaying) this.#followReplay();
      else viewport.followGame();
      this.surface.refresh();
    }
    if (hasChanged('hints', 'marks', 'lit') && !this.replaying) viewport.bringIntoView(extentOfMoves(this.#drawnMoves));
    if (picked && isNewlyPicked) viewport.bringIntoView(extentOfMoves([picked]));
  }

  protected override render(): TemplateResult {
    const { view, t, builder, viewport, tray } = this;
    const toggle = (name: Tray, path: string): TemplateResult =>
      tool(t, name, path, () => (this.tray = tray === name ? undefined : name), { expanded: tray === name });
    const hasMissions = view.options.mode === 'missions';
    const hasControls = this.#hasPlayer && view.turn !== null;
    const keys = t(builder.draft?.places.length ? 'highway.keys' : 'highway.keys.camera');
    return html`<div class="board of-${view.players}" @keydown=${(event: KeyboardEvent) => pressKey(event, builder, viewport)}>
      <div class="main">
        <div class="table" part="table">
          ${this.surface.render({ scene: () => this.#currentScene(), overlay: overlay(this, builder, viewport), keys })}
        </div>
        ${tray === 'camera' ? cameraControls(t, viewport, builder.draft?.aim ?? builder.draft?.pillar) : nothing}
        ${hasControls && tray === 'nudge' && view.phase !== 'car' ? nudgeControls(t, builder) : nothing}
      </div>
      ${hasControls ? moveControls(this, builder, toggle('nudge', NUDGE_ICON)) : nothing}
      <div class="head">
        ${seats(this)}
        <div class="toggles">${hasMissions ? toggle('missions', MISSIONS_ICON) : nothing}${toggle('camera', CAMERA_ICON)}</div>
      </div>
      ${hasMissions ? missionSheet(this, tray === 'missions') : nothing}
    </div>`;
  }

  protected override updated(): void {
    const active = this.shadowRoot!.activeElement;
    const carsArrived = this.#find('[data-car]') && active?.matches('.surface') && this.#awaitsCars;
    this.#awaitsCars = !this.#find('[data-car]');
    if (this.#hadFocus && (carsArrived || !active)) this.focus({ preventScroll: true });
  }

  #followReplay(): void {
    const proposal = readProposal(this.recent.at(-1)?.move ?? '');
    if (!proposal) return;
    const { from, to, height } = proposal;
    this.viewport.visit([...around(from ?? to, 10), ...around(to, 10), topOf({ ...to, height: height + 3 })]);
  }

  #find(selector: string): HTMLElement | null {
    return this.shadowRoot?.querySelector(selector) ?? null;
  }

  #pixelsFromPost({ pixel }: Pointer, post: Spot & { height: number }): number {
    const { project } = this.viewport;
    return pixelsFrom(pixel, project(onGround(post)), project(topOf(post)));
  }

  #tap(pointer: Pointer): void {
    this.builder.edit((draft) => {
      const pillar = minBy(draft.choices.pillars, (each) => this.#pixelsFromPost(pointer, each));
      draft.point(pointer.spot, pillar && this.#pixelsFromPost(pointer, pillar) < GRIP * 0.7 ? pillar : undefined);
      draft.picked = !!draft.aim;
    });
  }

  #hover(pointer?: Pointer): void {
    if (this.builder.draft?.picked || !this.builder.draft?.places.length) return;
    this.builder.edit((draft) => (pointer ? draft.point(pointer.spot) : (draft.aim = undefined)));
  }

  #grip(pointer: Pointer): Spot | undefined {
    const { picked, aim, ending } = this.builder.draft ?? {};
    return picked && aim && this.#pixelsFromPost(pointer, { ...aim, height: ending?.height ?? 0 }) < GRIP
      ? aim
      : undefined;
  }

  #currentScene(): Scene {
    const { ghost, draft } = this.builder;
    const shown = ghost?.view ?? this.view;
    const progress = ghost ? 1 : this.viewport.progress;
    const inputs = [shown, draft?.places, progress];
    if (!this.#scene || inputs.some((input, index) => input !== this.#sceneInputs[index])) {
      const look = ghost?.legal ? 'legal' : 'illegal';
      const { places: reach, otherPlaces: otherReach } = draft ?? {};
      this.#scene = buildScene(shown, { progress, reach, otherReach, ghost: ghost?.proposal?.from && look });
      this.#sceneInputs = inputs;
    }
    return this.#scene;
  }
}
