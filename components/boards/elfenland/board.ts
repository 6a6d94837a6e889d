import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { ElfenlandChoices, ElfenlandView } from '../../../src/games/elfenland/types.js';
import type { LogEntry } from '../../../src/types.js';
import { theme } from '../../theme.js';
import { BoardElement } from '../board-element.js';
import { seatCard, seatStyles } from '../seats.js';
import { drawnMarks, hintSuggestions, namedPieces, recentMarks, type NamedPieces } from './annotations.js';
import { DrawTurn, KeepTurn } from './counter-turns.js';
import { DiscardTurn } from './discard-turn.js';
import type { MapContent, Trail } from './map-content.js';
import { mapStyles } from './map-styles.js';
import { MapView } from './map-view.js';
import { legsIn, movesOf, placementOf, stepsOf } from './moves.js';
import { costChart, hand, holdings, phases, roster, townCard } from './panels.js';
import { supposedIn } from './supposed.js';
import { PenaltyCache } from './penalty.js';
import { PlanTurn } from './plan-turn.js';
import { boardStyles } from './styles.js';
import { TravelTurn } from './travel-turn.js';
import { trayStyles } from './tray-styles.js';
import type { Display, Turn, TurnHost } from './turn.js';
import { watching } from './watching.js';
import { spread } from './words.js';

const TURNS = { draw: DrawTurn, plan: PlanTurn, travel: TravelTurn, discard: DiscardTurn, keep: KeepTurn };
/** Where the keyboard goes when its control has gone, by preference. */
const FIRST_CONTROLS = ['.start', '.target[tabindex="0"]', '.controls button:not([aria-disabled=true])', '.tray'];

/**
 * Elfenland's map, seats, hand and controls.
 *
 * @element crossways-elfenland-board
 * @csspart table - The map.
 * @csspart seat - A player's card.
 * @csspart controls - The hand and the buttons beneath or beside the map.
 */
export class ElfenlandBoard extends BoardElement<ElfenlandView> {
  static override styles = [theme, seatStyles, mapStyles, boardStyles, trayStyles];

  @state() private turn?: Turn;
  @state() private showsCosts = false;
  #hadFocus = false;
  #wantsMapFocus = false;
  /** The towns and roads to bring into view once they are drawn. */
  #toReveal?: string[];
  readonly #penalties = new PenaltyCache(this);
  readonly #map = new MapView(this, {
    pick: (place, press) => this.turn?.pick?.(place, press),
    point: (place, byKeyboard) => this.turn?.point?.(place, byKeyboard),
  });

  override focus(): void {
    this.#hadFocus = true;
    this.#keepFocus();
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { view, selection } = this;
    this.#hadFocus = Boolean(this.shadowRoot?.activeElement);
    if (!view) return;
    if (changed.has('view') || changed.has('interactive') || changed.has('engine')) void this.#beginTurn();
    if (changed.has('view')) this.#toReveal = this.#placesInPlay();
    if (changed.has('selection') && (this.turn?.adopt(selection) ?? true) && selection.length) {
      const road = placementOf(selection[0])?.road;
      this.#toReveal = road ? [road] : stepsOf(view, selection).flatMap(({ from, to }) => [from, to]);
      this.showsCosts = false;
    }
    if (changed.has('marks') && this.marks.length > 0) {
      const steps = drawnMarks(view, this.marks).trails.flatMap((trail) => trail.steps);
      if (steps.length > 0) this.#toReveal = steps.flatMap(({ from, to }) => [from, to]);
    }
    if (changed.has('lit') && this.lit) this.#toReveal = namedPieces(view, this.lit.figures).places;
  }

  protected override updated(changed: PropertyValues): void {
    if (this.#toReveal?.length) this.#map.reveal(this.#toReveal);
    this.#toReveal = undefined;
    this.#keepFocus();
    this.#walk(changed.get('log') as readonly LogEntry[] | undefined);
  }

  protected override render(): unknown {
    const { view, t } = this;
    if (!view || !t) return nothing;
    const display = this.turn?.display(t) ?? watching(this);
    const named = namedPieces(view, this.lit?.figures);
    const round = t('elfenland.ui.round-only', { round: view.round });
    return html`<div class="board players-${view.players}" @keydown=${this.#onKey}>
      <ul class="seats">${view.seats.map((pieces, seat) => seatCard(this, seat, holdings(t, pieces, named.seats.includes(seat))))}</ul>
      <div class="progress">
        <p><b>${round}</b></p>${phases(t, view)}
        <button class="button" aria-expanded=${this.showsCosts} @click=${() => (this.showsCosts = !this.showsCosts)}>
          <small aria-hidden="true">${round}</small>${t('elfenland.ui.costs')}
        </button>
      </div>
      <div class="costs ${this.showsCosts ? 'open' : ''}" role="group" aria-label=${t('elfenland.ui.costs')} tabindex=${this.showsCosts ? 0 : nothing}>
        ${this.showsCosts ? roster(t, view) : nothing}${costChart(t, view.options)}
      </div>
      ${this.#map.render(this.#mapContent(display, named), t)}${this.#tray(display, named)}
    </div>`;
  }

  async #beginTurn(): Promise<void> {
    const { view, engine } = this;
    this.turn = undefined;
    if (!this.interactive || !engine || view.phase === 'over') return;
    const choices = this.choices ?? (await engine.choices(view).catch(() => undefined));
    if (!choices || view !== this.view || !this.interactive) return;
    const host: TurnHost = {
      board: this,
      play: (...moves) => this.turn === turn && this.choose(...moves),
      select: (...moves) => this.turn === turn && this.select(...moves),
      focusMap: () => (this.#wantsMapFocus = true),
    };
    const turn: Turn = new TURNS[view.phase](host, view, choices as ElfenlandChoices);
    this.turn = turn;
    turn.begin(this.selection);
  }

  /** The leg that is being replayed, the road that was last played on, or else the boot of the seat to move. */
  #placesInPlay(): string[] {
    const { seats, turn, phase } = this.view;
    const [leg] = this.replaying ? legsIn(this.recent.at(-1)?.effects ?? []) : [];
    if (leg) return [leg.from, leg.to];
    const road = phase === 'plan' || this.replaying ? placementOf(this.log.at(-1)?.move)?.road : undefined;
    return [road ?? seats[turn ?? 0].town];
  }

  #mapContent({ targets = [], trails: own = [], ghost }: Display, named: NamedPieces): MapContent {
    const { view, hints } = this;
    const marked = drawnMarks(view, this.marks);
    // A journey on show has the map to itself.
    const shownHints = own.some(({ numbered, steps }) => numbered && steps.length) ? [] : hints;
    const hinted = shownHints.slice(0, 1).map((hint): Trail => ({ steps: stepsOf(view, movesOf(hint)), look: 'hint' }));
    const suggestions = [...marked.suggestions, ...hintSuggestions(view, shownHints)];
    return {
      ...view,
      focus: view.seat ?? view.turn,
      showsEmptyRoads: view.phase === 'draw' || view.phase === 'plan',
      targets,
      trails: [...hinted, ...own, ...marked.trails],
      suggestions: suggestions.filter(({ move }) => !('road' in move) || move.road !== ghost?.road),
      ghost,
      ...recentMarks(this.recent),
      named: named.places,
    };
  }

  #tray({ prompt, choices, actions, asides, left, end }: Display, named: NamedPieces): TemplateResult {
    const { view, t } = this;
    const own = view.seat === null ? undefined : view.seats[view.seat];
    const cards = spread(own?.hand ?? {});
    const from = end ?? own?.town;
    const goal = view.phase === 'over' ? null : own?.townCard;
    const supposed = Object.entries(supposedIn(view, this.start)).flatMap(([name, isSupposed]) =>
      isSupposed ? name : [],
    );
    return html`<div class="tray" data-phase=${view.phase} data-supposed=${supposed.join(' ')} part="controls" role="group" aria-label=${t('elfenland.ui.controls')} tabindex="-1">
      <p class="prompt" dir="auto" aria-live=${this.interactive ? 'polite' : 'off'}>${prompt}</p>
      ${goal && from ? townCard(t, goal, from, this.#penalties.get(from, goal)) : nothing}
      <div class="controls">
        <div class="choices">${choices}</div>
        <div class="asides">${asides}</div>
        ${own && left !== null ? hand(t, cards, left ?? cards, named.kinds) : nothing}
        <div class="actions">${actions}</div>
      </div>
    </div>`;
  }

  /** When the focused control goes, the tray holds the keyboard until there is another. */
  #keepFocus(): void {
    const root = this.shadowRoot!;
    const find = (selector: string): HTMLElement | null => root.querySelector(selector);

    if (this.#wantsMapFocus) this.#map.focus();
    else if (this.#hadFocus && [null, find('.tray')].includes(root.activeElement as HTMLElement)) {
      FIRST_CONTROLS.map(find).find(Boolean)?.focus({ preventScroll: true });
    }
    this.#wantsMapFocus = false;
  }

  #walk(before: readonly LogEntry[] | undefined): void {
    if (before?.length !== this.log.length - 1 || this.prefersStillness) return;
    const { seat, effects } = this.log.at(-1)!;
    for (const leg of legsIn(effects)) if (leg.to === this.view.seats[seat]?.town) this.#map.walk(seat, leg);
  }

  #onKey(event: KeyboardEvent): void {
    if (!['Escape', 'Backspace'].includes(event.key) || event.altKey || event.ctrlKey || event.metaKey) return;
    if (this.showsCosts) this.showsCosts = false;
    else if (!this.turn?.back?.()) return;
    event.preventDefault();
  }
}
