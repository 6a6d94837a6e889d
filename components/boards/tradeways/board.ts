import { html, nothing, svg, type PropertyValues, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { guard } from 'lit/directives/guard.js';
import type { TradewaysChoice, TradewaysPlace, TradewaysView } from '../../../src/games/tradeways/types.js';
import type { LogEntry } from '../../../src/types.js';
import { theme } from '../../theme.js';
import { BoardElement } from '../board-element.js';
import { seatStyles } from '../seats.js';
import { withOwnKeys } from '../own-keys.js';
import { arrowSign, drawArrowCards, drawArrows, findArrows, type Arrow } from './arrows.js';
import { at, disc, glidingTo, HINT, hintBadge, trail } from './art.js';
import { Camera } from './camera.js';
import { drawBar } from './controls.js';
import { effectOf } from './effects.js';
import { cardRows, pawnSpot, route, samePlace, spot } from './geometry.js';
import { drawHighlights, highlightsOf, litRows, type Highlights } from './highlights.js';
import { Input } from './input.js';
import { drawGain, walkPawn } from './motion.js';
import { drawHints, drawPlan, drawTargets, drawWaitingCards, ride } from './overlays.js';
import { drawOverview } from './overview.js';
import { drawMarket, drawSeats } from './panels.js';
import { Picker } from './picker.js';
import { drawCards, drawPathEnds, drawPawns } from './position.js';
import { drawGains, drawTraces, tracesOf, type Trace } from './recent.js';
import { styles } from './styles.js';
import { tableStyles } from './table-styles.js';
import { drawTable, pawnLandmarks, type Landmark } from './table.js';

/**
 * The Tradeways table, with its seats, prices and controls.
 *
 * @element crossways-tradeways-board
 * @csspart table - The cards and pawns.
 * @csspart seat - A player's name, points and goods.
 * @csspart controls - The strip that describes and confirms a move.
 */
export class TradewaysBoard extends BoardElement<TradewaysView> {
  static override styles = [theme, seatStyles, tableStyles, styles];

  private readonly camera = new Camera(this);
  private readonly picker = new Picker(this, (...moves) => this.select(...moves));
  private readonly input = new Input(this, this.picker, this.camera, (move) => this.choose(move));
  private arrows: Arrow[] = [];
  private traces: Trace[] = [];
  /** The move that led to this view, if it is to be animated. */
  private played?: LogEntry;
  /** Whether the cards wait for the pawn to arrive. They need not if a preview has slid them already. */
  private cardsWait = false;
  private walk?: Animation;

  private get hinted(): (TradewaysChoice | undefined)[] {
    return this.hints.map(({ move }) => this.picker.find(move));
  }

  /** Each hint's place as it is drawn, which a preview may have slid. */
  private get hintPlaces(): (TradewaysPlace | undefined)[] {
    const { selected, preview } = this.picker;
    return this.hinted.map(
      (choice) => choice && (selected && samePlace(choice, selected) ? choice : ride(choice, preview)),
    );
  }

  private get shownPawns(): TradewaysView['pawns'] {
    return this.view.pawns.map((place) => place && ride(place, this.picker.preview));
  }

  override focus(options?: FocusOptions): void {
    this.renderRoot?.querySelector<HTMLElement>('.table')?.focus(options);
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { picker, log, hints } = this;
    if (changed.has('view') || changed.has('recent')) this.traces = tracesOf(this.view, log, this.recent);
    if (changed.has('view')) {
      const grew = changed.get('view') && changed.get('log')?.length === log.length - 1;
      this.played = grew && !this.prefersStillness ? log.at(-1) : undefined;
      if (!this.played) this.walk?.cancel();
      this.cardsWait = !!this.played && picker.preview === undefined;
      void picker.load().then((fresh) => fresh && this.showWhatMatters());
      // The first drawing opens on the pawn, with no pan to it.
      if (!this.hasUpdated) this.showWhatMatters();
    } else {
      const hasNewBest = changed.has('hints') && hints[0] && hints[0].move !== changed.get('hints')?.[0]?.move;
      if (hasNewBest || (changed.has('interactive') && this.interactive)) this.showWhatMatters();
      if (changed.has('selection') && picker.adopt(this.selection[0])) this.showSelected();
      if (changed.has('lit')) this.showLit();
    }
    if (changed.has('view') || changed.has('marks')) void this.loadArrows();
    if (picker.selected) this.cardsWait = false;
  }

  protected override firstUpdated(): void {
    this.camera.watch(this.renderRoot.querySelector('.window')!);
  }

  protected override updated(changed: PropertyValues): void {
    const before = changed.get('view');
    if (!before || !this.played) return;
    this.walk = walkPawn(this.renderRoot, this.camera.layout, before, this.view, this.played);
    this.walk?.addEventListener('finish', () => this.interactive && !this.picker.selected && this.showWhatMatters());
  }

  private async loadArrows(): Promise<void> {
    const { engine, view, marks } = this;
    this.arrows = [];
    const arrows = await findArrows(engine, view, marks).catch(() => []);
    if (arrows.length === 0 || view !== this.view || marks !== this.marks) return;
    this.arrows = arrows;
    this.showWhatMatters();
  }

  private showSelected(): void {
    if (this.picker.selected) this.input.reveal(this.picker.selected);
  }

  /** Pans to what is lit only if none of it shows, and comes back afterwards. */
  private showLit(): void {
    const rows = litRows(this.picker.preview?.view ?? this.view, highlightsOf(this.lit));
    if (rows.length === 0) this.showSelected();
    else if (rows.every((row) => this.camera.sideOf(row))) this.camera.frame(rows);
  }

  /** In order: the best hint, marks, a walking pawn, the pawn to move, `inSight`, other hints, recent moves, the rest. */
  private showWhatMatters(): void {
    const { view, camera, picker } = this;
    const rowsOf = (place: TradewaysPlace | null | undefined): number[] =>
      place === undefined ? [] : place ? [place.row] : [0, 3];
    const [best, ...others] = this.hinted;
    const marked = this.arrows.map(({ choice }) => choice);
    const mover =
      this.interactive || (this.replaying && !this.recent.length) || best || marked.length
        ? view.pawns[view.turn ?? 0]
        : undefined;
    const last = effectOf(this.log.at(-1)?.effects, 'tradeways.moved');
    const walking = this.walk?.playState === 'running' ? last : undefined;
    const traces = this.traces.toReversed();
    const recent = [...traces.map(({ to }) => to), last, ...traces.map(({ from }) => from)];
    const followed = this.replaying ? (this.recent.length ? last : mover) : undefined;
    const wanted = this.inSight.map((move) => picker.find(move));
    const places = [followed, best, ...marked, walking, mover, ...wanted, ...others, ...recent].flatMap(rowsOf);
    const around = places.flatMap((row) => [row + 1, row - 1]);
    const paths = view.paths.flatMap(({ rows }) => rows);
    const moves = [...picker.choices, ...marked].map(({ row }) => row);
    const cards = cardRows(view);
    camera.cover(view.columns.length, [...cards, ...paths, ...moves]);
    camera.frame([...places, ...around, ...(this.interactive ? moves : []), ...paths, ...cards]);
    if (followed) camera.reveal(spot(camera.layout, followed));
    this.showSelected();
  }

  private landmarks(): Landmark[] {
    const { t, camera } = this;
    const hints = this.hintPlaces.flatMap((place, index) =>
      place
        ? {
            point: spot(camera.layout, place),
            name: t('tradeways.ui.hint', { n: index + 1 }),
            badge: hintBadge(index + 1),
          }
        : [],
    );
    const marks = this.arrows.map(({ kind, choice }) => ({
      point: spot(camera.layout, choice),
      name: t(`mark.${kind}`, { move: choice.move }),
      badge: arrowSign(kind),
    }));
    return [...hints, ...marks, ...pawnLandmarks(t, camera, this.shownPawns)];
  }

  private drawPieces(lit: Highlights): unknown {
    const { view, t, picker, arrows, shownPawns: pawns } = this;
    const { layout } = this.camera;
    const { selected, preview, isPinned } = picker;
    const { targets } = this.input;
    const shown = preview?.view ?? view;
    const isOffering = this.interactive || this.hints.length > 0 || !!selected;
    const waiting = isOffering ? picker.choices.filter(({ lays }) => !preview || lays !== selected?.lays) : [];
    const [best] = this.hinted;
    return svg`<g aria-hidden="true">
        ${guard([layout, shown], () => [drawCards(layout, shown, glidingTo), drawPathEnds(layout, shown, glidingTo)])}
        ${preview ? nothing : drawArrowCards(layout, arrows)}
        ${guard([layout, isOffering && picker.choices, preview], () => drawWaitingCards(layout, view, waiting, preview))}
      </g>
      <g>${guard([layout, t, targets.length && picker.choices, isPinned && selected, isPinned && preview], () =>
        drawTargets(layout, view, t, targets, isPinned ? selected : undefined, isPinned ? preview : undefined),
      )}</g>
      <g class="overlay" aria-hidden="true">
        <g class="traces">${drawTraces(this.camera, { ...shown, pawns }, this.traces, preview)}</g>
        ${preview ? nothing : drawArrows(layout, arrows)}
        ${best && !selected ? trail(route(layout, view, best), HINT) : nothing}
        ${selected && drawPlan(layout, view, selected, preview)}${drawHints(layout, this.hintPlaces)}
        ${view.turn === null ? nothing : at(pawnSpot(layout, pawns, view.turn), disc(19, '#fff6', '#fff'), 'halo')}
        <g class="traces">${drawGains(layout, { ...shown, pawns }, this.traces)}</g>
        ${drawPawns(layout, pawns, glidingTo)}${this.played && drawGain(layout, this.played)}
        ${drawHighlights(layout, shown, lit)}
      </g>`;
  }

  protected override render(): TemplateResult {
    const { view, t, camera, picker, input } = this;
    const lit = highlightsOf(this.lit);
    const table = drawTable({
      t,
      view,
      camera,
      // Their layout depends on the table's width.
      pieces: camera.width ? this.drawPieces(lit) : nothing,
      landmarks: this.landmarks(),
      moveRows: input.targets.map(({ row }) => row),
      place: picker.selected,
      listeners: input,
    });
    const state = { table: true, waits: this.cardsWait, previews: !!picker.preview && !picker.isPinned };
    const surface = html`<div class=${classMap(state)} part="table" role="group" tabindex="0" aria-label=${t('tradeways.ui.table')}>
      ${table}${drawOverview(t, view, camera, this.traces)}
    </div>`;
    return html`<div class="board" @keydown=${input.keydown}>
      <div class="side">${drawSeats(this, lit)}${drawMarket(this, lit, picker.selected?.prices)}</div>
      ${withOwnKeys(t('tradeways.title'), surface)}
      ${drawBar(this, picker, camera, (move) => this.choose(move))}
    </div>`;
  }
}
