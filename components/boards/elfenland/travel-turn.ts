import { html, nothing } from 'lit';
import { TOWN_IDS } from '../../../src/games/elfenland/map.js';
import { LAST_ROUND } from '../../../src/games/elfenland/pieces.js';
import type { ElfenlandTown } from '../../../src/games/elfenland/types.js';
import type { Fact } from '../../../src/text/format.js';
import type { Translate } from '../contract.js';
import { iconButton, textButton } from './buttons.js';
import type { Target } from './map-content.js';
import { areSame, isLeg, movesOf } from './moves.js';
import { cardToken } from './panels.js';
import { Payment } from './payment.js';
import { markersInReach, sketchOf, sketchThrough, waypointsOf, type Sketch, type Waypoint } from './sketch.js';
import type { Press } from './targets.js';
import { Turn, type Display } from './turn.js';
import { cardNames, describeMove, listed, spread, townName } from './words.js';

/** A longer journey's payments need the whole row. */
const MOST_LEGS_BESIDE_BUTTON = 5;
const BACK_ICON = 'M10 6 4 12l6 6M4 12h16';

/** Sketch a journey town by town. The engine proposes every payment, and any of them can be changed. */
export class TravelTurn extends Turn {
  readonly #own = this.view.seats[this.view.seat!];
  #sketch?: Sketch;
  /** The person's last sketch, which comes back as it was after a hint's has been on show. */
  #ownSketch?: Sketch;
  /** Why the last change was refused. */
  #refusal?: Fact;
  /** What stopping would give up, while the person is asked whether to stop. */
  #forfeit?: Fact;
  #payment?: Payment;
  /** Taps wait in line, so that each builds on the one before however fast they come. */
  #queue = this.redrawAfter(this.#follow());

  override pick(place: string, { isDouble }: Press): void {
    if (isDouble) return;
    const town = place as ElfenlandTown;
    this.#enqueue(async ({ waypoints, end, next, costs }) => {
      const onward = costs.towns[town]?.legs;
      if (town === end) await this.#change(waypoints.slice(0, -1));
      else if (next.includes(town)) await this.#change([...waypoints, { town, pay: null }]);
      else if (onward) await this.#change([...waypoints, ...waypointsOf(onward)]);
      else this.#refusal = { code: 'elfenland.ui.too-far', figures: { town } };
    });
  }

  override back(): boolean {
    if (this.#payment || this.#forfeit) this.#closeQuestions();
    else if (this.#sketch?.legs.length) this.#enqueue(({ waypoints }) => this.#change(waypoints.slice(0, -1)));
    else return false;
    return true;
  }

  display(t: Translate): Display {
    const sketch = this.#sketch;
    if (!sketch) return { prompt: '' };
    const display =
      this.#payment?.display(t) ?? (this.#forfeit ? this.#askToStop(t, this.#forfeit) : this.#summary(t, sketch));
    return {
      ...display,
      prompt: this.#refusal ? t(this.#refusal.code, this.#refusal.figures) : display.prompt,
      targets: this.#targets(t, sketch),
      trails: [{ steps: sketch.legs, look: this.view.seat!, numbered: true }],
      end: sketch.end,
    };
  }

  protected accepts([move = '']: readonly string[]): boolean {
    return move === 'stop' || isLeg(move);
  }

  protected override adopted(): void {
    this.#enqueue(() => this.#follow());
  }

  #enqueue(work: (sketch: Sketch) => unknown): void {
    this.#queue = this.redrawAfter(this.#queue.then(() => work(this.#sketch!)));
  }

  #closeQuestions(): void {
    this.#payment = this.#forfeit = this.#refusal = undefined;
    this.board.requestUpdate();
  }

  /** Makes the sketch that of the moves on show. */
  async #follow(): Promise<void> {
    const { moves, view, board } = this;
    const known = [this.#sketch, this.#ownSketch].find((sketch) => sketch && areSame(sketch.moves, moves));
    const sketch = known ?? (moves.length ? await sketchOf(board.engine, view, moves) : undefined);
    if (!sketch && this.moves === moves) this.adopt([]);
    this.#sketch = sketch ?? (await sketchThrough(board.engine, view, []));
    this.#closeQuestions();
  }

  /** Puts the journey through these towns on show, unless the hand cannot pay for it. */
  async #change(waypoints: Waypoint[]): Promise<void> {
    const sketch = await sketchThrough(this.board.engine, this.view, waypoints);
    if (!sketch.canPay) {
      this.#refusal = { code: 'elfenland.ui.too-dear', figures: {} };
      return;
    }
    this.#sketch = this.#ownSketch = sketch;
    this.#closeQuestions();
    this.show(...(waypoints.length ? sketch.moves : []));
  }

  /** Puts the first hint's journey on show, paid as the search would pay. */
  async #showBest(): Promise<void> {
    const { board, view } = this;
    const moves = movesOf(await board.bestHint(view));
    this.#sketch = this.#ownSketch = await sketchOf(board.engine, view, moves);
    this.#closeQuestions();
    this.show(...moves);
  }

  /** In the last round there is no later one to save for, so the best journey is the one that scores most. */
  #mostTownsButton(t: Translate, { legs }: Sketch): unknown {
    const { board, view } = this;
    if (!board.assist || view.round === LAST_ROUND || legs.length > MOST_LEGS_BESIDE_BUTTON) return nothing;
    const show = async (): Promise<void> => this.#change(waypointsOf((await board.engine.planJourney(view)).legs));
    return textButton(t('elfenland.ui.most-towns'), () => this.#enqueue(show), 'most-towns');
  }

  async #stop(sketch: Sketch): Promise<void> {
    if (sketch.legs.length) return;
    const count = markersInReach(sketch);
    const isLoss = count > 0 || (await this.board.engine.planJourney(this.view)).value > sketch.value;
    this.show('stop');
    this.#refusal = undefined;
    if (isLoss)
      this.#forfeit = { code: count ? 'elfenland.ui.forfeit' : 'elfenland.ui.forfeit-goal', figures: { count } };
    else this.confirm();
  }

  #changePayment(sketch: Sketch, index: number): void {
    this.#refusal = undefined;
    this.#payment = new Payment(sketch, index, spread(this.#own.hand), {
      pay: (pay) =>
        this.#enqueue(() => this.#change(sketch.waypoints.with(index, { town: sketch.legs[index].to, pay }))),
      cancel: () => this.#closeQuestions(),
      changed: () => {
        this.#refusal = undefined;
        this.board.requestUpdate();
      },
    });
    this.board.requestUpdate();
  }

  /** Every town, so that one out of reach can say so. Those within reach come first. */
  #targets(t: Translate, { end, legs, costs, next, waiting }: Sketch): Target[] {
    return TOWN_IDS.map((town): Target => {
      const takesBack = town === end && legs.length > 0;
      const price = town === end ? undefined : costs.towns[town]?.price;
      const lit = price !== undefined || next.includes(town);
      const label = listed(
        townName(t, town),
        price && t('elfenland.ui.cards', { count: price }),
        waiting.includes(town) && t('elfenland.ui.marker'),
        takesBack && t('elfenland.ui.back'),
      );
      return { id: town, label, lit, price, closed: !lit && !takesBack };
    }).sort((a, b) => Number(b.lit) - Number(a.lit) || (a.price ?? 0) - (b.price ?? 0));
  }

  /** In the last round, the score is spelt out as it will be counted. */
  #outcome(t: Translate, sketch: Sketch): string {
    const { legs, value, cardsLeft: count, waiting } = sketch;
    const markers = TOWN_IDS.length - 1 - waiting.length;
    if (this.view.round === LAST_ROUND) {
      return t(markers > value ? 'elfenland.ui.sum-goal' : 'elfenland.ui.sum-last', {
        value,
        count,
        markers,
        penalty: markers - value,
      });
    }
    return legs.length ? t('elfenland.ui.sum', { cost: legs.flatMap(({ cards }) => cards).length, count, value }) : '';
  }

  #summary(t: Translate, sketch: Sketch): Display {
    const { board, view } = this;
    const { legs, hand } = sketch;
    const suggest = (): void => this.#enqueue(() => this.#showBest());
    const best = board.assist ? textButton(t('elfenland.ui.suggest'), suggest) : nothing;
    const mostTowns = this.#mostTownsButton(t, sketch);
    if (!legs.length) {
      const stop = (): void => this.#enqueue((latest) => this.#stop(latest));
      return {
        prompt: this.#outcome(t, sketch) || t('elfenland.ui.sketch'),
        choices: html`<p class="note">${t(view.round === LAST_ROUND ? 'elfenland.ui.sketch' : 'elfenland.ui.prices')}</p>${mostTowns}`,
        actions: [best, this.moveButton('stop', 'button', t('elfenland.do.stop'), stop)],
      };
    }
    const count = markersInReach(sketch);
    const fares = legs.map(({ by, to, cards }, index) => {
      const label = `${index + 1}. ${listed(describeMove(t, `${by} ${to}`), cardNames(t, cards))}`;
      return html`<button class="leg" aria-label=${label} title=${label} @click=${() => this.#changePayment(sketch, index)}>
        <b>${index + 1}</b><span class="fare">${cards.map(cardToken)}</span>
      </button>`;
    });
    return {
      prompt: `${this.#outcome(t, sketch)} ${count ? t('elfenland.ui.in-reach', { count }) : ''}`,
      left: spread(hand),
      choices: html`<div class="legs seat-${view.seat}">${fares}</div>${mostTowns}`,
      actions: html`${iconButton(t('elfenland.ui.back'), BACK_ICON, () => this.back())}${best}
        ${textButton(t('elfenland.ui.go'), () => this.#enqueue(this.confirm), 'primary go')}`,
    };
  }

  #askToStop(t: Translate, { code, figures }: Fact): Display {
    const travelOn = (): void => {
      this.#closeQuestions();
      this.show();
    };
    return {
      prompt: t(code, figures),
      choices: textButton(t('elfenland.ui.stop-anyway'), () => this.#enqueue(this.confirm), 'danger'),
      actions: textButton(t('elfenland.ui.travel-on'), travelOn, 'start'),
    };
  }
}
