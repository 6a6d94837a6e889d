import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { COSTS, COUNTERS, ROADS, TOWN_CARDS, TOWN_IDS } from '../../../../src/games/elfenland/map.js';
import type { ElfenlandTerrain, ElfenlandTown, ElfenlandView } from '../../../../src/games/elfenland/types.js';
import { asFailure } from '../../../../src/text/english.js';
import { ICONS } from '../../../controls.js';
import { icon } from '../../../icon.js';
import { theme } from '../../../theme.js';
import { indexesIn } from '../../editing/concern.js';
import { buttonsField } from '../../editing/fields.js';
import { seatsOf } from '../../editing/setup-form.js';
import { editorStyles } from '../../editing/styles.js';
import { EditorElement } from '../../editor-element.js';
import { seatBadge, seatStyles } from '../../seats.js';
import { textButton } from '../buttons.js';
import type { MapContent, Target } from '../map-content.js';
import { mapStyles } from '../map-styles.js';
import { MapView } from '../map-view.js';
import { at, boot, flag, marker, piece, token } from '../pieces.js';
import { describeRoad, kindName, roadName, townName } from '../words.js';
import { doubtsAbout } from './doubts.js';
import { settled, useOnRoad, useOnTown, withSeat, type RoadTool, type TownTool } from './edits.js';
import { handsPage } from './hands-page.js';
import { setupPage } from './setup-page.js';
import { pageStyles } from './styles.js';

const PAGES = ['towns', 'roads', 'hands', 'setup'] as const;
const ROAD_TOOLS: readonly RoadTool[] = [...COUNTERS, 'obstacle', 'eraser'];
const PIECE_NAMES: Record<string, string> = {
  ...Object.fromEntries(
    ['round', 'phase', 'hand', 'paid', 'discarded', 'openCounters', 'secretCounters'].map((key) => [
      key,
      `elfenland.edit.${key}`,
    ]),
  ),
  row: 'elfenland.ui.row',
  boot: 'elfenland.edit.boot',
  markers: 'elfenland.edit.markers',
  townCard: 'elfenland.ui.goal',
};

type Page = (typeof PAGES)[number];

/**
 * Where someone at a real table taps in a position of Elfenland.
 *
 * @element crossways-elfenland-editor
 * @csspart table - The map.
 */
export class ElfenlandEditor extends EditorElement<ElfenlandView> {
  static override styles = [theme, seatStyles, editorStyles, mapStyles, pageStyles];

  /** Journeys and placements to draw on the map, for a host that advises as the position is tapped in. */
  @property({ attribute: false }) advice: Pick<MapContent, 'trails' | 'suggestions'> = { trails: [], suggestions: [] };
  @state() private page: Page = 'towns';
  @state() private townTool: TownTool = 'boot';
  @state() private roadTool: RoadTool = 'pig';
  /** Whose pieces are being tapped in. By default, the seat to move. */
  @state() private chosenSeat?: number;
  readonly #map = new MapView(this, { pick: (place) => this.#use(place) });

  protected override turnTo(field: string): void {
    this.page = this.#pageAtFault() ?? this.page;
    if (field.startsWith('seats[')) [this.chosenSeat] = indexesIn(field);
    if (this.page === 'towns') this.townTool = field.endsWith('townCard') ? 'townCard' : 'markers';
  }

  protected override doubtsAbout = doubtsAbout;

  protected override nameOf(field: string): string | undefined {
    const { t } = this;
    const [key, part] = field.split(/\[\d+\]\.?|\./);
    const [seat] = indexesIn(field);
    if (key === 'counters' || key === 'obstacles') return part ? roadName(t, part) : t('elfenland.edit.roads');
    if (key !== 'seats') return PIECE_NAMES[key] && t(PIECE_NAMES[key]);
    return PIECE_NAMES[part] ? t('editor.of', { seat, piece: t(PIECE_NAMES[part]) }) : t(`seat.${seat}`);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.view) return;
    const before = changed.get('view') as ElfenlandView | undefined;
    if (before && (before.turn !== this.view.turn || this.#seat >= this.view.players)) this.chosenSeat = undefined;
    if (this.townTool === 'townCard' && !this.view.options.townCards) this.townTool = 'boot';
  }

  protected override render(): unknown {
    const { view, t, page } = this;
    if (!view || !t) return nothing;
    const content: MapContent = {
      ...view,
      ...this.advice,
      showsEmptyRoads: page === 'roads',
      focus: this.#seat,
      targets: page === 'towns' ? this.#towns() : page === 'roads' ? this.#roads() : [],
      [this.problem ? 'faults' : 'named']: this.#placesAtFault(),
    };
    return html`<div class="editor on-${page}">
      <div class="editor-table">${this.#map.render(content, t)}</div>
      <div class="editor-panel">
        ${buttonsField({
          label: t('elfenland.edit.pages'),
          value: page,
          values: PAGES,
          name: (each) => t(each === 'setup' ? 'editor.setup' : `elfenland.edit.${each}`),
          picture: (each) => this.concernMark(each === this.#pageAtFault()),
          set: (each) => (this.page = each),
        })}
        <div class="editor-page">${this.#page()}</div>
      </div>
    </div>`;
  }

  get #seat(): number {
    return this.chosenSeat ?? this.view.turn ?? 0;
  }

  #change = (view: ElfenlandView): void => void this.edit(settled(view));

  /** Seats that have now travelled hold fewer cards. Where nobody has seen those, the engine's limit is simply met. */
  #changeSetup = async (changed: ElfenlandView): Promise<void> => {
    let view = (this.view = settled(changed));
    for (;;) {
      const problem = await this.engine.legalMoves(view).then(() => undefined, asFailure);
      if (view !== this.view) return;
      const seat = view.seats.findIndex((_, index) => problem?.field === `seats[${index}]`);
      const max = Number(problem?.figures.max);
      if (problem?.figures.problem !== 'elfenland.problem.cards' || !(view.seats[seat]?.hiddenCards > max)) break;
      view = this.view = withSeat(view, seat, { hiddenCards: max });
    }
    await this.edit(view);
  };

  #use(place: string): void {
    const { view, page, roadTool, townTool } = this;
    this.#change(
      page === 'roads'
        ? useOnRoad(view, roadTool, place)
        : useOnTown(view, this.#seat, townTool, place as ElfenlandTown),
    );
  }

  #towns(): Target[] {
    const { townTool: tool, t } = this;
    const { town, markers, townCard } = this.view.seats[this.#seat];
    const places = { boot: TOWN_IDS, markers: TOWN_IDS.slice(1).filter((id) => id !== town), townCard: TOWN_CARDS }[
      tool
    ];
    const chosen = { boot: [town], markers, townCard: [townCard] }[tool];
    return places.map((id) => ({ id, label: townName(t, id), lit: tool === 'townCard', pressed: chosen.includes(id) }));
  }

  #roads(): Target[] {
    const { roadTool: tool, view, t } = this;
    const isCounter = tool !== 'obstacle' && tool !== 'eraser';
    return ROADS.filter(({ id, terrain }) =>
      isCounter ? COSTS[tool][terrain as ElfenlandTerrain] : view.counters[id],
    ).map(({ id }) => ({
      id,
      label: describeRoad(t, id, view),
      lit: !isCounter || !view.counters[id],
      pressed: isCounter ? view.counters[id] === tool : undefined,
    }));
  }

  /** When a kind of counter has run out, every one on the map is as much at fault as the last. */
  #placesAtFault(): string[] {
    const { view, problem } = this;
    const runOut = problem?.figures.problem === 'elfenland.problem.counter-supply' && problem.figures.kind;
    const roads = Object.keys({ ...view.counters, ...view.obstacles }).filter(
      (road) =>
        (problem?.field === 'counters' && !runOut) ||
        view.counters[road] === runOut ||
        this.isAtFault(`counters.${road}`, `obstacles.${road}`),
    );
    const towns = view.seats.flatMap(({ townCard }, seat) => [
      ...(townCard && this.isAtFault(`seats[${seat}].townCard`) ? [townCard] : []),
      ...TOWN_IDS.filter((town) => this.isAtFault(`seats[${seat}].markers.${town}`)),
    ]);
    return [...roads, ...towns];
  }

  #pageAtFault(): Page | undefined {
    const [field] = this.concern?.fields ?? [];
    if (field === undefined) return undefined;
    if (this.isAtFault('counters', 'obstacles')) return 'roads';
    if (/\.(town|townCard|markers)\b/.test(field)) return 'towns';
    return field.startsWith('seats[') ? 'hands' : 'setup';
  }

  #page(): unknown {
    if (this.page === 'setup') return setupPage(this, this.#changeSetup);
    if (this.page === 'roads') return this.#roadTools();
    const seats = buttonsField({
      label: this.t('elfenland.edit.seat'),
      value: this.#seat,
      values: seatsOf(this.view),
      name: (seat) => this.t(`seat.${seat}`),
      picture: (seat) => [seatBadge(seat), this.concernMark(this.isAtFault(`seats[${seat}]`))],
      set: (seat) => (this.chosenSeat = seat),
    });
    return html`<div class="seat-choice players-${this.view.players}">${seats}</div>
      ${this.page === 'hands' ? handsPage(this, this.#seat, this.#change) : this.#townTools()}`;
  }

  #townTools(): TemplateResult {
    const { t, townTool } = this;
    const seat = this.#seat;
    const art = {
      boot: at(-3, 17, boot(seat)),
      markers: at(0, 0, marker(seat), 1.6),
      townCard: at(-11, 17, flag(seat), 1.2),
    };
    return html`<div class="town-tools">${buttonsField<TownTool>({
      label: t('elfenland.edit.tools'),
      value: townTool,
      values: this.view.options.townCards ? ['boot', 'markers', 'townCard'] : ['boot', 'markers'],
      name: (tool) => t(PIECE_NAMES[tool]),
      picture: (tool) => token(art[tool]),
      set: (tool) => (this.townTool = tool),
    })}</div>
      <p class="editor-help">${t(`elfenland.edit.help.${townTool}`, { seat })}</p>`;
  }

  #roadTools(): TemplateResult {
    const { t, roadTool, view } = this;
    const names = { obstacle: t('elfenland.ui.obstacle'), eraser: t('editor.remove') };
    const help = roadTool === 'obstacle' || roadTool === 'eraser' ? roadTool : 'counter';
    const clear = (): void => this.#change({ ...view, counters: {}, obstacles: {} });
    return html`<div class="road-tools">${buttonsField({
      label: t('elfenland.edit.tools'),
      value: roadTool,
      values: ROAD_TOOLS,
      name: (tool) => (tool === 'obstacle' || tool === 'eraser' ? names[tool] : kindName(t, tool)),
      picture: (tool) => (tool === 'eraser' ? icon(ICONS.close) : token(piece(tool))),
      set: (tool) => (this.roadTool = tool),
    })}</div>
      <div class="road-help">
        <p class="editor-help">${t(`elfenland.edit.help.${help}`, { kind: roadTool })}</p>
        ${Object.keys(view.counters).length ? textButton(t('elfenland.edit.clear-roads'), clear) : nothing}
      </div>`;
  }
}
