import { html, nothing, svg, type PropertyValues, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { state } from 'lit/decorators.js';
import { CITY_FURTHEST, LONGEST, SHORTEST } from '../../../../src/games/highway/names.js';
import type { HighwayView } from '../../../../src/games/highway/types.js';
import { define } from '../../../define.js';
import { addCatalogue } from '../../../text/language.js';
import { theme } from '../../../theme.js';
import { indexesIn } from '../../editing/concern.js';
import { buttonsField } from '../../editing/fields.js';
import type { TableSetup } from '../../editing/setup-form.js';
import { editorStyles } from '../../editing/styles.js';
import { EditorElement } from '../../editor-element.js';
import { seatStyles } from '../../seats.js';
import { CAMERA_ICON, cameraControls, cameraKey, tool } from '../camera-controls.js';
import { handleKey } from '../keys.js';
import { GRIP, type Pointer } from '../pointer.js';
import { groundAt } from '../scene/camera.js';
import { between, CENTRE, distance, minBy, onGround, pixelsFrom, type Point, type Spot } from '../scene/geometry.js';
import { topOf } from '../scene/highways.js';
import { around, buildScene, extentOf, type Scene } from '../scene/scene.js';
import { at, disc, heightDiscs, line, ring, traced, tracing, type Piece, type Shapes } from '../shapes.js';
import { Surface } from '../surface.js';
import { tableStyles } from '../table-styles.js';
import { Viewport } from '../viewport.js';
import { moveObject, removeObject } from './city.js';
import { doubtsAbout } from './doubts.js';
import { addRoad, clearingNear, isOfEntrance, movePost, postBefore, removePost } from './highways.js';
import { EDITOR_MESSAGES } from './messages.js';
import { cityPage, missionsPage, pieceName, postPage, setupPage, type PageActions } from './pages.js';
import { completed, freshTable, refit } from './setup.js';
import { styles } from './styles.js';

type Page = 'highways' | 'city' | 'missions' | 'setup';

/** Right and down on the screen. */
const ARROWS = new Map<string, [number, number]>([
  ['arrowleft', [-1, 0]],
  ['arrowright', [1, 0]],
  ['arrowup', [0, -1]],
  ['arrowdown', [0, 1]],
]);
const LONG_STEP = 5;
/** A tap this many pixels from a post selects it. */
const TOUCH = 14;

/** The piece that a field's path leads into, such as `roads[3].cars`. */
function pieceAt(field = ''): Piece | undefined {
  const [, list, index] = /^(posts|roads|city)\[(\d+)\]/.exec(field) ?? [];
  return list ? { list: list as Piece['list'], index: Number(index) } : undefined;
}

/** Where a table of Highway is tapped in: a road at a time, each snapped to a legal length. */
export class HighwayEditor extends EditorElement<HighwayView> {
  static override styles = [theme, seatStyles, editorStyles, tableStyles, styles];

  /** @internal */
  readonly viewport: Viewport = new Viewport(this, () => this.#extent);
  readonly #surface: Surface = new Surface(this, this.viewport, {
    tap: (pointer) => this.#tap(pointer),
    grip: (pointer) => (this.#piece && this.#pixelsFrom(pointer, this.#piece) < GRIP ? this.#spot : undefined),
    drag: (to) => (this.pending = this.#moved(to)),
    drop: () => this.#change(this.#shown),
  });

  @state() private page: Page = 'highways';
  @state() private selected?: Piece;
  @state() private missionsSeat = 0;
  @state() private showsCamera = false;
  /** A change that is being dragged, or that the engine has yet to complete. */
  @state() private pending?: HighwayView;

  #scene?: { view: HighwayView; scene: Scene };
  #hadFocus = false;

  readonly #actions: PageActions = {
    change: (view, selected) => this.#change(view, selected),
    select: (piece) => (this.selected = piece),
    addRoad: () => this.#addRoad(),
    remove: () => this.#remove(),
  };

  constructor() {
    super();
    this.viewport.plan = true;
  }

  get #shown(): HighwayView {
    return this.pending ?? this.view;
  }

  /** The selected piece. The page of highways always has one: at first the newest post of the seat to move. */
  get #piece(): Piece | undefined {
    const { selected, page } = this;
    const view = this.#shown;
    const list = page === 'city' ? 'city' : 'posts';
    if (page === 'missions' || page === 'setup') return undefined;
    if (selected?.list === list && view[list][selected.index]) return selected;
    return page === 'city'
      ? undefined
      : { list, index: view.posts.findLastIndex(({ owner }) => owner === (view.turn ?? 0)) };
  }

  get #spot(): Spot | undefined {
    const piece = this.#piece;
    return piece && (piece.list === 'city' ? this.#shown.city : this.#shown.posts)[piece.index];
  }

  get #extent(): Point[] {
    const { view } = this;
    const outskirts =
      this.page === 'city'
        ? [...around(CENTRE, CITY_FURTHEST + 9), ...view.city.flatMap((each) => around(each, each.radius))]
        : [];
    return [...extentOf({ ...view, turn: 0 }, false), ...outskirts];
  }

  protected override turnTo(field: string): void {
    const piece = pieceAt(field);
    this.page = this.#pageAtFault ?? this.page;
    this.selected = piece?.list === 'roads' ? { list: 'posts', index: this.view.roads[piece.index].to } : piece;
    if (field.startsWith('missions[')) [this.missionsSeat] = indexesIn(field);
  }

  protected override doubtsAbout = doubtsAbout;

  protected override nameOf(field: string): string | undefined {
    const { t, view } = this;
    const piece = pieceAt(field);
    const [seat] = indexesIn(field);
    if (piece) return pieceName(t, view, piece);
    if (field.startsWith('missions[')) return t('editor.of', { seat, piece: t('highway.editor.missions') });
    return field === 'turn' ? t('editor.turn') : undefined;
  }

  override focus(options?: FocusOptions): void {
    this.shadowRoot?.querySelector<HTMLElement>('.surface')?.focus(options);
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.#hadFocus = !!this.shadowRoot?.activeElement;
    if (this.page === 'missions' && this.view.options.mode !== 'missions') this.page = 'highways';
    if (changed.has('view') || changed.has('page')) this.viewport.followGame();
    const culprit = changed.has('problem') && pieceAt(this.problem?.field);
    const object = culprit && culprit.list === 'city' && this.view.city[culprit.index];
    if (object) this.viewport.bringIntoView(around(object, object.radius));
  }

  protected override render(): TemplateResult {
    const { t, viewport, showsCamera } = this;
    const view = this.#shown;
    if (this.#scene?.view !== view) this.#scene = { view, scene: buildScene(view) };
    const { scene } = this.#scene;
    const pages: Page[] = [
      'highways',
      'city',
      ...(view.options.mode === 'missions' ? (['missions'] as const) : []),
      'setup',
    ];
    const keydown = (event: KeyboardEvent): void => handleKey(event, (key) => this.#actionOf(key, event.shiftKey));
    return html`<div class="editor">
      <div class="editor-table" part="table" @keydown=${keydown}>
        ${this.#surface.render({ scene: () => scene, overlay: this.#overlay(), keys: t('highway.editor.keys') })}
      </div>
      <div class="editor-panel" part="controls">
        <div class="tabs">
          ${buttonsField({
            label: t('highway.editor.pages'),
            value: this.page,
            values: pages,
            name: (page) => t(page === 'setup' ? 'editor.setup' : `highway.editor.${page}`),
            picture: (page) => this.concernMark(this.#pageAtFault === page),
            set: (page) => (this.page = page),
          })}
          ${tool(t, 'camera', CAMERA_ICON, () => (this.showsCamera = !showsCamera), { expanded: showsCamera })}
        </div>
        ${showsCamera ? cameraControls(t, viewport, this.#spot) : nothing}
        ${keyed(this.page, html`<div class="editor-page">${this.#form()}</div>`)}
        <p class="unseen" aria-live="polite">${this.#spot ? `${this.#spot.x}, ${this.#spot.y}` : nothing}</p>
      </div>
    </div>`;
  }

  protected override updated(): void {
    // The button that was pressed may have gone with its piece.
    if (this.#hadFocus && !this.shadowRoot!.activeElement) this.focus({ preventScroll: true });
  }

  get #pageAtFault(): Page | undefined {
    if (!this.concern) return undefined;
    if (this.isAtFault('posts', 'roads')) return 'highways';
    if (this.isAtFault('city')) return 'city';
    return this.isAtFault('missions') && this.view.options.mode === 'missions' ? 'missions' : 'setup';
  }

  #form(): TemplateResult {
    const { page, t, problem } = this;
    const view = this.#shown;
    const form = { t, view, problem, isAtFault: (...fields: string[]) => this.isAtFault(...fields) };
    const actions = this.#actions;
    if (page === 'highways') return postPage(form, this.#piece!.index, actions);
    if (page === 'city') return cityPage(form, this.#piece?.index, actions);
    const seat = Math.min(this.missionsSeat, view.players - 1);
    if (page === 'missions') return missionsPage(form, seat, (picked) => (this.missionsSeat = picked), actions);
    const { players, options, turn } = view;
    const clear = (): void => void this.#setUp({ players, options, turn: turn ?? 0 }, (fresh) => fresh);
    return setupPage(
      this,
      { change: (setup) => void this.#setUp(setup, (fresh) => refit(this.#shown, fresh)), clear },
      actions,
    );
  }

  #overlay(): Shapes[] {
    const { project, camera } = this.viewport;
    const view = this.#shown;
    const piece = this.#piece;
    const post = piece?.list === 'posts' ? view.posts[piece.index] : undefined;
    const object = piece?.list === 'city' ? view.city[piece.index] : undefined;
    const band = post?.open ? [SHORTEST, LONGEST].map((radius) => line(project, ring(post, radius))).join('') : '';
    const culprits = this.pending ? [] : (this.concern?.fields.flatMap((field) => pieceAt(field) ?? []) ?? []);
    const trace = culprits[0] && tracing(view, culprits[0]);
    const halo = (point: Point, radius: number): Shapes => [
      svg`<circle class="selected" r=${radius} transform=${at(project(point))} />`,
    ];
    return [
      band ? [svg`<path class="band" d=${band} />`] : [],
      traced(view, culprits, 'obstacle', project),
      heightDiscs(view, project),
      post ? halo(topOf(post), TOUCH) : [],
      object ? halo(onGround(object), object.radius * camera.scale + 3) : [],
      trace ? [disc('culprit', project(between(trace[0], trace[1], 0.5)), this.problem ? '!' : '?', 10)] : [],
    ];
  }

  #pixelsFrom({ pixel, spot }: Pointer, { list, index }: Piece): number {
    const { project, camera } = this.viewport;
    const { posts, city } = this.#shown;
    if (list === 'city') return (distance(spot, city[index]) - city[index].radius) * camera.scale + TOUCH;
    return pixelsFrom(pixel, project(onGround(posts[index])), project(topOf(posts[index])));
  }

  /** Selects the piece under the pointer. On bare ground it lays a road, or moves the selected object. */
  #tap(pointer: Pointer): void {
    const { posts, city } = this.#shown;
    const piecesOf = (list: Piece['list'], items: unknown[]): Piece[] => items.map((_, index) => ({ list, index }));
    const pieces = this.page === 'city' ? piecesOf('city', city) : piecesOf('posts', posts);
    const nearest = minBy(pieces, (piece) => this.#pixelsFrom(pointer, piece));
    const isSelectedObject = nearest?.list === 'city' && nearest.index === this.#piece?.index;
    if (nearest && !isSelectedObject && this.#pixelsFrom(pointer, nearest) <= TOUCH) {
      this.selected = nearest;
      if (nearest.list === 'posts') this.page = 'highways';
    } else if (this.page === 'highways') this.#addRoad(pointer.spot);
    else if (this.#piece) this.#change(this.#moved(pointer.spot));
  }

  #actionOf(key: string, isLong: boolean): (() => void) | undefined {
    const { viewport } = this;
    const spot = this.#spot;
    const arrow = ARROWS.get(key);
    if (arrow && spot) {
      const [right, down] = arrow.map((way) => way * (isLong ? LONG_STEP : 1));
      const to = groundAt({ ...viewport.camera, x: spot.x, y: spot.y, scale: 1 }, right, down);
      return () => this.#change(this.#moved(to));
    }
    if (key === 'enter' && this.page === 'highways') return () => this.#addRoad();
    if ((key === 'delete' || key === 'backspace') && spot) return () => this.#remove();
    const list = this.page === 'city' ? 'city' : 'posts';
    const count = this.#shown[list].length;
    if (key !== 'n' || !count) return cameraKey(key, viewport, spot);
    return () =>
      (this.selected = { list, index: ((this.#piece?.index ?? -1) + (isLong ? count - 1 : 1) + count) % count });
  }

  #moved(to: Spot): HighwayView {
    const { list, index } = this.#piece!;
    return { ...(list === 'city' ? moveObject : movePost)(this.#shown, index, to), crossings: [] };
  }

  #addRoad(spot?: Spot): void {
    const view = this.#shown;
    const { index } = this.#piece!;
    if (!view.posts[index].open) return;
    this.#change(addRoad(view, index, spot ?? clearingNear(view, index)), { list: 'posts', index: view.posts.length });
  }

  #remove(): void {
    const view = this.#shown;
    const { list, index } = this.#piece!;
    if (list === 'city') {
      this.#change(removeObject(view, index));
      this.selected = undefined;
    } else if (!isOfEntrance(view, index)) {
      const before = view.posts[postBefore(view, index)!];
      const changed = removePost(view, index);
      this.#change(changed, { list, index: changed.posts.findIndex((post) => distance(post, before) === 0) });
    }
  }

  async #setUp(setup: TableSetup, make: (fresh: HighwayView) => HighwayView): Promise<void> {
    // This fails only once the engine is gone, which the host reports.
    const fresh = await freshTable(this.engine, setup).catch(() => undefined);
    this.selected = undefined;
    if (fresh) this.#change(make(fresh));
  }

  #change(view: HighwayView, selected = this.#piece): void {
    this.pending = view;
    this.selected = selected;
    void completed(this.engine, view).then((whole) => {
      if (this.pending !== view) return;
      this.pending = undefined;
      return this.edit(whole);
    });
  }
}

export const EDITOR_TAG = 'crossways-highway-editor';

addCatalogue('highway-editor', EDITOR_MESSAGES);
define(EDITOR_TAG, HighwayEditor);
