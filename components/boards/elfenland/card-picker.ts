import { html, nothing, type TemplateResult } from 'lit';
import type { ElfenlandKind } from '../../../src/games/elfenland/types.js';
import { icon } from '../../icon.js';
import type { Translate } from '../contract.js';
import { cardToken } from './panels.js';
import { kindName } from './words.js';

/** `cards` less one of each of `taken`. */
export function without(cards: ElfenlandKind[], taken: ElfenlandKind[]): ElfenlandKind[] {
  const left = [...cards];
  for (const kind of taken) if (left.includes(kind)) left.splice(left.indexOf(kind), 1);
  return left;
}

/** Some cards, of which a person ticks a given number. One ticked when there are enough unticks the oldest. */
export class CardPicker {
  /** Places in the pool, oldest first. */
  #ticked: number[] = [];

  constructor(
    private readonly pool: ElfenlandKind[],
    private readonly size: number,
    private readonly changed: () => void,
  ) {}

  get picked(): ElfenlandKind[] {
    return this.#ticked.map((index) => this.pool[index]);
  }

  set picked(cards: ElfenlandKind[]) {
    this.#ticked = [];
    for (const kind of cards) {
      this.#ticked.push(this.pool.findIndex((other, index) => other === kind && !this.#ticked.includes(index)));
    }
  }

  get missing(): number {
    return this.size - this.#ticked.length;
  }

  prompt(t: Translate): string {
    return t(this.missing ? 'elfenland.ui.pick' : 'elfenland.ui.swap', { count: this.missing });
  }

  /** `badge` goes on the first card of each kind. */
  render(t: Translate, badge?: (kind: ElfenlandKind) => unknown): TemplateResult {
    const cards = this.pool.map((kind, index) => {
      const isTicked = this.#ticked.includes(index);
      const toggle = (): void => {
        const others = this.#ticked.filter((other) => other !== index);
        this.#ticked = isTicked ? others : [...others, index].slice(-this.size);
        this.changed();
      };
      return html`<button class="piece" data-kind=${kind} aria-label=${kindName(t, kind)} aria-pressed=${isTicked} @click=${toggle}>
        ${cardToken(kind)}${isTicked ? html`<span class="count">${icon('m5 13 5 5 9-11')}</span>` : nothing}
        ${this.pool.indexOf(kind) === index ? badge?.(kind) : nothing}
      </button>`;
    });
    return html`<div class="picker" role="group" aria-label=${t('elfenland.ui.hand')}>${cards}</div>`;
  }
}
