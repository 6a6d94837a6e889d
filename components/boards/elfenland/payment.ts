import { html, nothing } from 'lit';
import type { ElfenlandKind, ElfenlandPrice } from '../../../src/games/elfenland/types.js';
import type { Translate } from '../contract.js';
import { textButton } from './buttons.js';
import { CardPicker, without } from './card-picker.js';
import { cardToken } from './panels.js';
import type { Sketch } from './sketch.js';
import type { Display } from './turn.js';
import { capitalised, listed, spread } from './words.js';

export interface PaymentHandlers {
  pay(cards: ElfenlandKind[]): void;
  cancel(): void;
  changed(): void;
}

/** Changes how one leg of a sketch is paid for: first the way, and then the cards, if that way takes any kind. */
export class Payment {
  /** The hand, less the cards that were chosen for other legs. */
  readonly #pool: ElfenlandKind[];
  #picker?: CardPicker;

  constructor(
    private readonly sketch: Sketch,
    private readonly index: number,
    hand: ElfenlandKind[],
    private readonly handlers: PaymentHandlers,
  ) {
    const promised = sketch.waypoints.flatMap(({ pay }, other) => (other === index ? [] : (pay ?? [])));
    this.#pool = without(hand, promised);
  }

  display(t: Translate): Display {
    const { from, to } = this.sketch.legs[this.index];
    const picker = this.#picker;
    const prompt = t('elfenland.ui.pay', { town: to });
    const cancel = textButton(t('elfenland.ui.cancel'), this.handlers.cancel, picker ? '' : 'start');
    if (!picker) {
      const ways = this.sketch.costs.routes.filter((route) => route.from === from && route.to === to);
      return {
        prompt,
        choices: ways.map((way) => this.#offer(t, way)),
        asides: cancel,
        left: spread(this.sketch.hand),
      };
    }
    const done = (): void => this.handlers.pay(picker.picked);
    return {
      prompt: `${prompt} ${picker.prompt(t)}`,
      choices: picker.render(t),
      asides: [textButton(t('elfenland.ui.done'), done, 'primary start', picker.missing > 0), cancel],
      left: null,
    };
  }

  #offer(t: Translate, { by, kind, price }: ElfenlandPrice): unknown {
    const leg = this.sketch.legs[this.index];
    const pool = this.#pool;
    const spare = [...leg.cards, ...spread(this.sketch.hand)];
    const cards = kind ? Array<ElfenlandKind>(price).fill(kind) : [...spare, ...without(pool, spare)].slice(0, price);
    if (without(pool, cards).length !== pool.length - price) return nothing;
    const name = capitalised(t(`elfenland.way.${by}`));
    const choose = (): void => {
      if (kind) return this.handlers.pay(cards);
      this.#picker = new CardPicker(pool, price, this.handlers.changed);
      this.#picker.picked = cards;
      this.handlers.changed();
    };
    return html`<button class="button way" aria-label=${listed(name, t('elfenland.ui.cards', { count: price }))}
      aria-pressed=${by === leg.by} @click=${choose}>${name}<span class="fare">${cards.map(() => cardToken(kind))}</span></button>`;
  }
}
