import { html } from 'lit';
import type { ElfenlandKind } from '../../../src/games/elfenland/types.js';
import type { Translate } from '../contract.js';
import { badges } from './buttons.js';
import { CardPicker, without } from './card-picker.js';
import { Turn, type Display } from './turn.js';
import { cardNames, spread } from './words.js';

const cardsIn = (moves: readonly string[]): ElfenlandKind[] =>
  moves.map((move) => move.replace('discard ', '') as ElfenlandKind);

/** The engine proposes the cards, and any of them can be changed. */
export class DiscardTurn extends Turn {
  readonly #hand = spread(this.view.seats[this.view.seat!].hand);
  readonly #picker = new CardPicker(this.#hand, this.choices.proposedDiscards.length, () => this.#showPicked());

  override begin(moves: readonly string[]): void {
    super.begin(moves);
    if (this.moves.length) return;
    this.#picker.picked = this.choices.proposedDiscards;
    this.#showPicked();
  }

  display(t: Translate): Display {
    const picker = this.#picker;
    const name = t('elfenland.ui.discard');
    return {
      prompt: `${t('elfenland.ui.limit')} ${picker.prompt(t)}`,
      choices: picker.render(t, (kind) => badges(this.board, `discard ${kind}`)),
      asides: html`<button class="button primary start" aria-disabled=${!this.moves.length}
        aria-label="${name}: ${cardNames(t, picker.picked)}" @click=${this.confirm}>${name}</button>`,
      left: null,
    };
  }

  protected accepts(moves: readonly string[]): boolean {
    const areHeld = without(this.#hand, cardsIn(moves)).length === this.#hand.length - moves.length;
    return areHeld && moves.length <= this.choices.proposedDiscards.length;
  }

  protected override adopted(): void {
    this.#picker.picked = cardsIn(this.moves);
  }

  #showPicked(): void {
    this.show(...this.#picker.picked.map((kind) => `discard ${kind}`));
  }
}
