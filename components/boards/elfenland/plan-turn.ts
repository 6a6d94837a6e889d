import { html, nothing } from 'lit';
import type { ElfenlandJourney, ElfenlandRatings } from '../../../src/games/elfenland/types.js';
import type { Translate } from '../contract.js';
import { textButton } from './buttons.js';
import type { Target } from './map-content.js';
import { placementOf, type Placement } from './moves.js';
import { piece, secretCounter, token, type Piece } from './pieces.js';
import type { Press } from './targets.js';
import { Turn, type Display } from './turn.js';
import { describeMove, describeRoad, kindName, listed } from './words.js';

const moveOf = ({ piece, road }: Placement): string =>
  piece === 'obstacle' ? `block ${road}` : `place ${piece} ${road}`;

/** Pick a piece, pick a road, then confirm. With assistance, the best journey follows each step. */
export class PlanTurn extends Turn {
  /** The piece that the person picked up, which comes back when a hint's move is taken off show. */
  #held?: Piece;
  #hovered: string | null = null;
  #ratings?: ElfenlandRatings;
  /** The best journey after each move asked about; `pass` stands for no change. Null until it is known. */
  readonly #journeys = new Map<string, ElfenlandJourney | null>();

  override pick(road: string, { isTouch, isDouble }: Press): void {
    if (road !== this.#placement?.road) this.#aim(road);
    else if (!isTouch && !isDouble) this.confirm();
  }

  override point(road: string | null, byKeyboard: boolean): void {
    this.#hovered = byKeyboard ? null : road;
    if (byKeyboard && road) this.#aim(road);
    this.board.requestUpdate();
  }

  override back(): boolean {
    if (!this.#piece) return false;
    this.#hold(undefined);
    return true;
  }

  display(t: Translate): Display {
    const targets = this.#targets(t);
    // The mouse previews a road only while there is nothing to confirm.
    const hovered = targets.find(({ id }) => id === this.#hovered);
    const ghost = this.#placement ?? (hovered && { piece: this.#piece!, road: hovered.id });
    const [now, after] = [this.#journeyAfter('pass'), this.#journeyAfter(ghost ? moveOf(ghost) : 'pass')];
    const value = now?.value === after?.value ? `${now?.value}` : `${now?.value} → ${after?.value}`;
    const isStuck = this.#piece && !targets.length;
    const outlook = now && after && !isStuck ? t('elfenland.ui.best', { value, count: after.cardsLeft }) : '';
    return {
      prompt: `${ghost ? `${describeMove(t, moveOf(ghost))}.` : this.#task(t, targets)} ${outlook}`,
      choices: html`<div class="row">${this.#pieces(t)}</div>${this.moveButton('pass', 'button', t('elfenland.do.pass'))}`,
      actions: this.#placement ? textButton(t('elfenland.ui.place'), this.confirm, 'primary') : nothing,
      targets,
      trails: [{ steps: (after ?? now)?.legs ?? [], look: 'hint', faint: !ghost }],
      ghost,
    };
  }

  protected accepts([move]: readonly string[]): boolean {
    const { placements, blocks } = this.choices;
    return ['pass', ...placements.map((each) => each.move), ...blocks.map((road) => `block ${road}`)].includes(move);
  }

  get #placement(): Placement | undefined {
    return placementOf(this.moves[0]);
  }

  get #piece(): Piece | undefined {
    return this.moves[0] === 'pass' ? undefined : (this.#placement?.piece ?? this.#held);
  }

  protected override weigh(move: string): void {
    if (!this.#piece) super.weigh(move);
  }

  #aim(road: string): void {
    this.#held = this.#piece;
    if (this.#held) this.show(moveOf({ piece: this.#held, road }));
  }

  #hold(held: Piece | undefined): void {
    this.#held = held;
    this.#hovered = null;
    this.show();
  }

  #task(t: Translate, targets: Target[]): string {
    const isObstacle = this.#piece === 'obstacle';
    if (!this.#piece)
      return t(this.view.passes === this.view.players - 1 ? 'elfenland.ui.plan-last' : 'elfenland.ui.plan');
    if (!targets.length) return t(isObstacle ? 'elfenland.ui.no-block' : 'elfenland.ui.no-place');
    return isObstacle ? `${t('elfenland.ui.aim')} ${t('elfenland.ui.only-obstacle')}` : t('elfenland.ui.aim');
  }

  #journeyAfter(move: string): ElfenlandJourney | null | undefined {
    if (!this.board.assist) return null;
    if (!this.#journeys.has(move)) {
      this.#journeys.set(move, null);
      void this.redrawAfter(this.#plan(move));
    }
    return this.#journeys.get(move);
  }

  async #plan(move: string): Promise<void> {
    const { engine } = this.board;
    if (move === 'pass') this.#ratings = await engine.ratePlacements(this.view);
    const view = move === 'pass' ? this.view : (await engine.preview(this.view, move)).view;
    this.#journeys.set(move, await engine.planJourney(view));
  }

  /** The roads that take the piece in hand, best first when they are rated. */
  #targets(t: Translate): Target[] {
    const ratings = this.board.assist ? this.#ratings : undefined;
    const [held, chosen] = [this.#piece, this.#placement?.road];
    const places: { road: string; price?: number; value?: number }[] =
      held === 'obstacle'
        ? this.choices.blocks.map((road) => ({ road }))
        : (ratings ?? this.choices).placements.filter(({ counter }) => counter === held);
    return places.map(({ road, price, value }) => {
      const gain = ratings && value !== undefined ? value - ratings.value : 0;
      const label = listed(
        describeRoad(t, road, this.view),
        price && t('elfenland.ui.cards', { count: price }),
        gain && `+${gain}`,
      );
      return { id: road, label, lit: true, price, gain, pressed: road === chosen };
    });
  }

  /** A piece with nowhere to go can be picked up too, and the prompt then says why. */
  #pieces(t: Translate): unknown {
    const { openCounters, secretCounters, obstacle } = this.view.seats[this.view.seat!];
    const pieces = new Set([...secretCounters, ...openCounters, obstacle && 'obstacle'].filter(Boolean) as Piece[]);
    return [...pieces].map((kind) => {
      const isObstacle = kind === 'obstacle';
      const name = isObstacle ? t('elfenland.ui.obstacle') : kindName(t, kind);
      const count = [...secretCounters, ...openCounters].filter((other) => other === kind).length;
      const hold = (event: MouseEvent): void => {
        this.#hold(kind === this.#piece ? undefined : kind);
        if (event.detail === 0) this.host.focusMap();
      };
      return html`<button class="piece" data-piece=${kind} aria-pressed=${kind === this.#piece} @click=${hold}>
        ${token(isObstacle || openCounters.includes(kind) ? piece(kind) : secretCounter(kind), name)}
        ${count > 1 ? html`<b class="count">${count}</b>` : nothing}
      </button>`;
    });
  }
}
