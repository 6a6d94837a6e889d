import type { CrosswaysGame } from '../../components/game/game.js';
import { seatOrderOf, seatsOf } from '../../src/referee/meta.js';
import { askedSeats } from '../../src/referee/seats.js';
import { createElement, recordChild } from '../frame/widgets.js';
import { attributesOf, childOf, KINDS, optionsText, resolveOptions, styleOf, type Plan } from './plan.js';

/** The widget that a plan makes. It keeps its game unless a change starts a new one, and saves nothing. */
export class Preview {
  element?: HTMLElement;
  #plan?: Plan;
  #child = '';
  #applied: string[] = [];

  /** `onChange` hears of the seats and options that are chosen in the widget's own New game. */
  constructor(private readonly onChange: (changes: Partial<Plan>) => void) {}

  show(plan: Plan): void {
    const child = childOf(plan);
    const isOther = plan.kind !== this.#plan?.kind || child !== this.#child;
    [this.#plan, this.#child] = [plan, child];
    if (isOther) {
      this.element = createElement(`crossways-${KINDS[plan.kind].element}`, {});
      if (child) this.element.append(recordChild(child));
      this.element.addEventListener('crossways-new', () => this.#followNewGame());
    }
    const attributes = { ...attributesOf(plan), persist: 'off', style: styleOf(plan) };
    for (const name of this.#applied) if (!(name in attributes)) this.element!.removeAttribute(name);
    for (const [name, value] of Object.entries(attributes)) this.element!.setAttribute(name, value);
    this.#applied = Object.keys(attributes);
  }

  #followNewGame(): void {
    const plan = this.#plan!;
    const { game, options, players, meta } = (this.element as CrosswaysGame).record!;
    // In the order of the first game: that Play again has moved the players on is no choice of the site's owner.
    const [sitting, order] = [askedSeats(seatsOf(meta), meta), seatOrderOf(meta, players)];
    const seats = sitting.length > 0 ? sitting.map((_, seat) => sitting[order.indexOf(seat)]) : plan.seats;
    const isSame = String(seats) === String(plan.seats) && optionsText({ game, options }) === optionsText(plan);
    if (plan.kind !== 'play' || game !== plan.game || isSame) return;
    this.onChange({ seats, options: resolveOptions({ game, options }).changed });
  }
}
